package solver

import (
	"fmt"
	"strconv"
)

// A Square is one place on the board.
type Square struct {
	Row    int `json:"row"`
	Column int `json:"column"`
}

// Rising is r + c, which is the same all along a rising (↗) diagonal.
func (s Square) Rising() int { return s.Row + s.Column }

// Falling is r − c, which is the same all along a falling (↘) diagonal.
func (s Square) Falling() int { return s.Row - s.Column }

func (s Square) String() string { return fmt.Sprintf("(%d,%d)", s.Row, s.Column) }

// A Board lists its queens' columns row by row; 0 is an empty row.
// Its length is the board's size.
type Board []int

// Queens returns the occupied squares from the top down.
func (b Board) Queens() []Square {
	queens := make([]Square, 0, len(b))
	for i, column := range b {
		if column != 0 {
			queens = append(queens, Square{i + 1, column})
		}
	}
	return queens
}

// IsSolution reports whether every row has a queen and none attacks another.
func (b Board) IsSolution() bool {
	taken := newFlags(len(b))
	for i, column := range b {
		if column == 0 || !taken.free(i+1, column) {
			return false
		}
		taken.set(i+1, column, true)
	}
	return true
}

// String gives the digits, as in 15863724, with commas once a column can need two digits.
func (b Board) String() string {
	var text []byte
	for i, column := range b {
		if i > 0 && len(b) > 9 {
			text = append(text, ',')
		}
		text = strconv.AppendInt(text, int64(column), 10)
	}
	return string(text)
}

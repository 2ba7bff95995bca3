package solver

import "fmt"

// A Position is queens anywhere on an N × N board, sorted by row and then column.
// Unlike a Board it can hold two queens in one row, as someone's attempt may.
type Position struct {
	N      int
	Queens []Square
}

// Position returns the board's size and queens.
func (b Board) Position() Position { return Position{len(b), b.Queens()} }

// Board returns the position as a Board, or an error if two queens share a row.
func (p Position) Board() (Board, error) {
	board := make(Board, p.N)
	for _, queen := range p.Queens {
		if other := board[queen.Row-1]; other != 0 {
			return nil, fmt.Errorf("the queens on %s and %s share row %d, and a board holds one queen to a row",
				Square{queen.Row, other}.Name(p.N), queen.Name(p.N), queen.Row)
		}
		board[queen.Row-1] = queen.Column
	}
	return board, nil
}

// Attacks lists every pair of queens that share a line, the earlier queen first.
func (p Position) Attacks() []Attack {
	var attacks []Attack
	for i, first := range p.Queens {
		for _, second := range p.Queens[i+1:] {
			if line, shared := SharedLine(first, second); shared {
				attacks = append(attacks, Attack{first, second, line})
			}
		}
	}
	return attacks
}

// MaxChessSize is the largest board whose columns all have a letter.
const MaxChessSize = 26

// Name is the square's chess name on an n × n board, such as b4.
// A board too wide for letters has only (row,column).
func (s Square) Name(n int) string {
	if n > MaxChessSize {
		return s.String()
	}
	return fmt.Sprintf("%c%d", 'a'+s.Column-1, n+1-s.Row)
}

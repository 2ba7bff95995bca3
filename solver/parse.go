package solver

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// chessboardSize is the size that chess squares imply unless they show otherwise.
const chessboardSize = 8

// ParseBoard reads a board as ParsePosition does, taking its size from the text.
func ParseBoard(text string) (Board, error) {
	position, err := ParsePosition(text, 0)
	if err != nil {
		return nil, err
	}
	return position.Board()
}

// ParsePosition reads queens on an n × n board, written in either of two ways:
//
//   - each row's column, with 0 for an empty row: 15863724, 1 5 8 6 3 7 2 4 or [1,5,8,6,3,7,2,4];
//   - chess squares in any order and either case: a8 e7 h6, or Qa8, Qe7, Qh6.
//
// If n is 0 the text gives the size. Columns give it by their number. Chess squares are on
// a chessboard, or the least larger board that holds them; but four to seven of them that
// fit a board with that many rows are a whole attempt at that smaller puzzle.
func ParsePosition(text string, n int) (Position, error) {
	words := strings.FieldsFunc(text, func(r rune) bool {
		return unicode.IsSpace(r) || strings.ContainsRune(",;[](){}\uFEFF", r)
	})
	switch {
	case len(words) == 0:
		return Position{}, errors.New("the board is empty: give each row's column, as in 15863724, or chess squares, as in b4 d5")
	case unicode.IsLetter([]rune(words[0])[0]):
		return parseChessSquares(words, n)
	default:
		return parseColumns(words, n)
	}
}

func parseColumns(words []string, n int) (Position, error) {
	for _, word := range words {
		if !isDigits(word) {
			return Position{}, fmt.Errorf("%.20q is not a column number: write a board as 15863724, or wholly in chess squares", word)
		}
	}
	if len(words) == 1 {
		if len(words[0]) > 9 {
			return Position{}, fmt.Errorf("%d digits in a row are ambiguous: past 9 rows, put commas between the columns", len(words[0]))
		}
		words = strings.Split(words[0], "")
	}
	if n != 0 && len(words) != n {
		return Position{}, fmt.Errorf("the board's size is %d, not %d: give one column for each row, with 0 for an empty row", len(words), n)
	}
	board := make(Board, len(words))
	for i, word := range words {
		column, err := strconv.Atoi(word)
		if err != nil || column > len(board) {
			return Position{}, fmt.Errorf("row %d has column %.20s, but a board of size %d has columns 1 to %[3]d (give every row, with 0 for an empty one)",
				i+1, word, len(board))
		}
		board[i] = column
	}
	return board.Position(), nil
}

// A chessSquare counts its rank from the bottom, so its row depends on the board's size.
type chessSquare struct{ file, rank int }

func (s chessSquare) String() string { return fmt.Sprintf("%c%d", 'a'+s.file-1, s.rank) }

func parseChessSquares(words []string, n int) (Position, error) {
	var squares []chessSquare
	extent := 0
	for _, word := range words {
		square, err := parseChessSquare(word)
		if err != nil {
			return Position{}, err
		}
		if slices.Contains(squares, square) {
			return Position{}, fmt.Errorf("%v is given twice", square)
		}
		squares = append(squares, square)
		extent = max(extent, square.file, square.rank)
	}
	if n == 0 {
		n = max(chessboardSize, extent)
		if len(squares) >= max(4, extent) && len(squares) < chessboardSize {
			n = len(squares)
		}
	}
	position := Position{N: n}
	for _, square := range squares {
		if max(square.file, square.rank) > n {
			return Position{}, fmt.Errorf("%v is off the %d × %[2]d board, which runs from a1 to %v", square, n, chessSquare{n, n})
		}
		position.Queens = append(position.Queens, Square{n + 1 - square.rank, square.file})
	}
	slices.SortFunc(position.Queens, func(a, b Square) int { return cmp.Or(a.Row-b.Row, a.Column-b.Column) })
	return position, nil
}

func parseChessSquare(word string) (chessSquare, error) {
	name := strings.ToLower(word)
	if len(name) > 2 && name[0] == 'q' && !isDigits(name[1:]) { // Qb4 names the piece too
		name = name[1:]
	}
	if name[0] < 'a' || name[0] > 'z' || !isDigits(name[1:]) {
		return chessSquare{}, fmt.Errorf("%.20q is not a chess square: write a letter and a number, as in b4, with spaces between squares", word)
	}
	rank, err := strconv.Atoi(name[1:])
	if err != nil || rank < 1 || rank > MaxChessSize {
		return chessSquare{}, fmt.Errorf("%.20q is off the board: ranks run from 1 to at most %d", word, MaxChessSize)
	}
	return chessSquare{int(name[0]-'a') + 1, rank}, nil
}

func isDigits(word string) bool {
	return word != "" && strings.Trim(word, "0123456789") == ""
}

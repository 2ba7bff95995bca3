package solver

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func TestParseBoardReadsEachNotation(t *testing.T) {
	for want, texts := range map[string][]string{
		"15863724": {
			"15863724", " 15863724\r\n", "\uFEFF15863724", "1 5 8 6 3 7 2 4", "1,5,8,6,3,7,2,4,", "1\t5\u00a08 6 3 7 2 4",
			"[1, 5, 8, 6, 3, 7, 2, 4]", "(1;5;8;6;3;7;2;4)", "{15863724}",
			"a8 e7 h6 f5 c4 g3 b2 d1", "D1,B2,G3,C4,F5,H6,E7,A8", "Qa8 Qe7 Qh6 Qf5 Qc4 Qg3 Qb2 QD1",
		},
		"00042000":             {"00042000", "b4 d5"},
		"00000001":             {"a1"},
		"2413":                 {"b4 d3 a2 c1"},
		"1":                    {"1"},
		"0,0,0,0,0,0,0,0,0,10": {"j1", "0 0 0 0 0 0 0 0 0 10"},
	} {
		for _, text := range texts {
			if board, err := ParseBoard(text); err != nil || board.String() != want {
				t.Errorf("%q: got %v, %v; want %s", text, board, err, want)
			}
		}
	}
}

func TestParseGivesTheReason(t *testing.T) {
	for _, c := range []struct {
		text   string
		n      int
		reason string
	}{
		{" [] ", 0, "is empty"},
		{"1586372", 0, "row 3 has column 8, but a board of size 7"},
		{"15863724", 6, "size is 8, not 6"},
		{"1 99999999999999999999999", 0, "row 2 has column 9999"},
		{"1,-2", 0, `"-2" is not a column number`},
		{"1.5", 0, `"1.5" is not a column number`},
		{"1 b2", 0, `"b2" is not a column number`},
		{"1\x1b[31m", 0, `"1\x1b" is not a column number`},
		{"13579246810", 0, "put commas"},
		{"b4 5", 0, `"5" is not a chess square`},
		{"b4d5", 0, "spaces between squares"},
		{"é4", 0, "not a chess square"},
		{"q", 0, "not a chess square"},
		{"a0", 0, "off the board"},
		{"a27", 0, "off the board"},
		{"i1", 8, "i1 is off the 8 × 8 board, which runs from a1 to h8"},
		{"b4 B4", 0, "b4 is given twice"},
	} {
		if _, err := ParsePosition(c.text, c.n); err == nil || !strings.Contains(err.Error(), c.reason) {
			t.Errorf("%q: got %v, want %q", c.text, err, c.reason)
		}
	}
}

func TestParseReadsWhatIsWritten(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 500 {
		board := make(Board, 1+random.IntN(MaxChessSize))
		var names []string
		for i := range board {
			board[i] = 1 + random.IntN(len(board))
			names = append(names, Square{i + 1, board[i]}.Name(len(board)))
		}
		if got, err := ParseBoard(board.String()); err != nil || !slices.Equal(got, board) {
			t.Fatalf("%v: got %v, %v", board, got, err)
		}
		random.Shuffle(len(names), func(i, j int) { names[i], names[j] = names[j], names[i] })
		if got, err := ParsePosition(strings.Join(names, " "), len(board)); err != nil || !slices.Equal(got.Queens, board.Queens()) {
			t.Fatalf("%v: got %v, %v; want %v", names, got, err, board)
		}
	}
}

func FuzzParseBoard(f *testing.F) {
	for _, seed := range []string{"15863724", "[1, 0]", "Qb4 q17"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		board, err := ParseBoard(text)
		if err != nil {
			return
		}
		if again, err := ParseBoard(board.String()); err != nil || !slices.Equal(again, board) {
			t.Errorf("%q is %v, which reads back as %v, %v", text, board, again, err)
		}
	})
}

func ExampleParseBoard() {
	for _, text := range []string{"[2, 4, 1, 3]", "b4 d5", "a8 h8"} {
		board, err := ParseBoard(text)
		if err != nil {
			fmt.Println(err)
			continue
		}
		fmt.Println(board)
	}
	// Output:
	// 2413
	// 00042000
	// the queens on a8 and h8 share row 1, and a board holds one queen to a row
}

func ExampleParsePosition() {
	position, _ := ParsePosition("a8 h8", 8)
	fmt.Println(position.Attacks())
	// Output: [{(1,1) (1,8) row}]
}

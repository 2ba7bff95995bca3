package figure

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/queens/solver"
)

// A Diagram is one board, with whatever is marked on it.
type Diagram struct {
	Board   solver.Board
	Caption string
	// Unsolved says that a search found no solution, so that Board is empty and only gives the size.
	Unsolved  bool
	Numbers   bool // number the rows and columns, where the numbers fit
	Digits    bool // write the board's digits below it
	Attacked  bool // shade every attacked square
	Conflicts bool // join the queens that attack each other
	Marks     []solver.Square
	Labels    map[solver.Square]string
	Width     float64 // 0 suits a board that stands alone
}

// NewDiagram is how a board appears unless a lesson says otherwise.
func NewDiagram(board solver.Board) Diagram {
	return Diagram{Board: board, Numbers: true, Digits: true, Conflicts: true}
}

// Panels implements Figure.
func (d Diagram) Panels() []Drawing { return []Drawing{d.panel()} }

func (d Diagram) panel() Drawing {
	n, width := len(d.Board), d.Width
	if width == 0 {
		width = loneWidth(n)
	}
	board := plainBoard(n, width)
	if d.Numbers {
		board = numberedBoard(n, width, 1)
	}
	if d.Attacked {
		board.shadeAttacked(d.Board)
	}
	for _, attack := range d.conflicts() {
		board.add(line(Pen{Ink: Alert, Width: board.grid.Square * 0.1}, board.grid.centre(attack.From), board.grid.centre(attack.To)))
	}
	board.queens(d.Board, Piece)
	for _, square := range d.Marks {
		board.ring(square)
	}
	board.framed()
	board.under(captionStyle(), d.Caption)
	board.under(noteStyle(), d.digits())
	return board.Drawing
}

func (d Diagram) conflicts() []solver.Attack {
	if !d.Conflicts {
		return nil
	}
	return d.Board.Attacks()
}

func (d Diagram) digits() string {
	switch {
	case d.Unsolved:
		return "no solution"
	case d.Digits && len(d.Board.Queens()) > 0:
		return d.Board.String()
	}
	return ""
}

// Alt implements Figure.
func (d Diagram) Alt() string {
	size, queens := dimensions(len(d.Board)), d.Board.Queens()
	alt := fmt.Sprintf("Board of %s squares with %s at %s.", size, counted(len(queens), "queen"), squareList(queens))
	switch {
	case d.Unsolved:
		alt = "Board of " + size + " squares, empty because there is no solution."
	case len(queens) == 0:
		alt = "Board of " + size + " squares with no queens."
	case len(queens) == len(d.Board) && len(queens) > 1:
		alt = fmt.Sprintf("Board of %s squares with queens, row by row, in columns %s.", size, strings.Join(each(d.Board, strconv.Itoa), ", "))
	}
	if d.Attacked {
		alt += " Every attacked square is shaded and dotted."
	}
	if attacks := d.conflicts(); len(attacks) > 0 {
		alt += " Lines join queens that attack each other: " +
			listed(each(attacks, func(a solver.Attack) string { return a.From.String() + " with " + a.To.String() })) + "."
	}
	if len(d.Marks) > 0 {
		alt += " Ringed: " + squareList(d.Marks) + "."
	}
	var labels []string
	for square := range squares(len(d.Board)) {
		if label := d.Labels[square]; label != "" {
			labels = append(labels, label+" at "+square.String())
		}
	}
	if len(labels) > 0 {
		alt += " Labels: " + listed(labels) + "."
	}
	return oneLine(joinFilled(": ", d.Caption, alt))
}

func squareList(list []solver.Square) string { return listed(each(list, solver.Square.String)) }

// Text implements Figure.
func (d Diagram) Text() string {
	grid := textGrid(len(d.Board), 1, func(square solver.Square) string {
		text := d.Labels[square]
		switch {
		case hasQueen(d.Board, square):
			text = "Q" + text
		case text != "":
		case d.Attacked && isAttacked(d.Board, square):
			text = "x"
		default:
			text = "."
		}
		if slices.Contains(d.Marks, square) {
			return "(" + text + ")"
		}
		return text
	})
	return joinFilled("\n", grid, d.Caption, d.digits())
}

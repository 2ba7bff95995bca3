package figure

import (
	"strconv"

	"example.com/queens/solver"
)

const (
	// edge is the room that a board leaves for the outer half of its frame.
	edge = 0.5
	// numberedSquare is the smallest square beside which a two-digit number fits.
	numberedSquare = 8.5
	smallestQueen  = 5.0
)

// A boardDrawing is a drawing that holds one board, and knows where its squares are.
type boardDrawing struct {
	Drawing
	grid Chequer
}

// loneWidth is the width of a numbered board that stands by itself.
func loneWidth(n int) float64 {
	return max(48, float64(n)*min(24, max(9.5, 68/float64(n)+6.5))) + gutter(n) + 2*edge
}

// gutter is the room for row numbers.
func gutter(n int) float64 { return noteStyle().width(strconv.Itoa(n)) + 3.5 }

// plainBoard draws empty squares across the width.
func plainBoard(n int, width float64) *boardDrawing {
	grid := Chequer{Point{edge, edge}, n, (width - 2*edge) / float64(n)}
	return &boardDrawing{Drawing{width, width, []Shape{grid}}, grid}
}

// numberedBoard is plainBoard with rows and columns counted from origin, if their numbers fit.
func numberedBoard(n int, width float64, origin int) *boardDrawing {
	const top = 9.5
	left := gutter(n)
	board := plainBoard(n, width-left)
	if board.grid.Square < numberedSquare {
		return plainBoard(n, width)
	}
	grid := Chequer{Point{left + edge, top + edge}, n, board.grid.Square}
	board = &boardDrawing{Drawing{width, board.Height + top, []Shape{grid}}, grid}
	for i := range n {
		board.add(noteStyle().at(Point{grid.centre(solver.Square{Column: i + 1}).X, 4.5}, strconv.Itoa(i+origin)))
	}
	for i := range n {
		board.add(noteStyle().anchored(End).at(Point{left - 3, grid.centre(solver.Square{Row: i + 1}).Y}, strconv.Itoa(i+origin)))
	}
	return board
}

// smallBoard is a finished board with nothing but its queens.
func smallBoard(queens solver.Board, width float64) Drawing {
	board := plainBoard(len(queens), width)
	board.frame()
	board.queens(queens, Piece)
	return board.Drawing
}

func (b *boardDrawing) queens(queens solver.Board, ink Ink) {
	for _, square := range queens.Queens() {
		b.add(piece(b.grid.centre(square), b.grid.Square, ink))
	}
}

// piece is a queen, or a disc where a queen would be a smudge.
func piece(centre Point, size float64, ink Ink) Shape {
	if size < smallestQueen {
		return Circle{Point: centre, Radius: size * 0.38, Fill: ink}
	}
	return Queen{centre.minus(Point{size / 2, size / 2}), size, ink}
}

func (b *boardDrawing) shade(square solver.Square, ink Ink) {
	cell := b.grid.cell(square)
	cell.Fill = ink
	b.add(cell)
}

// shadeAttacked reddens a square, and keeps it light or dark.
func (b *boardDrawing) shadeAttacked(square solver.Square) {
	ink := AlertTint
	if isDark(square) {
		ink = AlertShade
	}
	b.shade(square, ink)
}

// join draws a line between two queens that stops short of both.
func (b *boardDrawing) join(attack solver.Attack) {
	from, to := b.grid.centre(attack.From), b.grid.centre(attack.To)
	clearance := to.minus(from).unit().times(b.grid.Square * 0.42)
	b.add(line(Pen{Ink: Alert, Width: b.grid.Square * 0.1}, from.plus(clearance), to.minus(clearance)))
}

// pickOut tints a square, and outlines it because in grey the tint looks like a dark square.
func (b *boardDrawing) pickOut(square solver.Square) {
	cell := b.grid.cell(square)
	cell.Fill, cell.Pen = AccentTint, pickedPen()
	b.add(cell)
}

func pickedPen() Pen { return Pen{Ink: Accent, Width: 0.6} }

func hasQueen(queens solver.Board, square solver.Square) bool {
	return queens[square.Row-1] == square.Column
}

func isAttacked(queens solver.Board, square solver.Square) bool {
	return !hasQueen(queens, square) && len(queens.AttacksOn(square)) > 0
}

func (b *boardDrawing) ring(square solver.Square) {
	b.add(Circle{b.grid.centre(square), b.grid.Square * 0.45, AccentTint, Pen{Ink: Accent, Width: b.grid.Square * 0.07}})
}

// frame draws the board's edge, over anything that touches it.
func (b *boardDrawing) frame() {
	frame := b.grid.area()
	frame.Pen = Pen{Ink: Frame, Width: min(0.8, 0.3+frame.Width/250)}
	b.add(frame)
}

// under centres text below the squares, rather than below the squares and their row numbers.
func (b *boardDrawing) under(s style, text string) {
	left := b.grid.X - edge
	if block := s.paragraph(text, b.Width-left); block.Height > 0 {
		b.place(block, Point{left, max(b.Height, b.grid.Y+b.grid.side()+2.5)})
	}
}

func boardText(queens solver.Board) string {
	return textGrid(len(queens), 1, func(square solver.Square) string {
		if hasQueen(queens, square) {
			return "Q"
		}
		return "."
	})
}

package screen

import (
	"cmp"
	"fmt"
	"iter"
	"strings"

	"example.com/queens/solver"
)

// A Picture is a board to draw, with lines of text beneath it.
type Picture struct {
	Position solver.Position
	Attacks  []solver.Attack // pairs to mark and join
	Given    []solver.Square // queens to pick out
	Caption  []string
}

// A mark is what one square shows. The plain form says as much without colour.
type mark struct {
	plain, fancy string
	style        style // if empty, the square's own
}

// A diagram holds the marks of a board's squares that are not empty.
type diagram map[solver.Square]mark

func queensOn(squares []solver.Square) diagram {
	d := diagram{}
	for _, square := range squares {
		d[square] = mark{plain: "Q", fancy: "♛"}
	}
	return d
}

func (d diagram) join(attack solver.Attack) {
	stroke := map[solver.Line]mark{
		solver.RowLine:     {plain: "-", fancy: "─"},
		solver.ColumnLine:  {plain: "|", fancy: "│"},
		solver.RisingLine:  {plain: "/", fancy: "╱"},
		solver.FallingLine: {plain: `\`, fancy: "╲"},
	}[attack.Line]
	down, right := cmp.Compare(attack.To.Row, attack.From.Row), cmp.Compare(attack.To.Column, attack.From.Column)
	for at := attack.From; at != attack.To; at.Row, at.Column = at.Row+down, at.Column+right {
		if _, marked := d[at]; !marked {
			d[at] = stroke
		}
	}
	attacker := mark{"X", "♛", alarm}
	d[attack.From], d[attack.To] = attacker, attacker
}

// squareWidth makes squares look square, until column numbers need more room.
func squareWidth(n int) int { return len(fmt.Sprint(n)) + 1 }

// Fits reports whether an n × n board is narrow enough to draw.
func (l Look) Fits(n int) bool { return (n+1)*squareWidth(n) <= l.Width }

// board draws the diagram with its rows and columns numbered.
func (l Look) board(n int, d diagram) block {
	digits := squareWidth(n) - 1
	margin := strings.Repeat(" ", digits-1)
	var line strings.Builder
	for column := 1; column <= n; column++ {
		fmt.Fprintf(&line, " %*d", digits, column)
	}
	lines := block{margin + " " + l.paint(faint, line.String())}
	for row := 1; row <= n; row++ {
		line.Reset()
		line.WriteString(l.paint(faint, fmt.Sprintf("%*d", digits, row)))
		if l.Colour {
			line.WriteString(" ")
		}
		for column := 1; column <= n; column++ {
			m := d[solver.Square{Row: row, Column: column}]
			if !l.Colour {
				line.WriteString(" " + margin + cmp.Or(m.plain, "."))
				continue
			}
			ground := [2]style{lightSquare, darkSquare}[(row+column)%2]
			// The space comes after the queen because many fonts draw her wider than one column.
			line.WriteString(l.paint(cmp.Or(m.style, ground), margin+cmp.Or(m.fancy, " ")+" "))
		}
		lines = append(lines, line.String())
	}
	return lines
}

func (l Look) picture(p Picture) block {
	n := p.Position.N
	if !l.Fits(n) {
		return p.Caption
	}
	d := queensOn(p.Position.Queens)
	for _, attack := range p.Attacks {
		d.join(attack)
	}
	for _, square := range p.Given {
		d[square] = mark{"Q", "♛", highlight}
	}
	lines := l.board(n, d)
	// With this padding, four chessboards captioned with their symmetries just fill 80 columns.
	lines[0] += "  "
	for _, caption := range p.Caption {
		lines = append(lines, strings.Repeat(" ", squareWidth(n))+caption)
	}
	return lines
}

// Draw prints one picture, or only its caption if the board is too wide.
func (s Screen) Draw(p Picture) { s.print(s.picture(p)) }

// Gallery prints pictures side by side as far as the width allows, a row as soon as it is full,
// with a blank line after each row. It returns how many it was given.
func (s Screen) Gallery(pictures iter.Seq[Picture]) (count int, err error) {
	var row []block
	used := 0
	printRow := func() error {
		s.print(append(sideBySide(row...), ""))
		row, used = row[:0], 0
		return s.Flush()
	}
	for p := range pictures {
		drawn := s.picture(p)
		width := drawn.width()
		if len(row) > 0 && used+width > s.Width {
			if err := printRow(); err != nil {
				return count, err
			}
		}
		row, used = append(row, drawn), used+width+gap
		count++
	}
	if len(row) > 0 {
		err = printRow()
	}
	return count, err
}

func (s Screen) print(lines block) {
	for _, line := range lines {
		fmt.Fprintln(s, strings.TrimRight(line, " "))
	}
}

package screen

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/queens/solver"
)

// frame draws the player to fit a window, leaving out the least useful parts of a small one.
func (p *player) frame(l Look, height int) block {
	n, board := p.trace.N, p.trace.BoardAfter(p.done)
	status, keys := block{l.paint(bold, clip(p.status(), l.Width))}, block{l.paint(faint, keyHelp(l.Width))}
	story := p.story(board)
	for i, line := range story {
		story[i] = clip(line, l.Width)
	}
	picture := l.board(n, p.diagram(board))
	if recent := p.recentSteps(l); picture.width()+gap+recent.width() <= l.Width {
		picture = sideBySide(picture, recent)
	}
	numbered, dots, blank := flagRows(l, board, true), flagRows(l, board, false), block{""}
	for _, parts := range [][]block{
		{status, blank, picture, blank, story, blank, numbered, blank, keys},
		{status, picture, story, numbered, keys},
		{status, blank, picture, blank, story, blank, dots, blank, keys},
		{status, picture, story, dots, keys},
		{status, picture, dots},
		{status, picture, story[:1], keys},
		{status, picture},
	} {
		if lines := slices.Concat(parts...); len(lines) <= height && lines.width() <= l.Width {
			return lines
		}
	}
	lines := slices.Concat(status, story[:1], block{clip("Enlarge the window to see the board.", l.Width)}, keys)
	return lines[:min(len(lines), height)]
}

func (p *player) status() string {
	state := fmt.Sprintf("speed %d", p.speed+1)
	switch {
	case p.finished() && p.trace.Solution != nil:
		state = "solved"
	case p.finished():
		state = "no solution"
	case p.paused:
		state = "paused"
	}
	return fmt.Sprintf("Step %d of %d: %s", p.done, len(p.trace.Steps), state)
}

func keyHelp(width int) string {
	if full := "space pause   ← → step   + − speed   r restart   e end   q quit"; visibleWidth(full) <= width {
		return full
	}
	return clip("q quit, space pause, ← → step", width)
}

func (p *player) diagram(board solver.Board) diagram {
	d := queensOn(board.Queens())
	if p.done == 0 {
		return d
	}
	for _, square := range p.trace.RejectedBefore(p.done - 1) {
		d[square] = mark{plain: "x", fancy: "×"}
	}
	if step := p.trace.Steps[p.done-1]; step.Action == solver.Place {
		d[step.Square] = mark{"Q", "♛", highlight}
	} else {
		d[step.Square] = mark{"o", "♕", alarm}
	}
	return d
}

// story is two lines: the latest step, and why the search came to it.
func (p *player) story(board solver.Board) block {
	if p.done == 0 {
		return block{fmt.Sprintf("The first queen goes on row 1, column %d.", p.trace.Start), ""}
	}
	step, rejected := p.trace.Steps[p.done-1], p.trace.RejectedBefore(p.done-1)
	what := DescribeStep(step) + "."
	switch {
	case step.Action == solver.Take:
		return block{what, fmt.Sprintf("Row %d has no safe square left to try.", step.Row+1)}
	case len(rejected) == 0:
		return block{what, "It was the first square tried, and its three flags were clear."}
	}
	last := rejected[len(rejected)-1]
	attack := board.AttacksOn(last)[0]
	return block{what, fmt.Sprintf("Column %d was rejected: it shares a %s with queen %d.", last.Column, LineName(attack.Line), attack.From.Row)}
}

// recentSteps lists the latest steps beside the board's rows. Its width is the same at every step.
func (p *player) recentSteps(l Look) block {
	digits, size := len(strconv.Itoa(len(p.trace.Steps))), len(strconv.Itoa(p.trace.N))
	line := func(number int, step solver.Step) string {
		return fmt.Sprintf("  %*d %-5s %*d,%-*d", digits, number, step.Action, size, step.Row, size, step.Column)
	}
	lines := block{strings.Repeat(" ", len(line(0, solver.Step{})))}
	for i := max(0, p.done-p.trace.N); i < p.done; i++ {
		emphasis := faint
		if i == p.done-1 {
			emphasis = bold
		}
		lines = append(lines, l.paint(emphasis, line(i+1, p.trace.Steps[i])))
	}
	return lines
}

// flagRows shows which columns and diagonals hold a queen: by number, or in less room as dots.
func flagRows(l Look, board solver.Board, numbered bool) block {
	n := len(board)
	row := func(name string, first, last int, flagOf func(solver.Square) int) string {
		for flag := first; flag <= last; flag++ {
			set := slices.ContainsFunc(board.Queens(), func(queen solver.Square) bool { return flagOf(queen) == flag })
			number := fmt.Sprintf("%*d", len(strconv.Itoa(n-1))+1, flag)
			switch {
			case !numbered && set:
				name += l.paint(raised, "#")
			case !numbered:
				name += "."
			case set && l.Colour:
				name += l.paint(raised, " "+number+" ")
			case set:
				name += "[" + number + "]"
			default:
				name += " " + number + " "
			}
		}
		return name
	}
	return block{
		row("column  c   ", 1, n, func(queen solver.Square) int { return queen.Column }),
		row("rising  r+c ", 2, 2*n, solver.Square.Rising),
		row("falling r−c ", 1-n, n-1, solver.Square.Falling),
	}
}

// clip shortens unpainted text to the width.
func clip(text string, width int) string {
	runes := []rune(text)
	return string(runes[:min(len(runes), width)])
}

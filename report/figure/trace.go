package figure

import (
	"fmt"
	"slices"
	"strings"

	"example.com/queens/report/english"
	"example.com/queens/solver"
)

// A TracePlot is a trace's final board beside a plot of its depth at each step.
type TracePlot struct{ Trace solver.Trace }

func finalBoard(trace solver.Trace) Diagram {
	if trace.Solution == nil {
		return Diagram{Board: make(solver.Board, trace.N), Unsolved: true}
	}
	return Diagram{Board: trace.Solution, Digits: true}
}

// Panels implements Figure.
func (t TracePlot) Panels() []Drawing {
	diagram := finalBoard(t.Trace)
	diagram.Numbers, diagram.Width = true, max(88, 6*float64(t.Trace.N))
	board := diagram.panel()
	return []Drawing{board, t.plot(columnWidth(1)-PanelGap-board.Width, board.Height)}
}

func (t TracePlot) heading() string { return fmt.Sprintf("Start in column %d", t.Trace.Start) }

func (t TracePlot) effort() string {
	return english.Counted(t.Trace.Placements, "placement") + ", " + english.Counted(t.Trace.Backtracks, "backtrack") + ", " + english.Counted(t.Trace.Tests, "test")
}

func (t TracePlot) plot(width, height float64) Drawing {
	const left, right, bottom = 39.0, 24.0, 11.5
	panel := Drawing{Width: width, Height: height}
	depths, steps := depthScale(t.Trace.N), countScale(len(t.Trace.Steps), 7)
	heading := captionStyle().anchored(Start).strong(Strong).at(Point{left, 4.5}, t.heading())
	effort := noteStyle().anchored(End).at(Point{width - right, 4.8}, t.effort())
	if effort.Left() < left+heading.Width()+PanelGap {
		effort = noteStyle().anchored(Start).at(Point{left, 14.5}, t.effort())
	}
	panel.add(heading, effort)
	top := effort.Y + 8.75
	plot := Rect{Point: Point{left, top}, Width: width - left - right, Height: height - top - bottom}

	ticks := depths.tickTexts()
	ticks[len(ticks)-1] = english.Counted(t.Trace.N, "queen")
	panel.leftAxis(plot, depths, ticks)

	onPlot := func(p Point) Point { return plot.spot(steps.share(p.X), depths.share(p.Y)) }
	under := func(outline []Point) Polyline {
		return Polyline{Points: append(slices.Clone(outline), plot.spot(1, 0)), Fill: Heat2}
	}
	if stretches := int(plot.Width / 2); len(t.Trace.Steps) > 6*stretches {
		lowest, highest := t.extremes(stretches)
		slices.Reverse(highest)
		panel.add(Polyline{each(slices.Concat(lowest, highest), onPlot), Heat3, Pen{Ink: Accent, Width: 0.6}})
	} else {
		outline := each(t.turns(), onPlot)
		panel.add(under(outline), line(Pen{Ink: Accent, Width: min(1.2, max(0.5, 0.6*plot.Width/float64(len(outline))))}, outline...))
	}
	panel.add(line(axisPen(), plot.spot(0, 0), plot.spot(1, 0)))
	panel.bottomAxis(plot, steps)
	panel.add(noteStyle().anchored(Start).at(plot.spot(1, 0).plus(Point{tickGap + 1, -4.5}), "step"))
	if t.Trace.Solution != nil {
		panel.add(Circle{plot.spot(1, 1), 2.4, Accent, Pen{Ink: Ground, Width: 0.8}})
	} else {
		panel.add(cross(plot.spot(1, 0), 2, Pen{Ink: Alert, Width: 1.2}))
	}
	return panel
}

// depthScale always marks the full depth.
func depthScale(n int) scale {
	s := countScale(n, 6)
	if last, step := len(s.ticks)-1, s.ticks[1]; s.high-s.ticks[last] < 0.75*step {
		s.ticks = s.ticks[:last]
	}
	s.ticks = append(s.ticks, s.high)
	return s
}

// turns is the (step, depth) points where the search starts, changes direction and ends.
func (t TracePlot) turns() []Point {
	points := []Point{{}}
	for i, step := range t.Trace.Steps {
		if i+1 == len(t.Trace.Steps) || step.Action != t.Trace.Steps[i+1].Action {
			points = append(points, Point{float64(i + 1), float64(step.Depth())})
		}
	}
	return points
}

// extremes cuts a trace that is too long to follow into stretches, and gives the (step, depth) range of each.
func (t TracePlot) extremes(stretches int) (lowest, highest []Point) {
	steps := t.Trace.Steps
	lowest, highest = []Point{{}}, []Point{{}}
	for stretch := range stretches {
		from, to := stretch*len(steps)/stretches, (stretch+1)*len(steps)/stretches
		low, high := t.Trace.N, 0
		for _, step := range steps[from:to] {
			low, high = min(low, step.Depth()), max(high, step.Depth())
		}
		lowest, highest = append(lowest, Point{float64(to), float64(low)}), append(highest, Point{float64(to), float64(high)})
	}
	return lowest, highest
}

func (t TracePlot) outcome() string {
	if t.Trace.Solution == nil {
		return noSolution
	}
	return "the solution " + t.Trace.Solution.String()
}

// Alt implements Figure.
func (t TracePlot) Alt() string {
	return fmt.Sprintf("The search for %s that starts in column %d: its final board, beside a plot of how many queens are down at each step. "+
		"It finds %s in %s: %s.", english.Counted(t.Trace.N, "queen"), t.Trace.Start, t.outcome(), english.Counted(len(t.Trace.Steps), "step"), t.effort())
}

// Text implements Figure.
func (t TracePlot) Text() string {
	facts := append([]string{t.heading(), english.Counted(len(t.Trace.Steps), "step")}, strings.Split(t.effort(), ", ")...)
	if t.Trace.Solution == nil {
		return strings.Join(append(facts, noSolution), "\n")
	}
	return textRows([]string{finalBoard(t.Trace).Text(), "\n" + strings.Join(facts, "\n")})
}

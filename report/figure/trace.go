package figure

import (
	"fmt"
	"slices"
	"strings"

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
	return counted(t.Trace.Placements, "placement") + ", " + counted(t.Trace.Backtracks, "backtrack") + ", " + counted(t.Trace.Tests, "test")
}

func (t TracePlot) plot(width, height float64) Drawing {
	const left, right, top, bottom = 30.0, 24.0, 16.0, 11.5
	panel := Drawing{Width: width, Height: height}
	plot := Rect{Point: Point{left, top}, Width: width - left - right, Height: height - top - bottom}
	depths, steps := countScale(t.Trace.N, 5), countScale(len(t.Trace.Steps), 7)
	panel.add(captionStyle().anchored(Start).strong(Strong).at(Point{left, 4.5}, t.heading()),
		noteStyle().anchored(End).at(Point{width - right, 4.8}, t.effort()),
		noteStyle().anchored(End).at(Point{left - tickGap, 4.8}, "queens"))

	outline := each(t.profile(int(plot.Width)), func(p Point) Point { return plot.spot(steps.share(p.X), depths.share(p.Y)) })
	panel.leftAxis(plot, depths)
	pen := Pen{Ink: Accent, Width: min(1.2, max(0.45, 0.7*plot.Width/float64(len(outline))))}
	panel.add(Polyline{Points: append(slices.Clone(outline), plot.spot(1, 0)), Fill: Heat2}, line(pen, outline...),
		line(axisPen(), plot.spot(0, 0), plot.spot(1, 0)))
	panel.bottomAxis(plot, steps)
	panel.add(noteStyle().anchored(Start).at(plot.spot(1, 0).plus(Point{tickGap + 1, -4.5}), "step"))
	if end := outline[len(outline)-1]; t.Trace.Solution != nil {
		panel.add(Circle{end, 2.4, Accent, Pen{Ink: Ground, Width: 0.8}})
	} else {
		panel.add(cross(end, 2, Pen{Ink: Alert, Width: 1.2}))
	}
	return panel
}

// profile is the (step, depth) points where the search changes direction. A trace too long
// for that is cut into so many stretches, and keeps the extremes of each.
func (t TracePlot) profile(stretches int) []Point {
	steps := t.Trace.Steps
	points := []Point{{}}
	keep := func(i int) { points = append(points, Point{float64(i + 1), float64(steps[i].Depth())}) }
	if len(steps) <= 2*stretches {
		for i := range len(steps) - 1 {
			if steps[i].Action != steps[i+1].Action {
				keep(i)
			}
		}
	} else {
		for stretch := range stretches {
			from, to := stretch*len(steps)/stretches, (stretch+1)*len(steps)/stretches
			lowest, highest := from, from
			for i := from; i < to; i++ {
				if steps[i].Depth() < steps[lowest].Depth() {
					lowest = i
				}
				if steps[i].Depth() > steps[highest].Depth() {
					highest = i
				}
			}
			keep(min(lowest, highest))
			keep(max(lowest, highest))
		}
	}
	keep(len(steps) - 1)
	return points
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
		"It finds %s in %s: %s.", counted(t.Trace.N, "queen"), t.Trace.Start, t.outcome(), counted(len(t.Trace.Steps), "step"), t.effort())
}

// Text implements Figure.
func (t TracePlot) Text() string {
	facts := append([]string{"", t.heading(), counted(len(t.Trace.Steps), "step")}, strings.Split(t.effort(), ", ")...)
	return textRows([]string{finalBoard(t.Trace).Text(), strings.Join(facts, "\n")})
}

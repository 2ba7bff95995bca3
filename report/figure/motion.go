package figure

import (
	"slices"

	"example.com/queens/solver"
)

// A motion is how a symmetry is shown on a board: by a mirror line or by an arrow round the edge.
type motion struct {
	mirror   Point // the line's direction, from the centre to the edge of a square of side 2
	quarters int   // anticlockwise, or clockwise if negative
}

func motionOf(s solver.Symmetry) motion {
	mirrors := map[solver.Symmetry]Point{
		solver.MirrorLeftRight: {0, 1},
		solver.MirrorTopBottom: {1, 0},
		solver.MirrorFalling:   {1, 1},
		solver.MirrorRising:    {1, -1},
	}
	return motion{mirrors[s], max(0, slices.Index(solver.Rotations(), s))}
}

// shortest turns clockwise where that is the shorter way round.
func (m motion) shortest() motion {
	if m.quarters > 2 {
		m.quarters -= 4
	}
	return m
}

// track runs round a square with rounded corners about the origin, from the middle of its top side.
func (m motion) track(half, radius float64) []Point {
	side := Point{0, -1}
	points := []Point{side.times(half)}
	for quarter := range max(m.quarters, -m.quarters) {
		next := side.turned().times(-1)
		points = append(points, arc(side.plus(next).times(half-radius), radius, 90+90*quarter, 90)...)
		side = next
	}
	points = append(points, side.times(half))
	if m.quarters < 0 {
		return each(points, func(p Point) Point { return Point{-p.X, p.Y} })
	}
	return points
}

// movedBoard draws board's image under a symmetry, with a motion shown on it.
// The first queen's square is picked out wherever it goes, for the eye to follow.
func movedBoard(board solver.Board, applied solver.Symmetry, shown motion, width float64, ink Ink) Drawing {
	n, margin := len(board), width*0.075
	picture := plainBoard(n, width-2*margin)
	picture.frame()
	if queens := board.Queens(); len(queens) > 0 {
		picture.pickOut(applied.Move(queens[0], n))
	}
	half := picture.Width / 2
	centre := Point{half, half}
	if shown.mirror != (Point{}) {
		reach := shown.mirror.times(half + margin - 1.5)
		picture.add(line(Pen{Accent, 1.1, 3}, centre.minus(reach), centre.plus(reach)))
	}
	picture.queens(board.Apply(applied), ink)
	if shown.quarters != 0 {
		picture.arrow(Pen{Ink: Accent, Width: 1.1}, each(shown.track(half+margin/2, margin*1.2), centre.plus)...)
	}
	panel := Drawing{Width: width, Height: width}
	panel.place(picture.Drawing, Point{margin, margin})
	return panel
}

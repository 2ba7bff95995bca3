package figure

import (
	"iter"
	"math"

	"example.com/queens/solver"
)

func (p Point) plus(q Point) Point         { return Point{p.X + q.X, p.Y + q.Y} }
func (p Point) minus(q Point) Point        { return Point{p.X - q.X, p.Y - q.Y} }
func (p Point) length() float64            { return math.Hypot(p.X, p.Y) }
func (p Point) unit() Point                { return p.times(1 / p.length()) }
func (p Point) times(factor float64) Point { return Point{p.X * factor, p.Y * factor} }

// turned is the vector after a clockwise quarter turn.
func (p Point) turned() Point { return Point{-p.Y, p.X} }

// placed returns the path scaled about the origin and then moved.
func (p Path) placed(at Point, scale float64) Path {
	place := func(point Point) Point { return at.plus(point.times(scale)) }
	path := make(Path, len(p))
	for i, segment := range p {
		path[i] = Segment{segment.Verb, place(segment.To), place(segment.Control1), place(segment.Control2)}
	}
	return path
}

// squares yields an n × n board's squares in reading order.
func squares(n int) iter.Seq[solver.Square] {
	return func(yield func(solver.Square) bool) {
		for i := range n * n {
			if !yield(solver.Square{Row: i/n + 1, Column: i%n + 1}) {
				return
			}
		}
	}
}

func squaresWhere(n int, wanted func(solver.Square) bool) []solver.Square {
	var found []solver.Square
	for square := range squares(n) {
		if wanted(square) {
			found = append(found, square)
		}
	}
	return found
}

package figure

import "example.com/queens/solver"

// A Rect is a rectangle whose top left corner is at its Point.
type Rect struct {
	Point
	Width, Height float64
	Fill          Ink
	Pen           Pen
}

// Paint implements Shape.
func (r Rect) Paint(canvas Canvas) { paint(canvas, r.path(), r.Fill, r.Pen) }

func (r Rect) path() Path {
	right, bottom := r.X+r.Width, r.Y+r.Height
	return append(through(r.Point, Point{right, r.Y}, Point{right, bottom}, Point{r.X, bottom}), Segment{Verb: Close})
}

// A Circle is centred on its Point.
type Circle struct {
	Point
	Radius float64
	Fill   Ink
	Pen    Pen
}

// Paint implements Shape.
func (c Circle) Paint(canvas Canvas) { paint(canvas, c.path(), c.Fill, c.Pen) }

// path runs clockwise.
func (c Circle) path() Path {
	const bulge = 0.5523 // puts the middle of each quarter's curve on the circle
	spoke := Point{c.Radius, 0}
	path := Path{{Verb: MoveTo, To: c.plus(spoke)}}
	for range 4 {
		next := spoke.turned()
		path = append(path, Segment{CurveTo, c.plus(next), c.plus(spoke).plus(next.times(bulge)), c.plus(next).plus(spoke.times(bulge))})
		spoke = next
	}
	return append(path, Segment{Verb: Close})
}

// A Polyline is straight lines through its points. With a Fill it is a closed polygon.
type Polyline struct {
	Points []Point
	Fill   Ink
	Pen    Pen
}

// Paint implements Shape.
func (p Polyline) Paint(canvas Canvas) {
	path := through(p.Points...)
	if p.Fill != "" {
		path = append(path, Segment{Verb: Close})
	}
	paint(canvas, path, p.Fill, p.Pen)
}

// A Chequer is the N × N squares of a board, each of side Square, with a light one at its Point.
type Chequer struct {
	Point
	N      int
	Square float64
}

// Paint implements Shape.
func (c Chequer) Paint(canvas Canvas) {
	canvas.Fill(c.area().path(), LightSquare)
	var dark Path
	for square := range squares(c.N) {
		if isDark(square) {
			dark = append(dark, c.cell(square).path()...)
		}
	}
	if dark != nil {
		canvas.Fill(dark, DarkSquare)
	}
}

func isDark(square solver.Square) bool { return square.Rising()%2 == 1 }

func (c Chequer) side() float64 { return float64(c.N) * c.Square }

func (c Chequer) area() Rect { return Rect{Point: c.Point, Width: c.side(), Height: c.side()} }

func (c Chequer) cell(square solver.Square) Rect {
	corner := c.plus(Point{float64(square.Column - 1), float64(square.Row - 1)}.times(c.Square))
	return Rect{Point: corner, Width: c.Square, Height: c.Square}
}

func (c Chequer) centre(square solver.Square) Point {
	return c.cell(square).plus(Point{c.Square / 2, c.Square / 2})
}

func paint(canvas Canvas, path Path, fill Ink, pen Pen) {
	if fill != "" {
		canvas.Fill(path, fill)
	}
	if pen.Ink != "" {
		canvas.Stroke(path, pen)
	}
}

func through(points ...Point) Path {
	path := make(Path, len(points), len(points)+1)
	for i, point := range points {
		path[i] = Segment{Verb: LineTo, To: point}
	}
	path[0].Verb = MoveTo
	return path
}

func line(pen Pen, points ...Point) Polyline { return Polyline{Points: points, Pen: pen} }

func (r Rect) moved(by Point) Shape    { r.Point = r.plus(by); return r }
func (c Circle) moved(by Point) Shape  { c.Point = c.plus(by); return c }
func (c Chequer) moved(by Point) Shape { c.Point = c.plus(by); return c }
func (q Queen) moved(by Point) Shape   { q.Point = q.plus(by); return q }
func (l Label) moved(by Point) Shape   { l.Point = l.plus(by); return l }

func (p Polyline) moved(by Point) Shape {
	points := make([]Point, len(p.Points))
	for i, point := range p.Points {
		points[i] = point.plus(by)
	}
	p.Points = points
	return p
}

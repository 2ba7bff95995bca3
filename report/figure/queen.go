package figure

import "sync"

// A Queen is a chess queen standing in the square of side Size whose top left corner is at its Point.
// It is a path, so that no viewer needs a chess font.
type Queen struct {
	Point
	Size float64
	Ink  Ink
}

// Paint implements Shape.
func (q Queen) Paint(canvas Canvas) {
	canvas.Fill(queenOutline().placed(q.Point, q.Size/queenUnits), q.Ink)
}

const queenUnits = 100

// queenOutline is a solid silhouette, which survives any size and a photocopier.
// Every part runs clockwise, so that parts which overlap do not cancel.
var queenOutline = sync.OnceValue(func() Path {
	curve := func(x1, y1, x2, y2, x, y float64) Segment {
		return Segment{CurveTo, Point{x, y}, Point{x1, y1}, Point{x2, y2}}
	}
	end := Segment{Verb: Close}

	crown := append(through(
		Point{26, 67}, Point{12, 31}, Point{15, 29.5}, Point{31, 47}, Point{29, 20}, Point{32.5, 19.5}, Point{42, 44},
		Point{48.2, 16}, Point{51.8, 16},
		Point{58, 44}, Point{67.5, 19.5}, Point{71, 20}, Point{69, 47}, Point{85, 29.5}, Point{88, 31}, Point{74, 67},
	), curve(62, 62.5, 38, 62.5, 26, 67), end)
	band := Path{
		{Verb: MoveTo, To: Point{27, 70}}, curve(39, 65.5, 61, 65.5, 73, 70),
		{Verb: LineTo, To: Point{71.5, 76}}, curve(60, 72.5, 40, 72.5, 28.5, 76), end,
	}
	foot := Path{
		{Verb: MoveTo, To: Point{28, 79.2}}, curve(40, 75.5, 60, 75.5, 72, 79.2),
		curve(74, 82, 79, 83, 79, 86), curve(79, 91.5, 21, 91.5, 21, 86), curve(21, 83, 26, 82, 28, 79.2), end,
	}
	outline := append(append(crown, band...), foot...)
	for _, pearl := range []Point{{13.5, 29}, {30.5, 19}, {50, 15}, {69.5, 19}, {86.5, 29}} {
		outline = append(outline, Circle{Point: pearl, Radius: 6}.path()...)
	}
	return outline
})

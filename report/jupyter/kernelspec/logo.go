package kernelspec

import "example.com/queens/report/figure"

// logo is a queen on one square. In its frame it is 64 pixels wide as a PNG.
type logo struct{}

func (logo) Panels() []figure.Drawing {
	const side, bleed = 24, 4 // the square covers the frame too
	corner := figure.Point{X: -bleed, Y: -bleed}
	return []figure.Drawing{{Width: side, Height: side, Shapes: []figure.Shape{
		figure.Rect{Point: corner, Width: side + 2*bleed, Height: side + 2*bleed, Fill: figure.DarkSquare},
		figure.Queen{Point: corner, Size: side + 2*bleed, Ink: figure.Piece},
	}}}
}

func (logo) Alt() string  { return "A chess queen" }
func (logo) Text() string { return "♛" }

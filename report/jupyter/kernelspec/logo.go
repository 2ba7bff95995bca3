package kernelspec

import "example.com/queens/report/figure"

// logo is a queen on a corner of the board.
type logo struct{}

func (logo) Panels() []figure.Drawing {
	const side = 64 / figure.PNGScale
	const inner = side - 2*figure.FileMargin
	corner := figure.Point{X: -figure.FileMargin, Y: -figure.FileMargin} // it covers the margin too
	return []figure.Drawing{{Width: inner, Height: inner, Shapes: []figure.Shape{
		figure.Chequer{Point: corner, N: 2, Square: side / 2},
		figure.Queen{Point: corner, Size: side, Ink: figure.Piece},
	}}}
}

func (logo) Alt() string  { return "A chess queen" }
func (logo) Text() string { return "♛" }

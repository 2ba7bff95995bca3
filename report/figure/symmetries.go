package figure

import "example.com/queens/solver"

// Symmetries is a board's eight images. The board must be Turnable.
type Symmetries struct{ Board solver.Board }

// A Transformation is a board, one symmetry, and the board's image. The board must be Turnable.
type Transformation struct {
	Board    solver.Board
	Symmetry solver.Symmetry
	Captions [2]string // before and after
}

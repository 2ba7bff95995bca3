package kernel

import (
	"go.starlark.net/starlark"

	"example.com/queens/report/figure"
)

// figureFunctions declares the functions that draw.
func figureFunctions() []declaration { return nil }

// pictureOf returns the figure that a board, trace, tree or list of boards displays as, and nil for any other value.
func pictureOf(starlark.Value) (figure.Figure, error) { return nil, nil }

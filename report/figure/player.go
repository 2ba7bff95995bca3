package figure

import "example.com/queens/solver"

// A Player is the final boards of one or more traces of one size, which HTML can replay.
type Player struct{ Traces []solver.Trace }

// A Playground is an empty board, on which HTML lets the reader place queens.
type Playground struct{ N int }

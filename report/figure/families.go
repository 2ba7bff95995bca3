package figure

import "example.com/queens/solver"

// Families is every solution, grouped by rotation within each class.
type Families struct {
	N           int
	Fundamental []solver.Board // the least member of every class, in order
}

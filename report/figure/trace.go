package figure

import "example.com/queens/solver"

// A TracePlot is a trace's final board beside a plot of its depth at each step.
type TracePlot struct{ Trace solver.Trace }

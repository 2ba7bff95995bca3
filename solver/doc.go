// Package solver places n queens on an n × n board so that none attacks another.
//
// Rows and columns count from 1, with row 1 at the top and column 1 at the left.
// Start with search.go: it holds the whole backtracking algorithm, and traces,
// trees and listings are different ways of watching it run.
package solver

// The largest boards that the commands and cell functions accept for each job.
// The solver itself takes any size, and simply takes longer.
const (
	MaxListSize      = 14
	MaxTraceSize     = 20
	MaxCountSize     = 22
	MaxConstructSize = 1_000_000
)

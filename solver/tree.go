package solver

import (
	"context"
	"slices"
)

// A Node is a board that the search visits, with the boards that one more queen makes of it.
type Node struct {
	Board    Board
	Children []*Node
}

// SearchTree returns every board visited on the way to all solutions, rooted at the empty board.
// It keeps them all in memory; Survey measures larger trees.
func SearchTree(n int) *Node {
	path := make([]*Node, n+1)
	path[0] = &Node{Board: make(Board, n)}
	s := newSearch(n)
	s.onStep = func(step Step) bool {
		if step.Action == Place {
			node, parent := &Node{Board: slices.Clone(s.board)}, path[step.Row-1]
			parent.Children = append(parent.Children, node)
			path[step.Row] = node
		}
		return true
	}
	s.fill(1)
	return path[0]
}

// Effort is the size of the search for all solutions.
type Effort struct {
	Levels []int // boards visited with 0, 1, … n queens
	Tests  int
}

// Nodes is the number of boards visited, the empty one included.
func (e Effort) Nodes() int {
	nodes := 0
	for _, count := range e.Levels {
		nodes += count
	}
	return nodes
}

// Survey measures the search for all solutions, unless ctx ends first. It takes n up to 64.
//
// It visits the same boards as that search, but more quickly: a row's attacked squares are the bits of
// three numbers, one for each kind of line, so the safe squares are found without a test for each.
func Survey(ctx context.Context, n int) (Effort, error) {
	levels, everyColumn := make([]int, n+1), uint64(1)<<n-1
	var visit func(queens int, columns, rising, falling uint64) bool
	visit = func(queens int, columns, rising, falling uint64) bool {
		if levels[queens]++; levels[queens]%1024 == 0 && ctx.Err() != nil {
			return false
		}
		for safe := everyColumn &^ (columns | rising | falling); safe != 0; safe &= safe - 1 {
			queen := safe & -safe // the lowest bit
			if !visit(queens+1, columns|queen, (rising|queen)>>1, (falling|queen)<<1) {
				return false
			}
		}
		return true
	}
	if !visit(0, 0, 0, 0) {
		return Effort{}, ctx.Err()
	}
	effort := Effort{Levels: levels}
	effort.Tests = n * (effort.Nodes() - levels[n]) // the search tests a whole row below each board that is not full
	return effort, nil
}

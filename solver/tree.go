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

// Survey runs the search for all solutions and measures it, unless ctx ends first.
func Survey(ctx context.Context, n int) (Effort, error) {
	levels := make([]int, n+1)
	levels[0] = 1
	s := newSearch(n)
	s.onStep = func(step Step) bool {
		if step.Action == Take {
			return true
		}
		levels[step.Row]++
		return levels[step.Row]%1024 != 0 || ctx.Err() == nil
	}
	if !s.fill(1) {
		return Effort{}, ctx.Err()
	}
	return Effort{levels, s.tests}, nil
}

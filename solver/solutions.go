package solver

import (
	"iter"
	"slices"
)

// Solutions yields every solution for n queens in lexicographic order.
func Solutions(n int) iter.Seq[Board] {
	return Completions(make(Board, n))
}

// Completions yields, in lexicographic order, the solutions that keep the queens of partial.
func Completions(partial Board) iter.Seq[Board] {
	return func(yield func(Board) bool) {
		s := newSearch(len(partial))
		for _, given := range partial.Queens() {
			if !s.flags.free(given.Row, given.Column) {
				return
			}
			s.place(given.Row, given.Column)
		}
		s.onSolved = func() bool { return yield(slices.Clone(s.board)) }
		s.fill(1)
	}
}

// Fundamental yields the least member of each class of solutions, in lexicographic order.
func Fundamental(n int) iter.Seq[Board] {
	return func(yield func(Board) bool) {
		for solution := range Solutions(n) {
			// Any solution that starts in the right half has a smaller mirror image.
			if n > 0 && solution[0] > (n+1)/2 {
				return
			}
			if slices.Equal(solution, solution.Canonical()) && !yield(solution) {
				return
			}
		}
	}
}

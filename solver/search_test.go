package solver_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/queens/solver"
	"github.com/google/go-cmp/cmp"
)

// everyBoard calls visit with all n^n full boards, in lexicographic order.
func everyBoard(n int, visit func(solver.Board)) {
	board := make(solver.Board, n)
	var fill func(row int)
	fill = func(row int) {
		if row == n {
			visit(board)
			return
		}
		for board[row] = 1; board[row] <= n; board[row]++ {
			fill(row + 1)
		}
	}
	fill(0)
}

// peaceful compares queens by distance, with no flags or diagonal numbers.
func peaceful(board solver.Board) bool {
	for i, a := range board {
		for j, b := range board[:i] {
			if a != 0 && b != 0 && (a == b || max(a-b, b-a) == i-j) {
				return false
			}
		}
	}
	return true
}

func bruteForceSolutions(n int) []solver.Board {
	var solutions []solver.Board
	everyBoard(n, func(board solver.Board) {
		if peaceful(board) {
			solutions = append(solutions, slices.Clone(board))
		}
	})
	return solutions
}

func TestSearchAgreesWithBruteForce(t *testing.T) {
	for n := 1; n <= 7; n++ {
		if diff := cmp.Diff(bruteForceSolutions(n), slices.Collect(solver.Solutions(n))); diff != "" {
			t.Errorf("n = %d: %s", n, diff)
		}
	}
}

func TestRandomPartialBoardsAgreeWithBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for n := 1; n <= 7; n++ {
		all := bruteForceSolutions(n)
		for range 200 {
			partial := make(solver.Board, n)
			for range random.IntN(2 * n) {
				partial[random.IntN(n)] = random.IntN(n + 1)
			}
			var want []solver.Board
			for _, solution := range all {
				moved := func(queen solver.Square) bool { return solution[queen.Row-1] != queen.Column }
				if !slices.ContainsFunc(partial.Queens(), moved) {
					want = append(want, solution)
				}
			}
			if diff := cmp.Diff(want, slices.Collect(solver.Completions(partial))); diff != "" {
				t.Fatalf("completions of %v: %s", partial, diff)
			}
			if (len(partial.Attacks()) == 0) != peaceful(partial) {
				t.Fatalf("%v has attacks %v", partial, partial.Attacks())
			}
			if partial.IsSolution() != (peaceful(partial) && !slices.Contains(partial, 0)) {
				t.Fatalf("%v: IsSolution is %v", partial, partial.IsSolution())
			}
		}
	}
}

func TestTracesForEightQueens(t *testing.T) {
	type summary struct {
		Solution, Class                      string
		Steps, Placements, Backtracks, Tests int
	}
	for i, want := range []summary{
		{"15863724", "15863724", 218, 113, 105, 876},
		{"24683175", "24683175", 48, 28, 20, 195},
		{"31758246", "26174835", 90, 49, 41, 362},
		{"41582736", "25713864", 46, 27, 19, 185},
		{"51468273", "26831475", 10, 9, 1, 40},
		{"61528374", "24683175", 32, 20, 12, 127},
		{"71386425", "27368514", 30, 19, 11, 118},
		{"82417536", "15863724", 80, 44, 36, 317},
	} {
		trace := solver.TraceFrom(8, i+1)
		got := summary{
			trace.Solution.String(), trace.Solution.Canonical().String(),
			len(trace.Steps), trace.Placements, trace.Backtracks, trace.Tests,
		}
		if got != want {
			t.Errorf("start %d: got %v, want %v", i+1, got, want)
		}
	}
}

func TestTracesAccountForEveryTest(t *testing.T) {
	for n := 1; n <= 9; n++ {
		for start := 1; start <= n; start++ {
			trace := solver.TraceFrom(n, start)
			board, tests := make(solver.Board, n), trace.Placements
			for i, step := range trace.Steps {
				for _, square := range trace.RejectedBefore(i) {
					tests++
					if len(board.AttacksOn(square)) == 0 {
						t.Fatalf("n = %d: safe square %v rejected on %v", n, square, board)
					}
				}
				board.Do(step)
				if !peaceful(board) || len(board.Queens()) != step.Depth() {
					t.Fatalf("n = %d: step %v leaves %v", n, step, board)
				}
			}
			if tests != trace.Tests {
				t.Errorf("n = %d, start %d: %d tests replayed, %d counted", n, start, tests, trace.Tests)
			}
			end := trace.Solution
			if end == nil {
				end = make(solver.Board, n)
			}
			if got := trace.BoardAfter(len(trace.Steps)); !slices.Equal(got, end) {
				t.Errorf("n = %d, start %d: the steps end at %v, not %v", n, start, got, end)
			}
		}
	}
}

func TestSearchTreeHasTheSurveyedLevels(t *testing.T) {
	for n := 1; n <= 7; n++ {
		levels := make([]int, n+1)
		var walk func(node *solver.Node)
		walk = func(node *solver.Node) {
			levels[len(node.Board.Queens())]++
			for _, child := range node.Children {
				walk(child)
			}
		}
		walk(solver.SearchTree(n))
		effort, err := solver.Survey(t.Context(), n)
		if err != nil || !slices.Equal(levels, effort.Levels) {
			t.Errorf("n = %d: tree %v, survey %v, %v", n, levels, effort.Levels, err)
		}
	}
}

func TestSurveyCountsTheTestsOfTheRealSearch(t *testing.T) {
	for n := 1; n <= 9; n++ {
		if effort, err := solver.Survey(t.Context(), n); err != nil || effort.Tests != solver.SquaresExamined(n) {
			t.Errorf("n = %d: %d tests, but the search makes %d; %v", n, effort.Tests, solver.SquaresExamined(n), err)
		}
	}
}

func TestSurveyStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := solver.Survey(ctx, 20); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

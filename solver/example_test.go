package solver_test

import (
	"context"
	"fmt"
	"slices"

	"example.com/queens/solver"
)

func ExampleSolutions() {
	for solution := range solver.Solutions(6) {
		fmt.Println(solution)
	}
	// Output:
	// 246135
	// 362514
	// 415263
	// 531642
}

// Nauck's side puzzle starts with queens on d5 and b4.
func ExampleCompletions() {
	for solution := range solver.Completions(solver.Board{0, 0, 0, 4, 2, 0, 0, 0}) {
		fmt.Println(solution)
	}
	// Output:
	// 51842736
	// 57142863
}

func ExampleFundamental() {
	for solution := range solver.Fundamental(5) {
		fmt.Println(solution, "has", len(solution.Class()), "images")
	}
	// Output:
	// 13524 has 8 images
	// 25314 has 2 images
}

func ExampleTraceFrom() {
	trace := solver.TraceFrom(8, 5)
	for _, step := range trace.Steps[3:7] {
		fmt.Println(step.Action, step.Square)
	}
	fmt.Println(trace.Solution, "after", trace.Tests, "tests")
	// Output:
	// place (4,6)
	// place (5,3)
	// take (5,3)
	// place (5,8)
	// 51468273 after 40 tests
}

func ExampleSurvey() {
	effort, _ := solver.Survey(context.Background(), 8)
	fmt.Println(effort.Levels, effort.Nodes(), effort.Tests)
	// Output: [1 8 42 140 344 568 550 312 92] 2057 15720
}

func ExampleBoard_Attacks() {
	for _, attack := range (solver.Board{1, 3, 0, 4}).Attacks() {
		fmt.Println(attack.From, attack.To, attack.Line)
	}
	// Output: (1,1) (4,4) falling
}

func ExampleBoard_SymmetriesTo() {
	first := func(start int) solver.Board { return solver.TraceFrom(8, start).Solution }
	fmt.Println(first(1).SymmetriesTo(first(8)), first(2).SymmetriesTo(first(6)), first(2).SymmetriesTo(first(7)))
	// Output: [rotate270] [mirror-falling] []
}

func ExampleSymmetry_Then() {
	fmt.Println(solver.MirrorLeftRight.Then(solver.MirrorTopBottom))
	// Output: rotate180
}

func ExampleEquivalenceSets() {
	fmt.Println(solver.EquivalenceSets(8))
	// Output: [[1 8] [2 6] [3] [4] [5] [7]]
}

// Up to rotation there are 24 solutions, not 92/4 = 23.
func ExampleFixed_Families() {
	fixed := solver.FixedBy(slices.Collect(solver.Solutions(8)))
	fmt.Println(fixed[solver.Identity], fixed[solver.Rotate180])
	fmt.Println(fixed.Families(solver.Rotations()), fixed.Families(solver.Symmetries()))
	// Output:
	// 92 4
	// 24 12
}

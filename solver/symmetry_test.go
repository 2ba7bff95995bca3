package solver_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/queens/solver"
	"github.com/google/go-cmp/cmp"
)

func TestSymmetriesFormAGroup(t *testing.T) {
	all := solver.Symmetries()
	for _, a := range all {
		if a.Then(solver.Identity) != a || solver.Identity.Then(a) != a {
			t.Errorf("the identity changes %s", a)
		}
		if !slices.ContainsFunc(all, func(b solver.Symmetry) bool { return a.Then(b) == solver.Identity }) {
			t.Errorf("%s has no inverse", a)
		}
		for _, b := range all {
			for _, c := range all {
				if a.Then(b).Then(c) != a.Then(b.Then(c)) {
					t.Errorf("%s, %s and %s do not associate", a, b, c)
				}
			}
		}
	}
}

func TestSymmetriesActOnRandomBoards(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	all := solver.Symmetries()
	for range 2000 {
		board := solver.Board(random.Perm(1 + random.IntN(12)))
		for i := range board {
			board[i] = (board[i] + 1) * min(random.IntN(5), 1) // some rows are left empty
		}
		a, b := all[random.IntN(len(all))], all[random.IntN(len(all))]
		image := board.Apply(a)
		if !slices.Equal(image.Apply(b), board.Apply(a.Then(b))) {
			t.Fatalf("%s then %s is not %s on %v", a, b, a.Then(b), board)
		}
		if len(image.Attacks()) != len(board.Attacks()) || !slices.Equal(image.Canonical(), board.Canonical()) {
			t.Fatalf("%s changes the attacks or the class of %v", a, board)
		}
		if len(board.Class())*len(board.SymmetriesTo(board)) != len(all) {
			t.Fatalf("%v breaks the orbit-stabiliser theorem", board)
		}
	}
}

func TestQueensInOneColumnAreNotTurnable(t *testing.T) {
	if err := (solver.Board{0, 2, 0, 1}).Turnable(); err != nil {
		t.Error(err)
	}
	if (solver.Board{2, 0, 2, 1}).Turnable() == nil {
		t.Error("two queens share column 2")
	}
}

func TestClassesOfEightQueens(t *testing.T) {
	want := []string{
		"15863724", "16837425", "24683175", "25713864", "25741863", "26174835",
		"26831475", "27368514", "27581463", "35281746", "35841726", "36258174",
	}
	var got, short []string
	for board := range solver.Fundamental(8) {
		got = append(got, board.String())
		if len(board.Class()) != 8 {
			short = append(short, board.String())
		}
	}
	if !slices.Equal(got, want) || !slices.Equal(short, []string{"35281746"}) {
		t.Errorf("classes %v, of which short: %v", got, short)
	}
}

func TestBurnsideAgreesWithListingFamilies(t *testing.T) {
	for n := 1; n <= 10; n++ {
		solutions := slices.Collect(solver.Solutions(n))
		byRotation := map[string]bool{}
		for _, solution := range solutions {
			byRotation[solution.Family(solver.Rotations())[0].String()] = true
		}
		fixed := solver.FixedBy(solutions)
		if got := fixed.Families(solver.Rotations()); got != len(byRotation) {
			t.Errorf("n = %d: %d families by Burnside, %d listed", n, got, len(byRotation))
		}
		if got, want := fixed.Families(solver.Symmetries()), len(slices.Collect(solver.Fundamental(n))); got != want {
			t.Errorf("n = %d: %d classes by Burnside, %d listed", n, got, want)
		}
	}
}

func TestEquivalenceSetsOfOtherSizes(t *testing.T) {
	for n, want := range map[int][][]int{3: {}, 4: {{2, 3}}, 5: {{1, 2, 3, 5}, {4}}, 6: {{2, 3, 4, 5}}} {
		if diff := cmp.Diff(want, solver.EquivalenceSets(n)); diff != "" {
			t.Errorf("n = %d: %s", n, diff)
		}
	}
}

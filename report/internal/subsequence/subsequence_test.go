package subsequence

import (
	"math/rand/v2"
	"testing"
)

// longest is the textbook recursion, too slow for any but short lists.
func longest(a, b []string) int {
	switch {
	case len(a) == 0 || len(b) == 0:
		return 0
	case a[0] == b[0]:
		return 1 + longest(a[1:], b[1:])
	}
	return max(longest(a[1:], b), longest(a, b[1:]))
}

func TestCommonPairsEqualItemsInOrderAndMissesNone(t *testing.T) {
	random := rand.New(rand.NewPCG(17, 2))
	list := func() []string {
		items := make([]string, random.IntN(9))
		for i := range items {
			items[i] = []string{"", "a", "b", "ab", "♛"}[random.IntN(5)]
		}
		return items
	}
	for range 2000 {
		a, b := list(), list()
		found, last, pairs := Common(a, b, 0), -1, 0
		for i, j := range found {
			if j < 0 {
				continue
			}
			if j <= last || a[i] != b[j] {
				t.Fatalf("%q and %q give %v", a, b, found)
			}
			last, pairs = j, pairs+1
		}
		if want := longest(a, b); pairs != want {
			t.Fatalf("%q and %q give %v, but %d can be paired", a, b, found, want)
		}
	}
}

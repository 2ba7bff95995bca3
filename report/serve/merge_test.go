package serve

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// cellsOf makes a code cell of each word. Its first letter says which of "abcd" it began as.
func cellsOf(words string, fromBase bool) []cell {
	var cells []cell
	for i, word := range strings.Fields(words) {
		if fromBase {
			i = strings.IndexByte("abcd", word[0])
		}
		cells = append(cells, cell{Kind: code, Source: word, From: i})
	}
	return cells
}

func TestMerge(t *testing.T) {
	for _, c := range []struct{ mine, theirs, want string }{
		{"a b c d", "d x b2", "d x b2"},
		{"a1 b c d", "a b c2 d", "a1 b c2 d"},
		{"a b1 c d", "x a y b c d z", "x a y b1 c d z"},
		{"a b1 c d", "a b2 c d", "a b1! c d"},
		{"a b1 c d", "a x b2 c d", "a x b1! c d"},
		{"a b1 c d", "a b1 c d", "a b1 c d"},
		{"a b1 c d", "a c d", "a b1 c d"},
		{"a c d", "a b2 c d", "a b2 c d"},
		{"a c d", "a b x c d", "a x c d"},
		{"d a b c", "a b c d2", "d2 a b c"},
		{"a x b c d", "a x b c d", "a x b c d"},
		{"a x b c d", "a y b c d", "a y x b c d"},
	} {
		var got []string
		for _, merged := range merge(cellsOf("a b c d", false), cellsOf(c.mine, true), cellsOf(c.theirs, false)) {
			got = append(got, merged.Source+map[bool]string{true: "!"}[merged.Clash])
		}
		if strings.Join(got, " ") != c.want {
			t.Errorf("%+v: got %s", c, got)
		}
	}
}

func TestMergeLosesNothingThatEitherSideWrote(t *testing.T) {
	random := rand.New(rand.NewPCG(8, 92))
	base := cellsOf("a b c d", false)
	edit := func(mark string) []cell {
		cells := slices.Clone(base)
		for step := range random.IntN(4) {
			i, j := random.IntN(len(cells)), random.IntN(len(cells))
			switch random.IntN(4) {
			case 0:
				cells[i].Source += mark
			case 1:
				cells = slices.Delete(cells, i, i+1)
			case 2:
				cells = slices.Insert(cells, i, cell{Kind: code, Source: fmt.Sprint(mark, step), From: -1})
			case 3:
				cells[i], cells[j] = cells[j], cells[i]
			}
		}
		return cells
	}
	for range 5000 {
		mine, theirs := edit("M"), edit("T")
		for i := range theirs {
			theirs[i].From = i
		}
		shown := map[string]int{}
		for _, c := range merge(base, mine, theirs) {
			if shown[c.Source]++; c.Clash {
				shown[theirs[c.From].Source]++
			}
		}
		for _, c := range slices.Concat(mine, theirs) {
			if len(c.Source) > 1 && shown[c.Source] != 1 {
				t.Fatalf("%s is shown %d times\nmine %v\ntheirs %v", c.Source, shown[c.Source], mine, theirs)
			}
		}
	}
}

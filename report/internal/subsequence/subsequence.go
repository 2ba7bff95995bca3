// Package subsequence finds what two lists have in common, in order, as a diff does.
package subsequence

import (
	"slices"
	"time"
	"unicode/utf8"

	"github.com/sergi/go-diff/diffmatchpatch"
)

// Common gives each item of a its index in b, or -1 if a diff of the two deletes it.
// With a limit of 0 it pairs as many as can be paired. Any other makes the result depend on the machine's speed.
func Common(a, b []string, limit time.Duration) []int {
	// The library compares runes, so each distinct item gets one. Those that only one
	// side has are left out, which keeps the diff quick even if everything has changed.
	inA, runes := map[string]bool{}, map[string]rune{}
	for _, item := range a {
		inA[item] = true
	}
	next := rune(0xE000) // the first after the surrogates, which a string cannot hold
	for _, item := range b {
		if inA[item] && runes[item] == 0 && next <= utf8.MaxRune {
			runes[item] = next
			next++
		}
	}
	encode := func(items []string) (text []rune, indexes []int) {
		for i, item := range items {
			if r := runes[item]; r != 0 {
				text, indexes = append(text, r), append(indexes, i)
			}
		}
		return text, indexes
	}
	aText, aIndexes := encode(a)
	bText, bIndexes := encode(b)

	found, differ := slices.Repeat([]int{-1}, len(a)), diffmatchpatch.New()
	differ.DiffTimeout = limit
	for _, piece := range differ.DiffMainRunes(aText, bText, false) {
		n := utf8.RuneCountInString(piece.Text)
		if piece.Type == diffmatchpatch.DiffEqual {
			for i := range n {
				found[aIndexes[i]] = bIndexes[i]
			}
		}
		if piece.Type != diffmatchpatch.DiffInsert {
			aIndexes = aIndexes[n:]
		}
		if piece.Type != diffmatchpatch.DiffDelete {
			bIndexes = bIndexes[n:]
		}
	}
	return found
}

package serve

import "slices"

// merge carries my edits of base over to theirs, a later version of the file. Nothing that
// either side wrote is lost: a cell that both changed keeps my text, and is marked as a clash.
func merge(base, mine, theirs []cell) []cell {
	counterparts := align(base, theirs)
	settled := make([]bool, len(theirs)) // it has its place, or is what I deleted
	for b, t := range counterparts {
		if t >= 0 && theirs[t].Source == base[b].Source {
			settled[t] = true
		}
	}
	merged := []cell{}
	for _, c := range mine {
		known := c.From >= 0 && c.From < len(base)
		untouched := known && c.Source == base[c.From].Source
		switch {
		case known && counterparts[c.From] >= 0:
			t := theirs[counterparts[c.From]]
			if untouched {
				c.Source = t.Source
			}
			c.From, c.Clash = t.From, c.Source != t.Source && (c.Clash || t.Source != base[c.From].Source)
		case untouched:
			continue // they deleted it
		default:
			// They may have added the very same, as when another tab has saved it.
			c.Clash, c.From = false, slices.IndexFunc(theirs, func(t cell) bool {
				return !settled[t.From] && t.Kind == c.Kind && t.Source == c.Source && !slices.Contains(counterparts, t.From)
			})
		}
		if c.From >= 0 {
			settled[c.From] = true
		}
		merged = append(merged, c)
	}
	at := 0 // just after the last of their cells that has a place
	for _, t := range theirs {
		if !settled[t.From] {
			merged = slices.Insert(merged, at, t)
			at++
		} else if i := slices.IndexFunc(merged, func(c cell) bool { return c.From == t.From }); i >= 0 {
			at = i + 1
		}
	}
	return merged
}

// align gives each old cell the index of the new one that it became, or -1. It keeps
// their order and pairs the likeliest, as in finding a longest common subsequence.
func align(old, now []cell) []int {
	counterparts := slices.Repeat([]int{-1}, len(old))
	// Most changes are in one place, which keeps the table small.
	start, oldEnd, nowEnd := 0, len(old), len(now)
	for ; start < min(oldEnd, nowEnd) && likeness(old[start], now[start]) == identical; start++ {
		counterparts[start] = start
	}
	for ; start < min(oldEnd, nowEnd) && likeness(old[oldEnd-1], now[nowEnd-1]) == identical; oldEnd, nowEnd = oldEnd-1, nowEnd-1 {
		counterparts[oldEnd-1] = nowEnd - 1
	}
	old, now = old[start:oldEnd], now[start:nowEnd]

	best := make([][]int, len(old)+1) // the best total for old[i:] and now[j:]
	best[len(old)] = make([]int, len(now)+1)
	for i := len(old) - 1; i >= 0; i-- {
		best[i] = make([]int, len(now)+1)
		for j := len(now) - 1; j >= 0; j-- {
			best[i][j] = max(best[i+1][j], best[i][j+1], best[i+1][j+1]+likeness(old[i], now[j]))
		}
	}
	for i, j := 0, 0; i < len(old) && j < len(now); {
		switch score := likeness(old[i], now[j]); {
		case score > 0 && best[i][j] == best[i+1][j+1]+score:
			counterparts[start+i] = start + j
			i, j = i+1, j+1
		case best[i][j] == best[i+1][j]:
			i++
		default:
			j++
		}
	}
	return counterparts
}

const identical = 1000

// likeness is 0 for cells of different kinds, and grows with the share of text that they start and end with.
func likeness(a, b cell) int {
	switch {
	case a.Kind != b.Kind:
		return 0
	case a.Source == b.Source:
		return identical
	}
	x, y := a.Source, b.Source
	for x != "" && y != "" && x[0] == y[0] {
		x, y = x[1:], y[1:]
	}
	for x != "" && y != "" && x[len(x)-1] == y[len(y)-1] {
		x, y = x[:len(x)-1], y[:len(y)-1]
	}
	return 1 + identical/2*(len(a.Source)-len(x))/max(len(a.Source), len(b.Source))
}

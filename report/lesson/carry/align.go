package carry

import (
	"slices"
	"strings"

	"example.com/queens/report/internal/subsequence"
)

const none = -1

// A pairing says which tokens of two texts stand for each other.
type pairing struct {
	a, b     []token
	toB, toA []int // a token's partner, or none
}

func newPairing(a, b []token) *pairing {
	return &pairing{a, b, slices.Repeat([]int{none}, len(a)), slices.Repeat([]int{none}, len(b))}
}

type filter func(token) bool

func isVisible(t token) bool { return t.kind != space }

func isWord(t token) bool { return t.kind == word || t.kind == lead && t.text[0] == '*' }

func isFirstHand(t token) bool { return isWord(t) && !t.secondHand }

// isAnchor picks the tokens that printed text is first aligned by.
func isAnchor(t token) bool { return isFirstHand(t) || t.kind == fence }

// pairInOrder pairs the tokens that pass the first filter, then those that pass the next within
// each gap, and so on. Thus many spaces never outweigh a word, nor many words the edge of an answer.
func (p *pairing) pairInOrder(a0, a1, b0, b1 int, filters ...filter) {
	if len(filters) == 0 || a0 == a1 || b0 == b1 {
		return
	}
	p.pair(unpaired(p.a, p.toB, a0, a1, filters[0]), unpaired(p.b, p.toA, b0, b1, filters[0]))
	for i := a0; i < a1; i++ {
		if j := p.toB[i]; j != none {
			p.pairInOrder(a0, i, b0, j, filters[1:]...)
			a0, b0 = i+1, j+1
		}
	}
	p.pairInOrder(a0, a1, b0, b1, filters[1:]...)
}

func unpaired(tokens []token, partners []int, from, to int, keep filter) (indices []int) {
	for i := from; i < to; i++ {
		if partners[i] == none && keep(tokens[i]) {
			indices = append(indices, i)
		}
	}
	return indices
}

// pair matches a longest common subsequence of the chosen tokens.
func (p *pairing) pair(as, bs []int) {
	keys := func(tokens []token, indices []int) []string {
		keys := make([]string, len(indices))
		for k, i := range indices {
			keys[k] = tokens[i].key
		}
		return keys
	}
	for k, partner := range subsequence.Common(keys(p.a, as), keys(p.b, bs), 0) {
		if partner >= 0 {
			p.pairIfAlike(as[k], bs[partner])
		}
	}
}

func (p *pairing) pairIfAlike(i, j int) {
	if i >= 0 && j >= 0 && i < len(p.a) && j < len(p.b) && p.toB[i] == none && p.toA[j] == none && p.a[i].key == p.b[j].key {
		p.toB[i], p.toA[j] = j, i
	}
}

// align pairs printed text (a) with its notation (b). Spaces are left unpaired.
func align(printed, notation []token) *pairing {
	notation = slices.Clone(notation)
	for j := range notation {
		notation[j].secondHand = false
	}
	hideUnprintedBrackets(printed, notation)
	p := newPairing(printed, notation)
	if !p.fit() {
		p.pairInOrder(0, len(printed), 0, len(notation), token.isFold, isAnchor)
	}
	// A printer moves some text, such as captions and footnotes, so try again with the words left over.
	for _, keep := range []filter{isFirstHand, isWord} {
		p.pair(unpaired(printed, p.toB, 0, len(printed), keep), unpaired(notation, p.toA, 0, len(notation), keep))
	}
	p.extend()
	for _, g := range p.gaps() {
		if g.isInOrder {
			p.pairInOrder(g.left+1, g.right, p.partner(g.left)+1, p.partner(g.right), func(t token) bool { return t.prints() && t.kind != lead })
		}
	}
	return p
}

// partner is toB, and also pairs the texts' ends.
func (p *pairing) partner(i int) int {
	switch i {
	case none:
		return none
	case len(p.a):
		return len(p.b)
	}
	return p.toB[i]
}

// extend pairs the punctuation on either side of each pair.
func (p *pairing) extend() {
	grow := func(i, step int) {
		if next := nextVisible(p.a, i, step); p.toB[i] != none && next >= 0 && next < len(p.a) && p.a[next].kind == sign && !strings.Contains(p.a[i+step].text, "\n") {
			j := nextVisible(p.b, p.toB[i], step)
			for j >= 0 && j < len(p.b) && p.b[j].kind == markup {
				j = nextVisible(p.b, j, step)
			}
			p.pairIfAlike(next, j)
		}
	}
	for i := range p.a {
		grow(i, +1)
	}
	for i := range slices.Backward(p.a) {
		grow(i, -1)
	}
}

func nextVisible(tokens []token, i, step int) int {
	for i += step; i >= 0 && i < len(tokens) && !isVisible(tokens[i]); {
		i += step
	}
	return i
}

// A gap is what lies between two pairs: some printed tokens, and the notation that may have produced them.
type gap struct {
	left, right int   // the paired tokens around it, in the printed text
	from, to    int   // its printed tokens, without any lead or the spaces at either end
	source      []int // the tokens of notation that print; none if the text is the printer's own
	isInOrder   bool  // left and right are neighbours in the notation too
}

// gaps lists them all. A lead that the printer added ends a gap too, as it starts a block that may have moved.
func (p *pairing) gaps() (gaps []gap) {
	left := none
	for right := 0; right <= len(p.a); right++ {
		if p.partner(right) == none && p.a[right].kind != lead {
			continue
		}
		g := gap{left: left, right: right, from: left + 1, to: right}
		if g.from < g.to && p.a[g.from].kind == space {
			g.from++
		}
		if g.from < g.to && p.a[g.to-1].kind == space {
			g.to--
		}
		j, k := p.partner(left), p.partner(right)
		g.isInOrder = (j != none || left == none) && j < k && !slices.ContainsFunc(p.toA[j+1:k], func(i int) bool { return i != none })
		gaps, left = append(gaps, g), right
	}
	taken := make([]bool, len(p.b))
	take := func(g gap, i, step int) (run []int) {
		j := p.partner(i)
		if j == none && i != none || g.right < len(p.a) && p.a[g.right].text == "</summary>" {
			return nil
		}
		endsBlock := func(t token) bool {
			return !g.isInOrder && (step > 0 && strings.Contains(t.text, "\n\n") || t.kind == markup && strings.HasSuffix(t.text, ":"))
		}
		for j += step; j >= 0 && j < len(p.b) && p.toA[j] == none && !taken[j] && !endsBlock(p.b[j]); j += step {
			if p.b[j].prints() && !p.b[j].quoted {
				run, taken[j] = append(run, j), true
			}
		}
		slices.Sort(run)
		return run
	}
	for _, isEmpty := range []bool{false, true} {
		for n, g := range gaps {
			if isEmpty == (g.from == g.to) {
				if gaps[n].source = take(g, g.left, +1); gaps[n].source == nil {
					gaps[n].source = take(g, g.right, -1)
				}
			}
		}
	}
	return gaps
}

// hideUnprintedBrackets marks the brackets of [text](#label) and [text]{.class} as markup, where only the text was printed.
func hideUnprintedBrackets(printed, notation []token) {
	eachBracketed := func(tokens []token, visit func(open, end int)) {
		var opens []int
		for i, t := range tokens {
			if t.text == "[" || t.text == "![" {
				opens = append(opens, i)
			} else if last := len(opens) - 1; t.text[0] == ']' && last >= 0 {
				visit(opens[last], i)
				opens = opens[:last]
			}
		}
	}
	isPrinted := map[string]bool{}
	eachBracketed(printed, func(open, end int) { isPrinted[join(printed[open:end], asTyped)] = true })
	eachBracketed(notation, func(open, end int) {
		isSpan := end+1 < len(notation) && notation[end+1].kind == markup && notation[end].text == "]"
		if notation[open].text == "[" && (isSpan || strings.HasPrefix(notation[end].text, "](#")) && !isPrinted[join(notation[open:end], asTyped)] {
			notation[open].kind, notation[end].kind = markup, markup
		}
	})
}

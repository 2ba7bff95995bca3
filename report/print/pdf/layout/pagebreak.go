package layout

// Breaking pages.
//
// The input is a flow: one long column of rows, such as lines of text and rows of boards. Each
// row says how bad it is to end a page just above it (its joint; see flow.go). Rows that should stay
// together, such as a figure and its caption, form a group.
//
// Filling each page greedily leaves large gaps and strands headings. Instead, every sensible way
// to end a page is given a cost, and we look for the sequence of pages with the least total.
//
// For example, suppose that 30% of a page is left, and the next group is a figure that needs 35%:
//
//	choice                                                   cost
//	end the page here, leaving the gap                       900
//	float the figure to the next page, and go on with text   330, and 350 more if it passes a heading
//	shrink the drawing by a seventh                          about 420
//	split a gallery between two of its rows                  2,100
//
// Floating wins if there is enough text to fill the page. But the choice also decides where the next
// page starts, and so what that page costs. The search is therefore a beam search. It keeps the eight
// cheapest ways of setting the pages so far (each is a sheet; see sheet.go), tries every ending for one
// more page after each, and again keeps the cheapest eight. The work is linear in the length
// of the flow. The result is usually, but not always, the cheapest of all.

import (
	"cmp"
	"slices"
)

// The costs of the ways to end a page. A gap of a tenth of the page costs 100, and one of a fifth 400.
// Shrinking a picture by a tenth costs 200, and by a fifth 800.
const (
	squeezeCost     = 30      // spaces are closed up or a picture is shrunk
	floatCost       = 330     // a figure floats to a later page; multiplied by the number that are then waiting
	spillCost       = 200     // a last page, or one before a forced break, is less than a fifth full
	pastHeadingCost = 350     // a floating figure passes a heading, or waits for yet another page
	mildSplitCost   = 350     // the page ends at a mildPenalty
	heavySplitCost  = 2100    // the page ends at a heavyPenalty
	apartCost       = 900     // output is not on the page of its code
	interruptCost   = 1000    // a figure floats into the middle of a listing or table
	pastChapterCost = 2500    // a floating figure passes the start of a chapter
	halfEmptyCost   = 20_000  // the gap is over 45% of the page
	lastResortCost  = 200_000 // a group is taller than a page, and is cut wherever it overflows
)

const (
	mostFloats = 3 // figures waiting at once
	beamWidth  = 8 // ways of setting the pages so far that the search keeps
)

// A pager holds the state of the search.
type pager struct {
	flow    []row
	endings []sheet // the ways found so far to end the current page
}

// breakPages returns the pages of the cheapest way that it finds to set the flow.
func breakPages(flow []row, height Length) []*sheet {
	p := pager{flow: flow}
	var best *sheet
	for beam := []*sheet{{height: height}}; len(beam) > 0; {
		p.endings = p.endings[:0]
		for _, previous := range beam {
			p.fill(after(previous))
		}
		slices.SortStableFunc(p.endings, func(a, b sheet) int { return cmp.Compare(a.cost, b.cost) })
		beam = nil
		for _, s := range p.endings {
			if len(beam) == beamWidth || best != nil && s.cost >= best.cost {
				break
			}
			if s.next == len(flow) && len(s.deferred) == 0 && s.printedNotes() == len(s.notes) {
				best = new(s)
			} else if !slices.ContainsFunc(beam, func(kept *sheet) bool { return kept.next == s.next && len(kept.deferred) == len(s.deferred) }) {
				beam = append(beam, new(s))
			}
		}
	}
	var sheets []*sheet
	for s := best; s.previous != nil; s = s.previous {
		sheets = append(sheets, s)
	}
	slices.Reverse(sheets)
	return sheets
}

// after begins the next page, with the figures that were waiting for it.
func after(previous *sheet) sheet {
	s := sheet{previous: previous, height: previous.height, next: previous.next, cost: previous.cost,
		notes: previous.notes[previous.printedNotes():], deferred: previous.deferred}.branch()
	s.rows = make([]*row, 0, 64)
	for len(s.deferred) > 0 && (len(s.rows) == 0 || s.overflow(s.deferred[0]) <= 0) {
		s = s.adding(s.deferred[0])
		s.deferred = s.deferred[1:]
	}
	s.cost += pastHeadingCost * int64(len(s.deferred))
	return s
}

// fill takes rows from the flow until the page is full, and offers every sensible way to end it.
func (p *pager) fill(s sheet) {
	for s.next < len(p.flow) {
		group := p.group(s)
		if len(s.rows) > 0 && group[0].joint == newPage {
			break
		}
		switch {
		case slices.ContainsFunc(group, hasNotes) && s.notesRunOver():
			p.offer(s) // a further note could not begin on this page
			return
		case len(s.deferred) > 0 && slices.ContainsFunc(group, isArt):
			// Figures stay in order.
			p.offer(s)
			if !group[0].floats || len(s.deferred) == mostFloats {
				return
			}
			s = s.deferring(group)
			continue
		case len(s.deferred) > 0 && group[0].chapter != "":
			p.offer(s)
			s.cost += pastChapterCost
		case len(s.deferred) > 0 && group[0].kind == headingRow:
			p.offer(s)
			s.cost += pastHeadingCost
		case len(s.rows) > 0 && (s.room() < s.height/12 || group[0].space > 0 && s.room() < s.height/6):
			p.offer(s) // ending a little early may help a later page
		case len(s.rows) > 0 && s.room() < s.height/3 && p.beginsOutput(s.next+len(group)):
			p.offer(s) // the code may move to the next page, to stay with its output
		}
		if s.overflow(group) > 0 {
			p.remedy(s, group)
			return
		}
		s = s.taking(group)
	}
	switch {
	case len(s.deferred) > 0:
		p.offer(s)
		return
	case s.used < s.height/5:
		s.cost += spillCost
	}
	p.endings = append(p.endings, s)
}

// group returns the next rows that should stay on one page. It stops at three pages' worth, as more could never fit.
func (p *pager) group(s sheet) []row {
	end, height := s.next+1, p.flow[s.next].height
	for ; end < len(p.flow) && height < 3*s.height && p.flow[end].joint != noPenalty && p.flow[end].joint != newPage; end++ {
		height += p.flow[end].height
	}
	return p.flow[s.next:end]
}

// offer records a way to end the page, charged for the gap at its foot.
func (p *pager) offer(s sheet) {
	gap := int64(max(s.height-s.used-heightOf(s.notes[:s.printedNotes()]), 0) * 1000 / s.height)
	s.cost += gap * gap / 100
	if len(s.deferred) > 0 && s.next < len(p.flow) && continuesBlock(p.flow[s.next-1], p.flow[s.next]) {
		s.cost += interruptCost
	}
	if p.beginsOutput(s.next) {
		s.cost += apartCost
	}
	if gap > 450 {
		s.cost += halfEmptyCost
	}
	p.endings = append(p.endings, s)
}

func (p *pager) beginsOutput(i int) bool { return i < len(p.flow) && p.flow[i].isOutput }

func continuesBlock(a, b row) bool {
	return a.frame != nil && a.frame == b.frame || a.table != nil && a.table == b.table || a.grid != nil && a.grid == b.grid
}

// deferring sets a figure aside for a later page.
func (s sheet) deferring(group []row) sheet {
	s.deferred = append(slices.Clip(s.deferred), group)
	s.next += len(group)
	s.cost += floatCost * int64(len(s.deferred))
	if group[0].isOutput {
		s.cost += apartCost
	}
	return s
}

// remedy offers the ways to deal with a group that does not fit: leave it for
// the next page, let it float there, force it in, or split it.
func (p *pager) remedy(s sheet, group []row) {
	if len(s.rows) == 0 && len(s.notes) == 0 {
		count := 1
		for count < len(group) && s.overflow(group[:count+1]) <= 0 {
			count++
		}
		p.offer(s.branch().taking(group[:count]).charged(lastResortCost))
	} else {
		p.offer(s)
		if group[0].floats {
			p.fill(s.branch().deferring(group))
		}
	}
	p.force(s, group)

	costs := [...]int64{mildPenalty: mildSplitCost, heavyPenalty: heavySplitCost}
	var longest [len(costs)]int // the most rows that fit before a joint of each kind
	for end := 1; end < len(group); end++ {
		j := group[end].joint
		if j == noBreak {
			continue
		}
		if s.overflow(group[:end]) > 0 {
			// Shrinking only some rows of a gallery would leave its boards unequal.
			if len(s.rows) == 0 || !isArt(group[end]) {
				p.force(s.charged(costs[j]), group[:end])
			}
			break
		}
		longest[j] = end
	}
	for j, count := range longest {
		if count > 0 {
			p.offer(s.branch().taking(group[:count]).charged(costs[j]))
		}
	}
}

func (s sheet) charged(cost int64) sheet {
	s.cost += cost
	return s
}

// force makes a group fit if it can, by closing up the page's spaces or by shrinking the group's pictures.
func (p *pager) force(s sheet, group []row) {
	s.cost += squeezeCost
	if full := s.measuring(group); -full.room() > full.spaces/squeeze {
		smaller, lost, ok := shrunk(group, -full.room())
		if !ok {
			return
		}
		group, s.cost = smaller, s.cost+2*lost*lost
	}
	p.offer(s.branch().taking(group))
}

package layout

import "slices"

// The costs of the ways to end a page. A gap of a tenth of the page costs 100, and one of a fifth 400.
const (
	squeezeCost     = 30
	floatCost       = 60
	pastHeadingCost = 350
	pastChapterCost = 1300
	splitCost       = 350
	splitFigureCost = 1100
	halfEmptyCost   = 20000

	mostFloats    = 3
	smallestScale = 45 // per cent
	noteGap       = 12 * Pt
)

// A sheet is one way of filling a page.
type sheet struct {
	height   Length // of the text block
	rows     []row
	used     Length
	notes    Length // the height of the footnotes that wait to be printed
	next     int    // in the flow
	deferred [][]row
	cost     int64
}

// fill takes rows from the flow until the page is full. When something does not
// fit, it tries each remedy and keeps the cheapest.
func (s sheet) fill(flow []row) sheet {
	for s.next < len(flow) {
		group := s.group(flow)
		if len(s.rows) > 0 && group[0].joint == newPage {
			break
		}
		if len(s.deferred) > 0 && slices.ContainsFunc(group, isArt) {
			// Figures stay in order.
			if !mayFloat(group) || len(s.deferred) == mostFloats {
				return s.ended()
			}
			s = s.deferring(group)
			continue
		}
		if s.overflow(group) > 0 {
			return s.remedy(group, flow)
		}
		if len(s.deferred) > 0 && group[0].kind == headingRow {
			passing := s.branch().taking(group)
			passing.cost += pastHeadingCost
			if group[0].chapter != "" {
				passing.cost += pastChapterCost
			}
			return cheaper(s.ended(), passing.fill(flow))
		}
		s = s.taking(group)
	}
	if len(s.deferred) > 0 {
		return s.ended()
	}
	return s
}

// group returns the next rows that would rather share a page, or enough of them to overfill any.
func (s sheet) group(flow []row) []row {
	end, height := s.next+1, flow[s.next].height
	for ; end < len(flow) && height < 3*s.height && (flow[end].joint == reluctant || flow[end].joint == joined); end++ {
		height += flow[end].height
	}
	return flow[s.next:end]
}

func isArt(r row) bool { return r.kind == artRow }

func mayFloat(group []row) bool { return group[0].floats }

func (s sheet) remedy(group, flow []row) sheet {
	best := s.ended()
	if len(s.rows) == 0 {
		// As a last resort, break wherever the page is full.
		count := 1
		for count < len(group) && s.overflow(group[:count+1]) <= 0 {
			count++
		}
		best = s.branch().taking(group[:count])
		best.cost += 10 * halfEmptyCost
	} else if mayFloat(group) {
		best = cheaper(best, s.branch().deferring(group).fill(flow))
	}
	if forced, ok := s.forcing(group); ok {
		best = cheaper(best, forced)
	}

	count := 0
	for end := 1; end < len(group); end++ {
		if group[end].joint != reluctant {
			continue
		}
		if s.overflow(group[:end]) > 0 {
			// Shrinking only some rows of a gallery would leave its boards unequal.
			if forced, ok := s.forcing(group[:end]); ok && (len(s.rows) == 0 || !isArt(group[end])) {
				forced.cost += splitCost
				best = cheaper(best, forced)
			}
			break
		}
		count = end
	}
	if count > 0 {
		split := s.branch().taking(group[:count]).ended()
		split.cost += splitCost
		if mayFloat(group) {
			split.cost += splitFigureCost
		}
		best = cheaper(best, split)
	}
	return best
}

// forcing makes a group fit, by closing up the page's spaces or by shrinking the group's pictures.
func (s sheet) forcing(group []row) (forced sheet, ok bool) {
	excess := s.overflow(group)
	var spaces, art Length
	for i := range s.rows {
		spaces += spaceAbove(s.rows, i)
	}
	for _, r := range group {
		if isArt(r) {
			art += r.height
		}
	}
	switch {
	case excess <= spaces/6:
		s.cost += squeezeCost
	case (art-excess)*100 >= art*smallestScale:
		group = slices.Clone(group)
		for i := range group {
			if r := &group[i]; isArt(*r) {
				centre := (r.items[0].X + rightEdge(r.items)) / 2
				r.items, r.height = scaled(r.items, centre, art-excess, art), r.height*(art-excess)/art
			}
		}
		lost := int64(excess * 100 / art)
		s.cost += squeezeCost + 2*lost*lost
	default:
		return s, false
	}
	return s.branch().taking(group), true
}

func rightEdge(items []Item) (edge Length) {
	for _, item := range items {
		edge = max(edge, item.Right())
	}
	return edge
}

// branch returns a sheet that can grow without disturbing this one.
func (s sheet) branch() sheet {
	s.rows, s.deferred = slices.Clip(s.rows), slices.Clip(s.deferred)
	return s
}

func (s sheet) deferring(group []row) sheet {
	s.deferred = append(s.deferred, group)
	s.next += len(group)
	s.cost += floatCost
	return s
}

// header returns the rows to repeat before a group that carries on a table.
func (s sheet) header(group []row) []row {
	table := group[0].table
	if table == nil || len(s.rows) > 0 && s.rows[len(s.rows)-1].table == table {
		return nil
	}
	return table.header
}

// grown returns the heights that the body and the footnotes would have with a group added.
func (s sheet) grown(group []row) (used, notes Length) {
	used, notes = s.used+heightOf(group), s.notes
	space := group[0].space
	if len(s.rows) > 0 {
		used += s.rows[len(s.rows)-1].spaceAfter
		space = max(0, space-s.rows[len(s.rows)-1].spaceAfter)
	}
	if header := s.header(group); len(header) > 0 {
		used += heightOf(header) + group[0].space
	} else if len(s.rows) > 0 {
		used += space
	}
	for i := range group {
		if len(group[i].notes) > 0 {
			notes += group[i].notes[0].space + heightOf(group[i].notes)
		}
	}
	return used, notes
}

func (s sheet) taking(group []row) sheet {
	s.used, s.notes = s.grown(group)
	s.rows = append(append(s.rows, s.header(group)...), group...)
	s.next += len(group)
	return s
}

func (s sheet) overflow(group []row) Length {
	s.used, s.notes = s.grown(group)
	return -s.room()
}

// room is the height that is still free. Footnotes claim half a page at most, and the rest run over.
func (s sheet) room() Length {
	if s.notes == 0 {
		return s.height - s.used
	}
	return s.height - s.used - noteGap - min(s.notes, s.height/2)
}

// ended charges a sheet for the gap at its foot.
func (s sheet) ended() sheet {
	gap := int64(max(s.room(), 0) * 1000 / s.height)
	s.cost += gap * gap / 100
	if gap > 450 {
		s.cost += halfEmptyCost
	}
	return s
}

func cheaper(a, b sheet) sheet {
	if b.cost < a.cost {
		return b
	}
	return a
}

package layout

import "slices"

const (
	noteGap       = 12 * Pt
	smallestScale = 45 // per cent, for a picture that must shrink
	// A page's spaces may close up by a sixth, or open by a third.
	squeeze, stretch = 6, 3
)

// A sheet is a candidate page in the search (see pagebreak.go). Following previous gives the pages before it.
type sheet struct {
	previous *sheet
	height   Length // of the text block
	rows     []*row
	used     Length
	spaces   Length  // the part of used that lies between rows
	notes    []row   // the footnotes that wait to be printed
	deferred [][]row // the figures that wait for a later page
	next     int     // index of the first row of the flow that is not yet placed
	cost     int64   // of this page and all before it
}

// branch returns a sheet that can grow without disturbing this one.
func (s sheet) branch() sheet {
	s.rows, s.notes, s.deferred = slices.Clip(s.rows), slices.Clip(s.notes), slices.Clip(s.deferred)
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

// measuring returns a sheet that counts a group's height and footnotes, without adding its rows.
func (s sheet) measuring(group []row) sheet {
	var last *row
	if len(s.rows) > 0 {
		last = s.rows[len(s.rows)-1]
	}
	for _, rows := range [...][]row{s.header(group), group} {
		for i := range rows {
			r := &rows[i]
			if last != nil {
				s.spaces += max(r.space, last.spaceAfter)
				s.used += max(r.space, last.spaceAfter)
			}
			s.used, last = s.used+r.height, r
			if hasNotes(*r) {
				s.notes = append(slices.Clip(s.notes), r.notes...)
			}
		}
	}
	return s
}

func (s sheet) overflow(group []row) Length { return -s.measuring(group).room() }

func (s sheet) adding(group []row) sheet {
	s = s.measuring(group)
	for _, rows := range [...][]row{s.header(group), group} {
		for i := range rows {
			s.rows = append(s.rows, &rows[i])
		}
	}
	return s
}

// taking adds the next rows of the flow.
func (s sheet) taking(group []row) sheet {
	s.next += len(group)
	return s.adding(group)
}

// room is the height that is still free. Footnotes claim half a page at most, and the rest run over.
func (s sheet) room() Length {
	if len(s.notes) == 0 {
		return s.height - s.used
	}
	if s.notesRunOver() {
		return s.height/2 - s.used - noteGap
	}
	return s.height - s.used - noteGap - heightOf(s.notes)
}

func (s sheet) notesRunOver() bool { return fittingRows(s.notes, s.height/2) < len(s.notes) }

// give is how much to stretch the spaces in total (or, if negative, to squeeze them), so that nearly full pages all end at the bottom margin.
func (s sheet) give() Length {
	if s.room() > s.height/10 {
		return 0
	}
	return max(min(s.room(), s.spaces/stretch), -s.spaces/squeeze)
}

// printedNotes counts the footnotes' rows that this page has room for. It gives up a few rather
// than cut a long note between a caption and its table.
func (s sheet) printedNotes() int {
	count := fittingRows(s.notes, s.height-s.used-s.give()-noteGap)
	for cut := count; count < len(s.notes) && cut > max(0, count-4); cut-- {
		if s.notes[cut].joint != noBreak {
			return cut
		}
	}
	return count
}

func fittingRows(rows []row, room Length) int {
	for i := range rows {
		if room -= spaceAbove(rows, i) + rows[i].height; room < 0 {
			return i
		}
	}
	return len(rows)
}

// shrunk returns a group whose pictures are smaller by a height, and the percentage that they lost.
func shrunk(group []row, by Length) (smaller []row, lost int64, ok bool) {
	var art Length
	for i := range group {
		if isArt(group[i]) {
			art += group[i].height
		}
	}
	if (art-by)*100 < art*smallestScale {
		return nil, 0, false
	}
	smaller = slices.Clone(group)
	for i := range smaller {
		if r := &smaller[i]; isArt(*r) {
			centre := (r.items[0].X + rightEdge(r.items)) / 2
			r.items, r.height = scaled(r.items, centre, art-by, art), r.height*(art-by)/art
		}
	}
	return smaller, int64(by * 100 / art), true
}

func hasNotes(r row) bool { return len(r.notes) > 0 }

func isArt(r row) bool { return r.kind == artRow }

func rightEdge(items []Item) (edge Length) {
	for _, item := range items {
		edge = max(edge, item.Right())
	}
	return edge
}

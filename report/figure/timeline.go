package figure

import "strings"

// A Timeline is one or more events, in the order given.
type Timeline struct{ Events []Event }

// An Event is something that happened, and when.
type Event struct{ Year, Text string }

// Panels implements Figure. The events run down columns, two to a row.
func (t Timeline) Panels() []Drawing {
	const tallestPair = 2 * tallestPanel
	year := captionStyle().anchored(End).strong(Accent)
	spine := min(60, year.widest(each(t.Events, func(e Event) string { return e.Year })...)) + 8
	entries := each(t.Events, func(event Event) Drawing {
		var entry Drawing
		entry.place(year.paragraph(event.Year, spine-8), Point{})
		entry.add(Circle{Point{spine, textSize * lineHeight / 2}, 2.6, Accent, Pen{Ink: Ground, Width: 1.2}})
		entry.place(captionStyle().anchored(Start).paragraph(event.Text, columnWidth(2)-spine-12), Point{spine + 8, 0})
		entry.Width, entry.Height = columnWidth(2), max(entry.Height, textSize*lineHeight)+5
		return entry
	})
	var panels []Drawing
	for len(entries) > 0 {
		count, height := filling(entries, tallestPair)
		left, _ := filling(entries[:count], height/2)
		for _, column := range [][]Drawing{entries[:left], entries[left:count]} {
			if len(column) > 0 {
				panels = append(panels, onSpine(column, spine))
			}
		}
		entries = entries[count:]
	}
	return panels
}

func onSpine(entries []Drawing, x float64) Drawing {
	events := stack(0, entries...)
	var column Drawing
	column.add(line(Pen{Ink: Heat3, Width: 1.2}, Point{x, 1}, Point{x, events.Height - 2}))
	column.place(events, Point{})
	return column
}

// Alt implements Figure.
func (t Timeline) Alt() string {
	return "A timeline. " + strings.Join(each(t.Events, func(e Event) string {
		return strings.TrimSuffix(oneLine(e.Year+": "+e.Text), ".") + "."
	}), " ")
}

// Text implements Figure.
func (t Timeline) Text() string {
	width := longest(each(t.Events, func(e Event) string { return oneLine(e.Year) }))
	return strings.Join(each(t.Events, func(e Event) string { return padLeft(oneLine(e.Year), width) + "  " + oneLine(e.Text) }), "\n")
}

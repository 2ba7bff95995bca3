package figure

import "math"

// tallestPanel is about where a long figure starts a new panel, so that a page can break there.
const tallestPanel = 300.0

// Compose sets a figure's panels in centred rows that wrap at PageWidth, as one drawing.
func Compose(f Figure) Drawing { return flow(f.Panels(), PageWidth, Point{PanelGap, PanelGap}) }

// flow sets parts like words, in centred rows no wider than width.
func flow(parts []Drawing, width float64, gap Point) Drawing {
	return stack(gap.Y, wrapped(parts, width, gap.X)...)
}

func wrapped(parts []Drawing, width, gap float64) []Drawing {
	var rows []Drawing
	for _, part := range parts {
		if len(rows) == 0 || rows[len(rows)-1].Width+gap+part.Width > width {
			rows = append(rows, Drawing{Width: -gap})
		}
		row := &rows[len(rows)-1]
		row.place(part, Point{row.Width + gap, 0})
	}
	return rows
}

func (d *Drawing) add(shapes ...Shape) { d.Shapes = append(d.Shapes, shapes...) }

// place copies part into d, which grows to hold it.
func (d *Drawing) place(part Drawing, at Point) {
	for _, shape := range part.Shapes {
		d.add(shape.moved(at))
	}
	d.Width, d.Height = max(d.Width, at.X+part.Width), max(d.Height, at.Y+part.Height)
}

// stack centres parts one below another. A part with no height takes no gap, but its width counts.
func stack(gap float64, parts ...Drawing) Drawing {
	var whole Drawing
	for _, part := range parts {
		whole.Width = max(whole.Width, part.Width)
	}
	top := 0.0
	for _, part := range parts {
		if part.Height > 0 {
			whole.place(part, Point{(whole.Width - part.Width) / 2, top})
			top = whole.Height + gap
		}
	}
	return whole
}

// columnWidth is the width of panels that fit so many to a row. It leaves
// a little over, so that rounding never pushes the last one to the next row.
func columnWidth(columns int) float64 {
	return math.Floor((PageWidth+PanelGap)/float64(columns)*4-0.01)/4 - PanelGap
}

// filling counts the parts that it takes to fill a height, or all of them, and gives the height that they come to.
func filling(parts []Drawing, target float64) (count int, height float64) {
	for count < len(parts) && height < target-slack {
		height += parts[count].Height
		count++
	}
	return count, height
}

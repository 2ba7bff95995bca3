package figure

import (
	"cmp"
	"math"
	"slices"
	"strings"
)

// Panels implements Figure. The chart must pass Check.
func (c Chart) Panels() []Drawing {
	width := cmp.Or(c.Width, c.naturalWidth())
	title := style{size: titleSize, ink: Strong, anchor: Middle, bold: true}.paragraph(c.Title, width)
	if c.needsRows(width) {
		return []Drawing{stack(3, title, c.inRows(width))}
	}
	// One line of each title comes out of the usual height; more add to it.
	return []Drawing{stack(3, title, c.upright(width, ChartHeight-min(14, title.Height*2)))}
}

// header is the title of the axis on the left, with the legend beside it if there is room and above it if not.
func (c Chart) header(axisTitle string, width float64) Drawing {
	s := mutedStyle().anchored(Start)
	header, legend := s.paragraph(axisTitle, width), key(c.legend(), width)
	if s.width(axisTitle)+PanelGap+legend.Width > width {
		return stack(3, legend, header)
	}
	header.place(legend, Point{width - legend.Width, 0.6})
	return header
}

func (c Chart) naturalWidth() float64 {
	slot := max(30, noteStyle().widest(c.Labels...)+6)
	if c.Kind == BarChart {
		slot = max(slot, float64(len(c.Series))*(noteStyle().widest(each(c.values(), valueText)...)+3)/barShare)
	}
	return min(PageWidth, max(360, 50+slot*float64(len(c.Labels))))
}

func (c Chart) scale(steps int) scale {
	values := c.values()
	low, high := slices.Min(values), slices.Max(values)
	if c.Log {
		return logScale(low, high, steps+1)
	}
	// Bars always start from 0. A line leaves it out only if that would flatten the line.
	if spread := (high - low) / max(high, -low); c.Kind == BarChart || !(spread > 1e-6 && spread < 0.25) {
		low, high = min(low, 0), max(high, 0)
	}
	return linearScale(low, high, steps, !slices.ContainsFunc(values, func(v float64) bool { return v != math.Trunc(v) }))
}

// uprightMargins are the room at each side of an upright plot.
func (c Chart) uprightMargins() (left, right float64) {
	return noteStyle().widest(c.scale(uprightSteps).tickTexts()...) + tickGap + 1, 4
}

const uprightSteps = 6

// labelRoom is the width in which every label fits in a few lines, with no word broken.
func (c Chart) labelRoom() float64 {
	const mostLines, gap, widest = 3, 4.0, 90.0
	room := 0.0
	for _, label := range c.Labels {
		words := strings.Fields(strings.ReplaceAll(label, "-", "- "))
		room = max(room, noteStyle().widest(words...), noteStyle().width(label)/(mostLines-0.5))
	}
	return min(widest, room) + gap
}

// needsRows says that the bars' names do not fit below them. Short labels, such as numbers, are thinned out instead.
func (c Chart) needsRows(width float64) bool {
	const mostBars, shortLabel = 40, 22.0
	left, right := c.uprightMargins()
	room := c.labelRoom()
	return c.Kind == BarChart && len(c.Labels)*len(c.Series) <= mostBars && room > shortLabel && room*float64(len(c.Labels)) > width-left-right
}

// upright has its values up the side.
func (c Chart) upright(width, height float64) Drawing {
	const headroom, footroom = 10.0, 13.0
	values := c.scale(uprightSteps)
	left, right := c.uprightMargins()
	panel := c.header(c.YLabel, width)
	xTitle := mutedStyle().paragraph(c.XLabel, width-left-right)
	plot := Rect{Point: Point{left, panel.Height + headroom}, Width: width - left - right}
	plot.Height = height - headroom - footroom - min(10, panel.Height) - min(10, xTitle.Height)
	panel.leftAxis(plot, values, values.tickTexts())
	panel.Height = plot.Y + plot.Height + 3
	if c.Kind == BarChart {
		c.drawUprightBars(&panel, plot, values)
	}
	base := values.share(values.base())
	panel.add(line(axisPen(), plot.spot(0, base), plot.spot(1, base)))
	if c.Kind == LineChart {
		c.drawLines(&panel, plot, values)
	}
	c.labelSlots(&panel, plot)
	panel.place(xTitle, Point{left, panel.Height + 1.5})
	return panel
}

// slotMiddle is how far along its axis a label's values stand, from 0 to 1.
func (c Chart) slotMiddle(index int) float64 { return (float64(index) + 0.5) / float64(len(c.Labels)) }

// labelSlots writes the labels below the plot: all of them, or every 2nd, 5th, 10th… if that is all that fit.
func (c Chart) labelSlots(panel *Drawing, plot Rect) {
	slot, top := plot.Width/float64(len(c.Labels)), panel.Height
	stride := int(max(1, roundStep(c.labelRoom()/slot, 1)))
	room := min(slot*float64(stride), plot.Width) - 3
	// Counting from 1, the labels to keep are 5, 10, 15, not 1, 6, 11.
	first := 0
	if c.Labels[0] == "1" && stride <= len(c.Labels) {
		first = stride - 1
	}
	free := 0.0
	for i := first; i < len(c.Labels); i += stride {
		x := plot.spot(c.slotMiddle(i), 0).X
		width := noteStyle().widest(noteStyle().wrap(c.Labels[i], room)...)
		left := max(0, min(x-width/2, panel.Width-width))
		if left < free {
			continue
		}
		free = left + width + 2
		panel.place(noteStyle().paragraph(c.Labels[i], width), Point{left, top})
		if foot := plot.spot(c.slotMiddle(i), 0); stride > 1 || c.Kind == LineChart {
			panel.add(line(axisPen(), foot, foot.plus(Point{0, 2})))
		}
	}
}

// inRows lays bars on their sides, each to the right of its name.
func (c Chart) inRows(width float64) Drawing {
	const thickness = 9.0
	name := noteStyle().anchored(End)
	name.ink = Strong
	nameWidth := min(name.widest(c.Labels...), width*0.33)
	names := each(c.Labels, func(label string) Drawing { return name.paragraph(label, nameWidth) })
	values := c.scale(int(width / 110))
	// Each end has room for half a tick's label, and for the value at the end of a bar.
	numbers, halfTick := noteStyle().widest(each(c.values(), valueText)...)+3, noteStyle().widest(values.tickTexts()...)/2
	left, right := max(nameWidth+tickGap, halfTick), max(numbers, halfTick)
	if slices.Min(c.values()) < 0 {
		left += numbers
	}
	numbered := width-left-right >= width*0.35
	if !numbered {
		left, right = max(nameWidth+tickGap, halfTick), halfTick
	}
	panel := c.header(c.XLabel, width)
	plot := Rect{Point: Point{left, panel.Height + 2}, Width: width - left - right}
	if plot.Width < float64(len(values.ticks)-1)*(2*halfTick+2) {
		values.ticks = []float64{values.base()}
	}
	bars := thickness * float64(len(c.Series))
	for i, block := range names {
		row := max(bars, block.Height) + 5
		if i > 0 {
			panel.add(line(gridPen(), Point{edge, plot.Y + plot.Height}, plot.spot(1, 0)))
		}
		panel.place(block, Point{0, plot.Y + plot.Height + (row-block.Height)/2})
		for j, series := range c.Series {
			value, s := series.Values[i], noteStyle().anchored(Start)
			from, to := plot.spot(values.share(values.base()), 0).X, plot.spot(values.share(value), 0).X
			y := plot.Y + plot.Height + (row-bars)/2 + thickness*float64(j)
			panel.add(bar(Rect{Point: Point{min(from, to), y}, Width: math.Abs(to - from), Height: thickness}, j)...)
			if to += 2.5; value < 0 {
				s, to = s.anchored(End), to-5
			}
			if numbered {
				panel.add(s.at(Point{to, y + thickness/2}, valueText(value)))
			}
		}
		plot.Height += row
	}
	base := values.share(values.base())
	panel.add(line(axisPen(), plot.spot(base, 1), plot.spot(base, 0)), line(axisPen(), plot.spot(0, 0), plot.spot(1, 0)))
	panel.bottomAxis(plot, values)
	panel.place(mutedStyle().paragraph(c.YLabel, width-left), Point{left, plot.Y + plot.Height + 12})
	return panel
}

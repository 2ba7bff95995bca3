package figure

import "math"

// Series differ in hatching, dash and marker as well as in colour, so that a photocopy keeps them apart.

// barShare is the part of a label's slot that its bars take.
const barShare = 0.76

func (c Chart) legend() []keyEntry {
	var entries []keyEntry
	for i, series := range c.Series {
		if series.Name == "" {
			continue
		}
		mark := bar(Rect{Point: Point{-4, -3.5}, Width: 10, Height: 7}, i)
		if c.Kind == LineChart {
			mark = []Shape{line(seriesPen(i), Point{-6.3, 0}, Point{6.3, 0}), marker(Point{}, i)}
		}
		entries = append(entries, keyEntry{mark, series.Name})
	}
	return entries
}

func (c Chart) drawUprightBars(panel *Drawing, plot Rect, values scale) {
	const widestBar = 40.0
	slot, count := plot.Width/float64(len(c.Labels)), float64(len(c.Series))
	width := min(widestBar, slot*barShare/count)
	room := width
	if len(c.Series) == 1 {
		room = slot
	}
	number := noteStyle()
	number.ink = Strong
	numbered := number.widest(each(c.values(), valueText)...) <= room-1
	var numbers []Shape
	for j, series := range c.Series {
		for i, value := range series.Values {
			base, end := plot.spot(c.slotMiddle(i), values.share(values.base())), plot.spot(c.slotMiddle(i), values.share(value))
			left := end.X + (float64(j)-count/2)*width
			panel.add(bar(Rect{Point: Point{left, min(base.Y, end.Y)}, Width: width, Height: math.Abs(end.Y - base.Y)}, j)...)
			if !numbered {
				continue
			}
			// A negative value is written above the axis, where it cannot meet the labels below the plot.
			label := number.at(Point{left + width/2, min(base.Y, end.Y) - 5}, valueText(value))
			panel.add(Rect{Point: Point{label.Left() - 0.5, label.Y - 6}, Width: label.Width() + 1, Height: 7.5, Fill: Ground})
			numbers = append(numbers, label)
		}
	}
	panel.add(numbers...)
}

// bar fills a rectangle in the manner of a series.
func bar(area Rect, series int) []Shape {
	const pitch, narrowestHatched = 3.0, 3.0
	area.Fill = SeriesInk(series)
	shapes := []Shape{area}
	if min(area.Width, area.Height) < narrowestHatched {
		return shapes
	}
	// Each direction is that of a line's normal.
	normals := [MaxSeries][]Point{1: {{1, 1}}, 2: {{0, 1}}, 3: {{1, -1}}, 4: {{1, 1}, {1, -1}}, 5: {{1, 0}}}[series]
	centre, reach := area.spot(0.5, 0.5), math.Ceil((area.Width+area.Height)/pitch)
	for _, normal := range normals {
		for i := -reach; i <= reach; i++ {
			through := centre.plus(normal.unit().times(i * pitch))
			if from, to, crosses := area.chord(through, normal.turned()); crosses {
				shapes = append(shapes, line(Pen{Ink: Ground, Width: 0.6}, from, to))
			}
		}
	}
	return shapes
}

// chord is the part of a straight line that lies inside the rectangle.
func (r Rect) chord(through, direction Point) (from, to Point, crosses bool) {
	enter, leave := math.Inf(-1), math.Inf(1)
	for _, axis := range [][3]float64{{r.X - through.X, r.Width, direction.X}, {r.Y - through.Y, r.Height, direction.Y}} {
		near, far := axis[0]/axis[2], (axis[0]+axis[1])/axis[2]
		enter, leave = max(enter, min(near, far)), min(leave, max(near, far))
	}
	return through.plus(direction.times(enter)), through.plus(direction.times(leave)), leave-enter > 0.1
}

func seriesPen(series int) Pen {
	return Pen{SeriesInk(series), 1.4, [MaxSeries]float64{0, 4, 0, 2.6, 0, 6}[series]}
}

func (c Chart) drawLines(panel *Drawing, plot Rect, values scale) {
	const markerGap = 9.0
	stride := int(math.Ceil(markerGap * float64(len(c.Labels)) / plot.Width))
	if stride > 1 {
		stride *= 4
	}
	for j, series := range c.Series {
		points := make([]Point, len(series.Values))
		for i, value := range series.Values {
			points[i] = plot.spot(c.slotMiddle(i), values.share(value))
		}
		panel.add(line(seriesPen(j), points...))
		for i := 0; i < len(points) && (stride == 1 || len(c.Series) > 1); i += stride {
			panel.add(marker(points[i], j))
		}
	}
}

func marker(at Point, series int) Shape {
	ink, rim := SeriesInk(series), Pen{Ink: Ground, Width: 0.5}
	corners := [MaxSeries][]Point{
		1: {{-2.2, -2.2}, {2.2, -2.2}, {2.2, 2.2}, {-2.2, 2.2}},
		2: {{0, -3.2}, {3, 2.2}, {-3, 2.2}},
		3: {{0, -3.1}, {3.1, 0}, {0, 3.1}, {-3.1, 0}},
		4: {{0, 3.2}, {-3, -2.2}, {3, -2.2}},
	}[series]
	switch {
	case corners != nil:
		return Polyline{each(corners, at.plus), ink, rim}
	case series == 0:
		return Circle{at, 2.4, ink, rim}
	}
	return Circle{at, 2, Ground, Pen{Ink: ink, Width: 1}}
}

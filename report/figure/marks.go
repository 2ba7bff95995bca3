package figure

import "math"

// arrow adds a line through the points, with a head whose tip is at the last.
func (d *Drawing) arrow(pen Pen, points ...Point) {
	length, tip := 2.2+2*pen.Width, points[len(points)-1]
	shaft := len(points) - 1
	for shaft > 1 && tip.minus(points[shaft-1]).length() < length {
		shaft--
	}
	along := tip.minus(points[shaft-1]).unit()
	base, wing := tip.minus(along.times(length)), along.turned().times(length*0.45)
	d.add(line(pen, append(points[:shaft:shaft], base)...),
		Polyline{Points: []Point{tip, base.plus(wing), base.minus(wing)}, Fill: pen.Ink})
}

// arc runs anticlockwise from an angle, in degrees from three o'clock.
func arc(centre Point, radius float64, from, sweep int) []Point {
	var points []Point
	for degrees := from; degrees <= from+sweep; degrees += 5 {
		sin, cos := math.Sincos(float64(degrees) * math.Pi / 180)
		points = append(points, centre.plus(Point{cos, -sin}.times(radius)))
	}
	return points
}

// cross is an × that reaches so far from its centre each way.
func cross(centre Point, reach float64, pen Pen) Polyline {
	at := func(x, y float64) Point { return centre.plus(Point{x, y}.times(reach)) }
	return line(pen, at(-1, -1), at(1, 1), centre, at(1, -1), at(-1, 1))
}

// A keyEntry explains one mark, which is drawn about the origin and is at most keyMarkWidth wide.
type keyEntry struct {
	mark []Shape
	text string
}

const keyMarkWidth = 14.0

// key sets its entries in centred lines of the width.
func key(entries []keyEntry, width float64) Drawing {
	const gap, indent = 10.0, keyMarkWidth + 3
	s := style{size: smallSize, ink: Strong}
	return flow(each(entries, func(entry keyEntry) Drawing {
		var item Drawing
		item.place(Drawing{Shapes: entry.mark}, Point{keyMarkWidth / 2, s.size * lineHeight / 2})
		item.place(s.paragraph(entry.text, min(s.width(entry.text), width-indent)), Point{indent, 0})
		return item
	}), width, Point{gap, 2})
}

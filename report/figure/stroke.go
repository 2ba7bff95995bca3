package figure

// stroked is the outline of the ink that a pen leaves along the path: a clockwise
// band for each straight piece, and a disc at each end and sharp turn.
func (p Path) stroked(pen Pen) Path {
	var outline Path
	radius := pen.Width / 2
	for _, part := range p.flattened() {
		for _, dash := range dashes(part, pen.Dash) {
			var heading Point
			for i, to := range dash[1:] {
				from := dash[i]
				if to == from {
					continue
				}
				next := to.minus(from).unit()
				if next.minus(heading).length()*radius > 0.1 {
					outline = append(outline, Circle{Point: from, Radius: radius}.path()...)
				}
				heading = next
				side := heading.turned().times(radius)
				outline = append(outline, through(from.minus(side), to.minus(side), to.plus(side), from.plus(side))...)
			}
			outline = append(outline, Circle{Point: dash[len(dash)-1], Radius: radius}.path()...)
		}
	}
	return outline
}

// flattened returns each part of the path as the corners of straight pieces.
func (p Path) flattened() [][]Point {
	const piecesInCurve = 8
	var parts [][]Point
	for _, segment := range p {
		if segment.Verb == MoveTo {
			parts = append(parts, []Point{segment.To})
			continue
		}
		part := parts[len(parts)-1]
		switch from := part[len(part)-1]; segment.Verb {
		case CurveTo:
			for i := 1; i <= piecesInCurve; i++ {
				t := float64(i) / piecesInCurve
				u := 1 - t
				part = append(part, from.times(u*u*u).plus(segment.Control1.times(3*u*u*t)).
					plus(segment.Control2.times(3*u*t*t)).plus(segment.To.times(t*t*t)))
			}
		case Close:
			part = append(part, part[0])
		default:
			part = append(part, segment.To)
		}
		parts[len(parts)-1] = part
	}
	return parts
}

// dashes cuts a line into pieces of a length and keeps every other one. A length of 0 keeps it whole.
func dashes(points []Point, length float64) [][]Point {
	if length == 0 {
		return [][]Point{points}
	}
	pieces, left := [][]Point{{points[0]}}, length
	for i, to := range points[1:] {
		from := points[i]
		for to.minus(from).length() > left {
			from = from.plus(to.minus(from).unit().times(left))
			pieces[len(pieces)-1] = append(pieces[len(pieces)-1], from)
			pieces, left = append(pieces, []Point{from}), length
		}
		left -= to.minus(from).length()
		pieces[len(pieces)-1] = append(pieces[len(pieces)-1], to)
	}
	var kept [][]Point
	for i := 0; i < len(pieces); i += 2 {
		kept = append(kept, pieces[i])
	}
	return kept
}

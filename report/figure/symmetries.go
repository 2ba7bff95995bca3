package figure

import (
	"fmt"
	"slices"

	"example.com/queens/solver"
)

// Symmetries is a board's eight images. The board must be Turnable.
type Symmetries struct{ Board solver.Board }

// A boardImage is a board after a symmetry.
type boardImage struct {
	symmetry solver.Symmetry
	board    solver.Board
	repeats  solver.Symmetry // the first symmetry to give this board, if that is another
}

func (s Symmetries) images() []boardImage {
	return each(solver.Symmetries(), func(symmetry solver.Symmetry) boardImage {
		result := boardImage{symmetry: symmetry, board: s.Board.Apply(symmetry)}
		if first := s.Board.SymmetriesTo(result.board)[0]; first != symmetry {
			result.repeats = first
		}
		return result
	})
}

func (i boardImage) remark() string {
	if i.repeats == "" {
		return ""
	}
	return "same as " + string(i.repeats)
}

// Panels implements Figure.
func (s Symmetries) Panels() []Drawing {
	width := min(columnWidth(4), max(94, 7*float64(len(s.Board))))
	return each(s.images(), func(i boardImage) Drawing {
		ink := Piece
		if i.repeats != "" {
			ink = Muted
		}
		return stack(0,
			operationBoard(s.Board, i.symmetry, i.symmetry, width, ink),
			captionStyle().strong(Strong).paragraph(string(i.symmetry), width),
			noteStyle().paragraph(i.board.String(), width),
			noteStyle().strong(Alert).paragraph(i.remark(), width))
	})
}

// Alt implements Figure.
func (s Symmetries) Alt() string {
	images := each(s.images(), func(i boardImage) string {
		return joinFilled(", the ", string(i.symmetry)+" gives "+i.board.String(), i.remark())
	})
	return fmt.Sprintf("The board %s under the eight symmetries, which give %s: %s.",
		s.Board, counted(len(s.Board.Class()), "different board"), joinFilled("; ", images...))
}

// Text implements Figure.
func (s Symmetries) Text() string {
	return textRows(each(s.images(), func(i boardImage) string {
		return joinFilled("\n", boardText(i.board), string(i.symmetry), i.board.String(), i.remark())
	}))
}

// operationBoard draws board's image under applied, with the turn or mirror line of shown.
// The first queen's square is picked out wherever it goes, for the eye to follow.
func operationBoard(board solver.Board, applied, shown solver.Symmetry, width float64, ink Ink) Drawing {
	n, margin := len(board), width*0.075
	picture := plainBoard(n, width-2*margin)
	picture.frame()
	if queens := board.Queens(); len(queens) > 0 {
		picture.pickOut(applied.Move(queens[0], n))
	}
	half := picture.Width / 2
	centre := Point{half, half}
	if axis, mirror := mirrorAxis(shown); mirror {
		reach := axis.times(half + margin - 1.5)
		picture.add(line(Pen{Accent, 1.1, 3}, centre.minus(reach), centre.plus(reach)))
	}
	picture.queens(board.Apply(applied), ink)
	if quarters := slices.Index(solver.Rotations(), shown); quarters > 0 {
		picture.arrow(Pen{Ink: Accent, Width: 1.1}, track(centre, half+margin/2, margin*1.2, quarters)...)
	}
	panel := Drawing{Width: width, Height: width}
	panel.place(picture.Drawing, Point{margin, margin})
	return panel
}

// track runs anticlockwise round a square with rounded corners, from the middle of its top side.
func track(centre Point, half, radius float64, quarters int) []Point {
	side := Point{0, -1}
	points := []Point{centre.plus(side.times(half))}
	for quarter := range quarters {
		next := side.turned().times(-1)
		points = append(points, arc(centre.plus(side.plus(next).times(half-radius)), radius, 90+90*quarter, 90)...)
		side = next
	}
	return append(points, centre.plus(side.times(half)))
}

// mirrorAxis is the direction of a mirror's line, from the centre to the edge of a square of side 2.
func mirrorAxis(s solver.Symmetry) (axis Point, mirror bool) {
	axis, mirror = map[solver.Symmetry]Point{
		solver.MirrorLeftRight: {0, 1},
		solver.MirrorTopBottom: {1, 0},
		solver.MirrorFalling:   {1, 1},
		solver.MirrorRising:    {1, -1},
	}[s]
	return axis, mirror
}

package pdf

import (
	"encoding/binary"
	"errors"
	"slices"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

var errDamagedFont = errors.New("it is damaged")

// rebuild writes a new font from the outlines of the subset's glyphs. It works for any font and
// glyph, where gofpdf can cut only a sound TrueType font, and only by characters up to U+FFFF.
//
// The font is in the Compact Font Format (Adobe's Technical Note 5176), keyed by CID. Its
// glyph numbers are our codes.
func (s *subset) rebuild() ([]byte, error) {
	const endGlyph = 14
	glyphs := [][]byte{{endGlyph}} // glyph 0, for a missing character, is never used
	for i, glyph := range s.glyphs {
		outline, err := s.face.Outline(glyph)
		if err != nil {
			return nil, errDamagedFont
		}
		glyphs = append(glyphs, append(charstring(s.widths[i], outline), endGlyph))
	}
	count := uint16(len(glyphs))
	charset := binary.BigEndian.AppendUint16([]byte{2, 0, 1}, count-2)                // one range of CIDs, from 1
	fontOfEachGlyph := binary.BigEndian.AppendUint16([]byte{3, 0, 1, 0, 0, 0}, count) // one range, all in font 0
	private := dictEntry([]byte{20}, 0)                                               // the default width
	outlines := cffIndex(glyphs...)

	// The start holds the offsets of the other parts. Its length does not depend on them.
	start := func(at int) []byte {
		top := slices.Concat(
			[]byte{248, 27, 248, 28, 139, 12, 30}, // the CIDs' registry and ordering are the two strings below
			dictEntry([]byte{12, 34}, len(glyphs)),
			dictEntry([]byte{15}, at),
			dictEntry([]byte{12, 37}, at+len(charset)),
			dictEntry([]byte{17}, at+len(charset)+len(fontOfEachGlyph)),
			dictEntry([]byte{12, 36}, at+len(charset)+len(fontOfEachGlyph)+len(outlines)+len(private)))
		return slices.Concat([]byte{1, 0, 4, 4}, cffIndex([]byte(s.face.Name)), cffIndex(top),
			cffIndex([]byte("Adobe"), []byte("Identity")), []byte{0, 0}) // no shared subroutines
	}
	font := slices.Concat(start(len(start(0))), charset, fontOfEachGlyph, outlines)
	return slices.Concat(font, private, cffIndex(dictEntry([]byte{18}, len(private), len(font)))), nil
}

// charstring writes a glyph's width and outline. Each point is given from the one before, with y upwards.
func charstring(width int32, outline sfnt.Segments) []byte {
	const moveTo, lineTo, curveTo = 21, 5, 8
	out := make([]byte, 0, 10*len(outline))
	number := func(n fixed.Int26_6) {
		if -107 <= n && n <= 107 {
			out = append(out, byte(n+139))
		} else {
			out = append(out, 28, byte(n>>8), byte(n))
		}
	}
	number(fixed.Int26_6(width))
	var pen fixed.Point26_6
	draw := func(operator byte, points ...fixed.Point26_6) {
		for _, point := range points {
			number(point.X - pen.X)
			number(pen.Y - point.Y)
			pen = point
		}
		out = append(out, operator)
	}
	for _, segment := range outline {
		switch to := segment.Args; segment.Op {
		case sfnt.SegmentOpMoveTo:
			draw(moveTo, to[0])
		case sfnt.SegmentOpLineTo:
			draw(lineTo, to[0])
		case sfnt.SegmentOpQuadTo:
			control := func(end fixed.Point26_6) fixed.Point26_6 { return end.Add(to[0]).Add(to[0]).Div(fixed.I(3)) }
			draw(curveTo, control(pen), control(to[1]), to[1])
		case sfnt.SegmentOpCubeTo:
			draw(curveTo, to[:]...)
		}
	}
	return out
}

// dictEntry writes operands of five bytes each, and then their operator.
func dictEntry(operator []byte, operands ...int) []byte {
	var entry []byte
	for _, operand := range operands {
		entry = binary.BigEndian.AppendUint32(append(entry, 29), uint32(operand))
	}
	return append(entry, operator...)
}

// cffIndex writes a list: its length, where each item starts, and the items.
func cffIndex(items ...[]byte) []byte {
	index, end := append(binary.BigEndian.AppendUint16(nil, uint16(len(items))), 4, 0, 0, 0, 1), 1
	for _, item := range items {
		end += len(item)
		index = binary.BigEndian.AppendUint32(index, uint32(end))
	}
	return append(index, slices.Concat(items...)...)
}

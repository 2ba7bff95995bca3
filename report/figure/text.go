package figure

import (
	"strings"
)

// Type sizes. Nothing that a reader needs is smaller than smallSize.
const (
	smallSize = 7.0
	textSize  = 8.0
	titleSize = 9.0
	// lineHeight and capHeight are in ems.
	lineHeight = 1.22
	capHeight  = 0.7
)

// A style is a label that has no text or place yet.
type style struct {
	size   float64
	ink    Ink
	anchor Anchor
	bold   bool
}

func captionStyle() style { return style{size: textSize, ink: Strong, anchor: Middle} }
func mutedStyle() style   { return style{size: textSize, ink: Muted, anchor: Middle} }
func noteStyle() style    { return style{size: smallSize, ink: Muted, anchor: Middle} }

func (s style) anchored(anchor Anchor) style { s.anchor = anchor; return s }
func (s style) strong(ink Ink) style         { s.ink, s.bold = ink, true; return s }

// at sets text with the middle of its capitals and digits level with the point.
func (s style) at(point Point, text string) Label {
	return Label{Point{point.X, point.Y + s.size*capHeight/2}, text, s.size, s.bold, s.anchor, s.ink}
}

func (s style) width(text string) float64 { return s.at(Point{}, text).Width() }

func (s style) widest(texts ...string) float64 {
	widest := 0.0
	for _, text := range texts {
		widest = max(widest, s.width(text))
	}
	return widest
}

// paragraph sets text in as many lines of the width as it needs: none if it is empty.
func (s style) paragraph(text string, width float64) Drawing {
	block := Drawing{Width: width}
	step := s.size * lineHeight
	for _, line := range s.wrap(text, width) {
		block.add(s.at(Point{width * float64(s.anchor) / 2, block.Height + step/2}, line))
		block.Height += step
	}
	return block
}

// wrap keeps the text's own line ends, and breaks at spaces, then after commas
// and hyphens, and only then inside a word.
func (s style) wrap(text string, width float64) []string {
	var lines []string
	for given := range strings.Lines(text) {
		rest := strings.Join(strings.FieldsFunc(given, func(r rune) bool { return r <= ' ' }), " ")
		for rest != "" {
			end := s.lineEnd(rest, width)
			lines, rest = append(lines, rest[:end]), strings.TrimPrefix(rest[end:], " ")
		}
	}
	return lines
}

func (s style) lineEnd(text string, width float64) int {
	used := 0.0
	for i, r := range text {
		used += s.width(string(r))
		if used <= width+1e-6 || i == 0 {
			continue
		}
		if space := strings.LastIndexByte(text[:i+1], ' '); space > 0 {
			return space
		}
		if mark := strings.LastIndexAny(text[:i], ",-/"); mark > 0 {
			return mark + 1
		}
		return i
	}
	return len(text)
}

// withRemark ends panels with any remark on the whole figure. That is just wide
// enough to need a row of its own, since a phone shrinks a wide panel.
func withRemark(panels []Drawing, remark string) []Drawing {
	if remark == "" {
		return panels
	}
	width := phoneWidth
	if rows := wrapped(panels, PageWidth, PanelGap); len(rows) > 0 {
		width = max(width, PageWidth-rows[len(rows)-1].Width)
	}
	return append(panels, mutedStyle().paragraph(remark, width))
}

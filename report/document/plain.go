package document

import "strings"

// PlainText flattens inlines, for bookmarks, titles and alt text.
func PlainText(inlines []Inline) string {
	var plain strings.Builder
	for _, inline := range inlines {
		switch inline := inline.(type) {
		case Text:
			plain.WriteString(string(inline))
		case CodeSpan:
			plain.WriteString(string(inline))
		case Styled:
			plain.WriteString(PlainText(inline.Text))
		case Link:
			plain.WriteString(PlainText(inline.Text))
		case Picture:
			plain.WriteString(inline.Alt)
		case Maths:
			plain.WriteString(inline.TeX)
		case LineBreak:
			plain.WriteByte(' ')
		}
	}
	return plain.String()
}

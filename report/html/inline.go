package html

import (
	"encoding/base64"

	"example.com/queens/report/document"
)

var styleTags = [...]string{
	document.Emphasis:      "em",
	document.Strong:        "strong",
	document.Strikethrough: "del",
	document.Subscript:     "sub",
	document.Superscript:   "sup",
	document.Keyboard:      "kbd",
}

func (p *printer) inlines(inlines []document.Inline) {
	for _, inline := range inlines {
		p.inline(inline)
	}
}

func (p *printer) inline(inline document.Inline) {
	switch inline := inline.(type) {
	case document.Text:
		p.text(string(inline))
	case document.Styled:
		p.markup("<%s>", styleTags[inline.Style])
		p.inlines(inline.Text)
		p.markup("</%s>", styleTags[inline.Style])
	case document.CodeSpan:
		p.markup("<code>%s</code>", string(inline))
	case document.Link:
		p.markup(`<a href="%s"`, inline.Target)
		p.attribute("title", inline.Title)
		p.WriteString(">")
		p.inlines(inline.Text)
		p.WriteString("</a>")
	case document.Picture:
		p.markup(`<img src="data:%s;base64,%s" width="%d" height="%d" alt="%s"`,
			inline.MediaType, base64.StdEncoding.EncodeToString(inline.Data), inline.Width, inline.Height, inline.Alt)
		p.attribute("title", inline.Title)
		p.WriteString(">")
	case document.Maths:
		p.maths(inline)
	case document.FootnoteMark:
		p.footnoteMark(inline.Note)
	case document.LineBreak:
		p.WriteString("<br>")
	}
}

func (p *printer) footnoteMark(note *document.Footnote) {
	p.markup(`<sup><a class="footnote-mark" href="#%s" role="doc-noteref" aria-label="Footnote %d"`, note.ID, note.Number)
	if !p.marked[note.ID] {
		p.marked[note.ID] = true
		p.attribute("id", markID(note))
	}
	p.markup(">%d</a></sup>", note.Number)
}

// markID has a dot, like every ID of the page's own, since no document's ID can.
func markID(note *document.Footnote) string { return note.ID + ".mark" }

// withoutLinks keeps the text of links and drops footnote marks, for text that is itself a link.
func withoutLinks(inlines []document.Inline) []document.Inline {
	var kept []document.Inline
	for _, inline := range inlines {
		switch inline := inline.(type) {
		case document.Link:
			kept = append(kept, withoutLinks(inline.Text)...)
		case document.Styled:
			kept = append(kept, document.Styled{Style: inline.Style, Text: withoutLinks(inline.Text)})
		case document.FootnoteMark:
		default:
			kept = append(kept, inline)
		}
	}
	return kept
}

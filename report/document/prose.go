package document

import (
	"slices"
	"strings"

	"github.com/gomarkdown/markdown/ast"

	"example.com/queens/report/document/prose"
)

// A setting is what blocks stand in, which decides what they may be.
type setting uint8

const (
	inBody   setting = iota
	inBlock          // a list, quote, callout, question or footnote
	inAnswer         // which may be printed twice, so nothing in it has an ID
)

func (b *builder) blocks(parsed []prose.Block, in setting) []Block {
	var blocks []Block
	for _, item := range parsed {
		if block := b.block(item, in); block != nil {
			blocks = append(blocks, block)
		}
	}
	return blocks
}

func (b *builder) block(parsed prose.Block, in setting) Block {
	within := max(in, inBlock)
	switch parsed := parsed.(type) {
	case prose.Paragraph:
		return b.paragraph(parsed.Text, in)
	case prose.Heading:
		return b.heading(parsed, in)
	case prose.List:
		list := &List{Numbered: parsed.Numbered, First: parsed.First, Tight: parsed.Tight}
		for _, item := range parsed.Items {
			list.Items = append(list.Items, b.blocks(withTickBox(item), within))
		}
		return list
	case prose.Quote:
		return &Quote{b.blocks(parsed.Blocks, within)}
	case prose.Div:
		return b.div(parsed, in)
	case prose.Note:
		b.defineNote(parsed)
	case prose.Code:
		return b.code(parsed.Language, parsed.Text)
	case prose.Table:
		return b.table(parsed, in)
	case prose.Rule:
		return &Rule{}
	}
	return nil
}

func (b *builder) paragraph(span prose.Span, in setting) Block {
	nodes := b.parse(span)
	if in == inBody {
		if span.Text == `\newpage` || strings.Join(strings.Fields(span.Text), "") == "{{<pagebreak>}}" {
			return &PageBreak{}
		}
		if figure := b.pictureFigure(nodes, span); figure != nil {
			return figure
		}
	}
	if text := b.textOf(nodes, span); len(text) > 0 {
		return &Paragraph{text}
	}
	return nil
}

// withTickBox turns the [ ] or [x] that starts an item of a task list into a box.
func withTickBox(item []prose.Block) []prose.Block {
	if len(item) == 0 {
		return item
	}
	first, _ := item[0].(prose.Paragraph)
	mark := first.Text.Text[:min(len("[x] "), len(first.Text.Text))]
	box, isTask := map[string]string{"[ ] ": "☐ ", "[x] ": "☑ ", "[X] ": "☑ "}[mark]
	if !isTask {
		return item
	}
	first.Text.Text = box + first.Text.Text[len(mark):]
	if !first.Text.Computed {
		first.Text.At.Column += len("[x]") - 1
	}
	return slices.Concat([]prose.Block{first}, item[1:])
}

func (b *builder) table(parsed prose.Table, in setting) *Table {
	table := &Table{Align: make([]Alignment, len(parsed.Align))}
	for i, align := range parsed.Align {
		switch align {
		case ast.TableAlignmentCenter:
			table.Align[i] = Centre
		case ast.TableAlignmentRight:
			table.Align[i] = Right
		}
	}
	rows := make([][][]Inline, len(parsed.Rows))
	for i, row := range parsed.Rows {
		for _, cell := range row {
			rows[i] = append(rows[i], b.text(cell))
		}
	}
	table.Header, table.Rows, table.Text = rows[0], rows[1:], b.text(parsed.Caption)
	if in != inAnswer {
		b.label(b.add(&target{kind: "table", id: &table.ID, caption: &table.Caption}), parsed.ID, parsed.At)
	} else if parsed.ID != "" {
		b.fail(parsed.At.Errorf("a table in an answer cannot have a label, since an answer may be printed twice"))
	}
	return table
}

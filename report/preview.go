package report

import (
	"slices"

	"example.com/queens/report/document"
	"example.com/queens/report/html"
	"example.com/queens/report/notebook"
)

// A Preview is the HTML page in pieces, for an editor. It leaves out the cells' code, which the editor shows itself.
type Preview struct {
	html.Fragments
	Places []notebook.Position // where each part's cell starts
}

func preview(doc *document.Document) (p Preview, err error) {
	outputs := *doc
	outputs.Parts = slices.Clone(doc.Parts)
	for i, part := range doc.Parts {
		p.Places = append(p.Places, part.Cell.At)
		outputs.Parts[i].Blocks = slices.DeleteFunc(slices.Clone(part.Blocks), func(block document.Block) bool {
			code, isCode := block.(*document.Code)
			return isCode && code.Ran
		})
	}
	p.Fragments, err = html.PrintFragments(&outputs)
	return p, err
}

package pdf_test

import (
	"bytes"
	"testing"

	"example.com/queens/report/document"
	"example.com/queens/report/pdf"
)

func prose(text string) *document.Document {
	h := &document.Heading{ID: "a", Level: 1, Number: "1", Text: []document.Inline{document.Text("Heading")}}
	return &document.Document{Title: "Test", Lang: "en", Contents: []*document.Heading{h}, Parts: []document.Part{{Blocks: []document.Block{
		h, &document.Paragraph{Text: []document.Inline{document.Text(text)}}}}}}
}

func TestPrintWritesAPDF(t *testing.T) {
	data, err := pdf.Print(prose("Eight queens ♛ Ωμέγα Ферзь 𝔸 😀 AVATAR To."), pdf.Options{})
	if err != nil || !bytes.HasPrefix(data, []byte("%PDF-1.7")) {
		t.Fatal(err)
	}
}

package html

import "example.com/queens/report/document"

// PrintContents returns the list of links that Print puts beside the text, or nothing if the document has none.
func PrintContents(doc *document.Document) string {
	p := newPrinter(&document.Document{Words: doc.Words}) // it shares no picture with the text, so none is counted
	return p.capture(func() { p.contents(doc.Contents) })
}

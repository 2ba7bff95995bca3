package html

import (
	"encoding/json"
	"slices"

	"example.com/queens/report/document"
	"example.com/queens/templates"
)

// RunnerFile is the script that a live page loads from its own folder, when a reader first edits a cell.
const RunnerFile = "runner.js"

// Runner makes the RunnerFile, of the editor and an engine. It is the same for every lesson.
func Runner(engine []byte) []byte {
	return slices.Concat(templates.CodeMirror, []byte("\n"), engine, newBundle([]string{"editing"}, nil).code().joined())
}

// runnable wraps a cell's code and outputs, which start the blocks, and returns how many they are.
// It returns 0, and writes nothing, unless the reader may edit the first block.
func (p *printer) runnable(blocks []document.Block) (count int) {
	code, ok := blocks[0].(*document.Code)
	if !ok || !p.isLive || !code.Ran || code.Task.Check {
		return 0
	}
	count = 1
	for count < len(blocks) && slices.Contains(code.Outputs, blocks[count]) {
		count++
	}
	p.markup(`<div class="runnable" data-part="%d">`, code.Part)
	p.block(code)
	p.blocks(blocks[1:count])
	p.WriteString("</div>")
	return count
}

// offerToClear is hidden until the page has kept something.
func (p *printer) offerToClear() {
	p.markup(`<p id="page.kept" class="kept" hidden>%s <button type="button" class="link">%s</button></p>`+"\n", p.words.Say("live.kept"), p.words.Say("live.clear"))
}

// lessonCode writes the code that readers may run. It is safe in a <script>, since encoding/json escapes every <.
func (p *printer) lessonCode(doc *document.Document) {
	code, _ := json.Marshal(doc.Runnable()) // strings and numbers cannot fail
	p.WriteString(`<script type="application/json" id="page.code">`)
	p.Write(code)
	p.WriteString("</script>\n")
}

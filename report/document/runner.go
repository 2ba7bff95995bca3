package document

import (
	"example.com/queens/report/display"
	"example.com/queens/report/notebook"
)

// A Runner runs a lesson's code, in the order that it stands, on one set of globals.
// Its errors are *notebook.Error.
type Runner interface {
	// Run runs a code cell. Its outputs have any Clear applied, and neighbouring
	// prints joined. If the cell may show an error, that is its last output.
	Run(cell notebook.Cell) (outputs []display.Output, endsInResult bool, err error)
	// Evaluate returns the text that an inline expression stands for.
	Evaluate(expression string, at notebook.Position) (string, error)
}

package screen

import (
	"fmt"

	"example.com/queens/solver"
)

// DescribeStep says what a step does. Queen r is the one in row r.
func DescribeStep(step solver.Step) string {
	if step.Action == solver.Take {
		return fmt.Sprintf("Take queen %d from row %[1]d, column %d", step.Row, step.Column)
	}
	return fmt.Sprintf("Place queen %d on row %[1]d, column %d", step.Row, step.Column)
}

// LineName is what a line is called in a sentence.
func LineName(line solver.Line) string {
	if line == solver.RisingLine || line == solver.FallingLine {
		return string(line) + " diagonal"
	}
	return string(line)
}

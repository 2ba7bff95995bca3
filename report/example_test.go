package report_test

import (
	"context"
	"fmt"

	"example.com/queens/report"
)

func ExampleBuild() {
	lesson := report.Lesson{Name: "six.md", Data: []byte("Six queens have `{starlark} count(6).total` solutions.")}
	output, err := report.Build(context.Background(), report.Job{Lesson: lesson, Formats: []report.Format{report.Markdown}})
	if err != nil {
		fmt.Println(err)
	}
	fmt.Printf("%s", output.Files["report.md"].Data)
	// Output:
	// # six
	//
	// Six queens have 4 solutions.
}

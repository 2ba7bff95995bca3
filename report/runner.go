package report

import (
	"context"
	"errors"
	"strings"

	"example.com/queens/report/child"
	"example.com/queens/report/display"
	"example.com/queens/report/kernel"
	"example.com/queens/report/notebook"
)

// A runner is a kernel session as a document.Runner.
type runner struct {
	*build
	session *kernel.Session
}

func newRunner(b *build, lesson *notebook.Notebook) (*runner, error) {
	r := &runner{b, kernel.New()}
	at := notebook.Position{File: lesson.Name}
	for _, param := range lesson.FrontMatter.Params {
		_, err := r.session.Execute(b.ctx, param.Name+" = "+param.Literal, at, func(display.Output) {})
		if failure, ok := errors.AsType[*kernel.Error](err); ok {
			return nil, at.Errorf("the parameter %s cannot be set: %s", param.Name, failure.Message)
		}
	}
	return r, nil
}

func (r *runner) Run(cell notebook.Cell) (outputs []display.Output, endsInResult bool, err error) {
	what := "this cell"
	if cell.Options.Label != "" {
		what = "the cell " + cell.Options.Label
	}
	whole := cell.At
	whole.Column = 0 // a limit is met by the cell, not at its first character
	r.begin(child.Step{At: whole, What: what})
	defer r.beginOurs(readingStep)

	ctx, stop := context.WithCancel(r.ctx)
	defer stop()
	shown := collector{stop: stop}
	result, err := r.session.Execute(ctx, cell.Source, cell.At, shown.add)
	if result != nil {
		shown.add(result)
	}
	failure, failed := errors.AsType[*kernel.Error](err)
	switch {
	case shown.excess != "":
		return nil, false, whole.Errorf("%s %s", what, shown.excess)
	case failed && cell.Options.ShowsAnError && r.ctx.Err() == nil:
		shown.add(display.Error{Name: failure.Name, Message: failure.Message, Traceback: failure.Traceback})
	case err != nil:
		return nil, false, r.fault(err)
	}
	return shown.finish(), result != nil, nil
}

func (r *runner) Evaluate(expression string, at notebook.Position) (string, error) {
	r.begin(child.Step{At: at, What: "this expression"})
	defer r.beginOurs(readingStep)
	text, err := r.session.Evaluate(r.ctx, expression, at)
	return text, r.fault(err)
}

// fault turns a kernel's error into a lesson's.
func (r *runner) fault(err error) error {
	failure, ok := errors.AsType[*kernel.Error](err)
	if !ok {
		return err
	}
	lines := append([]string{failure.Name + ": " + failure.Message}, failure.Calls()...)
	return &notebook.Error{At: failure.At, Message: strings.Join(lines, "\n  ")}
}

// Package kernel runs cells of Starlark, a small dialect of Python, as a notebook
// would. It builds the report, and it sits behind the Jupyter kernel.
package kernel

import (
	"context"
	"errors"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"example.com/queens/report/display"
	"example.com/queens/report/kernel/dialect"
	"example.com/queens/report/kernel/text"
	"example.com/queens/report/notebook"
)

// A Session is one set of globals, and the cells that have run on it.
// Use it from one goroutine at a time.
type Session struct {
	library *library
	globals starlark.StringDict
	solved  solved
}

// New starts a session with nothing defined.
func New() *Session {
	library := sharedLibrary()
	return &Session{library: library, globals: dialect.NewGlobals(library.builtins)}
}

// An Error is a cell's failure.
type Error struct {
	Name    string // as in Python, such as NameError
	Message string
	At      notebook.Position
	// Traceback has the calls that led here, outermost first. It does not repeat Name or Message.
	Traceback []string
}

func (e *Error) Error() string { return e.At.String() + ": " + e.Name + ": " + e.Message }

const executionKey = "execution"

// An execution is one run of a cell.
type execution struct {
	session *Session
	ctx     context.Context
	emit    func(display.Output)
}

// Execute runs a cell, and returns the display of its last expression, or nil.
func (s *Session) Execute(ctx context.Context, source string, at notebook.Position, emit func(display.Output)) (result display.Output, err error) {
	value, err := s.run(ctx, source, at, emit)
	if err != nil || value == starlark.None {
		return nil, err
	}
	outputs, err := outputsOf(value)
	if err != nil {
		return nil, &Error{Name: "ValueError", Message: err.Error(), At: at}
	}
	for _, output := range outputs[:len(outputs)-1] {
		emit(output)
	}
	return outputs[len(outputs)-1], nil
}

// Evaluate returns the text that an inline expression stands for.
func (s *Session) Evaluate(ctx context.Context, expression string, at notebook.Position) (string, error) {
	value, err := s.run(ctx, expression, at, func(display.Output) {})
	if err != nil {
		return "", err
	}
	return text.Str(value)
}

func (s *Session) run(ctx context.Context, source string, at notebook.Position, emit func(display.Output)) (starlark.Value, error) {
	fail := func(name, message string, p syntax.Position) error {
		at.Line, at.Column = max(at.Line, 1)+int(p.Line)-1, int(p.Col)
		return &Error{Name: name, Message: message, At: at}
	}
	program, err := dialect.Compile("cell", source)
	if err != nil {
		bad, _ := errors.AsType[syntax.Error](err)
		return nil, fail("SyntaxError", err.Error(), bad.Pos)
	}
	thread := new(starlark.Thread)
	thread.SetLocal(executionKey, &execution{s, ctx, emit})
	defer context.AfterFunc(ctx, func() { thread.Cancel("interrupted") })()
	made, err := program.Init(thread, s.globals)
	if failure, ok := errors.AsType[*starlark.EvalError](err); ok {
		return nil, fail("RuntimeError", failure.Msg, failure.CallStack[0].Pos)
	}
	if value, ok := made[dialect.Result]; ok {
		return value, nil
	}
	return starlark.None, nil
}

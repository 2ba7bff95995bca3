// Package dialect makes Starlark behave like a Python notebook.
package dialect

import (
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// Result is the key under which running a program returns its last expression's value.
const Result = "$result"

// Compile prepares a cell to run on the map from NewGlobals.
func Compile(name, source string) (*starlark.Program, error) {
	options := &syntax.FileOptions{Set: true, While: true, TopLevelControl: true, GlobalReassign: true, Recursion: true}
	file, err := options.Parse(name, source, 0)
	if err != nil {
		return nil, err
	}
	file.Stmts = storeGlobals(file.Stmts)
	if n := len(file.Stmts); n > 0 {
		if last, ok := file.Stmts[n-1].(*syntax.ExprStmt); ok {
			at := syntax.Start(last)
			file.Stmts[n-1] = &syntax.AssignStmt{OpPos: at, Op: syntax.EQ, LHS: ident(Result, at), RHS: last.X}
		}
	}
	return starlark.FileProgram(file, func(string) bool { return true })
}

package kernel

import (
	"maps"
	"sync"

	"go.starlark.net/starlark"
)

// A library is everything that a cell can use without defining it.
type library struct {
	groups   []group
	builtins starlark.StringDict
}

var sharedLibrary = sync.OnceValue(func() *library {
	l := &library{
		groups: []group{
			{"Solver", solverFunctions()},
			{"Symmetry", symmetryFunctions()},
			{"Display", displayFunctions()},
			{"Figures", figureFunctions()},
			{"Checking", checkingFunctions()},
		},
		builtins: maps.Clone(starlark.Universe),
	}
	for _, g := range l.groups {
		for _, d := range g.declarations {
			l.builtins[d.name()], _ = newEntry(d).value(nil) // no constant can fail
		}
	}
	return l
})

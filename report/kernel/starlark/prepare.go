package starlark

import (
	"strconv"
	"sync"

	"example.com/queens/report/kernel/starlark/dialect"
)

// compiled is a cell's program or its syntax error, and the index that is kept for it among the session's cells.
type compiled struct {
	index   int
	program *dialect.Program
	fault   *dialect.SyntaxError
}

// Prepare starts to compile, on another core, cells that are likely to run. It changes no result.
func (s *Session) Prepare(sources []string) {
	s.prepared = map[string]func() compiled{}
	var inOrder []func() compiled
	for _, source := range sources {
		if s.prepared[source] == nil {
			s.prepared[source] = sync.OnceValue(s.compiler(source))
			inOrder = append(inOrder, s.prepared[source])
		}
	}
	go func() {
		defer func() { _ = recover() }() // the panic comes again when that cell runs, and is reported there
		for _, compile := range inOrder {
			compile()
		}
	}()
}

func (s *Session) compile(source string) compiled {
	if ready, isPrepared := s.prepared[source]; isPrepared {
		delete(s.prepared, source) // another cell with this source needs an index of its own
		return ready()
	}
	return s.compiler(source)()
}

func (s *Session) compiler(source string) func() compiled {
	index := len(s.cells)
	s.cells = append(s.cells, cell{})
	return func() compiled {
		program, fault := dialect.Compile(strconv.Itoa(index), source)
		return compiled{index, program, fault}
	}
}

package starlark

import (
	"errors"
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"example.com/queens/report/kernel/fault"
	"example.com/queens/report/kernel/library"
)

// A function is an entry that a cell can call.
type function struct {
	immutable
	entry *entry
	self  library.Object // nil unless this is a method
}

func (f *function) Name() string          { return f.entry.name }
func (f *function) Type() string          { return "function" }
func (f *function) String() string        { return "<function " + f.entry.Signature + ">" }
func (f *function) Hash() (uint32, error) { return starlark.String(f.Name()).Hash() }

func (f *function) CallInternal(thread *starlark.Thread, args starlark.Tuple, kwargs []starlark.Tuple) (result starlark.Value, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			result, err = nil, fault.Within(f.Name(), internalError(cause))
		}
	}()
	c := &call{thread.Local(executionKey).(*execution), f, args, kwargs}
	if f.entry.native != nil {
		result, err = f.entry.native(c)
	} else {
		result, err = c.callLibrary()
	}
	if err == nil {
		return result, nil
	}
	if _, fromCallback := errors.AsType[*starlark.EvalError](err); fromCallback {
		return nil, err
	}
	failure := fault.Named(err)
	if failure.Name == fault.Claim || strings.HasPrefix(failure.Message, f.Name()+":") {
		return nil, failure
	}
	return nil, fault.Within(f.Name(), failure)
}

// A call is one use of a function.
type call struct {
	*execution
	*function
	args   starlark.Tuple
	kwargs []starlark.Tuple
}

// unpack converts a native's arguments into targets: one pointer for each parameter of the signature,
// in its order, of a type that convert knows. An absent argument takes the signature's
// default. Where that default is None, None leaves the target as it was.
func (c *call) unpack(targets ...any) error {
	parameters := c.entry.parameters()
	values, err := c.match(parameters)
	if err != nil {
		return err
	}
	for i, p := range parameters {
		if values[i] == starlark.None && p.fallback == starlark.None {
			continue
		}
		if err := convert(values[i], targets[i]); err != nil {
			return fault.Within("for "+p.Name, err)
		}
	}
	return nil
}

// match returns the argument for each parameter, or its default.
func (c *call) match(parameters []parameter) ([]starlark.Value, error) {
	if len(c.args) == len(parameters) && len(c.kwargs) == 0 && !slices.ContainsFunc(parameters, func(p parameter) bool { return p.Gathers }) {
		return c.args, nil
	}
	values, rest := make([]starlark.Value, len(parameters)), c.args
	for i, p := range parameters {
		if p.Gathers {
			values[i], rest = rest, nil
		} else if len(rest) > 0 {
			values[i], rest = rest[0], rest[1:]
		}
	}
	if len(rest) > 0 {
		return nil, fault.Type.Errorf("too many arguments (%d); the call is %s", len(c.args), c.entry.Signature)
	}
	for _, pair := range c.kwargs {
		keyword := string(pair[0].(starlark.String))
		i := slices.IndexFunc(parameters, func(p parameter) bool { return p.Name == keyword && !p.Gathers })
		if i < 0 {
			return nil, c.unknownKeyword(keyword, parameters)
		}
		if values[i] != nil {
			return nil, fault.Type.Errorf("%s is given twice; the call is %s", keyword, c.entry.Signature)
		}
		values[i] = pair[1]
	}
	for i, p := range parameters {
		if values[i] == nil {
			values[i] = p.fallback
		}
		if values[i] == nil {
			return nil, fault.Type.Errorf("%s is missing; the call is %s", p.Name, c.entry.Signature)
		}
	}
	return values, nil
}

func (c *call) unknownKeyword(keyword string, parameters []parameter) error {
	var names []string
	for _, p := range parameters {
		names = append(names, p.Name)
	}
	hint := fault.Suggest(keyword, names)
	if hint == "" {
		hint = "; the call is " + c.entry.Signature
	}
	return fault.Type.Errorf("there is no parameter %s%s", keyword, hint)
}

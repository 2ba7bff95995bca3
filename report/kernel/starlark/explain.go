package starlark

import (
	"context"
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"go.starlark.net/starlark"

	"example.com/queens/report/kernel"
	"example.com/queens/report/kernel/fault"
	"example.com/queens/report/kernel/library"
	"example.com/queens/report/kernel/starlark/dialect"
	"example.com/queens/report/kernel/starlark/text"
)

func internalError(panicked any) *fault.Error {
	return fault.Internal.Errorf("%v; this is a bug in queens, not in your code", panicked)
}

// explain turns a failure while running into a CellError.
func (e *execution) explain(failure *starlark.EvalError) *kernel.CellError {
	frames := e.session.frames(failure.CallStack)
	if cause := context.Cause(e.env.Context); cause != nil {
		err := newError(whyStopped(cause), frames)
		err.Cause = cause
		return err
	}
	if known, ok := errors.AsType[*fault.Error](failure); ok {
		return newError(known, frames)
	}
	// Starlark places wrong arguments in the function, but the mistake is in the call.
	if strings.HasPrefix(failure.Msg, "function ") && len(frames) > 1 {
		frames = frames[:len(frames)-1]
	}
	return newError(e.session.advise(failure.Msg, frames[len(frames)-1]), frames)
}

func whyStopped(cause error) *fault.Error {
	if known, ok := errors.AsType[*fault.Error](cause); ok {
		return known
	}
	if errors.Is(cause, context.DeadlineExceeded) {
		return fault.Timeout.Errorf("the cell ran out of time here")
	}
	return fault.Interrupt.Errorf("the cell was interrupted here; its variables are kept")
}

func (s *Session) frames(stack starlark.CallStack) []frame {
	var frames []frame
	for i, call := range stack {
		index, err := strconv.Atoi(call.Pos.Filename())
		if err != nil {
			continue // a built-in
		}
		f := frame{cell: s.cells[index], line: max(int(call.Pos.Line), 1), column: max(int(call.Pos.Col), 1), earlier: index != s.latest}
		if i > 0 {
			f.function = strings.TrimSpace(call.Name)
		}
		frames = append(frames, f)
	}
	return frames
}

// advise rewords one of Starlark's messages, with what the session knows about the names in it.
func (s *Session) advise(message string, at frame) *fault.Error {
	if name, found := dialect.UndefinedName(message); found {
		return s.undefined(name, at)
	}
	if parts := regexp.MustCompile(`^(\S+) has no \.(\S+) field or method`).FindStringSubmatch(message); parts != nil {
		return s.noMember(parts[1], parts[2], at)
	}
	err := dialect.Reword(message)
	if strings.HasPrefix(message, "invalid call of non-function") {
		err.Message += s.uncallableHint(at)
	}
	if parts := regexp.MustCompile(`^function (\S+) +got an unexpected keyword argument "(.*)"`).FindStringSubmatch(message); parts != nil {
		if function, ok := s.globals[parts[1]].(*starlark.Function); ok {
			err.Message += fault.Suggest(parts[2], parameterNames(function))
		}
	}
	return err
}

// tokensBefore returns the tokens of the frame's cell up to and including the one at its place.
func (f frame) tokensBefore() []dialect.Token {
	return slices.DeleteFunc(dialect.Scan(f.cell.source), func(t dialect.Token) bool {
		return t.Line > f.line || t.Line == f.line && t.Column > f.column
	})
}

func (s *Session) undefined(name string, at frame) *fault.Error {
	if advice := dialect.NameAdvice(name); advice != "" {
		return fault.Undefined.Errorf("name %s is not defined; %s", name, advice)
	}
	known := s.names()
	if at.function != "" || strings.Contains(at.cell.source, "for ") { // then there may be local variables
		tokens := at.tokensBefore()
		for i, t := range tokens {
			if t.IsVariable() && (i == 0 || !tokens[i-1].Is(".")) {
				known = append(known, t.Text)
			}
		}
	}
	return fault.Undefined.Errorf("name %s is not defined%s", name, fault.Suggest(name, known))
}

// names lists the globals and built-ins, sorted.
func (s *Session) names() []string {
	return slices.DeleteFunc(s.globals.Keys(), func(name string) bool { return strings.HasPrefix(name, "$") })
}

func (s *Session) noMember(typeName, member string, at frame) *fault.Error {
	tokens := at.tokensBefore() // the last is the dot
	owner := ""
	if n := len(tokens); n >= 2 && (n == 2 || !tokens[n-3].Is(".")) {
		owner = tokens[n-2].Text
	}
	var hint string
	switch members := dialect.Members(sampleOf(typeName)); {
	case typeName == "function" && owner == "random":
		hint = "; " + randomAdvice(member) + dialect.OrUsePython
	case typeName == "function" && slices.Contains([]string{"str", "list", "set"}, owner):
		hint = "; a method goes after a value, as in text.upper() or items.append(1)"
	case owner == "dict" && member == "fromkeys":
		hint = "; write {key: value for key in keys}"
	case typeName == "function":
		hint = "; call it first, with round brackets"
	case typeName == "NoneType":
		return fault.Attribute.Errorf("None has no .%s; a function with no return, or a search with no solution, gives None", member)
	case member == "length" || member == "size" || member == "len":
		hint = "; write len(x)"
	case typeName == "list" && (member == "push" || member == "add"):
		hint = "; write append"
	case typeName == "set" && member == "append":
		hint = "; write add"
	case typeName == "list" && memberOf(library.Board{}, member) != nil:
		hint = "; take one board from a list of boards, or make a list of columns into a board with board(…)"
	default:
		hint = fault.Suggest(member, members)
	}
	if hint == "" {
		hint = s.shadowHint(owner)
	}
	return fault.Attribute.Errorf("%s has no .%s%s", typeName, member, hint)
}

// randomAdvice says what to write for a function of Python's random module.
func randomAdvice(name string) string {
	const start = "write dice = random(1), then "
	switch members := library.KindOfClass("Random").MemberNames(); {
	case name == "seed", name == "Random":
		return dialect.SeedAdvice
	case name == "randrange":
		return start + "dice.choice(range(8))"
	case name == "uniform":
		return start + "a + (b - a) * dice.random()"
	case !slices.Contains(members, name):
		return start + "use its methods: " + strings.Join(members, ", ")
	}
	return start + "dice." + name + "(…)"
}

// uncallableHint guesses why something that is not a function was called. The frame is at the name before the bracket.
func (s *Session) uncallableHint(at frame) string {
	tokens := at.tokensBefore()
	n := len(tokens)
	switch {
	case n == 0 || !tokens[n-1].IsVariable():
		return "; is a comma or a * missing before the bracket?"
	case n > 1 && tokens[n-2].Is("."):
		return "; ." + tokens[n-1].Text + " is a field, so leave out the brackets"
	}
	name := tokens[n-1].Text
	if hint := s.shadowHint(name); hint != "" {
		return hint
	}
	if _, isBuiltin := s.builtins.values[name].(starlark.Callable); isBuiltin {
		return "; here " + name + " is a variable, which hides the built-in function, so give the variable another name"
	}
	return "; " + name + " is not a function"
}

func (s *Session) shadowHint(name string) string {
	builtin, exists := s.builtins.values[name]
	if !exists || s.globals[name].Type() == builtin.Type() {
		return ""
	}
	return "; " + name + " is now " + text.Describe(s.globals[name]) + ", which hides the built-in " + name +
		". Give your variable another name, and bring the built-in back with " + name + " = builtins." + name
}

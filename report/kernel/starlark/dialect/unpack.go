package dialect

import (
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// When a list has too many items for `a, b = items`, Starlark forgets to unlock it, and no later
// cell could change it. So whatever is to be unpacked is copied first, which lets strings unpack too.

// shapeOf writes a target such as `i, (a, b)` as the value (None, (None, None)).
func shapeOf(target syntax.Expr, at syntax.Position) syntax.Expr {
	parts := partsOf(target)
	if parts == nil {
		return ident("None", at)
	}
	shape := &syntax.TupleExpr{Lparen: at, Rparen: at}
	for _, part := range parts {
		shape.List = append(shape.List, shapeOf(part, at))
	}
	return shape
}

// partsOf returns the targets in a target that unpacks, and otherwise nil.
func partsOf(target syntax.Expr) []syntax.Expr {
	switch t := target.(type) {
	case *syntax.ParenExpr:
		return partsOf(t.X)
	case *syntax.TupleExpr:
		return t.List
	case *syntax.ListExpr:
		return t.List
	}
	return nil
}

// withShape makes a guard that is applied as `$guard[shape][x]`.
func withShape(apply func(v starlark.Value, shape starlark.Tuple) (starlark.Value, error)) *guard {
	return infallible(func(shape starlark.Value) starlark.Value {
		return &guard{apply: func(v starlark.Value) (starlark.Value, error) { return apply(v, shape.(starlark.Tuple)) }}
	})
}

func unpackable(v starlark.Value, shape starlark.Tuple) (starlark.Value, error) {
	if isAllTuples(v, shape) {
		return v, nil
	}
	switch v.(type) {
	case starlark.Iterable, starlark.String:
	default:
		return v, nil
	}
	items, err := Collect(v)
	for i := 0; err == nil && i < min(len(items), len(shape)); i++ {
		if inner, unpacks := shape[i].(starlark.Tuple); unpacks {
			items[i], err = unpackable(items[i], inner)
		}
	}
	return starlark.Tuple(items), err
}

// isAllTuples reports whether the shape unpacks nothing but tuples, which have no lock and so need no copy.
func isAllTuples(v starlark.Value, shape starlark.Tuple) bool {
	items, isTuple := v.(starlark.Tuple)
	for i := range min(len(items), len(shape)) {
		if inner, unpacks := shape[i].(starlark.Tuple); unpacks && !isAllTuples(items[i], inner) {
			return false
		}
	}
	return isTuple
}

func eachUnpackable(v starlark.Value, shape starlark.Tuple) (starlark.Value, error) {
	if iterable, ok := loopable(v).(starlark.Iterable); ok {
		return unpacking{iterable, shape}, nil
	}
	return v, nil
}

type unpacking struct {
	starlark.Iterable
	shape starlark.Tuple
}

func (u unpacking) Iterate() starlark.Iterator {
	return unpackingIterator{u.Iterable.Iterate(), u.shape}
}

type unpackingIterator struct {
	starlark.Iterator
	shape starlark.Tuple
}

func (u unpackingIterator) Next(item *starlark.Value) bool {
	if !u.Iterator.Next(item) {
		return false
	}
	if copied, err := unpackable(*item, u.shape); err == nil { // one too long to copy fails as it is unpacked
		*item = copied
	}
	return true
}

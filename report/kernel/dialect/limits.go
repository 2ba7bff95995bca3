package dialect

import (
	"go.starlark.net/starlark"

	"example.com/queens/report/kernel/fault"
	"example.com/queens/report/kernel/text"
)

// MaxItems is the longest list that a cell can make in one step.
const MaxItems = 5_000_000

// TooMany is the error for a list of more than MaxItems.
func TooMany() error {
	return fault.Memory.Errorf("this would make a list of more than %s items, which is the limit", text.Commas(MaxItems))
}

// Collect copies out an iterable's items, unless there are too many.
func Collect(iterable starlark.Iterable) ([]starlark.Value, error) {
	length := starlark.Len(iterable)
	if length > MaxItems {
		return nil, TooMany()
	}
	items := make([]starlark.Value, 0, max(length, 0))
	for item := range starlark.Elements(iterable) {
		if len(items) == MaxItems {
			return nil, TooMany()
		}
		items = append(items, item)
	}
	return items, nil
}

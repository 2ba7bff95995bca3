package report

import (
	"example.com/queens/report/kernel/starlark"
)

// A lesson runs once with its answers and once without. If only one run draws a random number, as it
// would inside an answer, every later question differs between them, and the answers are to other questions.

// A drawLog follows runs that must draw alike. A place that only one of them reaches is no fault in itself.
type drawLog struct {
	before map[starlark.Draw][]int // for each draw there, how many numbers the source had given already
	fault  error
}

// follow returns a Session's OnDraw for one run.
func (l *drawLog) follow() func(starlark.Draw, int) {
	if l.before == nil {
		l.before = map[starlark.Draw][]int{}
	}
	counts := map[starlark.Draw]int{}
	return func(draw starlark.Draw, used int) {
		nth, known := counts[draw], l.before[draw]
		counts[draw]++
		switch {
		case l.fault != nil:
		case nth == len(known):
			l.before[draw] = append(known, used)
		case known[nth] != used:
			l.fault = draw.At.Errorf("this gives one random number with the answers and another without them, so they would not fit the questions; " +
				"give whatever runs only with the answers a random() of its own")
		}
	}
}

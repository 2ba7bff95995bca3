package screen

import (
	"strings"
	"time"

	"example.com/queens/solver"
)

// A player is a place in a trace, and how it is moving on.
type player struct {
	trace  solver.Trace
	done   int // steps shown so far
	paused bool
	speed  int // from 0 to topSpeed; each doubles the pace
}

const (
	startSpeed = 2
	topSpeed   = 7
)

func (p *player) finished() bool { return p.done == len(p.trace.Steps) }

func (p *player) moving() bool { return !p.paused && !p.finished() }

func (p *player) delay() time.Duration { return 1600 * time.Millisecond >> p.speed }

// press obeys a key, and reports whether it was one that quits.
func (p *player) press(key string) (quit bool) {
	const controlC, controlD, escape = "\x03", "\x04", "\x1b"
	switch strings.ToLower(key) {
	case "q", "x", controlC, controlD, escape:
		return true
	case " ", "p":
		p.paused = !p.paused
	case "right", "n", "l", "\r":
		p.done, p.paused = min(p.done+1, len(p.trace.Steps)), true
	case "left", "b", "h":
		p.done, p.paused = max(p.done-1, 0), true
	case "up", "+", "=":
		p.speed = min(p.speed+1, topSpeed)
	case "down", "-":
		p.speed = max(p.speed-1, 0)
	case "r":
		p.done = 0
	case "e":
		p.done = len(p.trace.Steps)
	}
	return false
}

// splitKeys divides what one read returned into keys. It names the arrows,
// and drops other escape sequences, whose letters would pass for keys.
func splitKeys(input string) []string {
	arrows := map[string]string{"A": "up", "B": "down", "C": "right", "D": "left"}
	var keys []string
	for input != "" {
		if len(input) == 1 || input[0] != '\x1b' {
			keys, input = append(keys, input[:1]), input[1:]
			continue
		}
		if input[1] != '[' && input[1] != 'O' { // Alt and a key
			input = input[2:]
			continue
		}
		input = strings.TrimLeft(input[2:], "0123456789;")
		final := input[:min(1, len(input))]
		if arrow, found := arrows[final]; found {
			keys = append(keys, arrow)
		}
		input = input[len(final):]
	}
	return keys
}

// Package screen draws boards in a terminal, and animates the search there.
package screen

import (
	"bufio"
	"os"
	"strings"

	"golang.org/x/term"
)

// A Screen is buffered output that knows how to draw for its destination.
type Screen struct {
	*bufio.Writer
	Look
}

// A Look is what the destination can show.
type Look struct {
	Colour bool
	Width  int
}

// pipedWidth does not depend on any window, so that piped output is the same everywhere.
const pipedWidth = 80

// Open returns a screen on file. It has colour if file is a terminal and NO_COLOR is not set.
func Open(file *os.File) Screen {
	look := Look{Colour: Controllable(file) && os.Getenv("NO_COLOR") == "", Width: pipedWidth}
	if width, _, err := term.GetSize(int(file.Fd())); err == nil && width > 0 {
		look.Width = width
	}
	return Screen{bufio.NewWriter(file), look}
}

// IsTerminal reports whether file is a terminal, rather than a pipe or a file on disk.
func IsTerminal(file *os.File) bool { return term.IsTerminal(int(file.Fd())) }

// Controllable reports whether file is a terminal that obeys escape sequences.
func Controllable(file *os.File) bool {
	return IsTerminal(file) && os.Getenv("TERM") != "dumb" && enableEscapes(file)
}

// A style is the parameters of an escape sequence. One that sets a colour sets both
// the ink and the ground, so that it reads the same in light and dark terminals.
type style string

const (
	bold        style = "1"
	faint       style = "2"
	lightSquare style = "38;5;16;48;5;223"
	darkSquare  style = "38;5;16;48;5;173"
	alarm       style = "38;5;231;48;5;124"
	highlight   style = "38;5;16;48;5;120"
	raised      style = "38;5;231;48;5;25"
)

func (l Look) paint(s style, text string) string {
	if !l.Colour {
		return text
	}
	return "\x1b[" + string(s) + "m" + text + "\x1b[0m"
}

// visibleWidth counts the characters of painted text, each of which takes one column.
func visibleWidth(text string) int {
	width, inEscape := 0, false
	for _, r := range text {
		switch {
		case r == '\x1b':
			inEscape = true
		case inEscape:
			inEscape = r != 'm'
		default:
			width++
		}
	}
	return width
}

// A block is lines of painted text that are laid out together.
type block []string

func (b block) width() int {
	width := 0
	for _, line := range b {
		width = max(width, visibleWidth(line))
	}
	return width
}

const gap = 1 // columns between blocks

func sideBySide(blocks ...block) block {
	var joined block
	left := 0
	for _, b := range blocks {
		for i, line := range b {
			if i == len(joined) {
				joined = append(joined, "")
			}
			if line != "" {
				joined[i] += strings.Repeat(" ", left-visibleWidth(joined[i])) + line
			}
		}
		left += b.width() + gap
	}
	return joined
}

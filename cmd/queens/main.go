// Command queens teaches the eight queens puzzle: it builds illustrated reports
// from lessons, serves as a Jupyter kernel, and explores the puzzle in a terminal.
package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"strconv"
	"strings"
	"unicode"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

func main() {
	os.Exit(run())
}

// run returns the exit status: 0 for success, 1 for failure and 2 for wrong usage.
func run() int {
	root := rootCommand()
	// Cobra rejects unknown commands, flags and arguments before it runs this hook,
	// but would look for missing and conflicting flags only afterwards.
	understood := false
	root.PersistentPreRunE = func(command *cobra.Command, _ []string) error {
		err := cmp.Or(command.ValidateRequiredFlags(), command.ValidateFlagGroups())
		understood = err == nil
		return err
	}

	command, err := root.ExecuteC()
	switch {
	case err == nil:
		return 0
	case errors.Is(err, errAlreadyReported):
		return 1
	case !understood || errors.As(err, new(usageError)):
		fmt.Fprintf(os.Stderr, "queens: %s\nSee '%s --help'.\n", printable(strings.TrimSpace(plainly(err))), strings.TrimSuffix(command.CommandPath(), " help"))
		return 2
	default:
		fmt.Fprintf(os.Stderr, "queens: %s\n", printable(err.Error()))
		return 1
	}
}

// plainly words a flag's bad number without the name of Go's parser.
func plainly(err error) string {
	invalid, ok := errors.AsType[*pflag.InvalidValueError](err)
	if !ok || !strings.HasPrefix(invalid.GetFlag().Value.Type(), "int") {
		return err.Error()
	}
	if errors.Is(err, strconv.ErrRange) {
		return fmt.Sprintf("%s is too large for --%s", invalid.GetValue(), invalid.GetFlag().Name)
	}
	return fmt.Sprintf("--%s takes a whole number, not %q", invalid.GetFlag().Name, invalid.GetValue())
}

// errAlreadyReported makes a command exit with 1 and print nothing more.
var errAlreadyReported = errors.New("already reported")

// A usageError is a wrong flag value or argument.
type usageError struct{ error }

func usageErrorf(format string, values ...any) error {
	return usageError{fmt.Errorf(format, values...)}
}

// printable replaces the characters that a terminal would obey rather than show.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if r != '\n' && r != '\t' && unicode.In(r, unicode.Cc, unicode.Bidi_Control) {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

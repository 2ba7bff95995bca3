// Command queens teaches the eight queens puzzle: it builds illustrated reports
// from lessons, serves as a Jupyter kernel, and explores the puzzle in a terminal.
package main

import (
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"
)

func main() {
	os.Exit(run())
}

// run returns the exit status: 0 for success, 1 for failure and 2 for wrong usage.
func run() int {
	root := rootCommand()
	// Cobra rejects unknown commands, flags and arguments before it runs this hook.
	understood := false
	root.PersistentPreRun = func(*cobra.Command, []string) { understood = true }

	command, err := root.ExecuteC()
	switch {
	case err == nil:
		return 0
	case errors.Is(err, errAlreadyReported):
		return 1
	case !understood || errors.As(err, new(usageError)):
		fmt.Fprintf(os.Stderr, "queens: %v\nSee '%s --help'.\n", err, command.CommandPath())
		return 2
	default:
		fmt.Fprintf(os.Stderr, "queens: %v\n", err)
		return 1
	}
}

// errAlreadyReported makes a command exit with 1 and print nothing more.
var errAlreadyReported = errors.New("already reported")

// A usageError is a wrong flag value or argument.
type usageError struct{ error }

func usageErrorf(format string, values ...any) error {
	return usageError{fmt.Errorf(format, values...)}
}

package main

import (
	"bufio"
	"errors"
	"os"
	"os/exec"
	"runtime"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestTerminal(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata/terminal",
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			// exits STATUS COMMAND… runs a command that must fail with that status.
			"exits": func(script *testscript.TestScript, _ bool, args []string) {
				err := script.Exec(args[1], args[2:]...)
				if exit := new(exec.ExitError); !errors.As(err, &exit) || strconv.Itoa(exit.ExitCode()) != args[0] {
					script.Fatalf("got %v, want exit status %s", err, args[0])
				}
			},
			// typed TEXT FILE writes text that has Go's escapes.
			"typed": func(script *testscript.TestScript, _ bool, args []string) {
				text, err := strconv.Unquote(`"` + args[0] + `"`)
				script.Check(err)
				script.Check(os.WriteFile(script.MkAbs(args[1]), []byte(text), 0o600))
			},
		},
	})
}

func TestSolveEndsQuietlyWhenItsReaderDoes(t *testing.T) {
	for _, form := range []string{"--json=false", "--json", "--list"} {
		command := exec.CommandContext(t.Context(), "queens", "solve", "--n", "14", form)
		var complaints strings.Builder
		command.Stderr = &complaints
		output, err := command.StdoutPipe()
		if err != nil {
			t.Fatal(err)
		}
		if err := command.Start(); err != nil {
			t.Fatal(err)
		}
		if _, err := output.Read(make([]byte, 1)); err != nil {
			t.Error(err)
		}
		output.Close()
		if err := command.Wait(); err != nil || complaints.Len() > 0 {
			t.Errorf("%s: %v, %q", form, err, &complaints)
		}
	}
}

func TestCountShowsProgressAndStopsOnInterrupt(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows cannot send one process an interrupt")
	}
	t.Parallel()
	command := exec.CommandContext(t.Context(), "queens", "count", "--n", "20", "--workers", "1")
	var results strings.Builder
	command.Stdout = &results
	progress, err := command.StderrPipe()
	if err != nil {
		t.Fatal(err)
	}
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	lines := bufio.NewScanner(progress)
	if lines.Scan(); !strings.Contains(lines.Text(), "% done, about ") {
		t.Errorf("the first line is %q", lines.Text())
	}
	if err := command.Process.Signal(os.Interrupt); err != nil {
		t.Fatal(err)
	}
	last := ""
	for lines.Scan() {
		last = lines.Text()
	}
	if err := command.Wait(); command.ProcessState.ExitCode() != 1 || !strings.Contains(last, "interrupted") || results.Len() > 0 {
		t.Errorf("ended with %v after %q, printing %q", err, last, &results)
	}
}

func TestEveryCommandHasExamples(t *testing.T) {
	root := rootCommand()
	for _, command := range append(root.Commands(), root) {
		if !command.Hidden && !strings.Contains(command.Example, command.CommandPath()) {
			t.Errorf("%s has no example", command.CommandPath())
		}
	}
}

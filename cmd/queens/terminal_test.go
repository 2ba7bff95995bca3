package main

import (
	"bufio"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"testing"
)

func TestTerminal(t *testing.T) { runScripts(t, "testdata/terminal") }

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

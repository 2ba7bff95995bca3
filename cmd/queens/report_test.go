package main

import (
	"bufio"
	"errors"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"example.com/queens/report"
	"example.com/queens/report/notebook"
)

func TestReport(t *testing.T) { runScripts(t, "testdata/report") }

func TestTheCaretStandsUnderItsPlace(t *testing.T) {
	long := strings.Repeat("x", 100)
	for _, c := range []struct {
		line   string
		column int
		want   string
	}{
		{"\t皇e\u0301!", 5, "    1 | \t皇e\u0301!\n      | \t   ^"},
		{"ab", 9, "    1 | ab\n      |   ^"},
		{"ab", 0, "    1 | ab"},
		{long + "!" + long, 101, "    1 | …" + long[:60] + "!" + long[:59] + "…\n      | " + strings.Repeat(" ", 61) + "^"},
	} {
		fault := notebook.Position{File: "my.md", Line: 1, Column: c.column}.Errorf("wrong")
		if got := withSource(fault, report.Lesson{Data: []byte(c.line)}).Error(); got != fault.Error()+"\n"+c.want {
			t.Errorf("got\n%s\nwant\n%s", got, c.want)
		}
	}
}

func interruptible(t *testing.T, args ...string) *exec.Cmd {
	if runtime.GOOS == "windows" {
		t.Skip("Windows cannot send one process an interrupt")
	}
	t.Parallel()
	command := exec.CommandContext(t.Context(), "queens", args...)
	command.Dir = t.TempDir()
	return command
}

func TestAnInterruptedBuildWritesNothing(t *testing.T) {
	command := interruptible(t, "report", "my.md")
	var message strings.Builder
	command.Stderr = &message
	if err := os.WriteFile(filepath.Join(command.Dir, "my.md"), []byte("```{starlark}\nwhile True: pass\n```"), 0o600); err != nil {
		t.Fatal(err)
	}
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	time.Sleep(time.Second) // a build prints nothing to show that it has begun
	_ = command.Process.Signal(os.Interrupt)
	if err := command.Wait(); command.ProcessState.ExitCode() != 1 || message.String() != "queens: interrupted; nothing was written\n" {
		t.Errorf("ended with %v, saying %q", err, &message)
	}
	if _, err := os.Stat(filepath.Join(command.Dir, "out")); err == nil {
		t.Error("the folder was made")
	}
}

func TestServePrintsItsAddressAndEndsOnInterrupt(t *testing.T) {
	command := interruptible(t, "serve", "--port", "0")
	output, err := command.StdoutPipe()
	if err := errors.Join(err, command.Start()); err != nil {
		t.Fatal(err)
	}
	line, _ := bufio.NewReader(output).ReadString('\n')
	response, err := http.Get(strings.TrimSpace(strings.TrimPrefix(line, "The notebook is at ")))
	if err != nil || response.StatusCode != http.StatusOK {
		t.Fatal(line, response, err)
	}
	response.Body.Close()

	second := exec.CommandContext(t.Context(), "queens", "serve", "--port", response.Request.URL.Port())
	if message, _ := second.CombinedOutput(); !strings.Contains(string(message), "choose another --port") {
		t.Errorf("on a port that is taken: %s", message)
	}
	if err := errors.Join(command.Process.Signal(os.Interrupt), command.Wait()); err != nil {
		t.Error(err)
	}
}

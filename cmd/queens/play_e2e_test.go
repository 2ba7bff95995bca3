//go:build e2e

package main

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// A tmuxWindow is a shell in a real terminal, on a server of its own.
type tmuxWindow struct {
	t      *testing.T
	socket string
}

func (w tmuxWindow) run(args ...string) string {
	w.t.Helper()
	output, err := exec.Command("tmux", append([]string{"-u", "-f", "/dev/null", "-S", w.socket}, args...)...).CombinedOutput()
	if err != nil {
		w.t.Fatalf("tmux %v: %v\n%s", args, err, output)
	}
	return string(output)
}

// press types keys, then waits for the text to appear and returns the screen with its colours.
func (w tmuxWindow) press(want string, keys ...string) string {
	w.t.Helper()
	w.run(append([]string{"send-keys"}, keys...)...)
	for deadline := time.Now().Add(20 * time.Second); ; time.Sleep(20 * time.Millisecond) {
		if shown := w.run("capture-pane", "-p", "-e"); strings.Contains(shown, want) {
			return shown
		} else if time.Now().After(deadline) {
			w.t.Fatalf("after %q, no %q in:\n%s", keys, want, shown)
		}
	}
}

func TestE2EPlayInATerminal(t *testing.T) {
	w := tmuxWindow{t, filepath.Join(t.TempDir(), "tmux")}
	w.run("new-session", "-d", "-x", "80", "-y", "24", "env -u NO_COLOR PS1='ready> ' sh")
	defer w.run("kill-server")
	w.press("ready>", "before=$(stty -g)", "Enter")
	checkRestored := func() {
		t.Helper()
		w.press("restored", `[ "$(stty -g)" = "$before" ] && echo re''stored`, "Enter")
		if state := w.run("display-message", "-p", "#{alternate_on} #{cursor_flag}"); state != "0 1\n" {
			t.Errorf("the alternate screen and the cursor are %q", state)
		}
	}

	if shown := w.press("Step 1", "clear; queens trace --play --start 5", "Enter"); !strings.Contains(shown, "48;5;") {
		t.Errorf("no colour in:\n%s", shown)
	}
	w.press("Step 0 of 10: paused", "Left", "r")
	w.press("Take queen 5 from row 5, column 3", "-N", "6", "Right")
	w.press("Step 10 of 10: solved", "Space")
	w.press("51468273", "q")
	checkRestored()

	if shown := w.press("[ 1]", "clear; NO_COLOR=1 queens trace --play", "Enter"); strings.Contains(shown, "\x1b") {
		t.Errorf("colour in:\n%q", shown)
	}
	w.run("resize-window", "-x", "60", "-y", "6")
	w.press("Enlarge the window", "Space")
	w.press("ready>", "C-c")
	checkRestored()
}

//go:build e2e

package e2e

import (
	"os/exec"
	"path/filepath"
	"runtime"
	"testing"
)

// Tool returns the path of a program on PATH, and fails the test if there is none.
func Tool(t testing.TB, name string) string {
	t.Helper()
	path, err := exec.LookPath(name)
	if err != nil {
		t.Fatalf("this test needs %s: %v", name, err)
	}
	return path
}

// Queens builds the queens command and returns its path, which lasts as long as the test.
func Queens(t testing.TB) string {
	t.Helper()
	binary := filepath.Join(t.TempDir(), "queens")
	if runtime.GOOS == "windows" {
		binary += ".exe"
	}
	if output, err := exec.Command("go", "build", "-o", binary, "example.com/queens/cmd/queens").CombinedOutput(); err != nil {
		t.Fatalf("go build: %v\n%s", err, output)
	}
	return binary
}

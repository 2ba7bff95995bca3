package templates

import (
	"crypto/sha256"
	"fmt"
	"testing"
)

// With a wrong digest in its manifest, a later build would take the runner for someone's work.
func TestTheRunnerHasItsDigest(t *testing.T) {
	if want := fmt.Sprintf("%x", sha256.Sum256(Runner)); RunnerSHA256 != want {
		t.Errorf("got %s, want %s; run go generate ./templates", RunnerSHA256, want)
	}
}

package folder

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"
	"sync"
	"syscall"
	"testing"
)

// A faultyDisk fails the operations that its rule picks. A failed write leaves half its data.
type faultyDisk struct {
	sync.Mutex
	root  *os.Root
	fails func(step int, needsSpace bool) bool
	steps int
	hit   bool
}

func (d *faultyDisk) do(needsSpace bool, operation func() error) error {
	if d.steps++; d.fails(d.steps, needsSpace) {
		d.hit = true
		return syscall.ENOSPC
	}
	return operation()
}

func (d *faultyDisk) WriteFile(name string, data []byte, perm fs.FileMode) error {
	d.Lock()
	defer d.Unlock()
	if !d.hit {
		_ = d.root.WriteFile(name, data[:len(data)/2], perm)
	}
	return d.do(true, func() error { return d.root.WriteFile(name, data, perm) })
}

func (d *faultyDisk) Rename(from, to string) error {
	return d.do(true, func() error { return d.root.Rename(from, to) })
}

func (d *faultyDisk) MkdirAll(name string, perm fs.FileMode) error {
	return d.do(true, func() error { return d.root.MkdirAll(name, perm) })
}

func (d *faultyDisk) Remove(name string) error {
	return d.do(false, func() error { return d.root.Remove(name) })
}

func (d *faultyDisk) RemoveAll(name string) error {
	return d.do(false, func() error { return d.root.RemoveAll(name) })
}

func writeFaultily(dir string, contents Contents, fails func(int, bool) bool) (hit bool, err error) {
	d := &faultyDisk{fails: fails}
	_, err = write(context.Background(), dir, contents, false, func(root *os.Root) disk { d.root = root; return d })
	return d.hit, err
}

// edition keeps one file, changes another, and adds and drops a third.
func edition(i int) Contents {
	return built("md", "same", "whole", "report.md", fmt.Sprint(i, " whole"), fmt.Sprint("figures/", i), "whole")
}

func wantEdition(t *testing.T, dir string, i int) {
	t.Helper()
	clean := t.TempDir()
	mustWrite(t, clean, edition(i), false)
	same(t, snapshot(t, clean), snapshot(t, dir))
}

func wantNothingCutOff(t *testing.T, dir string) {
	t.Helper()
	for name, text := range snapshot(t, dir) {
		whole := text == "/" || strings.HasSuffix(text, "whole") || strings.HasSuffix(text, "\n}\n")
		if !whole && !strings.HasPrefix(name, stagingName) {
			t.Fatalf("%s is cut off: %q", name, text)
		}
	}
}

func killedAt(step int) func(int, bool) bool {
	return func(now int, _ bool) bool { return now >= step }
}

func TestAFailureAtAnyStepLeavesTheFolderAsItWas(t *testing.T) {
	for step, hit := 1, true; hit; step++ {
		dir := t.TempDir()
		mustWrite(t, dir, edition(1), false)
		var err error
		if hit, err = writeFaultily(dir, edition(2), func(now int, _ bool) bool { return now == step }); err != nil {
			if !errors.Is(err, syscall.ENOSPC) || strings.Contains(err.Error(), stagingName) {
				t.Fatalf("step %d: unclear message: %v", step, err)
			}
			wantEdition(t, dir, 1)
		}
		mustWrite(t, dir, edition(2), false)
		wantEdition(t, dir, 2)
	}
}

func TestADiskThatFillsAtAnyStep(t *testing.T) {
	for step, hit := 1, true; hit; step++ {
		dir := t.TempDir()
		mustWrite(t, dir, edition(1), false)
		hit, _ = writeFaultily(dir, edition(2), func(now int, needsSpace bool) bool { return needsSpace && now >= step })
		wantNothingCutOff(t, dir)
		mustWrite(t, dir, edition(3), false)
		wantEdition(t, dir, 3)
	}
}

// The second kill may come while the build is recovering from the first.
func TestTwoKillsAtAnySteps(t *testing.T) {
	clean, dir := t.TempDir(), t.TempDir()
	mustWrite(t, clean, edition(4), false)
	want := snapshot(t, clean)
	for _, fresh := range []bool{true, false} {
		for first, hitFirst := 1, true; hitFirst; first++ {
			for second, hitSecond := 1, true; hitSecond; second++ {
				if fresh {
					must(t, os.RemoveAll(dir))
				}
				hitFirst, _ = writeFaultily(dir, edition(2), killedAt(first))
				wantNothingCutOff(t, dir)
				hitSecond, _ = writeFaultily(dir, edition(3), killedAt(second))
				wantNothingCutOff(t, dir)
				mustWrite(t, dir, edition(4), false)
				same(t, want, snapshot(t, dir))
			}
		}
	}
}

func TestWorkSavedAfterAKillIsStillProtected(t *testing.T) {
	for step, hit := 1, true; hit; step++ {
		dir := t.TempDir()
		mustWrite(t, dir, edition(1), false)
		hit, _ = writeFaultily(dir, edition(2), killedAt(step))
		put(t, dir, "report.md", "my notes")
		mustRefuse(t, dir, edition(2), false, "report.md has changed")
	}
}

func TestBuildsAtOnceTakeTurns(t *testing.T) {
	dir := t.TempDir()
	var builds sync.WaitGroup
	for i := range 8 {
		builds.Go(func() {
			if _, err := Write(t.Context(), dir, edition(i), false); err != nil {
				t.Error(err)
			}
		})
	}
	builds.Wait()
	wantEdition(t, dir, int(snapshot(t, dir)["report.md"][0]-'0'))
}

func TestWaitingForAnotherBuildCanBeInterrupted(t *testing.T) {
	dir := t.TempDir()
	root, err := os.OpenRoot(dir)
	must(t, err)
	defer root.Close()
	unlock, err := lock(t.Context(), root)
	must(t, err)
	defer unlock()
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Write(ctx, dir, edition(1), false); !errors.Is(err, context.Canceled) {
		t.Fatal(err)
	}
}

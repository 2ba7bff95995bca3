package screen

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"strings"
	"syscall"
	"time"

	"golang.org/x/term"

	"example.com/queens/solver"
)

const (
	enterStage = "\x1b[?1049h\x1b[?25l" // the alternate screen, without a cursor
	leaveStage = "\x1b[?25h\x1b[?1049l"
	toCorner   = "\x1b[H"
	clearBelow = "\x1b[J"

	// resizePoll stands in for a signal that Windows lacks.
	resizePoll = 200 * time.Millisecond
)

// Play animates the trace on out, which must be Controllable, and leaves the terminal as it found it.
// It takes keys from in if that is a terminal, and otherwise plays through once.
// It reports whether the last step was showing when it ended.
func Play(ctx context.Context, in, out *os.File, trace solver.Trace) (finished bool, err error) {
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	var keys chan string
	if IsTerminal(in) {
		before, err := term.MakeRaw(int(in.Fd()))
		if err != nil {
			return false, fmt.Errorf("cannot read keys: %w", err)
		}
		defer term.Restore(int(in.Fd()), before) //nolint:errcheck // it fails only once the terminal has gone
		keys = make(chan string)
		go readKeys(in, keys)
	}
	fmt.Fprint(out, enterStage)
	defer fmt.Fprint(out, leaveStage)

	p, look, shown := player{trace: trace, speed: startSpeed}, Open(out).Look, ""
	nextStep, resized := time.After(p.delay()), time.Tick(resizePoll)
	for {
		width, height, err := term.GetSize(int(out.Fd()))
		if err != nil || width == 0 || height == 0 { // a serial line does not know its size
			width, height = pipedWidth, 24
		}
		// The last column stays empty, as terminals disagree about where writing in it leaves the cursor.
		look.Width = width - 1
		if frame := strings.Join(p.frame(look, height), "\x1b[K\r\n"); frame != shown {
			if _, err := fmt.Fprint(out, toCorner+frame+clearBelow); err != nil {
				return false, err
			}
			shown = frame
		}
		select {
		case <-ctx.Done():
			return false, nil
		case <-resized:
		case key, open := <-keys:
			if !open || p.press(key) {
				return p.finished(), nil
			}
			nextStep = time.After(p.delay())
		case <-nextStep:
			if p.finished() && keys == nil {
				return true, nil
			}
			if p.moving() {
				p.done++
				nextStep = time.After(p.delay())
			}
		}
	}
}

// readKeys ends only with its input, as a blocked read cannot be called off on every system.
func readKeys(in *os.File, keys chan<- string) {
	defer close(keys)
	buffer := make([]byte, 4096)
	for {
		count, err := in.Read(buffer)
		if err != nil {
			return
		}
		for _, key := range splitKeys(string(buffer[:count])) {
			keys <- key
		}
	}
}

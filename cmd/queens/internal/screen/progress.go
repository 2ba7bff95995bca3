package screen

import (
	"fmt"
	"io"
	"os"
	"time"
)

// Progress tells how a long piece of work is going. Work that takes under a second shows nothing.
type Progress struct {
	out     io.Writer
	inPlace bool // rewrite one line, rather than add lines ever more rarely as in a log
	width   int
	start   time.Time     // when the first part finished, so that setting up does not skew the estimate
	next    time.Duration // since start
	shown   bool
}

// NewProgress returns a Progress that writes to out.
func NewProgress(out *os.File) *Progress {
	return &Progress{out: out, inPlace: Controllable(out), width: Open(out).Width, next: time.Second}
}

// Update notes that done parts of total are finished. Call it after each part.
func (p *Progress) Update(done, total int) { p.update(done, total, time.Now()) }

func (p *Progress) update(done, total int, now time.Time) {
	if done == 1 {
		p.start = now
	}
	elapsed := now.Sub(p.start)
	if elapsed < p.next || done == total {
		return
	}
	left := time.Duration(float64(elapsed) * float64(total-done) / float64(done-1))
	line := fmt.Sprintf("%.1f%% done, about %s left", float64(1000*done/total)/10, roughly(left))
	if p.inPlace {
		fmt.Fprint(p.out, "\r"+clip(line, p.width-1)+"\x1b[K")
		p.next, p.shown = elapsed+time.Second/4, true
		return
	}
	fmt.Fprintln(p.out, line)
	p.next = elapsed + min(elapsed, time.Minute)
}

// Clear removes the line from a terminal.
func (p *Progress) Clear() {
	if p.shown {
		fmt.Fprint(p.out, "\r\x1b[K")
	}
}

// roughly claims no more precision than an estimate has.
func roughly(d time.Duration) string {
	switch {
	case d < 90*time.Second:
		return fmt.Sprintf("%.0f s", max(d.Seconds(), 1))
	case d < 90*time.Minute:
		return fmt.Sprintf("%.0f min", d.Minutes())
	default:
		return fmt.Sprintf("%.1f h", d.Hours())
	}
}

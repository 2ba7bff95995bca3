package screen

import (
	"bufio"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/queens/solver"
)

func TestGalleryFillsTheWidthAndNoMore(t *testing.T) {
	picture := Picture{Position: solver.Construct(8).Position(), Caption: []string{"caption"}}
	for _, colour := range []bool{false, true} {
		for width, wantAcross := range map[int]int{20: 1, 38: 1, 39: 2, 80: 4, 200: 10} {
			var text strings.Builder
			out := Screen{bufio.NewWriter(&text), Look{colour, width}}
			if count, err := out.Gallery(slices.Values(slices.Repeat([]Picture{picture}, 11))); count != 11 || err != nil {
				t.Fatal(count, err)
			}
			lines := block(strings.Split(text.String(), "\n"))
			if lines.width() > width || strings.Count(lines[9], "caption") != wantAcross || strings.Count(text.String(), "caption") != 11 {
				t.Errorf("width %d, want %d across:\n%s", width, wantAcross, &text)
			}
			if strings.Contains(text.String(), "\x1b") != colour {
				t.Errorf("colour %v: %q", colour, &text)
			}
		}
	}
}

func TestTopLeftSquareIsLight(t *testing.T) {
	look := Look{Colour: true}
	if row := look.board(2, queensOn([]solver.Square{{Row: 1, Column: 1}}))[1]; !strings.HasSuffix(row, look.paint(lightSquare, "♛ ")+look.paint(darkSquare, "  ")) {
		t.Errorf("row 1 is %q", row)
	}
}

func TestFramesFitEveryWindow(t *testing.T) {
	for _, n := range []int{1, 2, 4, 8, 10} {
		p := player{trace: solver.TraceFrom(n, (n+1)/2)}
		for _, width := range []int{0, 5, 19, 30, 45, 79, 200} {
			for _, height := range []int{1, 3, 10, 14, 17, 24} {
				for _, colour := range []bool{false, true} {
					for p.done = 0; p.done <= min(len(p.trace.Steps), 40); p.done++ {
						if frame := p.frame(Look{colour, width}, height); len(frame) == 0 || len(frame) > height || frame.width() > width {
							t.Fatalf("n = %d in %d × %d:\n%s", n, width, height, strings.Join(frame, "\n"))
						}
					}
				}
			}
		}
	}
}

func TestFrameShowsTheBoardItsFlagsAndTheReason(t *testing.T) {
	p := player{trace: solver.TraceFrom(4, 2), done: 2, paused: true}
	want := `Step 2 of 4: paused

  1 2 3 4
1 . Q . .   1 place 1,2
2 x x x Q   2 place 2,4
3 . . . .
4 . . . .

Place queen 2 on row 2, column 4.
Column 3 was rejected: it shares a falling diagonal with queen 1.

column  c     1 [ 2]  3 [ 4]
rising  r+c   2 [ 3]  4   5 [ 6]  7   8
falling r−c  -3 [-2][-1]  0   1   2   3
`
	var got strings.Builder
	for _, line := range p.frame(Look{Width: 79}, 24) {
		got.WriteString(strings.TrimRight(line, " ") + "\n")
	}
	if !strings.HasPrefix(got.String(), want) {
		t.Errorf("got:\n%s", &got)
	}
}

func TestKeys(t *testing.T) {
	const right, left, controlRight, f2 = "\x1b[C", "\x1bOD", "\x1b[1;5C", "\x1bOQ"
	for _, c := range []struct {
		input        string
		done, speed  int
		paused, quit bool
	}{
		{input: " ", paused: true},
		{input: "  "},
		{input: right + controlRight + "n" + left, done: 2, paused: true},
		{input: left + left, paused: true},
		{input: "E" + right, done: 10, paused: true},
		{input: "er"},
		{input: "--+", speed: 1},
		{input: "++++++++++", speed: topSpeed},
		{input: f2 + "\x1bq" + "é\x1b[3~\x1b["},
		{input: "Q", quit: true},
		{input: "\x03", quit: true},
		{input: "\x1b", quit: true},
	} {
		p := player{trace: solver.TraceFrom(8, 5)}
		quit := slices.ContainsFunc(splitKeys(c.input), p.press)
		if p.done != c.done || p.speed != c.speed || p.paused != c.paused || quit != c.quit {
			t.Errorf("%q: step %d, speed %d, paused %v, quit %v", c.input, p.done, p.speed, p.paused, quit)
		}
	}
}

func TestProgressEstimatesFromThePaceSoFar(t *testing.T) {
	var log strings.Builder
	p := Progress{out: &log, next: time.Second}
	for done := 1; done <= 1000; done++ {
		p.update(done, 1000, time.Unix(0, 0).Add(time.Duration(done)*100*time.Millisecond))
	}
	p.Clear()
	want := `1.1% done, about 2 min left
2.1% done, about 2 min left
4.1% done, about 2 min left
8.1% done, about 2 min left
16.1% done, about 84 s left
32.1% done, about 68 s left
64.1% done, about 36 s left
`
	if log.String() != want {
		t.Errorf("got:\n%s", &log)
	}
}

//go:build e2e

package serve

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"example.com/queens/report/internal/e2e"
	"example.com/queens/templates"
)

// An author uses the notebook in Chromium. Cells count from 1, the front matter included.
type author struct {
	*e2e.Browser
	*page
}

func visit(p *page) author {
	a := author{e2e.Chromium(p.t), p}
	a.Do(chromedp.Navigate(p.server.TicketURL()))
	a.sees(".nb-status", "Ran in")
	return a
}

func cellAt(number int) string { return fmt.Sprintf(".nb-cell:nth-child(%d)", number) }

func (a author) sees(selector, text string) {
	a.t.Helper()
	a.Wait(fmt.Sprintf(`[...document.querySelectorAll(%q)].some((e) => e.checkVisibility() && e.textContent.includes(%q))`, selector, text))
}

func (a author) click(selector string) { a.t.Helper(); a.Do(chromedp.Click(chromedp.CSS(selector))) }

func (a author) press(keys string) { a.t.Helper(); a.Do(chromedp.KeyEvent(keys)) }

// command presses a shortcut. KeyEvent would type its letter as well, even when the page has taken the key.
func (a author) command(key string, modifiers chromedp.Modifier) {
	a.t.Helper()
	_, err := chromedp.Call(a.Context, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "keyDown", Key: key, Modifiers: int64(modifiers)})
	must(a.t, err)
}

func (a author) retype(number int, text string) {
	a.t.Helper()
	a.Do(chromedp.Focus(chromedp.CSS(cellAt(number))))
	a.command("Enter", 0)
	e2e.Eval[chromedp.Void](a.Browser, `document.activeElement.select()`)
	a.press(text)
}

func (a author) sources() []string {
	return e2e.Eval[[]string](a.Browser, `[...document.querySelectorAll("textarea")].map((box) => box.value)`)
}

func TestE2EEditRunAndSave(t *testing.T) {
	a := visit(openPage(t, "my.md", sample))
	e2e.Eval[bool](a.Browser, `document.querySelector("h1").untouched = true`)
	a.retype(3, "x = 5")
	a.command("Enter", chromedp.ModifierShift)
	a.sees(cellAt(4)+" .nb-output", "Last words: 5.")
	same(t, true, e2e.Eval[bool](a.Browser, `document.querySelector("h1").untouched === true`))

	a.press(kb.Escape)
	a.command("b", 0)
	a.press("for i in [1, 2]:")
	a.command("Enter", 0)
	a.press("print(i, y)")
	a.command("Enter", chromedp.ModifierShift)
	a.sees(cellAt(4)+" .nb-fault", "Line 2: NameError")
	a.sees(cellAt(4)+" .nb-marked", "    print(i, y)")
	a.press(kb.Backspace + kb.Backspace + "x)" + kb.Escape)
	a.command("t", 0)
	a.press("<img src=x> *new*")
	a.command("Enter", chromedp.ModifierShift)
	a.sees(cellAt(4)+" .nb-output", "2 5")
	a.sees(cellAt(5)+" .nb-output", "<img src=x> new")
	same(t, []string{}, a.Violations())

	a.command("ArrowUp", chromedp.ModifierAlt)
	a.press(kb.ArrowDown + kb.Delete)
	a.sees(".nb-notices", "deleted")
	a.press("z")
	want := a.sources()
	a.Do(chromedp.Reload())
	a.sees(".nb-notices", "restored")
	same(t, want, a.sources())
	same(t, sample, a.inFile())

	a.command("s", chromedp.ModifierCtrl)
	a.sees(".nb-status", "Saved")
	same(t, strings.Replace(sample, "x = 6\nx * 7\n~~~", "x = 5\n~~~\n\n<img src=x> *new*\n\n```{starlark}\nfor i in [1, 2]:\n    print(i, x)\n```", 1), a.inFile())
	same(t, 0, e2e.Eval[int](a.Browser, `localStorage.length + sessionStorage.length`))
	same(t, nil, a.Problems())
}

func TestE2EFollowAnEditorWithoutLosingEdits(t *testing.T) {
	a := visit(openPage(t, "my.md", sample))
	a.retype(3, "x = 1")
	a.editElsewhere("First", "Other")
	a.sees(".nb-output", "Other words")
	a.press("0")
	same(t, "x = 10", a.sources()[2])

	a.editElsewhere("x * 7", "x * 9")
	a.sees(".nb-clash", "x * 9")
	theirs := a.inFile()
	a.click("[data-do=save]")
	a.sees(".nb-notices", "Choose one version")
	same(t, theirs, a.inFile())
	a.click(cellAt(3) + " [data-cell=keep-mine]")
	a.click("[data-do=save]")
	a.sees(".nb-status", "Saved")
	same(t, strings.Replace(theirs, "x = 6\nx * 9", "x = 10", 1), a.inFile())
}

func TestE2EStopAndDiscard(t *testing.T) {
	a := visit(openPage(t, "my.md", sample))
	a.retype(4, "`{starlark} nonsense`")
	a.click("[data-do=run]")
	a.sees(".nb-fault", "NameError")
	a.retype(3, "while True: pass")
	a.click("[data-do=run]")
	a.click("[data-do=stop]:enabled")
	a.Wait(`document.querySelector(".nb-status").textContent === "Stopped" && !document.querySelector(".nb-failed, .nb-cell:not(.nb-stale)")`)
	a.click(`[popovertarget="nb.help"]`)
	a.click("[data-do=discard]")
	a.sees(".nb-status", "Ran in")
	same(t, "x = 6\nx * 7", a.sources()[2])
	a.click(".nb-notices button")
	a.sees(".nb-lines", "while True")
	a.click("[data-do=save]")
	a.sees(".nb-status", "Saved. Running")
}

func TestE2ETheBuiltInLessonIsLiveAndDownloads(t *testing.T) {
	a, downloads := visit(builtIn(t)), t.TempDir()
	a.Wait(`document.querySelector("queens-player .live button")`)
	_, err := chromedp.CallBrowser(a.Context, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: downloads})
	must(t, err)
	downloaded := func(name string) string {
		a.sees(".nb-status", "Downloaded "+name)
		for deadline := time.Now().Add(30 * time.Second); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
			if data, _ := os.ReadFile(filepath.Join(downloads, name)); len(data) > 0 {
				return string(data)
			}
		}
		return "nothing came"
	}
	a.click("[data-do=save]")
	same(t, templates.Lesson, downloaded("lesson.md"))
	a.click(`[popovertarget="nb.downloads"]`)
	a.click("[data-download=pdf]")
	same(t, "%PDF-", downloaded("lesson.pdf")[:5])

	a.Do(chromedp.EmulateViewport(360, 740))
	a.Wait(`document.documentElement.scrollWidth <= innerWidth`)
	same(t, nil, a.Problems())
	for _, url := range a.Requests() {
		if !strings.Contains(url, a.server.listener.Addr().String()) {
			t.Errorf("the page asked for %s", url)
		}
	}
}

// This times from Shift-Enter until the frame that shows the result has been painted.
func BenchmarkEditInChromium(b *testing.B) {
	a := visit(builtIn(b))
	edit := 0
	for b.Loop() {
		edit++
		e2e.Eval[bool](a.Browser, fmt.Sprintf(`new Promise((shown) => {
			const cell = document.querySelector("[data-kind=code]"), box = cell.querySelector("textarea");
			box.value += "\nprint('edit', %d)";
			box.dispatchEvent(new Event("input", {bubbles: true}));
			new MutationObserver(() => requestAnimationFrame(() => setTimeout(shown, 0, true))).observe(cell.querySelector(".nb-output"), {childList: true});
			box.dispatchEvent(new KeyboardEvent("keydown", {key: "Enter", shiftKey: true, bubbles: true}));
		})`, edit))
	}
	a.sees(".nb-output", fmt.Sprint("edit ", edit))
}

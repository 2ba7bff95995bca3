//go:build e2e

package e2e

import (
	"context"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

// patience is how long one action may take, on a busy machine.
const patience = 90 * time.Second

// A Browser is a headless Chromium with one tab. Its methods fail the test on any error.
type Browser struct {
	// Context is the tab, for calling chromedp directly.
	Context context.Context

	t        testing.TB
	mutex    sync.Mutex
	requests []string
	problems []string
}

// Chromium starts the chromium on PATH with an empty profile, and closes it when the test ends.
func Chromium(t testing.TB) *Browser {
	t.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(Tool(t, "chromium")),
		chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), // root cannot use the sandbox
		chromedp.WindowSize(1280, 900),
		chromedp.StartTimeout(patience),
	)
	allocator, stop := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(stop)
	tab, closeTab := chromedp.NewContext(allocator)
	t.Cleanup(closeTab)

	browser := &Browser{Context: tab, t: t}
	if err := chromedp.Listen(tab, browser.record); err != nil {
		t.Fatalf("starting Chromium: %v", err)
	}
	return browser
}

func (b *Browser) record(event any) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	switch event := event.(type) {
	case *network.EventRequestWillBeSent:
		if !strings.HasPrefix(event.Request.URL, "data:") {
			b.requests = append(b.requests, event.Request.URL)
		}
	case *runtime.EventExceptionThrown:
		problem := event.ExceptionDetails.Text
		if thrown := event.ExceptionDetails.Exception; thrown != nil {
			problem = thrown.Description
		}
		b.problems = append(b.problems, problem)
	case *runtime.EventConsoleAPICalled:
		if event.Type == "error" || event.Type == "warning" {
			problem := "console." + string(event.Type) + ":"
			for _, argument := range event.Args {
				problem += " " + string(argument.Value) + argument.Description
			}
			b.problems = append(b.problems, problem)
		}
	case *log.EventEntryAdded:
		if event.Entry.Level == "error" {
			b.problems = append(b.problems, event.Entry.Text)
		}
	}
}

// Requests lists every address that the tab has asked for, the pages themselves included.
func (b *Browser) Requests() []string {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	return slices.Clone(b.requests)
}

// Problems lists the console's errors and warnings, and uncaught exceptions.
func (b *Browser) Problems() []string {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	return slices.Clone(b.problems)
}

// Do runs chromedp actions in order.
func (b *Browser) Do(actions ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	Run(b, chromedp.Steps(actions...))
}

// Wait returns once a JavaScript expression is truthy.
func (b *Browser) Wait(expression string) {
	b.t.Helper()
	Run(b, chromedp.Poll[chromedp.Void](expression,
		chromedp.WithPollingInterval(20*time.Millisecond), chromedp.WithPollingTimeout(patience/2)))
}

// Run runs one chromedp action and returns its result.
func Run[T any](b *Browser, action chromedp.Action[T]) T {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.Context, patience)
	defer cancel()
	result, err := chromedp.Run(ctx, action)
	if err != nil {
		b.t.Fatalf("Chromium: %v\nconsole: %q", err, b.Problems())
	}
	return result
}

// Eval returns the value of a JavaScript expression, waiting for it if it is a promise.
func Eval[T any](b *Browser, expression string) T {
	b.t.Helper()
	return Run(b, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
}

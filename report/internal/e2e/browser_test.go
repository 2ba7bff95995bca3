//go:build e2e

package e2e

import (
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

// Other tests rely on Problems, Requests and Violations being empty, so they must be able to fill.
func TestE2EBrowserNoticesFaults(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		_, _ = io.WriteString(w, `<!doctype html><img src="/picture"><script>console.error("logged"); throw new Error("thrown")</script>`)
	}))
	defer server.Close()
	browser := Chromium(t)
	browser.Do(chromedp.Navigate(server.URL))
	browser.Wait(`document.images[0].complete`)

	problems := strings.Join(browser.Problems(), "\n")
	if !strings.Contains(problems, "logged") || !strings.Contains(problems, "thrown") {
		t.Errorf("problems: %s", problems)
	}
	if violations := strings.Join(browser.Violations(), "\n"); !strings.Contains(violations, "image-alt") {
		t.Errorf("violations: %s", violations)
	}
	if !slices.Contains(browser.Requests(), server.URL+"/picture") {
		t.Errorf("requests: %q", browser.Requests())
	}
}

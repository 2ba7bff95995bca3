package serve

import (
	"archive/zip"
	"bytes"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"example.com/queens/report"
	"example.com/queens/templates"
)

// The tests' lessons run in a real child, which is this binary again.
func TestMain(m *testing.M) {
	if slices.Contains(os.Args, "be-the-child") {
		if report.ServeSupervisor() != nil {
			os.Exit(1)
		}
		return
	}
	m.Run()
}

const sample = "---\ntitle: Sums\n---\n\nFirst words.\n\n~~~{Starlark}  \nx = 6\nx * 7\n~~~\n\n\n\nLast words: `{starlark} x`."

// A page plays the browser's part.
type page struct {
	t      testing.TB
	server *Server
	path   string
	opened
}

func openPage(t testing.TB, name, text string) *page {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	must(t, os.WriteFile(path, []byte(text), 0o600))
	lesson, err := report.OpenLesson(path)
	must(t, err)
	return openLesson(t, lesson)
}

func openLesson(t testing.TB, lesson report.Lesson) *page {
	t.Helper()
	supervisor := report.Supervisor{Command: []string{os.Args[0], "be-the-child"}, Timeout: time.Minute}
	server, err := New(Options{Lesson: lesson, Build: supervisor.Build})
	must(t, err)
	must(t, server.Listen(0))
	ended := make(chan error)
	go func() { ended <- server.Serve(t.Context()) }()
	t.Cleanup(func() { must(t, <-ended) })
	p := &page{t: t, server: server, path: lesson.Name}
	p.merge()
	return p
}

func post[Body any](ctx context.Context, p *page, route string, body Body) *httptest.ResponseRecorder {
	response := httptest.NewRecorder()
	p.server.ServeHTTP(response, httptest.NewRequestWithContext(ctx, http.MethodPost, p.server.URL()+route, bytes.NewReader(marshal(body))))
	return response
}

func ask[Reply, Body any](p *page, route string, body Body) (reply Reply) {
	p.t.Helper()
	response := post(p.t.Context(), p, route, body)
	if response.Code != http.StatusOK {
		p.t.Fatalf("%s: %d %s", route, response.Code, response.Body)
	}
	must(p.t, json.Unmarshal(response.Body.Bytes(), &reply))
	return reply
}

func (p *page) merge()   { p.t.Helper(); p.opened = ask[opened](p, "merge", p.draft) }
func (p *page) save()    { p.t.Helper(); p.opened = ask[opened](p, "save", p.draft) }
func (p *page) run() ran { p.t.Helper(); return ask[ran](p, "run", p.draft) }

func (p *page) refused(route string, status int, message string) {
	p.t.Helper()
	if response := post(p.t.Context(), p, route, p.draft); response.Code != status || !strings.Contains(response.Body.String(), message) {
		p.t.Fatalf("%s: got %d %s, want %d with %q", route, response.Code, response.Body, status, message)
	}
}

func (p *page) inFile() string {
	p.t.Helper()
	data, err := os.ReadFile(p.path)
	must(p.t, err)
	return string(data)
}

// editElsewhere saves as many editors do, by renaming a new file over the old.
func (p *page) editElsewhere(old, now string) {
	p.t.Helper()
	must(p.t, os.WriteFile(p.path+".new", []byte(strings.Replace(p.inFile(), old, now, 1)), 0o600))
	must(p.t, os.Rename(p.path+".new", p.path))
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func same[T any](t testing.TB, want, got T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Fatalf("-want +got:\n%s", diff)
	}
}

func wantOutputs(t *testing.T, result ran, want ...string) {
	t.Helper()
	same(t, len(want), len(result.Outputs))
	for i, output := range result.Outputs {
		got := "not reached"
		if output != nil {
			got = *output
		}
		if !strings.Contains(got, want[i]) || want[i] == "" && got != "" {
			t.Errorf("cell %d shows %q, want %q", i, got, want[i])
		}
	}
}

func TestOnlyItsOwnPageIsAnswered(t *testing.T) {
	p := openPage(t, "my.md", sample)
	must(t, os.WriteFile(filepath.Join(filepath.Dir(p.path), "notes.txt"), []byte("private"), 0o600))
	address, own := p.server.URL(), "http://"+p.server.listener.Addr().String()
	if !strings.HasPrefix(address, "http://127.0.0.1:") {
		t.Fatal(address)
	}
	for _, c := range []struct {
		url, host, origin string
		want              int
	}{
		{url: address, want: 200},
		{url: address + "main.js", origin: own, want: 200},
		{url: address + "notebook.css", host: "localhost:9000", want: 200},
		{url: own + "/", want: 403},
		{url: own + "/main.js", want: 403},
		{url: address[:len(address)-2] + "/", want: 403},
		{url: address, host: "elsewhere.invalid", want: 403},
		{url: address, host: "localhost.elsewhere.invalid", want: 403},
		{url: address, origin: "http://elsewhere.invalid", want: 403},
		{url: address, origin: "http://127.0.0.1:1", want: 403},
		{url: address, origin: "null", want: 403},
		{url: address + "notes.txt", want: 404},
		{url: address + "my.md", want: 404},
		{url: address + "%2e%2e/notes.txt", want: 404},
		{url: address + "save", want: 405},
		{url: p.server.TicketURL(), want: 303},
		{url: p.server.TicketURL(), want: 403},
	} {
		request, response := httptest.NewRequest(http.MethodGet, c.url, nil), httptest.NewRecorder()
		if c.host != "" {
			request.Host = c.host
		}
		request.Header.Set("Origin", c.origin)
		if p.server.ServeHTTP(response, request); response.Code != c.want {
			t.Errorf("%+v: got %d", c, response.Code)
		}
	}
}

func TestEachCellGetsItsOwnOutput(t *testing.T) {
	p := openPage(t, "my.md", sample)
	p.Cells = slices.Insert(p.Cells, 2, cell{Kind: prose, Source: "A neighbour.", From: -1}, cell{Kind: prose, From: -1})
	result := p.run()
	wantOutputs(t, result, "<h1>Sums", "First words", "A neighbour", "", "42", "Last words: 6.")
	if strings.Contains(*result.Outputs[1], "neighbour") || strings.Contains(*result.Outputs[4], "* 7") {
		t.Error("a cell shows more than its output")
	}
}

func TestAnErrorIsPlacedInItsCell(t *testing.T) {
	p := openPage(t, "my.md", sample)
	p.Cells[2].Source = "x = 6\nclaim(x == 7, 'x is seven')"
	result := p.run()
	wantOutputs(t, result, "Sums", "First words", "not reached", "not reached")
	if f := result.Fault; f.Cell != 2 || f.Line != 2 || !strings.Contains(f.Message, "x is seven") {
		t.Errorf("%+v", f)
	}
	p.Cells[0].Source += "\ntoc: maybe"
	same(t, &fault{0, 2, "toc takes true or false"}, p.run().Fault)
}

func TestARunawayCellLeavesTheServerUp(t *testing.T) {
	p := openPage(t, "my.md", sample)
	p.Cells[2].Source = "while True: pass"
	stop, cancel := context.WithTimeout(t.Context(), 100*time.Millisecond)
	defer cancel()
	same(t, http.StatusUnprocessableEntity, post(stop, p, "run", p.draft).Code)

	p.Cells[2].Source = "x = [0] * 1000000000"
	same(t, 2, p.run().Fault.Cell)
	p.Cells[2].Source = "x = 1"
	same(t, nil, p.run().Fault)
}

func TestSaveKeepsTheRestByteForByte(t *testing.T) {
	text := "\uFEFF" + strings.ReplaceAll(sample, "\n", "\r\n")
	p := openPage(t, "my.md", text)
	before, err := os.Stat(p.path)
	must(t, err)
	p.Cells[2].Source = "x = 6\nx * 8"
	p.save()
	same(t, strings.Replace(text, "* 7", "* 8", 1), p.inFile())
	after, err := os.Stat(p.path)
	must(t, err)
	same(t, before.Mode(), after.Mode())
	entries, err := os.ReadDir(filepath.Dir(p.path))
	must(t, err)
	same(t, 1, len(entries))
}

func TestSaveNeverOverwritesAChange(t *testing.T) {
	p := openPage(t, "my.md", sample)
	p.Cells[2].Source = "x = 1"
	p.editElsewhere("First", "Other")
	p.refused("save", http.StatusConflict, "changed on disk")
	p.merge()
	p.save()
	same(t, strings.NewReplacer("First", "Other", "x = 6\nx * 7", "x = 1").Replace(sample), p.inFile())

	p.Cells[2].Source = "x = 2"
	p.editElsewhere("x = 1", "x = 3")
	p.merge()
	same(t, cell{code, "x = 2", 2, true}, p.Cells[2])
	p.refused("save", http.StatusConflict, "changed on disk")
}

func TestAFileThatCannotBeReadIsNotOverwritten(t *testing.T) {
	p := openPage(t, "my.md", sample)
	p.Cells[2].Source = "x = 1"
	p.editElsewhere("First", "caf\xe9")
	p.refused("save", http.StatusUnprocessableEntity, "my.md:5:4: the bytes here are not valid text")
	same(t, strings.Replace(sample, "First", "caf\xe9", 1), p.inFile())
	same(t, nil, p.run().Fault)
}

func TestWatchSeesARenameAndARemoval(t *testing.T) {
	p := openPage(t, "my.md", sample)
	p.editElsewhere("First", "Other")
	state := ask[fileState](p, "watch", fileState{Version: p.Version})
	same(t, fileState{Version: digest([]byte(p.inFile()))}, state)

	p.merge()
	time.AfterFunc(20*time.Millisecond, func() { os.Remove(p.path) })
	if state = ask[fileState](p, "watch", state); state.Version != p.Version || !strings.Contains(state.Trouble, "no longer on disk") {
		t.Fatal(state)
	}
	p.save()
	same(t, strings.Replace(sample, "First", "Other", 1), p.inFile())
}

func TestALessonWithNoFileIsOnlyDownloaded(t *testing.T) {
	p := openLesson(t, report.Lesson{Name: "lesson.md", Data: []byte(sample)})
	same(t, false, p.OnDisk)
	p.refused("save", http.StatusUnprocessableEntity, "no file")
	p.Cells[1].Source = "Mine."
	same(t, strings.Replace(sample, "First words.", "Mine.", 1), post(t.Context(), p, "download/source", p.draft).Body.String())
}

func TestEveryFormatDownloads(t *testing.T) {
	p := openPage(t, "ферзи 1.md", sample)
	p.Cells[2].Source = "#| label: fig-one\nx = 1\nboard('2413')"
	const stem = "%D1%84%D0%B5%D1%80%D0%B7%D0%B8%201"
	for format, want := range map[string][2]string{
		"pdf":     {".pdf", "%PDF-"},
		"html":    {".html", "<!doctype html>"},
		"ipynb":   {".ipynb", "{"},
		"md":      {"-markdown.zip", "figures/fig-one.svg report.md "},
		"figures": {"-figures.zip", "figures/fig-one.pdf figures/fig-one.png figures/fig-one.svg "},
	} {
		response := post(t.Context(), p, "download/"+format, p.draft)
		same(t, stem+want[0], response.Header().Get("File-Name"))
		got := response.Body.String()
		if archive, err := zip.NewReader(strings.NewReader(got), int64(len(got))); err == nil {
			got = ""
			for _, file := range archive.File {
				entry, err := file.Open()
				must(t, err)
				_, err = io.ReadAll(entry) // which checks its sum
				must(t, err)
				got += file.Name + " "
			}
		}
		if !strings.HasPrefix(got, want[1]) {
			t.Errorf("%s: %.80q", format, got)
		}
	}
	p.refused("download/docx", http.StatusUnprocessableEntity, "unknown format")
}

func TestCellsThatDoNotFitAreRefused(t *testing.T) {
	p := openPage(t, "my.md", sample)
	for _, p.Cells = range [][]cell{nil, {{Kind: code}}, {{Kind: front}, {Kind: code, From: 9}}, {{Kind: front}, {Kind: "poem"}}} {
		p.refused("save", http.StatusUnprocessableEntity, "do not fit")
	}
	same(t, sample, p.inFile())
}

func builtIn(t testing.TB) *page {
	return openLesson(t, report.Lesson{Name: "lesson.md", Data: []byte(templates.Lesson)})
}

// This times the server's share of an edit: BenchmarkEditInChromium adds the page's.
func BenchmarkEditOnTheServer(b *testing.B) {
	p := builtIn(b)
	for b.Loop() {
		p.Cells[1].Source += "\n# edited"
		same(b, nil, p.run().Fault)
	}
}

package serve

import (
	"slices"
	"strings"
	"testing"

	"example.com/queens/report"
)

const jupyterSample = `{
 "cells": [
  {"cell_type": "markdown", "id": "a", "metadata": {}, "source": "Odd \u0073pacing <kept>"},
  {
   "cell_type": "code",
   "execution_count": 3,
   "id": "b",
   "metadata": {
    "custom": 1.50
   },
   "outputs": [{"output_type": "stream", "name": "stdout", "text": "1\n"}],
   "source": [
    "print(1)"
   ]
  }
 ],
 "metadata": {"kernelspec": {"name": "queens"}},
 "nbformat": 4,
 "nbformat_minor": 5
}
`

func TestANotebookKeepsAllButWhatWasEdited(t *testing.T) {
	for _, lineEnd := range []string{"\n", "\r\n"} {
		text := strings.ReplaceAll(jupyterSample, "\n", lineEnd)
		p := openPage(t, "my.IPYNB", text)
		p.save()
		same(t, text, p.inFile())

		p.Cells[1].Source = "x = 1 < 2\nx"
		wantOutputs(t, p.run(), "Odd spacing &lt;kept&gt;", "True")
		p.save()
		want := strings.NewReplacer(
			`: 3,`, `: null,`,
			`[{"output_type": "stream", "name": "stdout", "text": "1\n"}]`, `[]`,
			`"print(1)"`, `"x = 1 < 2\n",`+lineEnd+`    "x"`)
		same(t, want.Replace(text), p.inFile())
	}
}

func TestCellsAddedToANotebookHaveTheirOwnIDs(t *testing.T) {
	p := openPage(t, "my.ipynb", jupyterSample)
	for range 2 {
		p.Cells = slices.Insert(p.Cells, 1, cell{Kind: code, From: -1}, cell{Kind: code, Source: "\noops", From: -1})
		if f := p.run().Fault; f.Cell != 2 || f.Line != 2 {
			t.Fatalf("%+v", f)
		}
		p.save()
	}
	ids := map[string]bool{}
	for _, after := range strings.Split(p.inFile(), `"id": `)[1:] {
		id, _, _ := strings.Cut(after, ",")
		ids[id] = true
	}
	same(t, 6, len(ids))
}

func TestABrokenNotebookDoesNotOpen(t *testing.T) {
	_, err := New(Options{Lesson: report.Lesson{Name: "my.ipynb", Data: []byte(jupyterSample[:100])}})
	if err == nil || !strings.Contains(err.Error(), "not valid JSON") {
		t.Fatal(err)
	}
}

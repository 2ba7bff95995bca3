package report_test

import (
	"fmt"
	"strings"
	"testing"

	"example.com/queens/report"
)

func TestQuestionsDrawTheSameNumbersWithAndWithoutAnswers(t *testing.T) {
	start := "---\nparams: {seed: 1, answers: false}\n---\n" + cell("dice = random(seed)", "def pick(): return dice.randint(1, 8)") + "\n"
	const question = "\n\n::: {.exercise}\nStart at ´{starlark} pick()´.\n:::\n"
	inAnswer := func(code string) string {
		return "::: {.exercise}\nAsk.\n\n::: {.answer}\n" + cell(code) + "\n:::\n:::"
	}
	worksheet, student := report.Job{Variants: &report.Variants{Copies: 3}}, report.Job{Student: true}
	for _, test := range []struct {
		job   report.Job
		text  string
		place string // of the fault
	}{
		{worksheet, cell("if answers: dice.choice([1, 2])") + question, "a.md:6:25"},
		{worksheet, cell("if answers: pick()") + question, "a.md:6:25"},
		{worksheet, cell("for i in range(3):", "    dice.random()", "    if answers: pick()"), "a.md:10:10"},
		{worksheet, "One [´{starlark} pick()´]{.answer}, then ´{starlark} pick()´.", "a.md:6:25"},
		{student, "One [é\n´{starlark} pick()´]{.answer}, then ´{starlark} pick()´.", "a.md:6:25"},
		{worksheet, cell("for i in range(2):", "    [dice.random() for j in range(500)]", "    if answers: pick()"), "a.md:10:11"},
		{worksheet, cell("if answers: pick()", "max([[1], [2]], key=dice.choice)"), "a.md:10:1"},
		{student, inAnswer("pick()") + question, "a.md:6:25"},
		{worksheet, question + cell("if answers: pick()"), ""},
		{worksheet, cell("if answers: random(seed).random()") + question, ""},
		{worksheet, cell("x = pick() if answers else -pick()") + question, ""},
		{worksheet, cell("fixed = random(0)", "for i in range(variant): fixed.random()", "fixed.random()") + question, ""},
		{student, question + inAnswer("pick()"), ""},
		{student, question + strings.Join(numbered(checked("def f¤(): return pick()"), 1), "\n\n"), ""},
	} {
		test.job.Lesson = typed(start + test.text)
		_, err := report.Build(t.Context(), test.job)
		if (err == nil) != (test.place == "") || err != nil && !strings.HasPrefix(err.Error(), test.place+": this gives one random number") {
			t.Errorf("got %v, want a fault at %q, from\n%s", err, test.place, test.job.Lesson.Data)
		}
	}
}

func TestReplacedWorksheetsCanBeMadeAgain(t *testing.T) {
	held := map[string]string{}
	build := func(seed int64, copies int, params ...report.Param) string {
		output, err := report.Build(t.Context(), report.Job{Lesson: typed("Ask."), Params: params, Siblings: held, Variants: &report.Variants{Seed: seed, Copies: copies}})
		if err != nil {
			t.Fatal(err)
		}
		held["answers.pdf"] = output.Files["answers.pdf"].Source
		return fmt.Sprint(output.Notices)
	}
	for i, test := range [][2]string{
		{build(7, 2), "[]"},
		{build(7, 3, report.Param{Name: "n", Literal: "8"}), "[]"}, // the earlier variants stay as they were
		{build(7, 3, report.Param{Name: "n", Literal: "6"}), "--seed 7 --n 8 --copies 3 makes them again"},
		{build(1, 1), "--seed 7 --n 6 --copies 3 makes them again"},
	} {
		if !strings.Contains(test[0], test[1]) {
			t.Errorf("build %d notes %s, want %s", i+1, test[0], test[1])
		}
	}
}

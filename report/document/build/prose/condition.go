package prose

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"

	"example.com/queens/report/source"
)

// The classes that decide whether something is printed.
const (
	hiddenClass  = "content-hidden"
	visibleClass = "content-visible"
	unseenClass  = "hidden" // Quarto's place for the definitions of macros
)

func isCondition(class string) bool {
	return class == hiddenClass || class == visibleClass || class == unseenClass
}

// formatNames gives the names that each of our formats answers to in when-format, and under "" those of other tools.
func formatNames() map[string]string {
	return map[string]string{
		"html":   "html html:js html4 html5",
		"pdf":    "pdf latex",
		"md":     "md markdown gfm commonmark commonmark_x",
		"ipynb":  "ipynb",
		"slides": "slides revealjs beamer html html:js",
		"":       "pptx docx odt rtf epub typst context jats asciidoc rst org plain dashboard email hugo hugo-md docusaurus docusaurus-md confluence",
	}
}

// judge reports whether the attributes have a condition, and whether it hides what they belong to.
func (r *Redactor) judge(attributes Attributes, typed string) (conditional, hides bool, err error) {
	for _, class := range attributes.Classes {
		if nearest := source.Nearest(class, []string{hiddenClass, visibleClass}); nearest != "" && nearest != class {
			return false, false, attributes.At.Errorf("unknown class %q; did you mean .%s?", "."+class, nearest)
		}
	}
	conditional = slices.ContainsFunc(attributes.Classes, isCondition) || attributes.isUnseen()
	holds := true
	for _, key := range slices.Sorted(maps.Keys(attributes.Values)) {
		isTest := strings.HasPrefix(key, "when") || strings.HasPrefix(key, "unless") || source.Nearest(key, []string{"when-format", "unless-format"}) != ""
		switch {
		case !isTest:
			continue
		case !conditional:
			return false, false, attributes.At.Errorf("%s needs .%s or .%s beside it", key, visibleClass, hiddenClass)
		case key != "when-format" && key != "unless-format":
			return false, false, attributes.At.Errorf("cannot tell whether %s holds, and so whether to print this; the conditions are when-format and unless-format", key)
		case strings.Count(strings.ToLower(typed), key+"=") > 1:
			return false, false, attributes.At.Errorf("%s is given twice; give it one format", key)
		}
		matches, err := r.isFormat(attributes.Values[key].Text, attributes.At)
		if err != nil {
			return false, false, err
		}
		holds = holds && matches == (key == "when-format")
	}
	has := func(class string) bool { return slices.Contains(attributes.Classes, class) }
	return conditional, attributes.isUnseen() || has(hiddenClass) && holds || has(visibleClass) && !holds, nil
}

func (r *Redactor) isFormat(name string, at source.Position) (bool, error) {
	r.AskedFormat = true
	names := formatNames()
	answers := func(list string) bool { return slices.Contains(strings.Fields(list), strings.ToLower(name)) }
	if !slices.ContainsFunc(slices.Collect(maps.Values(names)), answers) {
		return false, at.Errorf("cannot tell whether to print this, since the format %q is unknown; ours are html, pdf, markdown, ipynb and slides", name)
	}
	return answers(names[cmp.Or(r.Format, "html")]), nil
}

// mayHaveCondition is a quick test that most text fails.
func mayHaveCondition(text string) bool {
	if !strings.Contains(text, "{") {
		return false
	}
	text = strings.ToLower(text)
	return strings.Contains(text, ".content") || strings.Contains(text, "."+unseenClass) || strings.Contains(text, "-format=") || strings.Contains(text, "-profile=") ||
		strings.Contains(text, "visibility=") || strings.Contains(text, "style=") && unseenStyle().MatchString(text)
}

var (
	unseenStyle = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?i)\bdisplay *: *none|\bvisibility *: *hidden`) })
	answerClass = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?i)[{\s]\.(answer|solution)s?(\s|\}|$)`) })
)

func (a Attributes) isUnseen() bool {
	style, hasStyle := a.Values["style"]
	return slices.Contains(a.Classes, unseenClass) || hasStyle && unseenStyle().MatchString(style.Text)
}

func (r *Redactor) mayHide(text string) bool {
	return mayHaveCondition(text) || r.HidesMarked && strings.Contains(text, "{") && answerClass().MatchString(text)
}

func (r *Redactor) isMarked(attributes Attributes) bool {
	return r.HidesMarked && answerClass().MatchString(" ."+strings.Join(attributes.Classes, " ."))
}

// spans carries out the conditions in running text, as in [this]{.content-hidden}. One on anything else is an error.
func (r *Redactor) spans(text string, at source.Position) (string, error) {
	if !r.mayHide(text) {
		return text, nil
	}
	var out []byte
	var code codeSpans
	var open []int                                              // where each unclosed [ is in out
	closed := -1                                                // where the [ is that the byte just before has closed
	lastCommentEnd, placed := strings.LastIndex(text, "-->"), 0 // placed is the offset that at names
	for i := 0; i < len(text); {
		rest, length, opener := text[i:], 1, closed
		closed = -1
		switch rest[0] {
		case '\\':
			length = min(2, len(rest))
		case '`':
			length = code.length(rest)
		case '<':
			if strings.HasPrefix(rest, "<!--") && i < lastCommentEnd {
				length = strings.Index(rest, "-->") + len("-->")
			}
		case '$':
			length = max(1, formulaLength(rest))
		case '[':
			open = append(open, len(out))
		case ']':
			if last := len(open) - 1; last >= 0 {
				closed, open = open[last], open[:last]
			}
		case '{':
			typed := rest[:wordLength(rest[:min(len(rest), maxBraces)], "}")]
			if !r.mayHide(typed) {
				break
			}
			at, placed = advance(at, text[placed:i]), i
			attributes, ok := readAttributes(Span{Source: Source{Text: strings.ReplaceAll(typed, "\n", " "), At: at}}, 1, len(typed))
			conditional, hides, err := r.judge(attributes, typed)
			isAnswer := r.isMarked(attributes)
			switch {
			case err != nil:
				return "", err
			case !ok || (conditional || isAnswer) && (opener < 0 || !strings.HasPrefix(rest[len(typed):], "}")):
				return "", at.Errorf("a condition cannot be carried out here; write it as in [text]{.%s}, or on a div, fence or # heading", hiddenClass)
			case isAnswer && !hides:
				out, i = append(r.replaceSpan(out, opener, true), blankToFill...), i+len(typed)+1
				continue
			case conditional:
				out, i = r.replaceSpan(out, opener, hides), i+len(typed)+1
				continue
			}
		}
		out, i = append(out, rest[:length]...), i+length
	}
	return string(out), nil
}

const blankToFill = `\_\_\_\_\_\_\_\_`

// replaceSpan takes the brackets off the span that ends out, or removes it whole.
func (r *Redactor) replaceSpan(out []byte, start int, hides bool) []byte {
	inside := string(out[start+1 : len(out)-1])
	if hides {
		r.Removed = append(r.Removed, inside)
		inside = strings.Repeat("\n", strings.Count(inside, "\n"))
		if inside != "" {
			inside = "<!--" + inside + "-->" // keeps later lines at their numbers
		}
	}
	return append(out[:start], inside...)
}

// RefuseConditions is for text such as a title or caption, which is published as it was typed.
func RefuseConditions(text string, at source.Position) error {
	if kept, err := new(Redactor).spans(text, at); err != nil || kept != text {
		return at.Errorf("a condition such as .%s cannot be carried out in a title, caption or other setting", hiddenClass)
	}
	return nil
}

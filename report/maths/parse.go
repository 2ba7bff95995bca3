package maths

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// maxDepth is how deeply groups may nest.
const maxDepth = 32

// Parse reads a formula, without its dollar signs. It returns nil if any part is beyond it.
func Parse(tex string) Node {
	p := parser{rest: tex}
	row := p.row("")
	if p.failed || len(row) == 0 {
		return nil
	}
	return simplest(row)
}

type parser struct {
	rest    string
	depth   int
	upright bool // within \mathrm
	failed  bool
}

// fail also ends every loop, by leaving nothing to read.
func (p *parser) fail() Node {
	p.failed, p.rest = true, ""
	return Row{}
}

// peek returns the next command or character, or "" at the end.
func (p *parser) peek() string {
	p.rest = strings.TrimLeftFunc(p.rest, unicode.IsSpace)
	name, isCommand := strings.CutPrefix(p.rest, `\`)
	length := len(name) - len(strings.TrimLeftFunc(name, isASCIILetter))
	if !isCommand || length == 0 {
		_, length = utf8.DecodeRuneInString(name)
	}
	return p.rest[:len(p.rest)-len(name)+length]
}

func (p *parser) next() string {
	token := p.peek()
	p.rest = p.rest[len(token):]
	return token
}

// row reads up to and including the token that ends it.
func (p *parser) row(end string) Row {
	row := Row{}
	var above Node // what came before \choose
	for p.peek() != end && !p.failed {
		if p.peek() == `\choose` && above == nil {
			p.next()
			above, row = simplest(row), Row{}
			continue
		}
		node := p.scripts(p.base())
		// A sign with nothing to its left belongs to what follows, as in −1.
		if symbol, ok := node.(Symbol); ok && symbol.Role == Operator && !endsInOperand(row) {
			node = Symbol{symbol.Text, Sign}
		}
		row = append(row, node)
	}
	p.next()
	// One with nothing to its right has no second operand either, as in x^{2+}.
	if last := len(row) - 1; last > 0 {
		if symbol, ok := row[last].(Symbol); ok && symbol.Role == Operator {
			row[last] = Symbol{symbol.Text, Sign}
		}
	}
	if above != nil {
		return Row{Fraction{above, simplest(row), true}}
	}
	return row
}

func endsInOperand(row Row) bool {
	if len(row) == 0 {
		return false
	}
	switch last := row[len(row)-1].(type) {
	case Space:
		return endsInOperand(row[:len(row)-1])
	case Scripts:
		return endsInOperand(Row{last.Base})
	case Symbol:
		if last.Role == Sign {
			return !strings.Contains("([{⟨⌊⌈−+±/", last.Text)
		}
		return last.Role == Variable || last.Role == Number || last.Role == Word
	}
	return true
}

// base reads what scripts attach to, which unlike an argument may be a number of several digits.
func (p *parser) base() Node {
	token := p.peek()
	if token == "^" || token == "_" {
		return Row{}
	}
	length := 0
	for {
		rest := strings.TrimLeft(p.rest[length:], digits)
		length = len(p.rest) - len(rest)
		separator := 0
		for _, mark := range []string{".", "{,}"} {
			if after, ok := strings.CutPrefix(rest, mark); ok && length > 0 && strings.TrimLeft(after, digits) != after {
				separator = len(mark)
			}
		}
		if length += separator; separator == 0 {
			break
		}
	}
	if length == 0 {
		return p.argument()
	}
	number := strings.ReplaceAll(p.rest[:length], "{,}", ",")
	p.rest = p.rest[length:]
	return Symbol{number, Number}
}

const digits = "0123456789"

func (p *parser) scripts(base Node) Node {
	scripts := Scripts{Base: base}
	for {
		var script *Node
		switch p.peek() {
		case "^":
			script = &scripts.Super
		case "_":
			script = &scripts.Sub
		case `\limits`, `\nolimits`:
			p.next()
			continue
		default:
			if symbol, _ := scripts.Super.(Symbol); symbol.Text == "∘" && scripts.Sub == nil {
				return Row{base, Symbol{"°", Sign}}
			}
			if scripts.Sub == nil && scripts.Super == nil {
				return base
			}
			return scripts
		}
		if p.next(); *script != nil {
			return p.fail()
		}
		*script = simplest(Row{p.argument()})
	}
}

// argument reads one character, group or command.
func (p *parser) argument() Node {
	if p.depth++; p.depth > maxDepth {
		return p.fail()
	}
	defer func() { p.depth-- }()
	token := p.next()
	switch token {
	case "{":
		// Braces take the space from around a sign, as in 1{,}000.
		node := simplest(p.row("}"))
		if symbol, ok := node.(Symbol); ok && (symbol.Role == Relation || symbol.Role == Punctuation) {
			return Symbol{symbol.Text, Sign}
		}
		return node
	case `\frac`, `\dfrac`, `\tfrac`:
		return Fraction{Above: p.argument(), Below: p.argument()}
	case `\binom`, `\dbinom`, `\tbinom`:
		return Fraction{Above: p.argument(), Below: p.argument(), Binomial: true}
	case `\sqrt`:
		if p.peek() == "[" {
			return p.fail()
		}
		return Root{p.argument()}
	case `\text`, `\textrm`, `\mbox`:
		return p.text(Word)
	case `\operatorname`:
		return p.text(Function)
	case `\mathrm`, `\mathit`:
		defer func(was bool) { p.upright = was }(p.upright)
		p.upright = token == `\mathrm`
		return p.argument()
	case `\mathbb`:
		letter, _ := p.argument().(Symbol)
		return p.symbol(`\mathbb ` + letter.Text)
	case `\not`:
		return p.symbol(`\not ` + p.next())
	case `\pmod`:
		return Row{Space(0.5), Symbol{"(", Sign}, Symbol{"mod", Word}, Space(0.3), p.argument(), Symbol{")", Sign}}
	case `\left`:
		row := p.bracket()
		row = append(row, p.row(`\right`)...)
		return append(row, p.bracket()...)
	case `\big`, `\Big`, `\bigl`, `\bigr`, `\Bigl`, `\Bigr`:
		return simplest(p.bracket())
	case `\displaystyle`, `\textstyle`:
		return Space(0)
	}
	return p.symbol(token)
}

// bracket reads what follows \left or \right, where a full stop is no bracket.
func (p *parser) bracket() Row {
	token := p.next()
	if token == "." {
		return Row{}
	}
	symbol, ok := p.symbol(token).(Symbol)
	if !ok || symbol.Role != Sign {
		p.fail()
	}
	return Row{symbol}
}

// text reads words in braces, with their spaces.
func (p *parser) text(role Role) Node {
	if p.next() != "{" {
		return p.fail()
	}
	var words strings.Builder
	for i := 0; i < len(p.rest); i++ {
		c := p.rest[i]
		switch c {
		case '}':
			p.rest = p.rest[i+1:]
			if words.Len() == 0 {
				return Row{}
			}
			return Symbol{words.String(), role}
		case '{', '$':
			return p.fail()
		case '\\':
			if i++; i == len(p.rest) || !strings.Contains(`{}$%&#_ `, p.rest[i:i+1]) {
				return p.fail()
			}
			c = p.rest[i]
		case '~', '\n':
			c = ' '
		}
		words.WriteByte(c)
	}
	return p.fail()
}

func (p *parser) symbol(token string) Node {
	if node, ok := symbols()[token]; ok {
		return node
	}
	r, _ := utf8.DecodeRuneInString(token)
	switch {
	case unicode.IsLetter(r) && p.upright:
		return Symbol{token, Word}
	case unicode.IsLetter(r):
		return Symbol{token, Variable}
	case unicode.IsNumber(r):
		return Symbol{token, Number}
	case r >= utf8.RuneSelf && r != utf8.RuneError && unicode.IsGraphic(r), r == '"', r == '@', r == '`':
		return Symbol{token, Sign}
	}
	return p.fail()
}

// simplest unwraps a row of one, where an operator has nothing to stand between.
func simplest(row Row) Node {
	if len(row) != 1 {
		return row
	}
	if symbol, ok := row[0].(Symbol); ok && symbol.Role == Operator {
		return Symbol{symbol.Text, Sign}
	}
	return row[0]
}

func isASCIILetter(r rune) bool { return r < utf8.RuneSelf && unicode.IsLetter(r) }

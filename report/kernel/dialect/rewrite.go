package dialect

import (
	"slices"

	"go.starlark.net/syntax"
)

// maxNesting keeps a chain such as 1 + 1 + … from overflowing Go's stack in Starlark's compiler.
const maxNesting = 2000

// A rewriter puts guards round the operands that need them, and finds the
// few Python habits that parse but would mislead.
type rewriter struct {
	depth int
	at    syntax.Position // of the latest operator, for a message about depth
	err   *SyntaxError
}

func (r *rewriter) fail(at syntax.Position, message string) {
	if r.err == nil {
		r.err = errorAt(at, message)
	}
}

// enter goes one level deeper, unless that is too deep.
func (r *rewriter) enter() bool {
	if r.depth == maxNesting {
		r.fail(r.at, "this is nested too deeply; split it into several statements")
		return false
	}
	r.depth++
	return true
}

// guardWith replaces x by `name[x]`.
func guardWith(name string, x *syntax.Expr, at syntax.Position) { *x = index(ident(name, at), *x, at) }

// guardUnpacking replaces x, which is to be unpacked, by `name[shape][x]`.
func guardUnpacking(name string, shape syntax.Expr, x *syntax.Expr, at syntax.Position) {
	guardWith(name, &shape, at)
	*x = index(shape, *x, at)
}

func index(x, i syntax.Expr, at syntax.Position) syntax.Expr {
	return &syntax.IndexExpr{X: x, Lbrack: at, Y: i, Rbrack: at}
}

func isLiteral(x syntax.Expr) bool {
	_, ok := x.(*syntax.Literal)
	return ok
}

func (r *rewriter) statements(statements []syntax.Stmt) {
	if !r.enter() {
		return
	}
	for _, statement := range statements {
		switch s := statement.(type) {
		case *syntax.ExprStmt:
			r.expressions(s.X)
		case *syntax.ReturnStmt:
			r.expressions(s.Result)
		case *syntax.AssignStmt:
			r.assignment(s)
		case *syntax.DefStmt:
			r.target(s.Name)
			r.expressions(s.Params...)
			r.statements(s.Body)
		case *syntax.IfStmt:
			r.at = s.If
			r.expressions(s.Cond)
			r.statements(s.True)
			r.statements(s.False)
		case *syntax.WhileStmt:
			r.expressions(s.Cond)
			r.statements(s.Body)
		case *syntax.ForStmt:
			r.loop(s.Vars, &s.X, s.For)
			r.statements(s.Body)
		case *syntax.LoadStmt:
			r.fail(s.Load, keywordAdvice("load"))
		}
	}
	r.depth--
}

func (r *rewriter) assignment(s *syntax.AssignStmt) {
	r.target(s.LHS)
	r.expressions(s.RHS)
	switch s.Op {
	case syntax.EQ:
		if partsOf(s.LHS) != nil {
			guardUnpacking(unpackGuard, shapeOf(s.LHS, s.OpPos), &s.RHS, s.OpPos)
		}
	case syntax.PLUS_EQ:
		guardOperand(syntax.PLUS, &s.RHS, s.OpPos)
	case syntax.STAR_EQ:
		guardOperand(syntax.STAR, &s.RHS, s.OpPos)
	case syntax.MINUS_EQ, syntax.PIPE_EQ, syntax.AMP_EQ, syntax.CIRCUMFLEX_EQ:
		if !isLiteral(s.RHS) {
			guardWith(inPlaceGuard, &s.RHS, s.OpPos)
		}
	}
}

// target rewrites what is assigned to.
func (r *rewriter) target(target syntax.Expr) {
	switch t := target.(type) {
	case *syntax.Ident:
		if t.Name == "None" || t.Name == "True" || t.Name == "False" {
			r.fail(t.NamePos, t.Name+" cannot be assigned to; choose another name")
		}
	case *syntax.IndexExpr:
		r.expressions(t.X, t.Y)
	case *syntax.DotExpr:
		r.expressions(t.X)
	case *syntax.ParenExpr:
		r.target(t.X)
	case *syntax.TupleExpr, *syntax.ListExpr:
		for _, part := range partsOf(t) {
			r.target(part)
		}
	case *syntax.SliceExpr:
		r.fail(t.Lbrack, "a slice cannot be assigned to; build a new list, as in items = items[:i] + new + items[j:]")
	default:
		if r.expressions(target); r.err == nil {
			r.fail(syntax.Start(target), "only a name or an item can be assigned to; to compare, write ==")
		}
	}
}

func (r *rewriter) loop(variables syntax.Expr, items *syntax.Expr, at syntax.Position) {
	r.expressions(*items)
	if r.target(variables); partsOf(variables) != nil {
		guardUnpacking(unpackEachGuard, shapeOf(variables, at), items, at)
	} else {
		guardWith(loopGuard, items, at)
	}
}

func (r *rewriter) expressions(expressions ...syntax.Expr) {
	if !r.enter() {
		return
	}
	for _, expression := range expressions {
		r.expression(expression)
	}
	r.depth--
}

func (r *rewriter) expression(expression syntax.Expr) {
	switch e := expression.(type) {
	case *syntax.BinaryExpr:
		r.binary(e)
	case *syntax.CallExpr:
		r.call(e)
	case *syntax.IndexExpr:
		r.at = e.Lbrack
		r.expressions(e.X, e.Y)
		r.subject(indexGuard, &e.X)
	case *syntax.SliceExpr:
		r.at = e.Lbrack
		r.expressions(e.X, e.Lo, e.Hi, e.Step)
		r.subject(indexGuard, &e.X)
	case *syntax.DotExpr:
		r.at = e.Dot
		r.expressions(e.X)
		if isAddedMethod(e.Name.Name) {
			r.subject(methodGuard, &e.X)
		}
	case *syntax.Comprehension:
		r.expressions(e.Body)
		for _, clause := range e.Clauses {
			if loop, ok := clause.(*syntax.ForClause); ok {
				r.loop(loop.Vars, &loop.X, loop.For)
			} else {
				r.expressions(clause.(*syntax.IfClause).Cond)
			}
		}
	case *syntax.LambdaExpr:
		r.expressions(e.Params...)
		r.expressions(e.Body)
	case *syntax.CondExpr:
		r.expressions(e.Cond, e.True, e.False)
	case *syntax.UnaryExpr:
		r.expressions(e.X)
	case *syntax.ParenExpr:
		r.expressions(e.X)
	case *syntax.TupleExpr:
		r.expressions(e.List...)
	case *syntax.ListExpr:
		r.expressions(e.List...)
	case *syntax.DictExpr:
		r.expressions(e.List...)
	case *syntax.DictEntry:
		r.expressions(e.Key, e.Value)
	}
}

// subject guards an operand that starts its expression, without moving that start.
func (r *rewriter) subject(name string, x *syntax.Expr) {
	if r.err == nil { // otherwise it may be too deep to look for its start
		guardWith(name, x, syntax.Start(*x))
	}
}

func (r *rewriter) binary(e *syntax.BinaryExpr) {
	r.at = e.OpPos
	r.expressions(e.X, e.Y)
	switch e.Op {
	case syntax.PERCENT:
		r.subject(percentGuard, &e.X)
	case syntax.EQL, syntax.NEQ:
		call, isCall := e.X.(*syntax.CallExpr)
		if isCall && isNamed(call.Fn, "type") && isNamed(e.Y, "int", "float", "str", "bool", "list", "tuple", "dict", "set") {
			r.fail(e.OpPos, "type(x) gives a name as text, so this is never equal; write isinstance(x, "+e.Y.(*syntax.Ident).Name+")")
		}
	default:
		guardOperand(e.Op, &e.Y, e.OpPos)
	}
}

// guardOperand guards the right-hand side of an operator.
func guardOperand(op syntax.Token, y *syntax.Expr, at syntax.Position) {
	switch {
	case op == syntax.STAR:
		guardWith(timesGuard, y, at)
	case op == syntax.PLUS && !isLiteral(*y):
		guardWith(sizeGuard, y, at)
	case op == syntax.IN || op == syntax.NOT_IN:
		guardWith(inGuard, y, at)
	}
}

func isNamed(x syntax.Expr, names ...string) bool {
	name, ok := x.(*syntax.Ident)
	return ok && slices.Contains(names, name.Name)
}

func (r *rewriter) call(e *syntax.CallExpr) {
	r.at = e.Lparen
	// Starlark places a call's errors at its bracket; they read better at the function's name.
	switch callee := e.Fn.(type) {
	case *syntax.Ident:
		e.Lparen = callee.NamePos
	case *syntax.DotExpr:
		e.Lparen = callee.Name.NamePos
	}
	r.expressions(e.Fn)
	r.expressions(e.Args...)
	for i, argument := range e.Args {
		if star, ok := argument.(*syntax.UnaryExpr); ok && star.Op == syntax.STAR {
			guardUnpacking(unpackGuard, &syntax.TupleExpr{Lparen: star.OpPos, Rparen: star.OpPos}, &star.X, star.OpPos)
			// Starlark wants print(*row, sep=" ") written with the keywords first.
			for ; i+1 < len(e.Args) && isKeywordArgument(e.Args[i+1]); i++ {
				e.Args[i], e.Args[i+1] = e.Args[i+1], e.Args[i]
			}
			break
		}
	}
}

func isKeywordArgument(x syntax.Expr) bool {
	pair, ok := x.(*syntax.BinaryExpr)
	return ok && pair.Op == syntax.EQ
}

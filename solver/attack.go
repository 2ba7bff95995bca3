package solver

// A Line is one of the four ways that a queen moves.
type Line string

// The lines along which queens attack.
const (
	RowLine     Line = "row"
	ColumnLine  Line = "column"
	RisingLine  Line = "rising"
	FallingLine Line = "falling"
)

// An Attack is two squares on one line.
type Attack struct {
	From Square `json:"from"`
	To   Square `json:"to"`
	Line Line   `json:"line"`
}

// SharedLine returns the line through two different squares, if there is one.
func SharedLine(a, b Square) (Line, bool) {
	switch {
	case a == b:
		return "", false
	case a.Row == b.Row:
		return RowLine, true
	case a.Column == b.Column:
		return ColumnLine, true
	case a.Rising() == b.Rising():
		return RisingLine, true
	case a.Falling() == b.Falling():
		return FallingLine, true
	}
	return "", false
}

// Attacks lists every pair of queens that share a line, the upper queen first.
func (b Board) Attacks() []Attack { return b.Position().Attacks() }

// AttacksOn lists the queens that share a line with target, from the top down.
func (b Board) AttacksOn(target Square) []Attack {
	var attacks []Attack
	for _, queen := range b.Queens() {
		if line, shared := SharedLine(queen, target); shared {
			attacks = append(attacks, Attack{queen, target, line})
		}
	}
	return attacks
}

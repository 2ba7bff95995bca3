package solver

// Fixed says how many solutions each symmetry leaves unchanged.
type Fixed map[Symmetry]int

// FixedBy tallies, for each symmetry, the boards that it leaves unchanged.
func FixedBy(boards []Board) Fixed {
	fixed := Fixed{}
	for _, board := range boards {
		for _, s := range board.SymmetriesTo(board) {
			fixed[s]++
		}
	}
	return fixed
}

// Families counts the families under group by Burnside's lemma:
// it is the average number of solutions that a member of the group leaves unchanged.
func (f Fixed) Families(group []Symmetry) int {
	sum := 0
	for _, s := range group {
		sum += f[s]
	}
	return sum / len(group)
}

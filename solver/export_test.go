package solver

// SquaresExamined runs the plain search to its end, and counts the squares that it examines.
func SquaresExamined(n int) int {
	s := newSearch(n)
	s.fill(1)
	return s.tests
}

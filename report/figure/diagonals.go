package figure

// Diagonals is two boards, with r + c and r − c written on every square.
type Diagonals struct {
	N      int
	Origin int // the number of the first row and column: 0 or 1
}

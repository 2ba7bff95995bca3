package solver

// Construct writes down one solution without any search, or returns nil if n is 2 or 3, which have none.
//
// The queens go down the even columns and then the odd ones, a knight's move apart.
// That is a solution unless n leaves 2 or 3 when divided by 6, and then moving a few repairs it.
func Construct(n int) Board {
	if n == 2 || n == 3 {
		return nil
	}
	board := make(Board, 0, n)
	everyOtherFrom := func(first int) {
		for column := first; column <= n; column += 2 {
			board = append(board, column)
		}
	}
	switch n % 6 {
	case 2:
		everyOtherFrom(2)
		board = append(board, 3, 1)
		everyOtherFrom(7)
		board = append(board, 5)
	case 3:
		everyOtherFrom(4)
		board = append(board, 2)
		everyOtherFrom(5)
		board = append(board, 1, 3)
	default:
		everyOtherFrom(2)
		everyOtherFrom(1)
	}
	return board
}

package solver

// flags records which lines hold a queen, so that testing a square takes three
// look-ups however many queens are down. Rows need none: each gets one queen.
type flags struct {
	n       int
	column  []bool // by c
	rising  []bool // by r + c
	falling []bool // by r − c, plus n to keep the index positive
}

func newFlags(n int) flags {
	return flags{n, make([]bool, n+1), make([]bool, 2*n+1), make([]bool, 2*n)}
}

func (f *flags) free(r, c int) bool {
	return !f.column[c] && !f.rising[r+c] && !f.falling[r-c+f.n]
}

func (f *flags) set(r, c int, taken bool) {
	f.column[c], f.rising[r+c], f.falling[r-c+f.n] = taken, taken, taken
}

// A search fills the empty rows of a board by backtracking.
// It tells its watcher what it does, and stops when the watcher returns false.
type search struct {
	board    Board
	flags    flags
	tests    int             // squares examined so far
	onStep   func(Step) bool // after each place and take
	onSolved func() bool     // when the board is full
}

func newSearch(n int) *search {
	return &search{
		board:    make(Board, n),
		flags:    newFlags(n),
		onStep:   func(Step) bool { return true },
		onSolved: func() bool { return true },
	}
}

// fill tries every way to fill row r and the rows below it.
// It returns false if the watcher stopped the search.
func (s *search) fill(r int) bool {
	if r > len(s.board) {
		return s.onSolved()
	}
	if s.board[r-1] != 0 { // this row's queen was given
		return s.fill(r + 1)
	}
	for c := 1; c <= len(s.board); c++ {
		s.tests++
		if s.flags.free(r, c) && !s.try(r, c) {
			return false
		}
	}
	return true
}

// try places a queen, explores all that follows from it, and takes it back.
func (s *search) try(r, c int) bool {
	return s.place(r, c) && s.fill(r+1) && s.take(r, c)
}

func (s *search) place(r, c int) bool {
	s.board[r-1] = c
	s.flags.set(r, c, true)
	return s.onStep(Step{Place, Square{r, c}})
}

func (s *search) take(r, c int) bool {
	s.board[r-1] = 0
	s.flags.set(r, c, false)
	return s.onStep(Step{Take, Square{r, c}})
}

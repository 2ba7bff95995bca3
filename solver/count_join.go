package solver

// Counting the pairs of a top and a bottom that share no diagonal (see count.go).
//
// Two ideas keep this far below the cost of trying each pair. Splitting: the bottoms that use
// a long diagonal need meet only the tops that do not. Sieving: once a few hundred bottoms are
// left, give each one bit, and tabulate which survive any choice among six diagonals. Five
// look-ups then test a top against them all.

import (
	"context"
	"math/bits"
)

const (
	digitBits   = 6 // diagonals to a table
	sieveDigits = 5 // tables
	sieveBits   = digitBits * sieveDigits
	sieveSize   = 256 // bottoms to a sieve
)

// A bottomSet has a bit for each bottom in the sieve. Unlike an array, a struct can stay in registers.
type bottomSet struct{ a, b, c, d uint64 }

func (s bottomSet) and(t bottomSet) bottomSet {
	return bottomSet{s.a & t.a, s.b & t.b, s.c & t.c, s.d & t.d}
}

func (s bottomSet) size() int {
	return bits.OnesCount64(s.a) + bits.OnesCount64(s.b) + bits.OnesCount64(s.c) + bits.OnesCount64(s.d)
}

// A sieve says, for each digit of a top and each value of it, which bottoms avoid those diagonals.
type sieve [sieveDigits][1 << digitBits]bottomSet

// join counts the pairs, one from each list, that share none of the lowest undecided diagonals.
// It reorders both lists.
func (s *sieve) join(ctx context.Context, tops, bottoms []diagonals, undecided int) int {
	if len(tops) < len(bottoms) { // the join cannot tell which is which, and a short list fills fewer sieves
		tops, bottoms = bottoms, tops
	}
	switch {
	case len(bottoms) == 0 || ctx.Err() != nil:
		return 0
	case undecided == 0:
		return len(tops) * len(bottoms)
	case len(bottoms) <= sieveSize && undecided <= sieveBits:
		s.load(bottoms)
		return s.countFits(tops)
	}
	undecided--
	longest := diagonals(1) << undecided
	freeTops, freeBottoms := moveAvoidersFirst(tops, longest), moveAvoidersFirst(bottoms, longest)
	pairs := s.join(ctx, tops[:freeTops], bottoms[freeBottoms:], undecided)
	return pairs + s.join(ctx, tops, bottoms[:freeBottoms], undecided)
}

// moveAvoidersFirst brings the halves that avoid a diagonal to the front, and counts them.
// Inlined, its loop would have to share registers with join.
//
//go:noinline
func moveAvoidersFirst(halves []diagonals, diagonal diagonals) int {
	avoiders := 0
	for i, half := range halves {
		halves[i], halves[avoiders] = halves[avoiders], half
		avoiders += oneIf(half&diagonal == 0)
	}
	return avoiders
}

func (s *sieve) countFits(tops []diagonals) int {
	const digit = 1<<digitBits - 1
	pairs := 0
	for _, top := range tops {
		pairs += s[0][top&digit].
			and(s[1][top>>digitBits&digit]).
			and(s[2][top>>(2*digitBits)&digit]).
			and(s[3][top>>(3*digitBits)&digit]).
			and(s[4][top>>(4*digitBits)&digit]).size()
	}
	return pairs
}

// load fills the tables by doubling: the values with a bit set are those without it,
// less the bottoms that use that bit's diagonal.
func (s *sieve) load(bottoms []diagonals) {
	avoiding := avoidersByDiagonal(bottoms)
	for digit := range s {
		table := &s[digit]
		table[0] = avoiding[spareBit]
		for bit := range digitBits {
			avoiders := avoiding[digit*digitBits+bit]
			without := table[:1<<bit]
			with := table[1<<bit:][:len(without)]
			for i := range without {
				with[i] = without[i].and(avoiders)
			}
		}
	}
}

// spareBit stands for a diagonal that every bottom avoids, which tells them from the sieve's empty places.
const spareBit = 31

// avoidersByDiagonal turns a list of diagonals for each bottom into a set of bottoms for each diagonal.
// That is transposing a matrix of bits, done here for eight 32 × 32 squares side by side.
func avoidersByDiagonal(bottoms []diagonals) (rows [32]bottomSet) {
	var avoided [sieveSize / 2]uint64 // two bottoms to a word
	for i, bottom := range bottoms {
		avoided[i/2] |= uint64(^uint32(bottom)|1<<spareBit) << (i % 2 * 32)
	}
	for i := range rows {
		rows[i] = bottomSet{avoided[4*i], avoided[4*i+1], avoided[4*i+2], avoided[4*i+3]}
	}
	// Swap the two off-diagonal quarters of each square, then of each quarter, and so on.
	mask := uint64(0x0000ffff_0000ffff)
	for width := 16; width > 0; width /= 2 {
		for i := 0; i < 32; i = (i + width + 1) &^ width {
			upper, lower := &rows[i], &rows[i+width]
			upper.a, lower.a = swapBits(upper.a, lower.a, mask, width)
			upper.b, lower.b = swapBits(upper.b, lower.b, mask, width)
			upper.c, lower.c = swapBits(upper.c, lower.c, mask, width)
			upper.d, lower.d = swapBits(upper.d, lower.d, mask, width)
		}
		mask ^= mask << (width / 2)
	}
	return rows
}

// swapBits exchanges the masked bits of lower with the bits of upper that are width places higher.
func swapBits(upper, lower, mask uint64, width int) (uint64, uint64) {
	differ := (upper>>width ^ lower) & mask
	return upper ^ differ<<width, lower ^ differ
}

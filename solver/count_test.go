package solver

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"
)

func TestCountAgreesWithPlainSearch(t *testing.T) {
	for n := 1; n <= 13; n++ {
		t.Run(fmt.Sprint(n), func(t *testing.T) {
			t.Parallel()
			want := FixedBy(slices.Collect(Solutions(n)))
			got, err := CountFixed(t.Context(), n, CountOptions{})
			if err != nil {
				t.Fatal(err)
			}
			for _, s := range Symmetries() {
				if got[s] != want[s] {
					t.Errorf("%s leaves %d unchanged, want %d", s, got[s], want[s])
				}
			}
		})
	}
}

var countUpTo = flag.Int("count-up-to", 16, "the largest n to compare with the published counts, up to 20")

// The totals are OEIS A000170, and the fundamental counts A002562.
func TestCountAgreesWithPublishedSequences(t *testing.T) {
	for _, want := range []Counts{
		{14, 365_596, 91_504, 45_752},
		{15, 2_279_184, 570_106, 285_053},
		{16, 14_772_512, 3_693_910, 1_846_955},
		{17, 95_815_104, 23_955_878, 11_977_939},
		{18, 666_090_624, 166_527_182, 83_263_591},
		{19, 4_968_057_848, 1_242_025_508, 621_012_754},
		{20, 39_029_188_884, 9_757_333_616, 4_878_666_808},
	} {
		if want.N > *countUpTo {
			break
		}
		if got, err := Count(t.Context(), want.N, CountOptions{}); got != want || err != nil {
			t.Errorf("got %v, %v; want %v", got, err, want)
		}
	}
}

func TestCountRefusesSizesOutOfRange(t *testing.T) {
	for _, n := range []int{-1, 0, MaxCountSize + 1} {
		if _, err := Count(t.Context(), n, CountOptions{}); err == nil {
			t.Errorf("n = %d: no error", n)
		}
	}
}

func TestCountReportsEachJobInTurn(t *testing.T) {
	for _, workers := range []int{0, 1, 2, 1000} {
		calls, jobs := 0, 0
		counts, err := Count(t.Context(), 11, CountOptions{Workers: workers, Progress: func(done, total int) {
			if calls, jobs = calls+1, total; done != calls {
				t.Errorf("call %d says that %d jobs are done", calls, done)
			}
		}})
		if err != nil || counts.Total != 2680 || calls == 0 || calls != jobs {
			t.Errorf("%d workers: %v, %v after %d of %d jobs", workers, counts, err, calls, jobs)
		}
	}
}

func TestCountStopsWhenCancelled(t *testing.T) {
	for n := 1; n <= MaxCountSize; n++ {
		ctx, cancel := context.WithCancel(t.Context())
		cancel()
		if counts, err := Count(ctx, n, CountOptions{}); !errors.Is(err, context.Canceled) || counts != (Counts{}) {
			t.Errorf("n = %d, cancelled beforehand: %v, %v", n, counts, err)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	counts, err := Count(ctx, 18, CountOptions{Progress: func(done, _ int) {
		if cancel(); done > 1 {
			t.Error("progress was reported after cancelling")
		}
	}})
	if !errors.Is(err, context.Canceled) || counts != (Counts{}) {
		t.Errorf("cancelled midway: %v, %v", counts, err)
	}
}

// The largest boards take hours, so check the parts that only they stretch: all 64 bits, and three bands.
func TestDiagonalBitsClashExactlyWhenQueensDo(t *testing.T) {
	for n := 2; n <= MaxCountSize; n++ {
		for _, topEnd := range []int{n / 2, (n + 1) / 2} {
			bottomStart := (n + 1) / 2
			squares, crossing := numberDiagonals(n, topEnd, bottomStart)
			for i := range n * n {
				for j := range i {
					a, b := Square{j / n, j % n}, Square{i / n, i % n}
					shared := squares[a.Row][a.Column] & squares[b.Row][b.Column]
					if a.Row < bottomStart && b.Row >= bottomStart {
						shared &= 1<<max(crossing, sieveBits) - 1
					}
					between := func(s Square) bool { return s.Row >= topEnd && s.Row < bottomStart }
					if between(a) || between(b) {
						continue
					}
					if want := a.Rising() == b.Rising() || a.Falling() == b.Falling(); (shared != 0) != want {
						t.Fatalf("n = %d, cut at %d: %v and %v share bits %b", n, topEnd, a, b, shared)
					}
				}
			}
		}
	}
}

func TestHalvesOfTheLargestBoardAgreeWithBacktracking(t *testing.T) {
	const n, columns = MaxCountSize, columnSet(0x7ff << 5)
	squares, _ := numberDiagonals(n, n/2, n/2)
	want := fillBand(nil, squares[n/2:], columns, 0, 0)
	got := new(lister).list(t.Context(), newCut(t.Context(), n, n/2, n/2, 0).bottom, columns)
	slices.Sort(got)
	slices.Sort(want)
	if len(want) == 0 || !slices.Equal(got, want) {
		t.Errorf("listed %d halves, want %d", len(got), len(want))
	}
}

func TestJoinAgreesWithTryingEveryPair(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		crossing := random.IntN(2*MaxCountSize - 1)
		mask := diagonals(1)<<crossing - 1
		halves := func() []diagonals {
			list := make([]diagonals, random.IntN(4*sieveSize))
			for i := range list {
				ignored := diagonals(random.Uint64()) << max(crossing, sieveBits)
				list[i] = diagonals(random.Uint64()&random.Uint64())&mask | ignored
			}
			return list
		}
		tops, bottoms, want := halves(), halves(), 0
		for _, top := range tops {
			for _, bottom := range bottoms {
				want += oneIf(top&bottom&mask == 0)
			}
		}
		if got := new(sieve).join(t.Context(), tops, bottoms, crossing); got != want {
			t.Fatalf("%d tops and %d bottoms of %d bits: %d pairs, want %d", len(tops), len(bottoms), crossing, got, want)
		}
	}
}

// bitboardCount is the usual fast counter, and the baseline: recursion
// on three bit masks, searching half of the first row and doubling.
func bitboardCount(n int) int64 {
	all, total := uint32(1)<<n-1, int64(0)
	for c := range (n + 1) / 2 {
		queen, weight := uint32(1)<<c, int64(2)
		if 2*c == n-1 {
			weight = 1
		}
		total += weight * bitboardFill(all&^queen, queen<<1, queen>>1)
	}
	return total
}

func bitboardFill(columns, left, right uint32) int64 {
	if columns == 0 {
		return 1
	}
	var total int64
	for free := columns &^ (left | right); free != 0; free &= free - 1 {
		queen := free & -free
		total += bitboardFill(columns^queen, (left|queen)<<1, (right|queen)>>1)
	}
	return total
}

func timeCount(b *testing.B, n, workers int) (int64, time.Duration) {
	start := time.Now()
	counts, err := Count(b.Context(), n, CountOptions{Workers: workers})
	if err != nil {
		b.Fatal(err)
	}
	return counts.Total, time.Since(start)
}

// BenchmarkCount times the counter on one thread. Pick sizes with -bench 'Count$/n=16'.
func BenchmarkCount(b *testing.B) {
	for n := 14; n <= 18; n++ {
		b.Run(fmt.Sprintf("n=%d", n), func(b *testing.B) {
			for b.Loop() {
				timeCount(b, n, 1)
			}
		})
	}
}

// BenchmarkAgainstBitboard reports how many times faster than the baseline the counter is, on one thread.
func BenchmarkAgainstBitboard(b *testing.B) {
	for n := 14; n <= 18; n++ {
		b.Run(fmt.Sprintf("n=%d", n), func(b *testing.B) {
			var join, baseline time.Duration
			for b.Loop() {
				start := time.Now()
				want := bitboardCount(n)
				baseline += time.Since(start)
				got, took := timeCount(b, n, 1)
				if join += took; got != want {
					b.Fatalf("counted %d, but the baseline counted %d", got, want)
				}
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(join.Seconds()/float64(b.N), "join-s")
			b.ReportMetric(baseline.Seconds()/float64(b.N), "bitboard-s")
			b.ReportMetric(float64(baseline)/float64(join), "times-faster")
		})
	}
}

// BenchmarkTwoWorkers reports how many times faster two workers are than one, at n = 17.
func BenchmarkTwoWorkers(b *testing.B) {
	var one, two time.Duration
	for b.Loop() {
		_, took := timeCount(b, 17, 1)
		one += took
		_, took = timeCount(b, 17, 2)
		two += took
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(one)/float64(two), "times-faster")
}

func ExampleCount() {
	counts, _ := Count(context.Background(), 8, CountOptions{})
	fmt.Println(counts.Total, counts.UpToRotation, counts.Fundamental)
	// Output: 92 24 12
}

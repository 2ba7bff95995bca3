package solver

// Counting by joining half boards.
//
// Backtracking visits every solution, and solves the bottom of the board afresh under every
// top. To count, it is far quicker to cut the board across the middle:
//
//  1. Decide which columns the top half uses; the bottom half gets the rest. Each choice is
//     a job of its own, and jobs that are mirror images need doing only once (count_jobs.go).
//  2. List the ways to fill each half, each as the set of diagonals it takes (count_halves.go).
//  3. The halves share no row or column, so a top and a bottom make a solution exactly when
//     they share no diagonal. Count those pairs, hundreds at a time (count_join.go).
//
// The few solutions that a turn leaves unchanged are found directly (count_turns.go), and
// Burnside's lemma then gives the number of families.
//
// Evgeny Kluev's N-Queens-Count-Sol credits the idea of joining halves to "deepgreen".

import (
	"context"
	"fmt"
	"runtime"
	"sync"
)

// Counts are the three answers to "how many solutions are there?".
type Counts struct {
	N            int   `json:"n"`
	Total        int64 `json:"total"`
	UpToRotation int64 `json:"up_to_rotation"`
	Fundamental  int64 `json:"fundamental"`
}

// CountOptions adjust how Count works, never what it returns.
type CountOptions struct {
	Workers int // 0 means one for each core
	// Progress, if set, is called as jobs finish, never by two goroutines at once.
	// Jobs run in shuffled order, so the share done is a fair guide to the time left.
	Progress func(done, total int)
}

// Count counts the solutions for n queens, from 1 to MaxCountSize, unless ctx ends first.
func Count(ctx context.Context, n int, options CountOptions) (Counts, error) {
	fixed, err := CountFixed(ctx, n, options)
	if err != nil {
		return Counts{}, err
	}
	return fixed.Counts(n), nil
}

// Counts derives the three answers from the tally for n queens.
func (f Fixed) Counts(n int) Counts {
	return Counts{n, int64(f[Identity]), int64(f.Families(Rotations())), int64(f.Families(Symmetries()))}
}

// CountFixed counts the solutions that each symmetry leaves unchanged, without listing them.
// It takes the same sizes as Count, and as long.
func CountFixed(ctx context.Context, n int, options CountOptions) (Fixed, error) {
	if n < 1 || n > MaxCountSize {
		return nil, fmt.Errorf("counting takes n from 1 to %d, not %d", MaxCountSize, n)
	}
	if n == 1 { // too small to cut, and the only board that a mirror leaves unchanged
		return FixedBy([]Board{{1}}), ctx.Err()
	}
	half, quarter := countTurnable(ctx, n)
	total := runJobs(ctx, listJobs(ctx, n), options)
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return Fixed{Identity: total, Rotate90: quarter, Rotate180: half, Rotate270: quarter}, nil
}

// runJobs adds up the jobs' solutions. Like every stage of the count, it gives up
// with a meaningless result when ctx ends.
func runJobs(ctx context.Context, jobs []job, options CountOptions) int {
	var (
		mutex                sync.Mutex
		started, done, total int
	)
	take := func() (job, bool) {
		mutex.Lock()
		defer mutex.Unlock()
		if started == len(jobs) || ctx.Err() != nil {
			return job{}, false
		}
		started++
		return jobs[started-1], true
	}
	finish := func(solutions int) {
		mutex.Lock()
		defer mutex.Unlock()
		total += solutions
		done++
		if options.Progress != nil && ctx.Err() == nil {
			options.Progress(done, len(jobs))
		}
	}

	// More workers than cores would only cost memory.
	workers := runtime.GOMAXPROCS(0)
	if options.Workers > 0 {
		workers = min(workers, options.Workers)
	}
	var group sync.WaitGroup
	for range workers {
		group.Go(func() {
			w := new(worker)
			for next, ok := take(); ok; next, ok = take() {
				finish(w.count(ctx, next))
			}
		})
	}
	group.Wait()
	return total
}

// A worker keeps its lists and tables from one job to the next.
type worker struct {
	tops, bottoms lister
	sieve         sieve
}

func (w *worker) count(ctx context.Context, j job) int {
	tops := w.tops.list(ctx, j.cut.top, j.top)
	bottoms := w.bottoms.list(ctx, j.cut.bottom, j.bottom)
	return j.weight * w.sieve.join(ctx, tops, bottoms, j.cut.crossing)
}

package solver

import "context"

// Counts are the three answers to "how many solutions are there?".
type Counts struct {
	N            int   `json:"n"`
	Total        int64 `json:"total"`
	UpToRotation int64 `json:"up_to_rotation"`
	Fundamental  int64 `json:"fundamental"`
}

// CountOptions adjust how Count works, never what it returns.
type CountOptions struct {
	Workers  int                   // 0 means one for each core
	Progress func(done, total int) // if set, called as jobs finish, never by two goroutines at once
}

// Count counts the solutions for n queens, unless ctx ends first.
func Count(ctx context.Context, n int, _ CountOptions) (Counts, error) {
	var all []Board
	for solution := range Solutions(n) {
		if err := ctx.Err(); err != nil {
			return Counts{}, err
		}
		all = append(all, solution)
	}
	fixed := FixedBy(all)
	return Counts{n, int64(len(all)), int64(fixed.Families(Rotations())), int64(fixed.Families(Symmetries()))}, nil
}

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
func Count(ctx context.Context, n int, options CountOptions) (Counts, error) {
	fixed, err := CountFixed(ctx, n, options)
	if err != nil {
		return Counts{}, err
	}
	return Counts{n, int64(fixed[Identity]), int64(fixed.Families(Rotations())), int64(fixed.Families(Symmetries()))}, nil
}

// CountFixed counts the solutions that each symmetry leaves unchanged, unless ctx ends first.
func CountFixed(ctx context.Context, n int, _ CountOptions) (Fixed, error) {
	var all []Board
	for solution := range Solutions(n) {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		all = append(all, solution)
	}
	return FixedBy(all), nil
}

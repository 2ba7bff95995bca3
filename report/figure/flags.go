package figure

import "example.com/queens/solver"

// Flags is a partial board beside the flags that the search keeps for its columns and diagonals.
type Flags struct{ Board solver.Board }

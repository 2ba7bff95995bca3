package figure

// SideBySide is several figures set as one. Its panels are theirs, in order.
type SideBySide struct{ Figures []Figure }

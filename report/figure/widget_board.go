package figure

import (
	"fmt"
	"strings"

	"example.com/queens/solver"
)

// MaxPlaygroundSize is the largest board whose solutions all go into a page.
const MaxPlaygroundSize = 12

// Widget implements Interactive.
func (p Playground) Widget() (string, []byte, error) {
	if p.N > MaxPlaygroundSize {
		return "", nil, TooLargeError(fmt.Sprintf("Too large to play on: that takes a board of at most %s.", dimensions(MaxPlaygroundSize)))
	}
	classes := []string{}
	for board := range solver.Fundamental(p.N) {
		classes = append(classes, strings.Join(packedImages(board), " "))
	}
	return widget("playground", struct {
		N          int               `json:"n"`
		Symmetries []solver.Symmetry `json:"symmetries"`
		Classes    []string          `json:"classes"`
	}{p.N, solver.Symmetries(), classes})
}

// Widget implements Interactive.
func (d Diagonals) Widget() (string, []byte, error) {
	return widget("diagonals", struct {
		N      int `json:"n"`
		Origin int `json:"origin"`
	}{d.N, d.Origin})
}

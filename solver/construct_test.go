package solver

import (
	"fmt"
	"testing"
)

func TestConstructSolvesEverySize(t *testing.T) {
	check := func(n int) {
		if board := Construct(n); len(board) != n || !board.IsSolution() {
			t.Fatalf("n = %d: %.60v is not a solution", n, board)
		}
	}
	check(1)
	for n := 4; n <= 5000; n++ {
		check(n)
	}
	for n := MaxConstructSize - 5; n <= MaxConstructSize; n++ {
		check(n)
	}
}

func ExampleConstruct() {
	fmt.Println(Construct(8))
	fmt.Println(Construct(12))
	fmt.Println(Construct(2) == nil, Construct(3) == nil)
	// Output:
	// 24683175
	// 2,4,6,8,10,12,1,3,5,7,9,11
	// true true
}

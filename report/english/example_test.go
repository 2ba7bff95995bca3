package english_test

import (
	"fmt"

	"example.com/queens/report/english"
)

func ExampleCommas() {
	fmt.Println(english.Commas(92), english.Commas(-100), english.Commas(-15720), english.Commas(int64(4426165368)))
	// Output: 92 -100 -15,720 4,426,165,368
}

func ExampleCounted() {
	fmt.Println(english.Counted(1, "class"), english.Counted(1787, "class"), english.Counted(24, "family"), english.Counted(0, "step"))
	// Output: 1 class 1,787 classes 24 families 0 steps
}

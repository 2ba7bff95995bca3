// Package english writes numbers as they stand in a sentence, for figures, messages and the terminal alike.
package english

import (
	"strconv"
	"strings"
)

// Grouped puts commas between the thousands of a whole number written in decimal.
func Grouped(digits string) string {
	first := len(digits) - len(strings.TrimPrefix(digits, "-"))
	for i := len(digits) - 3; i > first; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

// Commas writes 1234567 as 1,234,567.
func Commas[T int | int64](number T) string { return Grouped(strconv.FormatInt(int64(number), 10)) }

// Counted is a number with its noun, as in "1 board" and "2,057 boards".
func Counted(number int, noun string) string {
	switch {
	case number == 1:
		return "1 " + noun
	case strings.HasSuffix(noun, "y"):
		return Commas(number) + " " + strings.TrimSuffix(noun, "y") + "ies"
	case strings.HasSuffix(noun, "s"):
		return Commas(number) + " " + noun + "es"
	}
	return Commas(number) + " " + noun + "s"
}

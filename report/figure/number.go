package figure

import (
	"math"
	"strconv"
	"strings"

	"example.com/queens/report/english"
)

func signed(number int) string { return withMinus(strconv.Itoa(number)) }

func withMinus(number string) string { return strings.ReplaceAll(number, "-", "−") }

// valueText writes a whole number in full, and any other to four figures or to its units.
func valueText(value float64) string {
	if size := math.Abs(value); size >= 1000 && size < 1e15 {
		return figures(math.Round(value), 15)
	}
	return figures(value, 4)
}

// figures writes a value to so many significant figures, with an exponent only if it is huge or tiny.
func figures(value float64, count int) string {
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(value, 'e', count-1, 64), 64)
	switch size := math.Abs(rounded); {
	case size == 0:
		return "0"
	case size < 1e-4 || size >= 1e15:
		return withMinus(strings.NewReplacer("e+", "e", "e-0", "e-").Replace(strconv.FormatFloat(rounded, 'e', -1, 64)))
	}
	whole, fraction, _ := strings.Cut(strconv.FormatFloat(rounded, 'f', -1, 64), ".")
	return withMinus(joinFilled(".", english.Grouped(whole), fraction))
}

// tickText writes a round number briefly, as in "2.5 million".
func tickText(value float64) string {
	const enough = 10 // hides the error in a multiple of 0.1
	for i, name := range []string{"million", "billion", "trillion"} {
		if unit := math.Pow10(6 + 3*i); math.Abs(value) >= unit && math.Abs(value) < 1000*unit {
			return figures(value/unit, enough) + " " + name
		}
	}
	return figures(value, enough)
}

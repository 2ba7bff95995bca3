package fault

import "strings"

// Suggest returns "; did you mean x?" for the known name that is nearest to a
// misspelt one, or "" if none is near. Of equally near names the first wins.
func Suggest(misspelt string, known []string) string {
	typed := fold(misspelt)
	best, nearest := "", min(len(typed)/3, 3)+1
	for _, name := range known {
		if name == misspelt {
			continue
		}
		if d := distance(typed, fold(name)); d < nearest {
			best, nearest = name, d
		}
	}
	if best == "" {
		return ""
	}
	return "; did you mean " + best + "?"
}

// fold drops what people most often misremember: letter case, and how words are joined.
func fold(name string) []rune {
	var letters []rune
	for _, r := range strings.ToLower(name) {
		if r != '_' && r != '-' && r != ' ' {
			letters = append(letters, r)
		}
	}
	return letters
}

// distance counts the insertions, deletions, replacements and swaps of neighbours that turn a into b.
func distance(a, b []rune) int {
	older, above, row := make([]int, len(b)+1), make([]int, len(b)+1), make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range a {
		older, above, row = above, row, older
		row[0] = i + 1
		for j := range b {
			replace := above[j]
			if a[i] != b[j] {
				replace++
			}
			row[j+1] = min(replace, above[j+1]+1, row[j]+1)
			if i > 0 && j > 0 && a[i] == b[j-1] && a[i-1] == b[j] {
				row[j+1] = min(row[j+1], older[j-1]+1)
			}
		}
	}
	return row[len(b)]
}

package figure

// A TooLargeError says why a figure stays still in HTML: its data would make the page too heavy.
type TooLargeError string

func (e TooLargeError) Error() string { return string(e) }

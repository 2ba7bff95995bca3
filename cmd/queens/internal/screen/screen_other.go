//go:build !windows

package screen

import (
	"errors"
	"os"
	"syscall"
)

func enableEscapes(*os.File) bool { return true }

// ReaderGone reports whether a write failed because the other end of the pipe was closed.
func ReaderGone(err error) bool { return errors.Is(err, syscall.EPIPE) }

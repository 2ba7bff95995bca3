package folder

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"unicode/utf8"
)

// An existing file is one found in the folder.
type existing struct {
	info fs.FileInfo
	data []byte // empty unless it is a regular file
}

// inspect reads a file without following any link, and returns nil if it is not there.
func inspect(root *os.Root, name string) (*existing, error) {
	for parent := path.Dir(name); parent != "."; parent = path.Dir(parent) {
		if info, err := root.Lstat(parent); err == nil && !info.IsDir() {
			return nil, fmt.Errorf("%s is a link or a file, where a folder is needed", parent)
		}
	}
	info, err := root.Lstat(name)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, nil
	case err != nil:
		return nil, err
	case info.IsDir():
		return nil, errors.New("it is a folder")
	case !info.Mode().IsRegular():
		return &existing{info: info}, nil
	}
	data, err := root.ReadFile(name)
	return &existing{info, data}, err
}

// holds reports whether the file is as good as data. Text is, whatever Git has done to its line ends.
func (e *existing) holds(data []byte) bool {
	return e.info.Mode().IsRegular() &&
		(bytes.Equal(e.data, data) || utf8.Valid(data) && bytes.Equal(withUnixLineEnds(e.data), data))
}

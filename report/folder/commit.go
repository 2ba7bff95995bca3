package folder

import (
	"cmp"
	"fmt"
	"io/fs"
	"path"
	"runtime"
	"slices"
	"strconv"

	"golang.org/x/sync/errgroup"
)

// Every new file is first written in full under stagingName, so a full disk
// changes nothing. The new manifest waits there as the journal while the others
// are renamed into place, and goes last. If the build is killed meanwhile, each
// file matches either the manifest or the journal, and the next build accepts both.
const (
	stagingName = ".queens-staging"
	journalName = stagingName + "/" + manifestName
	scratchName = stagingName + "/scratch"
)

// A disk is the part of *os.Root that changes things, which tests make fail.
type disk interface {
	WriteFile(name string, data []byte, perm fs.FileMode) error
	Rename(from, to string) error
	MkdirAll(name string, perm fs.FileMode) error
	Remove(name string) error
	RemoveAll(name string) error
}

func (p *plan) commit(d disk) error {
	if p.interrupted {
		// The old journal is about to go, so what it vouched for moves to the manifest.
		settled := p.before.encode()
		if err := replace(d, manifestName, settled, 0o666); err != nil {
			return p.writeError(manifestName, err)
		}
	}
	if _, err := p.root.Lstat(stagingName); err == nil {
		if err := d.RemoveAll(stagingName); err != nil {
			return p.writeError(stagingName, err)
		}
	}
	if len(p.changes) == 0 {
		return nil
	}
	if err := p.stage(d); err != nil {
		_ = d.RemoveAll(stagingName) // or else the next build will
		return err
	}
	for i, c := range p.changes {
		if err := apply(d, c, p.stagedName(i)); err != nil {
			if undo(d, p.changes[:i]) == nil {
				p.tidy(d)
			}
			return p.writeError(c.name, err)
		}
	}
	p.tidy(d)
	return nil
}

func (p *plan) stage(d disk) error {
	if err := d.MkdirAll(stagingName, 0o777); err != nil {
		return fmt.Errorf("cannot write in %s: %w", p.dir, cause(err))
	}
	// A journal that is cut off does not parse, and no file has moved by then.
	// The files are written side by side, from the end, where a live page's large runner is.
	errs := make([]error, len(p.changes))
	var writing errgroup.Group
	writing.SetLimit(runtime.GOMAXPROCS(0))
	for i, c := range slices.Backward(p.changes) {
		if !c.remove {
			writing.Go(func() error {
				if err := d.WriteFile(p.stagedName(i), c.data, c.permissions()); err != nil {
					errs[i] = p.writeError(c.name, err)
				}
				return nil
			})
		}
	}
	_ = writing.Wait() // errs has them in order
	return cmp.Or(errs...)
}

func (p *plan) stagedName(i int) string {
	if p.changes[i].name == manifestName {
		return journalName
	}
	return stagingName + "/" + strconv.Itoa(i)
}

func apply(d disk, c change, staged string) error {
	if c.remove {
		return d.Remove(c.name)
	}
	if c.old == nil {
		if err := d.MkdirAll(path.Dir(c.name), 0o777); err != nil {
			return err
		}
	}
	return d.Rename(staged, c.name)
}

// undo puts back the old files when one cannot be replaced, as on Windows while a viewer has it open.
func undo(d disk, done []change) error {
	for _, c := range slices.Backward(done) {
		var err error
		switch {
		case c.old != nil && c.old.info.Mode().IsRegular():
			err = replace(d, c.name, c.old.data, c.permissions())
		case !c.remove:
			err = d.Remove(c.name)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// tidy removes the staging folder, and any subfolder that is now empty.
func (p *plan) tidy(d disk) {
	_ = d.RemoveAll(stagingName) // or else the next build will
	tried := map[string]bool{".": true}
	for _, c := range p.changes {
		if parent := path.Dir(c.name); !tried[parent] {
			tried[parent] = true
			_ = d.Remove(parent) // fails unless it is empty
		}
	}
}

func replace(d disk, name string, data []byte, perm fs.FileMode) error {
	_ = d.Remove(scratchName) // rarely there, but it would lend its permissions
	if err := d.WriteFile(scratchName, data, perm); err != nil {
		return err
	}
	return d.Rename(scratchName, name)
}

// permissions keeps a file as private as its owner made it.
func (c change) permissions() fs.FileMode {
	if c.old != nil && c.old.info.Mode().IsRegular() {
		return c.old.info.Mode().Perm()
	}
	return 0o666
}

func (p *plan) writeError(name string, err error) error {
	return fmt.Errorf("cannot write %s: %w", p.path(name), cause(err))
}

package backup

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// Save makes a file that only its owner can read, of what write writes. An earlier file of that
// name is replaced only once the new one is whole and on the disk.
func Save(path string, write func(io.Writer) error) (err error) {
	if path, err = fileAt(path); err != nil {
		return err
	}
	dir, _ := filepath.Split(path)
	dir = cmp.Or(dir, ".")
	file, err := os.CreateTemp(dir, "parlor-*.partial") // its mode is 0600
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return fmt.Errorf("cannot make a file in %q (%w): choose another folder", dir, failure.Err)
	} else if err != nil {
		return err
	}
	defer func() {
		if err != nil {
			_ = file.Close()
			_ = os.Remove(file.Name())
		}
	}()
	if err := write(file); err != nil {
		return err
	}
	if err := errors.Join(file.Sync(), file.Close()); err != nil {
		return err
	}
	if err := os.Rename(file.Name(), path); err != nil {
		return err
	}
	if folder, err := os.Open(dir); err == nil { //nolint:gosec // the operator chooses it
		_ = folder.Sync() // not every system can sync a directory
		_ = folder.Close()
	}
	return nil
}

// fileAt follows links to a regular file, or to the place for a new one.
func fileAt(path string) (string, error) {
	switch info, err := os.Stat(path); {
	case err == nil && info.Mode().IsRegular():
		return filepath.EvalSymlinks(path)
	case err == nil:
		return "", fmt.Errorf("%q is a folder or a device: name a file, a pipe, or - for standard output", path)
	case !errors.Is(err, fs.ErrNotExist):
		return "", fmt.Errorf("%w: choose another file", err)
	}
	target, err := os.Readlink(path)
	if err != nil {
		return path, nil
	}
	if dir, _ := filepath.Split(path); !filepath.IsAbs(target) {
		target = dir + target // Join would cancel a ".." against a folder that is itself a link
	}
	return fileAt(target)
}

package backup

import (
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
	if linked, err := filepath.EvalSymlinks(path); err == nil {
		path = linked
	}
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return fmt.Errorf("%q is a folder or a device: name a file, or - for standard output", path)
	}
	dir := filepath.Dir(path)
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

// Package datadir gives tests copies of a private PostgreSQL's data folder, since initdb is slow.
// It does not import localpg, whose own tests use it.
package datadir

import (
	"errors"
	"os"
	"path/filepath"
	"sync"
	"testing"
)

// Template is a data folder that is filled once. TestMain must Remove it.
type Template struct {
	// Fill must leave no server running. Its test is the first that asks for a copy.
	Fill func(t *testing.T, dir string)

	once sync.Once
	dir  string
}

// CopyTo puts the template's cluster in dir, and returns dir.
func (tp *Template) CopyTo(t *testing.T, dir string) string {
	t.Helper()
	tp.once.Do(func() {
		var err error
		if tp.dir, err = os.MkdirTemp("", "datadir-"); err != nil {
			t.Fatal(err)
		}
		tp.Fill(t, tp.dir)
	})
	home := filepath.Join(dir, "postgres")
	copied := os.CopyFS(home, os.DirFS(filepath.Join(tp.dir, "postgres")))
	if err := errors.Join(copied, os.Chmod(filepath.Join(home, "data"), 0o700)); err != nil { //nolint:gosec // a folder, in the mode that PostgreSQL demands
		t.Fatal(err)
	}
	return dir
}

// Remove deletes the template, if it was made.
func (tp *Template) Remove() { _ = os.RemoveAll(tp.dir) }

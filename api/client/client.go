// Package client holds the built JavaScript client library, whose source is in src.
package client

import (
	"archive/tar"
	"bytes"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"time"

	"parlor/internal/platform/static"
)

var (
	// Script is the library as one ES module.
	//
	//go:embed bundle/client.js
	Script []byte
	//go:embed package.json bundle src/schema.d.ts
	packaged embed.FS
)

// Package returns the library and its types as an archive for npm. Every node of a release gives the same
// bytes, since a lock file holds their hash.
func Package() []byte {
	var archive bytes.Buffer
	files := tar.NewWriter(&archive)
	err := fs.WalkDir(packaged, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		return add(files, name)
	})
	if err = errors.Join(err, files.Close()); err != nil { // the files are compiled in, so this is a broken build
		panic(fmt.Sprintf("client: pack the library: %v", err))
	}
	return static.Gzip(archive.Bytes())
}

func add(files *tar.Writer, name string) error {
	content, err := packaged.ReadFile(name)
	if err != nil {
		return err
	}
	header := tar.Header{Name: "package/" + path.Base(name), Mode: 0o644, Size: int64(len(content)), ModTime: time.Unix(0, 0)}
	if err := files.WriteHeader(&header); err != nil {
		return err
	}
	_, err = files.Write(content)
	return err
}

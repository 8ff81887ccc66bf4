package web

import (
	"embed"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"strings"

	"parlor/internal/platform/static"
)

//go:embed bundle
var bundle embed.FS

// contentTypes is spelled out because package mime defers to the host's tables, which vary.
var contentTypes = map[string]string{
	".css":  "text/css; charset=utf-8",
	".html": "text/html; charset=utf-8",
	".js":   "text/javascript; charset=utf-8",
	".png":  "image/png",
	".svg":  "image/svg+xml",

	".webmanifest": "application/manifest+json",
}

// hashed matches the names that change with their content.
var hashed = regexp.MustCompile(`-[A-Z0-9]{8}\.js$`)

// loadBundle indexes the bundle by URL path. The files are compiled in, so a failure is a broken build.
func loadBundle() map[string]static.File {
	files := map[string]static.File{}
	err := fs.WalkDir(bundle, "bundle", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		files[strings.TrimPrefix(name, "bundle")], err = loadFile(name)
		return err
	})
	if err != nil {
		panic(fmt.Sprintf("web: load the embedded bundle: %v", err))
	}
	return files
}

func loadFile(name string) (static.File, error) {
	contentType, ok := contentTypes[path.Ext(name)]
	if !ok {
		return static.File{}, fmt.Errorf("%s has no known content type", name)
	}
	content, err := bundle.ReadFile(name)
	if err != nil {
		return static.File{}, fmt.Errorf("read %s: %w", name, err)
	}
	cacheControl := static.Revalidate
	if hashed.MatchString(name) {
		cacheControl = static.Forever
	}
	return static.New(contentType, cacheControl, content), nil
}

package web

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"path"
	"regexp"
	"strconv"
	"strings"
	"time"
)

//go:embed bundle
var bundle embed.FS

// contentTypes is spelled out because package mime defers to the host's tables, which vary.
var contentTypes = map[string]string{
	".css":  "text/css; charset=utf-8",
	".html": "text/html; charset=utf-8",
	".js":   "text/javascript; charset=utf-8",
	".svg":  "image/svg+xml",
}

// hashed matches the names that change with their content.
var hashed = regexp.MustCompile(`-[A-Z0-9]{8}\.js$`)

// file is one file of the bundle in both of its encodings.
type file struct {
	contentType    string
	plain, gzipped []byte
	digest         string
	cacheControl   string
}

// loadBundle indexes the bundle by URL path. The files are compiled in, so a failure is a broken build.
func loadBundle() map[string]file {
	files := map[string]file{}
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

func loadFile(name string) (file, error) {
	contentType, ok := contentTypes[path.Ext(name)]
	if !ok {
		return file{}, fmt.Errorf("%s has no known content type", name)
	}
	plain, err := bundle.ReadFile(name)
	if err != nil {
		return file{}, fmt.Errorf("read %s: %w", name, err)
	}
	var gzipped bytes.Buffer
	zipper := gzip.NewWriter(&gzipped)
	_, err = zipper.Write(plain)
	if err = errors.Join(err, zipper.Close()); err != nil {
		return file{}, fmt.Errorf("compress %s: %w", name, err)
	}
	digest := sha256.Sum256(plain)
	// Browsers revalidate the files that keep their names, so a new release shows on the next load.
	cacheControl := "no-cache"
	if hashed.MatchString(name) {
		cacheControl = "max-age=31536000, immutable"
	}
	return file{contentType, plain, gzipped.Bytes(), fmt.Sprintf("%x", digest[:12]), cacheControl}, nil
}

func (f file) serve(w http.ResponseWriter, r *http.Request) {
	header := w.Header()
	body, tag := f.plain, f.digest
	if acceptsGzip(r.Header.Get("Accept-Encoding")) {
		body, tag = f.gzipped, f.digest+"-gzip"
		header.Set("Content-Encoding", "gzip")
	}
	header.Set("Content-Type", f.contentType)
	header.Set("ETag", strconv.Quote(tag))
	header.Add("Vary", "Accept-Encoding")
	header.Set("Cache-Control", f.cacheControl)
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(body))
}

// acceptsGzip reports whether an Accept-Encoding header names gzip without ruling it out by q=0.
func acceptsGzip(header string) bool {
	for offer := range strings.SplitSeq(strings.ToLower(header), ",") {
		coding, weight, weighted := strings.Cut(strings.ReplaceAll(offer, " ", ""), ";q=")
		if coding == "gzip" {
			quality, err := strconv.ParseFloat(weight, 64)
			return !weighted || err == nil && quality > 0
		}
	}
	return false
}

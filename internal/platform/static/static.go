// Package static serves files that are compiled into the program, compressed and with an ETag.
package static

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"time"
)

// The two ways to cache a file.
const (
	// Revalidate is for a file that keeps its name, so that a new release shows on the next load.
	Revalidate = "no-cache"
	// Forever is for a file whose name changes with its content.
	Forever = "max-age=31536000, immutable"
)

// File is one file in both of its encodings.
type File struct {
	contentType    string
	plain, gzipped []byte // gzipped is nil for an archive
	digest         string
	cacheControl   string
}

// New prepares a file for serving.
func New(contentType, cacheControl string, content []byte) File {
	digest := sha256.Sum256(content)
	f := File{contentType: contentType, plain: content, digest: fmt.Sprintf("%x", digest[:12]), cacheControl: cacheControl}
	if contentType != "application/gzip" {
		f.gzipped = Gzip(content)
	}
	return f
}

// Gzip compresses content, to the same bytes every time.
func Gzip(content []byte) []byte {
	var gzipped bytes.Buffer
	zipper := gzip.NewWriter(&gzipped)
	_, _ = zipper.Write(content) // a buffer takes every write
	_ = zipper.Close()
	return gzipped.Bytes()
}

// ServeHTTP implements http.Handler.
func (f File) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	header := w.Header()
	body, tag := f.plain, f.digest
	if f.gzipped != nil && acceptsGzip(r.Header.Get("Accept-Encoding")) {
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

package backup

import (
	"bufio"
	"compress/gzip"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"parlor/migrations"
)

const gzipMagic = "\x1f\x8b"

var errNoBackup = errors.New("it was made neither by parlor backup nor by pg_dump --format=custom, or its start is damaged")

func damaged(cause error) error {
	return fmt.Errorf("it is cut or damaged (%w): copy it again, or use another backup", cause)
}

// Dump is a backup of either kind, as the text of a plain dump. Only its end proves it whole.
type Dump struct {
	text      io.ReadCloser
	version   int64
	taken     time.Time
	namespace string // of Parlor's tables
}

// Open reads the start of a backup, and refuses one that this program could not restore. An archive
// of pg_dump's must come as an *os.File that can seek. The caller must Close the dump.
func Open(ctx context.Context, in io.Reader) (Dump, error) {
	d, err := openEither(ctx, in)
	if err == nil && d.version > migrations.Latest() {
		d.Close()
		return Dump{}, fmt.Errorf("its schema is version %d, and this parlor knows only up to %d: run a newer parlor", d.version, migrations.Latest())
	}
	return d, err
}

// Close ends the reading. It leaves the file open.
func (d Dump) Close() { _ = d.text.Close() }

func openEither(ctx context.Context, in io.Reader) (Dump, error) {
	file := bufio.NewReaderSize(in, bufferSize)
	start, err := file.Peek(len(archiveMagic))
	switch {
	case string(start) == archiveMagic:
		return openArchive(ctx, in)
	case strings.HasPrefix(string(start), gzipMagic):
		return openOwn(file)
	case err != nil && !errors.Is(err, io.EOF):
		return Dump{}, err
	case len(start) == 0:
		return Dump{}, errors.New("it is empty")
	}
	return Dump{}, errNoBackup
}

func openOwn(file *bufio.Reader) (Dump, error) {
	unzipped, err := gzip.NewReader(unsealer{file, sha256.New()})
	if err != nil {
		return Dump{}, damaged(err)
	}
	text := bufio.NewReader(checked{unzipped})
	line, err := text.ReadSlice('\n')
	var itsFormat, version int64
	if _, unread := fmt.Sscanf(string(line), heading, &itsFormat, &version); unread != nil {
		if err != nil && !errors.Is(err, io.EOF) && !errors.Is(err, bufio.ErrBufferFull) {
			return Dump{}, err
		}
		return Dump{}, errNoBackup
	}
	if itsFormat > format {
		return Dump{}, fmt.Errorf("its format is %d, and this parlor knows only up to %d: run a newer parlor", itsFormat, format)
	}
	return Dump{text: io.NopCloser(text), version: version, taken: unzipped.ModTime}, nil
}

// checked says what gzip's errors mean to an operator.
type checked struct{ unzipped io.Reader }

func (c checked) Read(p []byte) (int, error) {
	n, err := c.unzipped.Read(p)
	if err != nil && !errors.Is(err, io.EOF) {
		err = damaged(err)
	}
	return n, err
}

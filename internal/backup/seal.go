package backup

import (
	"bufio"
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"hash"
	"io"
)

var errChecksum = errors.New("its checksum does not match")

// seal is how a file ends: with the SHA-256 of all that came before, since gzip's own checksum
// leaves some bytes out. It is the comment of an empty gzip member, so that gunzip takes the file.
func seal(sum hash.Hash) []byte {
	const (
		header  = "\x1f\x8b\x08\x10\x00\x00\x00\x00\x00\xff"
		nothing = "\x03\x00\x00\x00\x00\x00\x00\x00\x00\x00"
	)
	return fmt.Appendf(nil, "%ssha256 %x\x00%s", header, sum.Sum(nil), nothing)
}

var sealSize = len(seal(sha256.New()))

// unsealer reads a file up to its seal. It gives io.EOF only if that is the right one.
type unsealer struct {
	file *bufio.Reader
	sum  hash.Hash
}

func (u unsealer) Read(p []byte) (int, error) {
	ahead, err := u.file.Peek(sealSize + 1)
	switch {
	case err == nil:
		n, err := u.file.Read(p[:min(len(p), u.file.Buffered()-sealSize)])
		u.sum.Write(p[:n])
		return n, err
	case errors.Is(err, io.EOF) && !bytes.Equal(ahead, seal(u.sum)):
		return 0, errChecksum
	}
	return 0, err
}

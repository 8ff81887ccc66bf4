package export

import (
	"bufio"
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"
)

// toUTF8 tells UTF-16 by its mark, or else by the zero byte of the first character, which in JSON is ASCII.
func toUTF8(r io.Reader) (io.Reader, error) {
	in := bufio.NewReader(r)
	peeked, err := in.Peek(2)
	if err != nil && err != io.EOF {
		return nil, err
	}
	var order unicode.Endianness
	switch head := string(peeked); {
	case len(head) < 2:
		return strings.NewReader(head), nil // a terminal ends its input only once
	case head == "\xfe\xff" || head[0] == 0:
		order = unicode.BigEndian
	case head == "\xff\xfe" || head[1] == 0:
		order = unicode.LittleEndian
	default:
		return in, nil
	}
	return unicode.UTF16(order, unicode.UseBOM).NewDecoder().Reader(pairs{in}), nil
}

// pairs drops an odd last byte, which is half a character: the file was cut there, or a shell added a line feed.
type pairs struct{ in *bufio.Reader }

func (p pairs) Read(data []byte) (int, error) {
	if _, err := p.in.Peek(2); err != nil {
		return 0, err
	}
	return p.in.Read(data[:min(len(data), p.in.Buffered())&^1])
}

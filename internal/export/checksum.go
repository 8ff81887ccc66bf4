package export

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"hash"
)

// checksum hashes what happened in a game, however its file is laid out. It catches an edit that
// the rules cannot, such as playing another card of the same hand. It is no signature.
type checksum struct {
	hash hash.Hash // of a JSON list, with an item for each event
	item bytes.Buffer
	some bool
}

func newChecksum() *checksum {
	c := &checksum{hash: sha256.New()}
	c.hash.Write([]byte("["))
	return c
}

func (c *checksum) add(e Event) error {
	var data any // a map's keys are written in order
	if err := json.Unmarshal(e.Data, &data); err != nil {
		return fmt.Errorf("event %d: %w", e.Seq, err)
	}
	c.item.Reset()
	if c.some {
		c.item.WriteByte(',')
	}
	encoder := json.NewEncoder(&c.item)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode([3]any{e.Type, e.Seat, data}); err != nil {
		return err
	}
	c.some = true
	c.hash.Write(bytes.TrimSuffix(c.item.Bytes(), []byte("\n")))
	return nil
}

func (c *checksum) finish() string {
	c.hash.Write([]byte("]\n"))
	return hex.EncodeToString(c.hash.Sum(nil))
}

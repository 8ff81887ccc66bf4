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
	lead string    // what comes before the next item
}

func newChecksum() *checksum { return &checksum{hash: sha256.New(), lead: "["} }

func (c *checksum) add(e Event) error {
	var data any // a map's keys are written in order
	if err := json.Unmarshal(e.Data, &data); err != nil {
		return fmt.Errorf("event %d: %w", e.Seq, err)
	}
	item := bytes.NewBufferString(c.lead)
	encoder := json.NewEncoder(item)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode([3]any{e.Type, e.Seat, data}); err != nil {
		return err
	}
	c.lead = ","
	c.hash.Write(bytes.TrimSuffix(item.Bytes(), []byte("\n")))
	return nil
}

// finish follows at least one event.
func (c *checksum) finish() string {
	c.hash.Write([]byte("]\n"))
	return hex.EncodeToString(c.hash.Sum(nil))
}

package export

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
)

// checksum hashes what happened in a game, however its file is laid out. It catches an edit that
// the rules cannot, such as playing another card of the same hand. It is no signature.
func checksum(events []Event) (string, error) {
	list := make([][3]any, len(events))
	for i, e := range events {
		var data any // a map's keys are written in order
		if err := json.Unmarshal(e.Data, &data); err != nil {
			return "", fmt.Errorf("event %d: %w", e.Seq, err)
		}
		list[i] = [3]any{e.Type, e.Seat, data}
	}
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(list); err != nil {
		return "", err
	}
	sum := sha256.Sum256(text.Bytes())
	return hex.EncodeToString(sum[:]), nil
}

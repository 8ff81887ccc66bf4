package live

import (
	"strings"
	"testing"

	"github.com/google/uuid"

	"parlor/internal/engine"
	"parlor/internal/table"
)

// FuzzPayload checks that no text in a notification hides the news after it, or passes for news of a table that it does not name.
func FuzzPayload(f *testing.F) {
	const knownSeq = 5
	id := uuid.MustParse("7b924627-ccfd-5567-8f45-01a46c8c1a77")
	for _, text := range []string{"", ":", id.String(), id.String() + ":6", id.String() + ":-1 x:0", uuid.Max.String() + ":99999999999999999999", "\xff\n", "?7", "@7 " + uuid.Max.String() + ":3"} {
		for _, seq := range []uint16{0, knownSeq, knownSeq + 1} {
			f.Add(text, seq)
		}
	}
	f.Fuzz(func(t *testing.T, text string, seq uint16) {
		if len(text) > maxPayload {
			t.Skip()
		}
		fs := New(engine.New(engine.Config{}), nil, nil)
		_, feed, _ := fs.tables.Subscribe(id)
		_, inbox, _ := fs.players.Subscribe(id)
		feed.table = &table.Table{ID: id, Seq: knownSeq}

		sender := newOutbox(0)
		sender.add(envelope{}, id, int(seq))
		fs.heard("x " + text + " " + sender.take()[0].Payload) // whose first word is no heading
		fs.heard(text)

		named := strings.Contains(strings.ToLower(text), id.String()[:8])
		if got, want := feed.behind.Load(), seq > knownSeq; got != want && (want || !named) {
			t.Fatalf("after %q and seq %d, the table is behind: %v", text, seq, got)
		}
		if got, want := inbox.stale.Load(), seq == 0; got != want && (want || !named) {
			t.Fatalf("after %q and seq %d, the inbox is stale: %v", text, seq, got)
		}
	})
}

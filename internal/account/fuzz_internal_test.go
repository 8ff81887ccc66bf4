package account

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"log/slog"
	"net/http"
	"net/textproto"
	"net/url"
	"path"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"

	"parlor/internal/platform/input"
	"parlor/internal/platform/refusal"
)

const maxFuzzInput = 1024

var (
	fuzzID     = uuid.MustParse("7b924627-ccfd-5567-8f45-01a46c8c1a77")
	fuzzSecret = bytes.Repeat([]byte{7}, secretSize)

	withoutLineEnds = strings.NewReplacer("\r", "", "\n", "") // base64 passes over them
)

// FuzzSecret checks that a token or an app's key has one spelling.
func FuzzSecret(f *testing.F) {
	prefixes := []string{tokenPrefix, appKeyPrefix}
	for _, prefix := range prefixes {
		text, _ := writeSecret(prefix, fuzzID, fuzzSecret)
		for _, seed := range []string{text, text[:len(text)-1], text + "=", text + "AAAA", text[len(prefix):], prefix} {
			f.Add(seed)
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		if len(text) > maxFuzzInput {
			t.Skip()
		}
		for _, prefix := range prefixes {
			id, hash, ok := readSecret(prefix, text)
			if !ok {
				continue
			}
			raw, _ := decode(text, prefix, idSize+secretSize)
			again, itsHash := writeSecret(prefix, id, raw[idSize:])
			if again != withoutLineEnds.Replace(text) || !bytes.Equal(hash, itsHash) || IsAppKey(text) != (prefix == appKeyPrefix) {
				t.Fatalf("%q is read as %q", text, again)
			}
		}
	})
}

// onePlayer is as much of a Store as a ticket needs.
type onePlayer struct {
	Store
	player *Player
}

func (s onePlayer) Players(_ context.Context, ids []uuid.UUID) ([]*Player, error) {
	if slices.Contains(ids, s.player.ID) {
		return []*Player{s.player}, nil
	}
	return nil, nil
}

// FuzzTicket checks that of all texts, only the ticket that was made for a stream opens it.
func FuzzTicket(f *testing.F) {
	token, hash := writeSecret(tokenPrefix, fuzzID, fuzzSecret)
	accounts := New(onePlayer{player: &Player{ID: fuzzID, Name: "Ada", TokenHashes: [][]byte{hash}}}, nil, nil, slog.New(slog.DiscardHandler))
	ada, now := Credential{Player: fuzzID, hash: hash}, time.Unix(1_800_000_000, 0)
	good := ada.ticket(InboxStream, now.Add(TicketLife))
	for _, seed := range []string{good, good[:len(good)-1], ada.ticket(InboxStream, now), ada.ticket(fuzzID, now.Add(TicketLife)), token, ticketPrefix} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, ticket string) {
		if len(ticket) > maxFuzzInput {
			t.Skip()
		}
		c, err := accounts.Redeem(t.Context(), ticket, InboxStream, now)
		isGood := strings.HasPrefix(ticket, ticketPrefix) && withoutLineEnds.Replace(ticket) == good
		if (isGood && c.Player != fuzzID) || (!isGood && !errors.Is(err, errBadTicket)) {
			t.Fatalf("%q gives player %v, %v", ticket, c.Player, err)
		}
	})
}

// FuzzExternalID checks that an id which is accepted comes through a path and a header unchanged.
func FuzzExternalID(f *testing.F) {
	for _, id := range []string{"user-1", "a/../b?c#d%2F", "Zoë 🎲", ".", "..", "...", " a", "a\tb", "a\r\nb", "\xff", "", strings.Repeat("x", MaxExternalID+1)} {
		f.Add(id)
	}
	f.Fuzz(func(t *testing.T, id string) {
		if len(id) > maxFuzzInput {
			t.Skip()
		}
		if err := (External{ExternalID: id}).check(); err != nil {
			if refusal.CodeOf(err) != refusal.InvalidRequest || input.Printable(err.Error()) != nil {
				t.Fatalf("%q: got %q, want a plain refusal of the field", id, err)
			}
			return
		}
		if got, err := url.PathUnescape(path.Base(path.Join("/players", url.PathEscape(id)))); err != nil || got != id {
			t.Fatalf("a path turns %q into %q, %v", id, got, err)
		}
		var sent bytes.Buffer
		_ = http.Header{"Id": {id}}.Write(&sent) // a buffer takes all
		sent.WriteString("\r\n")
		if got, err := textproto.NewReader(bufio.NewReader(&sent)).ReadMIMEHeader(); err != nil || got.Get("Id") != id {
			t.Fatalf("a header turns %q into %q, %v", id, got, err)
		}
	})
}

// FuzzUsernameKey folds any text, as signing in does. A username's key must be its own key.
func FuzzUsernameKey(f *testing.F) {
	for _, username := range []string{"Ada", " ann \u00a0lee\u200d", "İpek", "Νίκος", "ᾳ", "Straße", "Արևիկ", "Ꭰꭰ", "ﷺ", "i\u0307\u0301", "\xff", ""} {
		f.Add(username)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if len(text) > maxFuzzInput {
			t.Skip()
		}
		key := UsernameKey(text)
		if new(input.Name).UnmarshalText([]byte(text)) != nil {
			return
		}
		if again, padded := UsernameKey(key), UsernameKey(" "+text+" "); again != key || padded != key {
			t.Fatalf("%+q has the key %+q, but %+q with spaces around it, and the key's own is %+q", text, key, padded, again)
		}
	})
}

package account

import (
	"context"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"slices"
	"strings"
	"time"

	"github.com/google/uuid"

	"parlor/internal/engine"
	"parlor/internal/platform/refusal"
)

// A token is the player's id and 32 random bytes, and an app's key the same of the app. Only their hashes are stored.
// A ticket is the player's id, an expiry, and a MAC of both and the stream, keyed by a token's
// hash. So it needs no storage, and ends with its token. An app's key outlives a sign-out, so the
// MAC of its tickets also covers the player's SignOuts.
const (
	tokenPrefix  = "prl_"
	appKeyPrefix = "pra_"
	ticketPrefix = "tkt_"
	idSize       = len(uuid.UUID{})
	secretSize   = 32
	expirySize   = 8

	// TicketLife is how long a stream ticket opens streams.
	TicketLife = 12 * time.Hour
	// MaxTokens is how many devices a player is signed in on. One more signs out the oldest.
	MaxTokens = 100
)

var (
	encoding = base64.RawURLEncoding.Strict()

	errBadToken = refusal.New(refusal.Unauthenticated,
		"That token is wrong or signed out. Get one from POST /v1/players or POST /v1/tokens.")
	errBadTicket = refusal.New(refusal.Unauthenticated,
		"That ticket is wrong, expired, signed out or for another stream. Get one from the stream-tickets beside this stream.")
)

// InboxStream stands for the player's own stream, in place of a table's id.
var InboxStream = uuid.Max

// Credential is a player, and the token by which they were known. The zero Credential is a stranger.
type Credential struct {
	Player   uuid.UUID
	hash     []byte
	byApp    bool // the token is their app's key, in the app's own hands
	signOuts int  // the player's, if the token is their app's key
}

// is reports whether c is a credential that the player has now. No sign-out ends the app's own.
func (c Credential) is(current Credential) bool {
	return hmac.Equal(current.hash, c.hash) && (c.byApp || c.signOuts == current.signOuts)
}

func newSecret(prefix string, id uuid.UUID) (text string, hash []byte) {
	return writeSecret(prefix, id, randomSecret())
}

func randomSecret() []byte {
	secret := make([]byte, secretSize)
	rand.Read(secret)
	return secret
}

// repeatable gives the secret that a request makes for a player, by when it was first asked for. Only a hash is stored,
// so a retry makes it again from the caller's own token or key. By another of those, or for another player, it is another request.
func repeatable(key engine.RetryKey, bearer, hash []byte, player uuid.UUID) (_ engine.RetryKey, secretAt func(first time.Time) []byte) {
	if !key.Given() {
		secret := randomSecret()
		return key, func(time.Time) []byte { return secret }
	}
	key.Request ^= int32(crc32.ChecksumIEEE(slices.Concat(hash, player[:])))
	return key, func(first time.Time) []byte {
		mac := hmac.New(sha256.New, bearer)
		fmt.Fprint(mac, key.ID, first.UnixMicro())
		return mac.Sum(nil)
	}
}

func writeSecret(prefix string, id uuid.UUID, secret []byte) (text string, hash []byte) {
	raw := slices.Concat(id[:], secret)
	sum := sha256.Sum256(raw)
	return prefix + encoding.EncodeToString(raw), sum[:]
}

func readSecret(prefix, text string) (id uuid.UUID, hash []byte, ok bool) {
	raw, ok := decode(text, prefix, idSize+secretSize)
	if !ok {
		return uuid.Nil, nil, false
	}
	sum := sha256.Sum256(raw)
	return uuid.UUID(raw[:idSize]), sum[:], true
}

func decode(text, prefix string, size int) ([]byte, bool) {
	text, ok := strings.CutPrefix(text, prefix)
	raw, err := encoding.DecodeString(text)
	return raw, ok && err == nil && len(raw) == size
}

// Authenticate finds whose token this is. With ErrBanned it returns the credential too, as ActAs does.
func (a *Accounts) Authenticate(ctx context.Context, token string) (Credential, error) {
	player, hash, ok := readSecret(tokenPrefix, token)
	if !ok {
		return Credential{}, errBadToken
	}
	return a.findToken(ctx, player, errBadToken, Credential{hash: hash}.is)
}

// Confirm refuses a credential whose token has been signed out, or whose player is banned.
func (a *Accounts) Confirm(ctx context.Context, c Credential) error {
	_, err := a.findToken(ctx, c.Player, errBadToken, c.is)
	return err
}

// stillHolds is Confirm by the player as the database has them, for a change that cannot be undone. This
// node may not have heard yet of a reset or a ban, and whoever that locks out must not get round it meanwhile.
func (a *Accounts) stillHolds(c Credential, p *Player) error {
	if _, ok := a.tokenOf(p, c.is); !ok {
		return errBadToken
	}
	return p.checkBan()
}

// holder reads a credential's player from the database, if it stillHolds.
func (a *Accounts) holder(ctx context.Context, c Credential) (*Player, error) {
	p, err := a.Find(ctx, c.Player)
	if errors.Is(err, ErrNoPlayer) {
		return nil, errBadToken
	} else if err != nil {
		return nil, err
	}
	return p, a.stillHolds(c, p)
}

// findToken looks in the cache, and then in the database, in case another node made the token, the
// player's app is gone or their ban is lifted.
func (a *Accounts) findToken(ctx context.Context, player uuid.UUID, missing error, match func(Credential) bool) (Credential, error) {
	appKnown := func(p *Player) bool { return p.App == uuid.Nil || a.Apps()[p.App] != nil }
	if p, ok := a.players.Get(player); ok && appKnown(p) && !p.Banned {
		if c, ok := a.tokenOf(p, match); ok {
			return c, nil
		}
	}
	p, err := a.Find(ctx, player)
	if err == nil && p.App != uuid.Nil {
		if _, ok := a.tokenOf(p, match); !ok || !appKnown(p) {
			err = a.loadApps(ctx)
		}
	}
	if errors.Is(err, ErrNoPlayer) {
		return Credential{}, missing
	} else if err != nil {
		return Credential{}, err
	}
	if c, ok := a.tokenOf(p, match); ok {
		return c, p.checkBan()
	}
	return Credential{}, missing
}

// tokenOf finds one of a player's tokens. Each key of their app counts as one.
func (a *Accounts) tokenOf(p *Player, match func(Credential) bool) (Credential, bool) {
	c := Credential{Player: p.ID}
	matches := func(hash []byte) bool {
		c.hash = hash
		return match(c)
	}
	if slices.ContainsFunc(p.TokenHashes, matches) {
		return c, true
	}
	c.signOuts = p.SignOuts
	found := a.Apps()[p.App].hasKey(matches)
	return c, found
}

// SignOut ends a token, with its tickets and open streams. An app's key ends all the player's own tokens
// instead, and the key's tickets for them. A guest has no way back of their own, and so retires from their tables.
// With resign, they do not wait for their running games to end.
func (a *Accounts) SignOut(ctx context.Context, c Credential, resign bool) error {
	if c.byApp {
		c.hash = nil
	}
	err := a.store.RemoveToken(ctx, c.Player, c.hash, a.tables.Now())
	a.changed(c.Player)
	if err != nil {
		return err
	}
	if err := a.leaveIfGone(ctx, c.Player, resign); err != nil { // the caller is signed out all the same, and could not try again
		a.log.Warn("a guest who signed out may be at a table for up to an hour", "player", c.Player, "error", err)
	}
	return nil
}

// Ticket lets its holder read one stream as a player, until it expires: that of a table, by its id, or InboxStream.
func (a *Accounts) Ticket(ctx context.Context, c Credential, stream uuid.UUID, key engine.RetryKey) (ticket string, expires time.Time, err error) {
	if c.byApp {
		p, err := a.holder(ctx, c) // the cache may not have heard of a sign-out, and the ticket would be born dead
		if err != nil {
			return "", expires, err
		}
		// After a sign-out it is another request, or a retry would hand whoever was signed out a live ticket.
		c.signOuts, key.Request = p.SignOuts, key.Request^int32(p.SignOuts)
	}
	subject := stream
	if stream == InboxStream {
		subject = c.Player
	}
	issued, err := a.tables.FirstAsked(ctx, subject, key)
	expires = issued.Add(TicketLife).UTC()
	return c.ticket(stream, expires), expires, err
}

func (c Credential) ticket(stream uuid.UUID, expires time.Time) string {
	claim := binary.BigEndian.AppendUint64(c.Player[:], uint64(expires.Unix()))
	return ticketPrefix + encoding.EncodeToString(append(claim, c.sign(claim, stream)...))
}

// Redeem finds whose ticket this is.
func (a *Accounts) Redeem(ctx context.Context, ticket string, stream uuid.UUID, now time.Time) (Credential, error) {
	raw, ok := decode(ticket, ticketPrefix, idSize+expirySize+sha256.Size)
	if !ok || int64(binary.BigEndian.Uint64(raw[idSize:])) <= now.Unix() {
		return Credential{}, errBadTicket
	}
	claim, mac := raw[:idSize+expirySize], raw[idSize+expirySize:]
	return a.findToken(ctx, uuid.UUID(raw[:idSize]), errBadTicket, func(c Credential) bool { return hmac.Equal(mac, c.sign(claim, stream)) })
}

func (c Credential) sign(claim []byte, stream uuid.UUID) []byte {
	mac := hmac.New(sha256.New, c.hash)
	mac.Write(claim)
	mac.Write(stream[:])
	fmt.Fprint(mac, c.signOuts)
	return mac.Sum(nil)
}

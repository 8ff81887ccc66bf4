package account

import (
	"context"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/google/uuid"

	"parlor/internal/platform/refusal"
)

// A token is the player's id and 32 random bytes, and an app's key the same of the app. Only their hashes are stored.
// A ticket is the player's id, an expiry, and a MAC of both and the stream, keyed by a token's
// hash. So it needs no storage, and ends with its token.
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
		"That ticket is wrong, expired or for another stream. Get one from the stream-tickets beside this stream.")
)

// InboxStream stands for the player's own stream, in place of a table's id.
var InboxStream = uuid.Max

// Credential is a player, and the token by which they were known. The zero Credential is a stranger.
type Credential struct {
	Player uuid.UUID
	hash   []byte
	byApp  bool // the token is their app's key
}

func (c Credential) is(hash []byte) bool { return hmac.Equal(hash, c.hash) }

func newSecret(prefix string, id uuid.UUID) (text string, hash []byte) {
	return writeSecret(prefix, id, randomSecret())
}

func randomSecret() []byte {
	secret := make([]byte, secretSize)
	rand.Read(secret)
	return secret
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

// Authenticate finds whose token this is.
func (a *Accounts) Authenticate(ctx context.Context, token string) (Credential, error) {
	player, hash, ok := readSecret(tokenPrefix, token)
	if !ok {
		return Credential{}, errBadToken
	}
	c := Credential{Player: player, hash: hash}
	if err := a.Confirm(ctx, c); err != nil {
		return Credential{}, err
	}
	return c, nil
}

// Confirm refuses a credential whose token has been signed out, or whose player is banned.
func (a *Accounts) Confirm(ctx context.Context, c Credential) error {
	_, err := a.findToken(ctx, c.Player, errBadToken, c.is)
	return err
}

// stillHolds is Confirm for a change that cannot be undone. This node may not have heard yet of a
// reset or a ban, and whoever that locks out must not get round it meanwhile.
func (a *Accounts) stillHolds(c Credential) Check {
	return func(p *Player) error {
		if a.tokenOf(p, c.is) == nil {
			return errBadToken
		}
		return p.checkBan()
	}
}

// findToken looks in the cache, and then in the database, in case another node made the token, the
// player's app is gone or their ban is lifted.
func (a *Accounts) findToken(ctx context.Context, player uuid.UUID, missing error, match func(hash []byte) bool) (Credential, error) {
	appKnown := func(p *Player) bool { return p.App == uuid.Nil || a.Apps()[p.App] != nil }
	if p, ok := a.players.Get(player); ok && appKnown(p) && !p.Banned {
		if hash := a.tokenOf(p, match); hash != nil {
			return Credential{Player: player, hash: hash}, nil
		}
	}
	p, err := a.Find(ctx, player)
	if err == nil && p.App != uuid.Nil && (!appKnown(p) || a.tokenOf(p, match) == nil) {
		err = a.loadApps(ctx)
	}
	if errors.Is(err, ErrNoPlayer) {
		return Credential{}, missing
	} else if err != nil {
		return Credential{}, err
	}
	if hash := a.tokenOf(p, match); hash != nil {
		return p.credential(hash, false)
	}
	return Credential{}, missing
}

// credential is that of a player who has proved who they are.
func (p *Player) credential(hash []byte, byApp bool) (Credential, error) {
	if err := p.checkBan(); err != nil {
		return Credential{}, err
	}
	return Credential{Player: p.ID, hash: hash, byApp: byApp}, nil
}

// tokenOf finds a hash among a player's tokens. Each key of their app counts as one.
func (a *Accounts) tokenOf(p *Player, match func(hash []byte) bool) []byte {
	if i := slices.IndexFunc(p.TokenHashes, match); i >= 0 {
		return p.TokenHashes[i]
	}
	return a.Apps()[p.App].findKey(match)
}

// SignOut ends a token, with its tickets and open streams. An app's key ends all the player's own tokens
// instead. A guest has no way back, and so retires from their tables.
func (a *Accounts) SignOut(ctx context.Context, c Credential) error {
	if c.byApp {
		c.hash = nil
	}
	err := a.store.RemoveToken(ctx, c.Player, c.hash, a.tables.Now())
	if a.changed(c.Player); err != nil {
		return err
	}
	p, err := a.Player(ctx, c.Player)
	if err == nil && p.Username == "" && p.App == uuid.Nil && len(p.TokenHashes) == 0 {
		err = a.tables.Retire(ctx, p.ID)
	}
	if err != nil { // the caller is signed out all the same, and could not try again
		a.log.Warn("a guest who signed out may be at a table for up to an hour", "player", c.Player, "error", err)
	}
	return nil
}

// Ticket lets its holder read one stream as this player, until it expires: that of a table, by its id, or InboxStream.
func (c Credential) Ticket(stream uuid.UUID, expires time.Time) string {
	claim := binary.BigEndian.AppendUint64(c.Player[:], uint64(expires.Unix()))
	return ticketPrefix + encoding.EncodeToString(append(claim, sign(c.hash, claim, stream)...))
}

// Redeem finds whose ticket this is.
func (a *Accounts) Redeem(ctx context.Context, ticket string, stream uuid.UUID, now time.Time) (Credential, error) {
	raw, ok := decode(ticket, ticketPrefix, idSize+expirySize+sha256.Size)
	if !ok || int64(binary.BigEndian.Uint64(raw[idSize:])) <= now.Unix() {
		return Credential{}, errBadTicket
	}
	claim, mac := raw[:idSize+expirySize], raw[idSize+expirySize:]
	return a.findToken(ctx, uuid.UUID(raw[:idSize]), errBadTicket, func(hash []byte) bool {
		return hmac.Equal(mac, sign(hash, claim, stream))
	})
}

func sign(key, claim []byte, stream uuid.UUID) []byte {
	mac := hmac.New(sha256.New, key)
	mac.Write(claim)
	mac.Write(stream[:])
	return mac.Sum(nil)
}

package account

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base32"
	"strings"
	"time"
	"unicode"

	"github.com/google/uuid"

	"parlor/internal/engine"
	"parlor/internal/platform/refusal"
	"parlor/internal/platform/share"
)

const (
	// OwnCodeLife is how long a code lasts that a player or their app makes.
	OwnCodeLife = 10 * time.Minute
	// OperatorsCodeLife is how long the operator's does.
	OperatorsCodeLife = 24 * time.Hour
	// RecoveryTime is how long the token from the operator's code may replace a password without knowing it.
	RecoveryTime = time.Hour
)

// ErrBadCode refuses a sign-in code, without saying whether it ever was one.
var ErrBadCode = refusal.New(refusal.Unauthenticated,
	"That sign-in code is wrong, used, expired or replaced by a newer one. Make another on a device that is signed in, or ask whoever runs this server.")

// Code signs a player in once. A player has at most one, so a new code ends the one before.
type Code struct {
	Player     uuid.UUID
	Text       string // never stored
	Expires    time.Time
	ByOperator bool
}

// Hash is what is stored of a code. It ignores case, spaces and dashes, and reads 0 and 1 as the letters that they look like.
func (c Code) Hash() []byte {
	letters := strings.FieldsFunc(c.Text, func(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Dash, r) })
	sum := sha256.Sum256([]byte(strings.NewReplacer("0", "O", "1", "I").Replace(strings.ToUpper(strings.Join(letters, "")))))
	return sum[:]
}

// spellCode writes 100 bits of a secret so that they can be read aloud, and so that no chat program cuts them from a link.
func spellCode(secret []byte) string {
	text := base32.StdEncoding.EncodeToString(secret)
	return strings.Join([]string{text[:5], text[5:10], text[10:15], text[15:20]}, "-")
}

// OwnCode makes a code at a player's own wish, or their app's. bearer is the token or the key that c stands for.
func (a *Accounts) OwnCode(ctx context.Context, c Credential, bearer string, key engine.RetryKey) (Code, error) {
	if err := share.Spend(ctx, share.Stored, playerSize); err != nil {
		return Code{}, err
	}
	key, secretAt := repeatable(key, []byte(bearer), c.hash, c.Player)
	codeAt := func(at time.Time) Code {
		return Code{Player: c.Player, Text: spellCode(secretAt(at)), Expires: at.Add(OwnCodeLife).UTC()}
	}
	now := a.tables.Now().Truncate(time.Microsecond)
	first, err := a.store.SetCode(ctx, codeAt(now), key, now, func(p *Player) error { return a.stillHolds(c, p) })
	return codeAt(first), err
}

// OperatorsCode makes a code for a player who may have no other way in.
func (a *Accounts) OperatorsCode(ctx context.Context, id uuid.UUID) (Code, error) {
	now := a.tables.Now().Truncate(time.Second)
	code := Code{Player: id, Text: spellCode(randomSecret()), Expires: now.Add(OperatorsCodeLife).UTC(), ByOperator: true}
	_, err := a.store.SetCode(ctx, code, engine.RetryKey{}, now, func(p *Player) error {
		if p.Erased() {
			return ErrNoPlayer
		}
		return p.checkBan()
	})
	return code, err
}

// AddGuest makes a player who has no device yet.
func (a *Accounts) AddGuest(ctx context.Context, name string) (uuid.UUID, error) {
	p := &Player{ID: uuid.Must(uuid.NewV7()), Name: name, TokenHashes: [][]byte{}}
	return p.ID, a.store.CreatePlayer(ctx, p)
}

// SignInByCode uses a code up, and makes a token.
func (a *Accounts) SignInByCode(ctx context.Context, text string) (p *Player, token string, err error) {
	code, now := Code{Text: text}, a.tables.Now()
	if p, err = a.store.PlayerByCode(ctx, code.Hash(), now); err != nil {
		return nil, "", err
	}
	code.Player = p.ID
	token, hash := newSecret(tokenPrefix, p.ID)
	defer a.changed(p.ID)
	return p, token, a.store.UseCode(ctx, code, hash, now.Add(RecoveryTime))
}

// MayResetPassword reports whether c may replace its player's password without knowing it.
func (a *Accounts) MayResetPassword(c Credential, p *Player) bool {
	return c.byApp || (hmac.Equal(c.hash, p.RecoveryHash) && a.tables.Now().Before(p.RecoveryUntil))
}

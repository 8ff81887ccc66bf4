package account

import (
	"context"
	"errors"
	"strings"
	"unicode/utf8"

	"github.com/google/uuid"
	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"parlor/internal/platform/input"
	"parlor/internal/platform/refusal"
)

// The lengths of a password, in characters.
const (
	MinPassword = 8
	MaxPassword = 256
)

var (
	// ErrNoLogin refuses a login that does not exist, and a wrong password alike.
	ErrNoLogin = refusal.New(refusal.Unauthenticated, "The username or the password is wrong. Check both.")
	// ErrUsernameTaken refuses another player's username.
	ErrUsernameTaken = refusal.New(refusal.UsernameTaken, "Another player has that username. Choose a different one.")
)

// Login is how a player signs in on another device.
type Login struct {
	Player       uuid.UUID
	Username     string
	UsernameKey  string
	PasswordHash string
}

// UsernameKey is equal for usernames that differ only in case, outer spaces or Unicode spelling.
func UsernameKey(username string) string {
	return cases.Fold().String(norm.NFKC.String(strings.TrimSpace(username)))
}

// SetLogin gives a player a username and password. A new password signs their other devices out.
func (a *Accounts) SetLogin(ctx context.Context, c Credential, username, password string) error {
	if n := utf8.RuneCountInString(password); n < MinPassword || n > MaxPassword {
		return refusal.Field("password", "must be %d to %d characters", MinPassword, MaxPassword)
	}
	var onlyToken []byte
	if old, err := a.store.LoginOf(ctx, c.Player); err == nil {
		same, err := passwordMatches(ctx, password, old.PasswordHash)
		if err != nil {
			return err
		}
		if !same {
			onlyToken = c.hash
		}
	} else if !errors.Is(err, ErrNoLogin) {
		return err
	}
	hash, err := hashPassword(ctx, password)
	if err != nil {
		return err
	}
	defer a.changed(c.Player)
	return a.store.SetLogin(ctx, Login{Player: c.Player, Username: username, UsernameKey: UsernameKey(username), PasswordHash: hash}, onlyToken)
}

// SignIn makes a token for a login. A wrong username and a wrong password get the same refusal
// after the same work.
func (a *Accounts) SignIn(ctx context.Context, username, password string) (p *Player, token string, err error) {
	login, err := Login{}, ErrNoLogin
	if key := UsernameKey(username); input.Printable(key) == nil {
		login, err = a.store.LoginByUsername(ctx, key)
	}
	if errors.Is(err, ErrNoLogin) {
		login.PasswordHash = nobodysHash
	} else if err != nil {
		return nil, "", err
	}
	if ok, err := passwordMatches(ctx, password, login.PasswordHash); err != nil {
		return nil, "", err
	} else if !ok {
		return nil, "", ErrNoLogin
	}
	token, hash := newSecret(tokenPrefix, login.Player)
	err = a.store.AddToken(ctx, login, hash)
	if a.changed(login.Player); err != nil {
		return nil, "", err
	}
	p, err = a.Player(ctx, login.Player)
	return p, token, err
}

package account

import (
	"context"
	"errors"
	"slices"
	"unicode/utf8"

	"github.com/google/uuid"

	"parlor/internal/platform/input"
	"parlor/internal/platform/refusal"
)

// The lengths of a password, in characters once it is normalised.
const (
	MinPassword = 8
	MaxPassword = 256
)

// loginsTried bounds the hashes for a username that several old logins share.
const loginsTried = 4

var (
	// ErrNoLogin refuses a login that does not exist, and a wrong password alike.
	ErrNoLogin = refusal.New(refusal.Unauthenticated, "The username or the password is wrong. Check both.")
	// ErrUsernameTaken refuses another player's username.
	ErrUsernameTaken = refusal.New(refusal.UsernameTaken, "Another player has that username. Choose a different one.")

	errNoCurrentPassword = refusal.Field("current_password", "is required to change a login")
	errWrongPassword     = refusal.New(refusal.WrongPassword, "The current password is wrong. Check it, or ask whoever runs this server to reset it.")
	errPasswordChanged   = errors.New("the password changed after it was checked")
)

// Login is how a player signs in on another device.
type Login struct {
	Player       uuid.UUID
	Username     string
	UsernameKey  string
	PasswordHash string
}

// Taken reports whether the username is another's, given the logins that have its key. Only those
// that were made before their usernames folded alike share a key, and each may keep its own.
func (l Login) Taken(alike []Login) bool {
	others := slices.ContainsFunc(alike, func(o Login) bool { return o.Player != l.Player })
	kept := slices.ContainsFunc(alike, func(o Login) bool { return o.Player == l.Player && plainKey(o.Username) == plainKey(l.Username) })
	return others && !kept
}

// Logins finds those that a typed username may mean, the best match first. There is seldom more than one.
func (a *Accounts) Logins(ctx context.Context, username string) ([]Login, error) {
	key := UsernameKey(username)
	if input.Printable(key) != nil {
		return nil, nil
	}
	logins, err := a.store.LoginsByKey(ctx, key)
	if len(logins) > 1 {
		typed := plainKey(username)
		if i := slices.IndexFunc(logins, func(l Login) bool { return plainKey(l.Username) == typed }); i > 0 {
			logins[0], logins[i] = logins[i], logins[0]
		}
	}
	return logins, err
}

// LoginChange is the login that a player asks for.
type LoginChange struct {
	Username, Password, CurrentPassword string
	// Guess counts a try at a username's password, or refuses it. Its right is called if the try was.
	Guess func(username string) (right func(), err error)
}

// SetLogin gives a player a username and password. Changing those takes the password, unless
// c MayResetPassword. A new password signs their other devices out.
func (a *Accounts) SetLogin(ctx context.Context, c Credential, change LoginChange) error {
	if n := utf8.RuneCountInString(normalPassword(change.Password)); n < MinPassword || n > MaxPassword {
		return refusal.Field("password", "must be %d to %d characters", MinPassword, MaxPassword)
	}
	old, err := a.holder(ctx, c)
	if err != nil {
		return err
	}
	var same bool
	switch {
	case old.Username == "":
	case a.MayResetPassword(c, old):
		same, err = passwordMatches(ctx, change.Password, old.PasswordHash)
	default:
		same, err = change.prove(ctx, old)
	}
	login := Login{Player: c.Player, Username: change.Username, UsernameKey: UsernameKey(change.Username), PasswordHash: old.PasswordHash}
	if err == nil && !same {
		login.PasswordHash, err = hashPassword(ctx, change.Password)
	}
	if err != nil {
		return err
	}
	var onlyToken []byte
	if old.Username != "" && !same {
		onlyToken = c.hash
	}
	err = a.store.SetLogin(ctx, login, onlyToken, func(p *Player) error {
		if p.PasswordHash != old.PasswordHash {
			return errPasswordChanged
		}
		return a.stillHolds(c, p)
	})
	a.changed(c.Player)
	if errors.Is(err, errPasswordChanged) {
		return a.SetLogin(ctx, c, change) // as the later of the two changes
	}
	return err
}

// prove looks for the player's password in either field, since a retry has it as the new one. It
// reports whether the password stays the same.
func (change LoginChange) prove(ctx context.Context, p *Player) (same bool, err error) {
	for _, tried := range []string{change.CurrentPassword, change.Password} {
		if tried == "" {
			continue
		}
		right, err := change.Guess(p.Username)
		if err != nil {
			return false, err
		}
		if ok, err := passwordMatches(ctx, tried, p.PasswordHash); err != nil {
			return false, err
		} else if ok {
			right()
			return normalPassword(tried) == normalPassword(change.Password), nil
		}
	}
	if change.CurrentPassword == "" {
		return false, errNoCurrentPassword
	}
	return false, errWrongPassword
}

// SignIn makes a token for a login. A wrong username and a wrong password get the same refusal
// after the same work, unless old logins share the username.
func (a *Accounts) SignIn(ctx context.Context, username, password string, allowBanned bool) (p *Player, token string, err error) {
	login, err := a.loginWith(ctx, username, password)
	if err == nil {
		p, err = a.Find(ctx, login.Player)
	}
	if err == nil && !allowBanned {
		err = p.checkBan()
	}
	if err != nil {
		return nil, "", err
	}
	token, hash := newSecret(tokenPrefix, login.Player)
	defer a.changed(login.Player)
	return p, token, a.store.AddToken(ctx, login, hash)
}

func (a *Accounts) loginWith(ctx context.Context, username, password string) (Login, error) {
	logins, err := a.Logins(ctx, username)
	if err != nil {
		return Login{}, err
	}
	if len(logins) == 0 {
		logins = []Login{{PasswordHash: nobodysHash}}
	}
	for _, login := range logins[:min(len(logins), loginsTried)] {
		if ok, err := passwordMatches(ctx, password, login.PasswordHash); ok || err != nil {
			return login, err
		}
	}
	return Login{}, ErrNoLogin
}

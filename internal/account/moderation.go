package account

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"strings"

	"github.com/google/uuid"

	"parlor/internal/platform/refusal"
)

var (
	// ErrBanned refuses a banned player, once they have proved who they are.
	ErrBanned = refusal.New(refusal.Banned, "This player is banned. Ask whoever runs this server.")

	errNameLocked = refusal.New(refusal.NameLocked, "Whoever runs this server has chosen your name. Ask them to change it.")
)

func (p *Player) checkBan() error {
	if p.Banned {
		return ErrBanned
	}
	return nil
}

// EvenIfBanned passes over ErrBanned, for what a ban does not forbid.
func EvenIfBanned(err error) error {
	if errors.Is(err, ErrBanned) {
		return nil
	}
	return err
}

// UsernameHash is what a ban keeps of an erased player's username. It is nil for none.
func UsernameHash(username string) []byte {
	if username == "" {
		return nil
	}
	sum := sha256.Sum256([]byte(UsernameKey(username)))
	return sum[:]
}

// ExternalIDHash is what a ban keeps of an erased player's external id. It is nil for none.
func (x External) ExternalIDHash() []byte {
	if x.App == uuid.Nil {
		return nil
	}
	sum := sha256.Sum256(append(x.App[:], x.ExternalID...))
	return sum[:]
}

// SetBanned bans a player, or gives back their tokens, login, names and standings. It takes them from no table.
func (a *Accounts) SetBanned(ctx context.Context, id uuid.UUID, banned bool) error {
	defer a.changed(id)
	return a.store.SetBanned(ctx, id, banned)
}

// ImposeName renames a player. While the name is locked, neither they nor their app can change it.
func (a *Accounts) ImposeName(ctx context.Context, id uuid.UUID, name string, locked bool) error {
	defer a.changed(id)
	return a.store.ImposeName(ctx, id, name, locked)
}

// ResetPassword gives a login a new, random password, and signs out all its devices.
func (a *Accounts) ResetPassword(ctx context.Context, id uuid.UUID) (password string, err error) {
	// A person types it: 80 bits, in letters and digits that are hard to mistake.
	text := strings.ToLower(rand.Text())
	password = strings.Join([]string{text[:4], text[4:8], text[8:12], text[12:16]}, "-")
	hash, err := hashPassword(ctx, password)
	if err != nil {
		return "", err
	}
	defer a.changed(id)
	return password, a.store.ResetPassword(ctx, id, hash, a.tables.Now())
}

// Package account knows who players are: their names, tokens, logins and stream tickets, and the
// apps that bring their own.
package account

import (
	"cmp"
	"context"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"github.com/google/uuid"

	"parlor/internal/engine"
	"parlor/internal/platform/cache"
	"parlor/internal/platform/refusal"
	"parlor/internal/platform/share"
	"parlor/internal/platform/wake"
)

const (
	// cachedPlayers bounds how many players a node keeps.
	cachedPlayers = 100_000
	// playerSize is what a change to a player stores, in bytes, until the old row is vacuumed.
	playerSize = 500
)

// Player is what is known of one player. It is never changed once read.
type Player struct {
	ID           uuid.UUID
	Name         string // "" once erased
	Username     string // "" for a guest
	PasswordHash string
	Automated    bool // a program, by its own word
	Banned       bool
	NameLocked   bool // the operator chose the name
	TokenHashes  [][]byte
	SignOuts     int // how often all their devices were signed out
	// The token with this hash came from the operator's code, and for a while may replace the password.
	RecoveryHash  []byte
	RecoveryUntil time.Time
	External
}

// Erased reports whether only the player's id is left.
func (p *Player) Erased() bool { return p.Name == "" }

// Hidden reports whether others see a stand-in for the player's name, and for every name that they typed.
func (p *Player) Hidden() bool { return p.Erased() || p.Banned }

// lockedOut reports whether the player is a guest with no device left.
func (p *Player) lockedOut() bool {
	return p.Username == "" && p.App == uuid.Nil && len(p.TokenHashes) == 0
}

// Listed reports whether the player may be on the leaderboards.
func (p *Player) Listed() bool {
	return (p.Username != "" || p.App != uuid.Nil) && !p.Automated && !p.Banned
}

// ErrNoPlayer refuses a player who never was, or is hidden.
var ErrNoPlayer = refusal.New(refusal.NotFound, "There is no such player. Check the id.")

// Accounts is one node's view of the players. Its methods may be called concurrently.
// A change holds on this node at once, and on the others within about a second.
type Accounts struct {
	store    Store
	tables   Tables
	log      *slog.Logger
	players  *cache.Cache[uuid.UUID, *Player]
	watchers wake.Topics[uuid.UUID, struct{}]
	onRename func(renamed func(player uuid.UUID) bool)

	apps      appList
	externals *cache.Cache[External, uuid.UUID] // a hint, which the player confirms
	heard     atomic.Pointer[time.Time]         // the cache has every change from before then

	mu      sync.Mutex
	changes int // counts them, so that a read which a change overtook is not cached
}

// New returns the accounts in a store. Until Run is called, they miss other nodes' changes.
// Run calls onRename when players have come to be shown under other names, on whichever node.
func New(store Store, tables Tables, onRename func(renamed func(player uuid.UUID) bool), log *slog.Logger) *Accounts {
	return &Accounts{
		store: store, tables: tables, onRename: onRename, log: log,
		players:   cache.New[uuid.UUID](cachedPlayers, cache.One[*Player]),
		externals: cache.New[External](cachedPlayers, cache.One[uuid.UUID]),
	}
}

// CreateGuest makes a player and their first token.
func (a *Accounts) CreateGuest(ctx context.Context, name string, automated bool) (p *Player, token string, err error) {
	id := uuid.Must(uuid.NewV7())
	token, hash := newSecret(tokenPrefix, id)
	p = &Player{ID: id, Name: name, Automated: automated, TokenHashes: [][]byte{hash}}
	return p, token, a.store.CreatePlayer(ctx, p)
}

// Player reads one player from the database, or returns ErrNoPlayer.
func (a *Accounts) Player(ctx context.Context, id uuid.UUID) (*Player, error) {
	p, err := a.Find(ctx, id)
	if err == nil && p.Hidden() {
		return nil, ErrNoPlayer
	}
	return p, err
}

// Find is Player for one who may be hidden.
func (a *Accounts) Find(ctx context.Context, id uuid.UUID) (*Player, error) {
	players, err := a.load(ctx, []uuid.UUID{id})
	if err != nil {
		return nil, err
	}
	if len(players) == 0 {
		a.players.Remove(id) // pruned
		return nil, ErrNoPlayer
	}
	return players[0], nil
}

// Players finds those of the players who exist, erased or not, mostly from the cache.
func (a *Accounts) Players(ctx context.Context, ids []uuid.UUID) (map[uuid.UUID]*Player, error) {
	found := make(map[uuid.UUID]*Player, len(ids))
	var missing []uuid.UUID
	for _, id := range ids {
		if p, ok := a.players.Get(id); ok {
			found[id] = p
		} else {
			missing = append(missing, id)
		}
	}
	if len(missing) == 0 {
		return found, nil
	}
	players, err := a.load(ctx, missing)
	for _, p := range players {
		found[p.ID] = p
	}
	return found, err
}

func (a *Accounts) load(ctx context.Context, ids []uuid.UUID) ([]*Player, error) {
	a.mu.Lock()
	before := a.changes
	a.mu.Unlock()

	players, err := a.store.Players(ctx, ids)

	a.mu.Lock()
	defer a.mu.Unlock()
	if a.changes == before {
		for _, p := range players {
			a.players.Set(p.ID, p)
		}
	}
	return players, err
}

// Rename changes a player's name everywhere, past games included.
func (a *Accounts) Rename(ctx context.Context, id uuid.UUID, name string) error {
	if err := share.Spend(ctx, share.Stored, playerSize); err != nil {
		return err
	}
	defer a.changed(id)
	return a.store.RenamePlayer(ctx, id, name, func(p *Player) error {
		if p.NameLocked && p.Name != name {
			return errNameLocked
		}
		return nil
	})
}

// EraseSelf is Erase at a player's own wish.
func (a *Accounts) EraseSelf(ctx context.Context, c Credential) error {
	return a.erase(ctx, c.Player, engine.RetryKey{}, func(p *Player) error { return EvenIfBanned(a.stillHolds(c, p)) })
}

// Erase takes a player from every table, and removes their name, login, external id and tokens, and every name that they typed.
// A ban goes on, against the hashes of their username and external id.
func (a *Accounts) Erase(ctx context.Context, id uuid.UUID) error {
	return a.erase(ctx, id, engine.RetryKey{}, anybody)
}

func (a *Accounts) erase(ctx context.Context, id uuid.UUID, key engine.RetryKey, check Check) error {
	// Leaving comes first: if it fails, the token still works for another try.
	if err := a.tables.LeaveAll(ctx, id); err != nil {
		return err
	}
	defer a.changed(id)
	return a.store.ErasePlayer(ctx, id, key, a.tables.Now(), check)
}

// Unseat takes those of the players who are gone from their tables, and goes on after a failure.
// The banned and the erased resign their games; a guest who only signed out does not.
func (a *Accounts) Unseat(ctx context.Context, players ...uuid.UUID) (err error) {
	for _, id := range players {
		err = cmp.Or(err, a.leaveIfGone(ctx, id, false))
	}
	return err
}

func (a *Accounts) leaveIfGone(ctx context.Context, id uuid.UUID, resign bool) error {
	switch p, err := a.Find(ctx, id); {
	case err != nil:
		return err
	case p.Hidden(), p.lockedOut() && resign:
		return a.tables.LeaveAll(ctx, id)
	case p.lockedOut():
		return a.tables.Retire(ctx, id)
	}
	return nil
}

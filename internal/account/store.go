package account

import (
	"context"
	"time"

	"github.com/google/uuid"

	"parlor/internal/engine"
)

// Check may refuse a change, by the player as they stand under its lock.
type Check func(*Player) error

func anybody(*Player) error { return nil }

// Store keeps the players and the apps.
type Store interface {
	CreatePlayer(ctx context.Context, p *Player) error
	Players(ctx context.Context, ids []uuid.UUID) ([]*Player, error)
	PlayerChanges(ctx context.Context, within time.Duration) ([]Change, error)
	ForgetPlayer(id uuid.UUID)
	ForgetPlayers()
	StillMembers(ctx context.Context, players []uuid.UUID) ([]uuid.UUID, error)
	RenamePlayer(ctx context.Context, id uuid.UUID, name string, check Check) error
	ErasePlayer(ctx context.Context, id uuid.UUID, key engine.RetryKey, now time.Time, check Check) error
	SetBanned(ctx context.Context, id uuid.UUID, banned bool) error
	ImposeName(ctx context.Context, id uuid.UUID, name string, locked bool) error
	ResetPassword(ctx context.Context, id uuid.UUID, hash string, now time.Time) error

	LoginsByKey(ctx context.Context, key string) ([]Login, error)
	SetLogin(ctx context.Context, l Login, onlyToken []byte, check Check) error
	AddToken(ctx context.Context, l Login, hash []byte) error
	RemoveToken(ctx context.Context, id uuid.UUID, hash []byte, now time.Time) error

	SetCode(ctx context.Context, code Code, key engine.RetryKey, now time.Time, check Check) (first time.Time, err error)
	PlayerByCode(ctx context.Context, hash []byte, now time.Time) (*Player, error)
	UseCode(ctx context.Context, code Code, tokenHash []byte, recoveryUntil time.Time) error

	Apps(ctx context.Context) ([]*App, error)
	AppPlayer(ctx context.Context, x External) (*Player, error)
	ErasedWithin(ctx context.Context, x External, within time.Duration) (bool, error)
	PutAppPlayer(ctx context.Context, wanted *Player, key engine.RetryKey, now time.Time, check Check) (p *Player, made bool, err error)
	AddAppToken(ctx context.Context, id uuid.UUID, hash []byte, key engine.RetryKey, now time.Time) (first time.Time, err error)
}

// Tables are where players sit.
type Tables interface {
	LeaveAll(ctx context.Context, player uuid.UUID) error
	Retire(ctx context.Context, player uuid.UUID) error
	Receipt(ctx context.Context, subject uuid.UUID, key engine.RetryKey) (engine.Receipt, error)
	FirstAsked(ctx context.Context, subject uuid.UUID, key engine.RetryKey) (time.Time, error)
	// Now is the games' clock, by which retry keys expire and offers of a game end.
	Now() time.Time
}

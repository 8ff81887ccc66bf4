package account

import (
	"context"
	"time"

	"github.com/google/uuid"
)

// Store keeps the players.
type Store interface {
	CreatePlayer(ctx context.Context, p *Player) error
	Players(ctx context.Context, ids []uuid.UUID) ([]*Player, error)
	PlayerChanges(ctx context.Context, within time.Duration) ([]Change, error)
	RenamePlayer(ctx context.Context, id uuid.UUID, name string) error
	ErasePlayer(ctx context.Context, id uuid.UUID) error

	LoginOf(ctx context.Context, id uuid.UUID) (Login, error)
	LoginByUsername(ctx context.Context, key string) (Login, error)
	SetLogin(ctx context.Context, l Login, onlyToken []byte) error
	AddToken(ctx context.Context, l Login, hash []byte) error
	RemoveToken(ctx context.Context, id uuid.UUID, hash []byte) error
}

// Tables are where players sit.
type Tables interface {
	LeaveAll(ctx context.Context, player uuid.UUID) error
	Retire(ctx context.Context, player uuid.UUID) error
}

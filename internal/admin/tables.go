package admin

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/google/uuid"

	"parlor/internal/engine"
	"parlor/internal/game"
	"parlor/internal/platform/input"
	"parlor/internal/platform/refusal"
	"parlor/internal/table"
)

// Table is a table as the operator sees it: with the names that a ban hides, and no card, seed or invite code.
type Table struct {
	ID          uuid.UUID        `json:"id"`
	Name        *string          `json:"name"`
	NamedBy     *uuid.UUID       `json:"named_by"`
	NameLocked  bool             `json:"name_locked"`
	Kind        game.Kind        `json:"kind"`
	Visibility  table.Visibility `json:"visibility"`
	Status      table.Status     `json:"status"`
	HostID      uuid.UUID        `json:"host_id"`
	CreatedAt   time.Time        `json:"created_at"`
	LastEventAt time.Time        `json:"last_event_at"`
	GamesPlayed int              `json:"games_played"`
	GameID      *uuid.UUID       `json:"game_id"`
	Members     []Member         `json:"members"`
}

// Member is a player, a local member or a bot.
type Member struct {
	Name     *string    `json:"name"`
	Role     string     `json:"role"`
	PlayerID *uuid.UUID `json:"player_id"` // who answers for the name: the player, or whoever typed it
	Left     bool       `json:"left"`
}

// FindTable takes a table's id.
func (a *Admin) FindTable(ctx context.Context, text string) (uuid.UUID, error) {
	id, _ := uuid.Parse(strings.TrimSpace(text))
	_, err := a.Engine.Table(ctx, id)
	if errors.Is(err, table.ErrNotFound) {
		err = fmt.Errorf("there is no table with the id %q", input.Excerpt(text))
	}
	return id, err
}

// Table reads one.
func (a *Admin) Table(ctx context.Context, id uuid.UUID) (Table, error) {
	t, err := a.Engine.Table(ctx, id)
	if err != nil {
		return Table{}, err
	}
	players, err := a.Accounts.Players(ctx, t.Named())
	name := t.Labels[t.NameID]
	shown := Table{
		ID: t.ID, Name: orNull(name.Text), NamedBy: orNull(name.Author), NameLocked: t.NameLocked,
		Kind: t.Kind, Visibility: t.Visibility, Status: t.Status(), HostID: t.HostID, CreatedAt: t.CreatedAt, LastEventAt: t.At,
		GamesPlayed: t.GamesPlayed, GameID: orNull(cmp.Or(t.Latest, &table.GameSummary{}).ID),
	}
	for _, m := range t.Members {
		name, role := t.Labels[m.MemberID], "player"
		switch {
		case m.Bot != nil:
			role = "bot"
		case m.Local:
			role = "local"
		case players[*m.PlayerID] != nil:
			name.Text = players[*m.PlayerID].Name
		}
		shown.Members = append(shown.Members, Member{orNull(name.Text), role, cmp.Or(m.PlayerID, orNull(name.Author)), m.Left()})
	}
	return shown, err
}

// TablesBefore lists the tables that were made before one, newest first. The list is short only at its end.
func (a *Admin) TablesBefore(ctx context.Context, before uuid.UUID, limit int) ([]Table, error) {
	tables := []Table{}
	for len(tables) < limit {
		ids, err := a.Store.TablesBefore(ctx, before, min(page, limit-len(tables)))
		if err != nil || len(ids) == 0 {
			return tables, err
		}
		for _, before = range ids {
			if t, err := a.Table(ctx, before); err == nil {
				tables = append(tables, t)
			} else if !errors.Is(err, table.ErrNotFound) { // it may just have been pruned
				return nil, err
			}
		}
	}
	return tables, nil
}

// RenameTable gives a table a name that its host cannot change.
func (a *Admin) RenameTable(ctx context.Context, id uuid.UUID, name input.Name) (Table, error) {
	return a.command(ctx, id, table.ImposeName(string(name)))
}

// CloseTable closes a table unless it is closed, and calls off its running game.
func (a *Admin) CloseTable(ctx context.Context, id uuid.UUID) (Table, error) {
	return a.command(ctx, id, table.ShutDown)
}

func (a *Admin) command(ctx context.Context, id uuid.UUID, command table.Command) (Table, error) {
	if _, err := a.Engine.Do(ctx, id, engine.RetryKey{}, command); err != nil && refusal.CodeOf(err) != refusal.TableClosed {
		return Table{}, err
	}
	return a.Table(ctx, id)
}

func orNull[T comparable](value T) *T {
	if value == *new(T) {
		return nil
	}
	return &value
}

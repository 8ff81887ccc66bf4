package admin

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/google/uuid"

	"parlor/internal/account"
	"parlor/internal/platform/input"
	"parlor/internal/platform/wake"
)

// searchPage is how many players a search reads at a time.
const searchPage = 5000

// PlayerStore reads players as their operator sees them.
type PlayerStore interface {
	PlayersBefore(ctx context.Context, before uuid.UUID, limit int) ([]Player, error)
	PlayerRecord(ctx context.Context, id uuid.UUID) (PlayerRecord, error)
}

// Player is a player as the operator sees them, banned or not, with no secret.
type Player struct {
	ID         uuid.UUID `json:"id"`
	Name       string    `json:"name"`
	Username   *string   `json:"username"`
	App        *string   `json:"app"`
	ExternalID *string   `json:"external_id"`
	Automated  bool      `json:"automated"`
	Banned     bool      `json:"banned"`
	NameLocked bool      `json:"name_locked"`
	CreatedAt  time.Time `json:"created_at"`
}

// PlayerRecord is a player, and what they have done.
type PlayerRecord struct {
	Player
	Devices    int         `json:"devices"`
	Games      int         `json:"games"`
	OpenTables []uuid.UUID `json:"open_tables"`
	TypedNames []TypedName `json:"typed_names"` // the latest few
}

// TypedName is what a player called a table, a bot or a local member.
type TypedName struct {
	TableID uuid.UUID `json:"table_id"`
	Name    string    `json:"name"`
}

// SearchPlayers lists, newest first, those with that id or whose name, username or external id holds
// the text. It reads them all, since the database's idea of case depends on its locale.
func (a *Admin) SearchPlayers(ctx context.Context, text string, limit int) ([]Player, error) {
	found, wanted := []Player{}, account.UsernameKey(text)
	holds := func(text *string) bool { return text != nil && strings.Contains(account.UsernameKey(*text), wanted) }
	for before := uuid.Max; ctx.Err() == nil; {
		players, err := a.Store.PlayersBefore(ctx, before, searchPage)
		if err != nil || len(players) == 0 {
			return found, err
		}
		for _, p := range players {
			if holds(&p.Name) || holds(p.Username) || holds(p.ExternalID) || p.ID.String() == wanted {
				found = append(found, p)
			}
			if before = p.ID; len(found) == limit {
				return found, nil
			}
		}
	}
	return nil, ctx.Err()
}

// FindPlayer takes a player's id or their username. An id comes first, since anyone may take another's as a username.
func (a *Admin) FindPlayer(ctx context.Context, idOrUsername string) (uuid.UUID, error) {
	id, _ := uuid.Parse(strings.TrimSpace(idOrUsername))
	switch p, err := a.Accounts.Find(ctx, id); {
	case err == nil && p.Erased():
		return id, fmt.Errorf("player %s has been erased", id)
	case !errors.Is(err, account.ErrNoPlayer):
		return id, err
	}
	logins, err := a.Accounts.Logins(ctx, idOrUsername)
	switch {
	case err != nil:
		return id, err
	case len(logins) == 0:
		return id, fmt.Errorf("there is no player with the id or username %q: look for them with parlor admin player find", input.Excerpt(idOrUsername))
	case len(logins) > 1:
		return id, fmt.Errorf("%d players have usernames like %q: give the id that parlor admin player find shows", len(logins), input.Excerpt(idOrUsername))
	}
	return logins[0].Player, nil
}

// Ban refuses a player on every node, hides their names, and takes them from their games and the leaderboards.
func (a *Admin) Ban(ctx context.Context, id uuid.UUID) error {
	if err := a.Accounts.SetBanned(ctx, id, true); err != nil {
		return err
	}
	return a.showOut(ctx, id)
}

// Erase does to a player what they could do to themselves.
func (a *Admin) Erase(ctx context.Context, id uuid.UUID) error {
	if err := a.Accounts.Erase(ctx, id); err != nil {
		return err
	}
	return a.showOut(ctx, id)
}

// showOut takes a player from their tables, and then from those that they joined before every node refused them.
func (a *Admin) showOut(ctx context.Context, id uuid.UUID) error {
	err := a.Engine.LeaveAll(ctx, id)
	if err == nil {
		wake.Sleep(ctx, account.Spread)
		err = a.Engine.LeaveAll(ctx, id)
	}
	if err != nil {
		return fmt.Errorf("the player is refused, but may be at a table for up to an hour: %w", err)
	}
	return nil
}

// NewLogin is shown once, when its password is made.
type NewLogin struct {
	ID       uuid.UUID `json:"id"`
	Username string    `json:"username"`
	Password string    `json:"password"`
}

// ResetPassword signs a player out everywhere, and gives them a new password.
func (a *Admin) ResetPassword(ctx context.Context, id uuid.UUID) (NewLogin, error) {
	p, err := a.Accounts.Find(ctx, id)
	if err != nil {
		return NewLogin{}, err
	}
	password, err := a.Accounts.ResetPassword(ctx, id)
	if errors.Is(err, account.ErrNoLogin) {
		err = fmt.Errorf("player %s has no login, and so no password", id)
	}
	return NewLogin{id, p.Username, password}, err
}

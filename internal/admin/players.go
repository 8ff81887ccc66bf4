package admin

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/google/uuid"

	"parlor/internal/account"
	"parlor/internal/platform/input"
	"parlor/internal/platform/wake"
)

// searchPage is how many players a search reads at a time.
const searchPage = 5000

// Player is a player as the operator sees them, banned or not, with no secret.
type Player struct {
	ID         uuid.UUID `json:"id"`
	Name       string    `json:"name"`
	Username   *string   `json:"username"`
	App        *string   `json:"app"`
	ExternalID *string   `json:"external_id"`
	Automated  bool      `json:"automated"`
	Banned     bool      `json:"banned"`
	Erased     bool      `json:"erased"` // so only their ban is left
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
// Only the whole username or external id finds the ban of an erased player.
func (a *Admin) SearchPlayers(ctx context.Context, text string, limit int) ([]Player, error) {
	apps, err := a.Store.Apps(ctx)
	if err != nil {
		return nil, err
	}
	var externals []account.External
	for _, app := range apps {
		externals = append(externals, account.External{App: app.ID, ExternalID: strings.TrimSpace(text)})
	}
	bans, err := a.Store.ErasedBans(ctx, text, externals...)
	if err != nil {
		return nil, err
	}
	found, wanted := []Player{}, account.UsernameKey(text)
	holds := func(text *string) bool { return text != nil && strings.Contains(account.UsernameKey(*text), wanted) }
	for before := uuid.Max; ctx.Err() == nil; {
		players, err := a.Store.PlayersBefore(ctx, before, searchPage)
		if err != nil || len(players) == 0 {
			return found, err
		}
		for _, p := range players {
			if holds(&p.Name) || holds(p.Username) || holds(p.ExternalID) || p.ID.String() == wanted || slices.Contains(bans, p.ID) {
				found = append(found, p)
			}
			before = p.ID
			if len(found) == limit {
				return found, nil
			}
		}
	}
	return nil, ctx.Err()
}

// FindPlayer takes a player's id or their username. An id comes first, since anyone may take another's as a username.
// It finds one who is erased only while they are banned.
func (a *Admin) FindPlayer(ctx context.Context, idOrUsername string) (*account.Player, error) {
	id, _ := uuid.Parse(strings.TrimSpace(idOrUsername))
	switch p, err := a.Accounts.Find(ctx, id); {
	case err == nil && p.Erased() && !p.Banned:
		return nil, fmt.Errorf("player %s has been erased", id)
	case !errors.Is(err, account.ErrNoPlayer):
		return p, err
	}
	logins, err := a.Accounts.Logins(ctx, idOrUsername)
	if err != nil {
		return nil, err
	}
	ids, err := a.Store.ErasedBans(ctx, idOrUsername)
	for _, login := range logins {
		ids = append(ids, login.Player)
	}
	switch {
	case err != nil:
		return nil, err
	case len(ids) == 0:
		return nil, fmt.Errorf("there is no player with the id or username %q: look for them with parlor admin player find", input.Excerpt(idOrUsername))
	case len(ids) > 1:
		return nil, fmt.Errorf("%d players have usernames like %q: give the id that parlor admin player find shows", len(ids), input.Excerpt(idOrUsername))
	}
	return a.Accounts.Find(ctx, ids[0])
}

// Ban refuses a player on every node, hides their names, and takes them from their games, their leagues and the leaderboards.
func (a *Admin) Ban(ctx context.Context, id uuid.UUID) error {
	if err := a.Accounts.SetBanned(ctx, id, true); err != nil {
		return err
	}
	defer awaitNodes(ctx)
	if err := a.Accounts.Unseat(ctx, id); err != nil {
		return fmt.Errorf("the player is refused, but may be at a table for up to an hour: %w", err)
	}
	return nil
}

// Erase does to a player what they could do to themselves, and ends their ban.
func (a *Admin) Erase(ctx context.Context, id uuid.UUID) error {
	if err := a.Accounts.Erase(ctx, id); err != nil {
		return err
	}
	defer awaitNodes(ctx)
	return a.Accounts.SetBanned(ctx, id, false)
}

// awaitNodes returns once the nodes have heard of a change to a player.
func awaitNodes(ctx context.Context) { wake.Sleep(ctx, account.Spread) }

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

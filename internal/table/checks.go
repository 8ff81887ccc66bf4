package table

import (
	"slices"

	"github.com/google/uuid"

	"parlor/internal/game"
	"parlor/internal/platform/refusal"
)

// Each check returns the refusal for one way in which a command can be wrong, or nil.

func (t *Table) checkReader(player uuid.UUID) error {
	if !t.ReadableBy(player) {
		return ErrNotFound
	}
	return nil
}

func (t *Table) checkHost(player uuid.UUID, deed string) error {
	if t.HostID != player || !t.HasMember(player) {
		return refusal.New(refusal.NotHost, "Only the table's host may %s.", deed)
	}
	return nil
}

func (t *Table) checkMember(player uuid.UUID) error {
	if !t.HasMember(player) {
		return refusal.New(refusal.NotAMember, "You are not a member of this table. Join it first.")
	}
	return nil
}

func (t *Table) checkNotBarred(player uuid.UUID) error {
	if slices.Contains(t.Barred, player) {
		return refusal.New(refusal.RemovedByHost, "The host removed you from this table. Join another.")
	}
	return nil
}

func (t *Table) checkNotJoined(player uuid.UUID) error {
	if t.HasMember(player) {
		return refusal.New(refusal.AlreadyJoined, "You are already a member of this table.")
	}
	return nil
}

func (t *Table) checkBetweenGames() error {
	if t.Status() == Playing {
		return refusal.New(refusal.GameInProgress, "A game is being played at this table. Try again when it ends.")
	}
	return nil
}

func (t *Table) checkNotClosed() error {
	if t.Closed {
		return refusal.New(refusal.TableClosed, "This table is closed. Create another.")
	}
	return nil
}

// checkTeam refuses a team in a game that has none.
func (t *Table) checkTeam(team game.Team) error {
	if info := t.Rules.Info(); team != game.NoTeam && !slices.Contains(info.Teams, team) {
		return refusal.Field("team", "must be left out, since %s has no teams", info.Name)
	}
	return nil
}

// checkRoom refuses one more member, in that team if one is given.
func (t *Table) checkRoom(team game.Team) error {
	info := t.Rules.Info()
	if t.Size() >= info.MaxSeats {
		return refusal.New(refusal.TableFull, "All %d seats at this table are taken. Join another.", info.MaxSeats)
	}
	return t.checkRoomInTeam(team)
}

func (t *Table) checkRoomInTeam(team game.Team) error {
	info := t.Rules.Info()
	if slices.Contains(info.Teams, team) && t.TeamSize(team) >= info.MaxSeats/len(info.Teams) {
		return refusal.New(refusal.TableFull, "The %s team is full, with %d members. Choose another.", team, t.TeamSize(team))
	}
	return nil
}

// checkSeating refuses a new member at this moment.
func (t *Table) checkSeating(team game.Team) error {
	return refusal.First(t.checkBetweenGames(), t.checkRoom(team), t.checkNotClosed())
}

func (t *Table) checkEnoughPlayers() error {
	info := t.Rules.Info()
	for _, team := range info.Teams {
		if t.TeamSize(team) == 0 {
			return refusal.New(refusal.NotEnoughPlayers, "The %s team is empty. Invite someone, or add a bot.", team)
		}
	}
	if t.Size() < info.MinSeats {
		return refusal.New(refusal.NotEnoughPlayers, "%s needs %d members. Invite someone, or add a bot.", info.Name, info.MinSeats)
	}
	return nil
}

func (t *Table) checkStarter(player uuid.UUID) error {
	if err := t.checkMember(player); err != nil || t.Latest != nil {
		return err
	}
	return t.checkHost(player, "start the first game")
}

// Action names something that a player may do at a table.
type Action string

// Actions lists what a player may do at the table now. A stranger, uuid.Nil, may do nothing.
func (t *Table) Actions(player uuid.UUID) []Action {
	actions := []Action{}
	if player == uuid.Nil || t.Closed {
		return actions
	}
	info, member, open := t.Rules.Info(), t.HasMember(player), t.Status() == Open
	host, room := member && t.HostID == player, open && t.Size() < info.MaxSeats
	for _, a := range []struct {
		action  Action
		allowed bool
	}{
		{"join", !member && room && t.checkNotBarred(player) == nil},
		{"start", open && t.checkStarter(player) == nil && t.checkEnoughPlayers() == nil},
		{"add_bot", host && room},
		{"add_local", member && room && info.SharedDevice},
		{"change_team", member && open && len(info.Teams) > 0},
		{"leave", member},
		{"close", host && open},
	} {
		if a.allowed {
			actions = append(actions, a.action)
		}
	}
	return actions
}

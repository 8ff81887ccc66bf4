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

func (t *Table) checkMember(player uuid.UUID) error {
	if !t.HasMember(player) {
		return refusal.New(refusal.NotAMember, "You are not a member of this table. %s", t.wayIn(player))
	}
	return nil
}

// wayIn tells a player how they come to play the table's next game, if they can.
func (t *Table) wayIn(player uuid.UUID) string {
	switch m := t.memberOf(player); {
	case t.Closed:
		return "The table is closed."
	case m == nil && t.checkMayJoin(player) == nil:
		return "Join the table to play its next game."
	case m == nil || m.Leaving != nil:
		return "Find another table to play at."
	case m.Seated():
		return "You have one in the next game."
	}
	return "You are sitting out. Take a seat to play the next game."
}

func (t *Table) checkMayJoin(player uuid.UUID) error {
	switch {
	case t.Bars(player):
		return refusal.New(refusal.RemovedByHost, "The host removed you from this table. Join another.")
	case t.HasMember(player):
		return nil
	}
	return t.checkOpenDoor("added")
}

// checkNotJoined lets a member join again only as their way back from a time-out.
func (t *Table) checkNotJoined(player uuid.UUID) error {
	if m := t.memberOf(player); m != nil && (m.SatOut != ByTimeOut || t.playing(*m)) {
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

// checkRoom refuses one more seat, in that team if one is given.
func (t *Table) checkRoom(team game.Team) error {
	if t.FreeSeats() == 0 {
		return refusal.New(refusal.TableFull, "All %d seats at this table are taken. Join another.", t.MaxSeats())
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

// checkSeating refuses a new member who would sit so.
func (t *Table) checkSeating(p Seating) error {
	var running, full error
	if !p.NextGame {
		running = t.checkBetweenGames()
	}
	if t.Size() >= maxMembers {
		full = refusal.New(refusal.TableFull, "This table has its %d members. Join another.", maxMembers)
	} else if !p.SittingOut {
		full = t.checkRoom(p.Team)
	}
	return refusal.First(t.checkTeam(p.Team), running, full, t.checkNotClosed())
}

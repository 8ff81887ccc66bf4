package table

import (
	"time"

	"github.com/google/uuid"
)

// Action names something that a player may do at a table.
type Action string //@name TableAction

// The actions at a table.
const (
	ActionJoin       Action = "join"
	ActionStart      Action = "start"
	ActionAddBot     Action = "add_bot"
	ActionAddLocal   Action = "add_local"
	ActionChangeTeam Action = "change_team"
	ActionLeave      Action = "leave"
	ActionClose      Action = "close"
)

// Actions lists what a player may do at the table at a time. A stranger, uuid.Nil, may do nothing.
func (t *Table) Actions(player uuid.UUID, now time.Time) []Action {
	actions := []Action{}
	if player == uuid.Nil || t.Closed {
		return actions
	}
	info, member, open := t.Rules.Info(), t.HasMember(player), t.Status() == Open
	host, room := t.hostedBy(player), open && t.checkSeating(Seating{}) == nil
	for _, a := range []struct {
		action  Action
		allowed bool
	}{
		{ActionJoin, room && t.checkMayJoin(player) == nil && t.checkNotJoined(player) == nil},
		{ActionStart, member && open && newDraft(t, now, nil).prepareStart(player) == nil},
		{ActionAddBot, host && room},
		{ActionAddLocal, member && room && info.SharedDevice && !t.Organized()},
		{ActionChangeTeam, member && open && len(info.Teams) > 0 && !t.filling()},
		{ActionLeave, member},
		{ActionClose, host && open},
	} {
		if a.allowed {
			actions = append(actions, a.action)
		}
	}
	return actions
}

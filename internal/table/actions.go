package table

import (
	"time"

	"github.com/google/uuid"
)

// Action names something that a player may do at a table.
type Action string

// Actions lists what a player may do at the table at a time. A stranger, uuid.Nil, may do nothing.
func (t *Table) Actions(player uuid.UUID, now time.Time) []Action {
	actions := []Action{}
	if player == uuid.Nil || t.Closed {
		return actions
	}
	info, member, open := t.Rules.Info(), t.HasMember(player), t.Status() == Open
	host, room := member && t.HostID == player && !t.BySeek, open && t.checkPlace(Place{}) == nil
	for _, a := range []struct {
		action  Action
		allowed bool
	}{
		{"join", room && t.checkMayJoin(player) == nil && t.checkNotJoined(player) == nil},
		{"start", member && open && newDraft(t, now, nil).prepareStart(player) == nil},
		{"add_bot", host && room},
		{"add_local", member && room && info.SharedDevice && !t.BySeek},
		{"change_team", member && open && len(info.Teams) > 0 && !t.Pairing()},
		{"leave", member},
		{"close", host && open},
	} {
		if a.allowed {
			actions = append(actions, a.action)
		}
	}
	return actions
}

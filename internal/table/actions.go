package table

import (
	"slices"
	"time"

	"github.com/google/uuid"

	"parlor/internal/game"
)

// Action names something that a player may do at a table.
type Action string //@name TableAction

// The actions at a table.
const (
	ActionJoin              Action = "join"
	ActionJoinNextGame      Action = "join_next_game"
	ActionJoinSittingOut    Action = "join_sitting_out"
	ActionDeclineInvitation Action = "decline_invitation"
	ActionStart             Action = "start"
	ActionReady             Action = "ready"
	ActionUnready           Action = "unready"
	ActionSitOut            Action = "sit_out"
	ActionSitIn             Action = "sit_in"
	ActionInvite            Action = "invite"
	ActionAddBot            Action = "add_bot"
	ActionAddLocal          Action = "add_local"
	ActionChangeTeam        Action = "change_team"
	ActionMoveMember        Action = "move_member"
	ActionSitOutMember      Action = "sit_out_member"
	ActionRemoveMember      Action = "remove_member"
	ActionHandOver          Action = "hand_over"
	ActionChangeSettings    Action = "change_settings"
	ActionBeginMatch        Action = "begin_match"
	ActionReact             Action = "react"
	ActionLeave             Action = "leave"
	ActionClose             Action = "close"
)

// Actions lists what a player may do at the table at a time: each request that would change something,
// and that passes its command's own checks. A stranger, uuid.Nil, may do nothing.
func (t *Table) Actions(player uuid.UUID, now time.Time) []Action {
	actions := []Action{}
	if player == uuid.Nil || t.Closed {
		return actions
	}
	offer := func(action Action, allowed bool) {
		if allowed {
			actions = append(actions, action)
		}
	}
	own, open := t.memberOf(player), t.Status() == Open
	offer(ActionJoin, open && t.checkJoin(player, Seating{}) == nil)
	offer(ActionJoinNextGame, !open && t.checkJoin(player, Seating{NextGame: true}) == nil)
	if own == nil {
		offer(ActionJoinSittingOut, t.checkJoin(player, Seating{NextGame: true, SittingOut: true}) == nil)
		offer(ActionDeclineInvitation, t.Invites(player))
		return actions
	}

	mayEdit := func(m Member, edit MemberEdit) bool { return t.checkEdit(player, m, edit) == nil }
	maySitOut := func(m Member) bool { return m.Seated() && mayEdit(m, MemberEdit{SittingOut: new(true)}) }
	mayMove := func(m Member) bool {
		return open && slices.ContainsFunc(t.Rules.Info().Teams, func(team game.Team) bool {
			return team != m.Side() && mayEdit(m, MemberEdit{Team: team})
		})
	}
	// Only a host acts on others, and asking that first spares everyone else a refusal for each member.
	host := t.hostedBy(player)
	toAnother := func(may func(Member) bool) bool {
		return host && t.find(func(m *Member) bool { return !m.Left() && !m.BelongsTo(player) && may(*m) }) != nil
	}
	offer(ActionStart, open && newDraft(t, now, nil).prepareStart(player) == nil)
	offer(ActionReady, !t.Ready(*own) && mayEdit(*own, MemberEdit{Ready: new(true)}))
	offer(ActionUnready, t.Ready(*own) && mayEdit(*own, MemberEdit{Ready: new(false)}))
	offer(ActionSitOut, maySitOut(*own))
	offer(ActionSitIn, !own.Seated() && mayEdit(*own, MemberEdit{SittingOut: new(false)}))
	offer(ActionReact, t.checkReact(player) == nil)
	offer(ActionInvite, t.checkInvite(player, uuid.Nil) == nil)
	offer(ActionAddBot, t.checkAddBot(player, Seating{}) == nil)
	offer(ActionAddLocal, t.checkAddLocal(player, Seating{}) == nil)
	offer(ActionChangeTeam, mayMove(*own))
	offer(ActionMoveMember, toAnother(mayMove))
	offer(ActionSitOutMember, toAnother(maySitOut))
	offer(ActionRemoveMember, toAnother(func(m Member) bool { return t.checkUnseat(player, m) == nil }))
	offer(ActionHandOver, host && t.nextHost() != player)
	offer(ActionChangeSettings, t.checkHostBetweenGames(player, "change it") == nil)
	offer(ActionBeginMatch, t.Match().GamesPlayed > 0 && t.checkBeginMatch(player) == nil)
	offer(ActionLeave, t.checkUnseat(player, *own) == nil)
	offer(ActionClose, t.checkHostBetweenGames(player, "close it") == nil)
	return actions
}

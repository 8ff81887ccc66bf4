package table_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/google/uuid"

	"parlor/internal/game"
	"parlor/internal/table"
)

// Whatever has happened at a table, an action is listed just when a request for it would be accepted and change something.
func TestActionsAreTheRequestsThatWouldBeAccepted(t *testing.T) {
	plans := map[string]table.Plan{
		"public":  {Visibility: table.Public, Bots: []table.BotPlan{{}}},
		"private": {Visibility: table.Private},
		"seek":    table.Seek{Player: ada, MaxSeats: 3, MoveSeconds: new(600), Wishes: table.Wishes{BotsAfter: new(300)}}.Plan(),
	}
	listed := map[table.Action]bool{}
	for _, kind := range catalog.Kinds() {
		for name, plan := range plans {
			t.Run(kind+"/"+name, func(t *testing.T) {
				r, luck := newRoom(t, game.Kind(kind), plan), rand.New(rand.NewChaCha8(game.SeedFrom(t.Name())))
				for range 400 {
					r.now = r.now.Add(time.Duration(luck.ExpFloat64() * float64(30*time.Second)))
					_, _ = r.try(randomCommand(r, luck)) // a refused one leaves the table as it was
					players := append(r.Players(), bob)
					for _, player := range []uuid.UUID{r.HostID, players[luck.IntN(len(players))], bob} {
						for _, action := range r.checkActions(player) {
							listed[action] = true
						}
					}
				}
			})
		}
	}
	equal(t, "the actions that came up", fmt.Sprint(slices.Sorted(maps.Keys(listed))),
		"[add_bot add_local begin_match change_settings change_team close decline_invitation hand_over invite join join_next_game join_sitting_out "+
			"leave move_member react ready remove_member sit_in sit_out sit_out_member start unready]")
}

func TestAFullTableOffersNoMoreThanItWouldTake(t *testing.T) {
	r := newRoom(t, "yahtzee", table.Plan{})
	for i := range 3 {
		r.do(table.AddLocal(ada, fmt.Sprint("Local ", i), table.Seating{SittingOut: true}))
	}
	for i := range 200 {
		r.do(table.Invite(ada, uuid.UUID{7, byte(i)}, false, nil))
	}
	equal(t, "Ada's", fmt.Sprint(r.checkActions(ada)), "[start unready sit_out react add_bot change_settings leave close]")
	r.do(table.Close(ada))
	equal(t, "once it has closed", len(r.checkActions(ada))+len(r.checkActions(bob)), 0)
}

// checkActions holds a player's actions against what the commands do, and returns them.
func (r *room) checkActions(player uuid.UUID) []table.Action {
	r.t.Helper()
	var accepted []table.Action
	r.eachRequest(player, func(action table.Action, changes bool, command table.Command) {
		if changes && !slices.Contains(accepted, action) {
			if _, err := table.Run(r.Table, r.now, r.world, command); err == nil {
				accepted = append(accepted, action)
			}
		}
	})
	actions := r.Actions(player, r.now)
	equal(r.t, fmt.Sprint("the actions at seq ", r.Seq), fmt.Sprint(slices.Sorted(slices.Values(actions))), fmt.Sprint(slices.Sorted(slices.Values(accepted))))
	return actions
}

// eachRequest gives the requests that the API guide lists for each action, and says whether each would change anything.
func (r *room) eachRequest(player uuid.UUID, try func(action table.Action, changes bool, command table.Command)) {
	joinSo := func(seating table.Seating) table.Command {
		return table.Join(player, seating, string(r.InviteCode), "")
	}
	try("join", true, joinSo(table.Seating{}))
	try("join_next_game", r.Status() == table.Playing, joinSo(table.Seating{NextGame: true}))
	try("join_sitting_out", !r.HasMember(player), joinSo(table.Seating{NextGame: true, SittingOut: true}))
	try("decline_invitation", true, table.EndInvitation(player, player))
	try("start", true, start(player))
	try("invite", true, table.Invite(player, uuid.UUID{0xff}, false, nil))
	try("react", true, table.React(player, table.Ouch))
	try("add_bot", true, table.AddBot(player, table.BotPlan{}))
	try("add_local", true, table.AddLocal(player, "Grace", table.Seating{}))
	try("change_settings", true, table.Change(player, table.Edit{BotDelayMS: new(1)}))
	try("begin_match", r.Match().GamesPlayed > 0, table.BeginMatch(player))
	try("close", true, table.Close(player))
	for _, m := range r.Present() {
		edit := func(edit table.MemberEdit) table.Command { return table.ChangeMember(player, m.MemberID, edit) }
		own, another := m.BelongsTo(player) && !m.Local, !m.BelongsTo(player)
		try("ready", own && !r.Ready(m), edit(table.MemberEdit{Ready: new(true)}))
		try("unready", own && r.Ready(m), edit(table.MemberEdit{Ready: new(false)}))
		try("sit_out", own && m.Seated(), edit(table.MemberEdit{SittingOut: new(true)}))
		try("sit_in", own && !m.Seated(), edit(table.MemberEdit{SittingOut: new(false)}))
		try("leave", own, table.Unseat(player, m.MemberID, true))
		try("sit_out_member", another && m.Seated(), edit(table.MemberEdit{SittingOut: new(true)}))
		if m.IsPlayer() {
			try("hand_over", another, table.HandOver(player, *m.PlayerID))
		}
		try("remove_member", another, table.Unseat(player, m.MemberID, true))
		for _, team := range []game.Team{game.Red, game.Blue} {
			try("change_team", own && m.Side() != team, edit(table.MemberEdit{Team: team}))
			try("move_member", another && m.Side() != team, edit(table.MemberEdit{Team: team}))
		}
	}
}

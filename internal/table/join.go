package table

import (
	"cmp"
	"crypto/subtle"
	"slices"
	"strings"

	"github.com/google/uuid"

	"parlor/internal/game"
	"parlor/internal/platform/refusal"
	"parlor/internal/table/talk"
)

// Join seats a player. A private table needs its invite code. Whoever comes back has their score again.
func Join(player uuid.UUID, team game.Team, inviteCode string) Command {
	return func(d *Draft) error {
		if !d.Admits(player, inviteCode) {
			return ErrNotFound
		}
		if err := refusal.First(d.checkTeam(team), d.checkNotBarred(player), d.checkSeating(team), d.checkNotJoined(player)); err != nil {
			return err
		}
		id := d.returningID(func(m Member) bool { return m.IsPlayer() && m.BelongsTo(player) })
		d.seat(game.Seat{MemberID: id, PlayerID: &player}, team)
		return nil
	}
}

// Admits reports whether a player who brings that code may know that the table exists.
func (t *Table) Admits(player uuid.UUID, inviteCode string) bool {
	code, _ := ParseInviteCode(inviteCode)
	return t.ReadableBy(player) || subtle.ConstantTimeCompare([]byte(code), []byte(t.InviteCode)) == 1
}

// BotPlan describes a bot to add. Zero fields take their defaults.
type BotPlan struct {
	game.Bot
	Name string
	Team game.Team
}

// AddBot lets the host seat a bot.
func AddBot(player uuid.UUID, plan BotPlan) Command {
	return func(d *Draft) error {
		err := refusal.First(d.checkReader(player), d.checkTeam(plan.Team), d.checkHost(player, "add a bot"), d.checkSeating(plan.Team))
		if err != nil {
			return err
		}
		bot := game.Bot{Level: cmp.Or(plan.Level, game.Normal), Personality: cmp.Or(plan.Personality, game.Smug)}
		id := d.world.NewID()
		if plan.Name == "" {
			d.label(id, uuid.Nil, d.freeBotName(bot.Personality))
		} else {
			d.label(id, player, plan.Name)
		}
		d.seat(game.Seat{MemberID: id, Bot: &bot}, plan.Team)
		return nil
	}
}

// AddLocal lets a member seat someone who shares their device.
func AddLocal(player uuid.UUID, name string) Command {
	return func(d *Draft) error {
		var unshared error
		if info := d.Rules.Info(); !info.SharedDevice {
			unshared = refusal.Field("local_name", "must be left out, since %s has secrets and cannot share a device", info.Name)
		}
		if err := refusal.First(d.checkReader(player), unshared, d.checkMember(player), d.checkSeating(game.NoTeam)); err != nil {
			return err
		}
		id := d.returningID(func(m Member) bool {
			return m.Local && m.BelongsTo(player) && strings.EqualFold(d.Labels[m.MemberID].Text, name)
		})
		if d.member(id) == nil {
			d.label(id, player, name)
		}
		d.seat(game.Seat{MemberID: id, PlayerID: &player, Local: true}, game.NoTeam)
		return nil
	}
}

// ChangeTeam moves a member between games. Players move themselves, and the host moves anyone.
func ChangeTeam(player, memberID uuid.UUID, team game.Team) Command {
	return func(d *Draft) error {
		m, err := d.presentMember(player, memberID)
		if err != nil {
			return err
		}
		var notTheirs, full error
		if !m.BelongsTo(player) {
			notTheirs = d.checkHost(player, "move another member")
		}
		if m.Side() != team {
			full = d.checkRoomInTeam(team)
		}
		if err := refusal.First(d.checkTeam(team), notTheirs, d.checkBetweenGames(), full, d.checkNotClosed()); err != nil {
			return err
		}
		d.emit(MemberChanged{MemberID: memberID, Team: team})
		return nil
	}
}

func (t *Table) presentMember(reader, id uuid.UUID) (Member, error) {
	if err := t.checkReader(reader); err != nil {
		return Member{}, err
	}
	if m := t.member(id); m != nil && !m.Left() {
		return *m, nil
	}
	return Member{}, ErrNoMember
}

// ErrNoMember refuses a member who is not at the table.
var ErrNoMember = refusal.New(refusal.NotFound, "There is no such member at this table. Use an id from its members.")

// returningID is the id of the member who left and matches, or else a new one.
func (d *Draft) returningID(match func(Member) bool) uuid.UUID {
	for _, m := range d.Members {
		if m.Left() && match(m) {
			return m.MemberID
		}
	}
	return d.world.NewID()
}

// seat records a new member, in the given team or else the first of the smallest.
func (d *Draft) seat(s game.Seat, team game.Team) {
	if teams := d.Rules.Info().Teams; len(teams) > 0 {
		smallest := slices.MinFunc(teams, func(a, b game.Team) int { return d.TeamSize(a) - d.TeamSize(b) })
		s.Team = new(cmp.Or(team, smallest))
	}
	d.emit(MemberJoined{Seat: s})
}

func (t *Table) freeBotName(p game.Personality) string {
	taken := map[string]bool{}
	for _, m := range t.Present() {
		taken[t.Labels[m.MemberID].Text] = true
	}
	n := 0
	for n < len(t.Members) && taken[talk.Name(p, n)] {
		n++
	}
	return talk.Name(p, n)
}

package table

import (
	"cmp"
	"slices"
	"strings"

	"github.com/google/uuid"

	"parlor/internal/game"
	"parlor/internal/platform/input"
	"parlor/internal/platform/refusal"
)

// Seating says where and when a new member sits.
type Seating struct {
	Team       game.Team // NoTeam for the first of the smallest
	SittingOut bool
	NextGame   bool // they may join while a game runs
}

// Join adds a player, who is then ready. A private table needs its invite code, or an invitation. Whoever comes back has their score again.
func Join(player uuid.UUID, seating Seating, inviteCode, clientSeed string) Command {
	return by(player, func(d *Draft) error {
		if !d.Admits(player, inviteCode) {
			return ErrNotFound
		}
		if err := d.checkJoin(player, seating); err != nil {
			return err
		}
		if err := d.checkWelcome(player); err != nil {
			return err
		}
		d.seatPlayer(player, d.seatingOf(player, seating), clientSeed)
		d.passHost()
		if err := d.comeBack(player); err != nil {
			return err
		}
		return d.nameBots()
	})
}

func (t *Table) checkJoin(player uuid.UUID, seating Seating) error {
	return refusal.First(t.checkMayJoin(player), t.checkSeating(t.seatingOf(player, seating)), t.checkNotJoined(player))
}

// seatingOf keeps whoever is back from a time-out in their team, unless they ask for another.
func (t *Table) seatingOf(player uuid.UUID, asked Seating) Seating {
	if m := t.memberOf(player); m != nil && m.SatOut == ByTimeOut {
		asked.Team = cmp.Or(asked.Team, m.Side())
	}
	return asked
}

// checkWelcome refuses a newcomer whom the host has blocked, without saying so. It comes after every other check.
func (d *Draft) checkWelcome(player uuid.UUID) error {
	if d.HasMember(player) {
		return nil
	}
	blocked, err := d.hostBlocks(player)
	if blocked {
		return refusal.New(refusal.TableFull, "There is no room for you at this table. Join another.")
	}
	return err
}

func (d *Draft) hostBlocks(player uuid.UUID) (bool, error) {
	blocks, err := d.world.BlocksAmong([]uuid.UUID{d.HostID, player})
	return slices.Contains(blocks, Block{d.HostID, player}), err
}

func (d *Draft) seatPlayer(player uuid.UUID, seating Seating, clientSeed string) {
	id := d.returningID(func(m *Member) bool { return m.IsPlayer() && m.BelongsTo(player) })
	d.seat(game.Seat{MemberID: id, PlayerID: &player}, seating, clientSeed)
}

// Admits reports whether a player who brings that code may know that the table exists.
func (t *Table) Admits(player uuid.UUID, inviteCode string) bool {
	return t.ShownTo(player) || t.InviteCode.Matches(inviteCode)
}

// BotPlan describes a bot to add. Zero fields take their defaults.
type BotPlan struct {
	game.Bot
	Name string
	Seating
}

// AddBot lets the host seat a bot.
func AddBot(player uuid.UUID, plan BotPlan) Command {
	return by(player, func(d *Draft) error {
		if err := d.checkAddBot(player, plan.Seating); err != nil {
			return err
		}
		d.seatBot(player, plan)
		return d.nameBots()
	})
}

func (t *Table) checkAddBot(player uuid.UUID, seating Seating) error {
	return refusal.First(t.checkReader(player), t.checkHost(player, "add a bot"), t.checkBotsCanRoll(), t.checkSeating(seating))
}

// seatBot leaves a bot that was given no name to nameBots.
func (d *Draft) seatBot(author uuid.UUID, plan BotPlan) {
	bot := plan.Bot
	bot.Level, bot.Personality = cmp.Or(bot.Level, game.Normal), cmp.Or(bot.Personality, game.Smug)
	id := d.world.NewID()
	if plan.Name == "" {
		author = uuid.Nil
	}
	d.label(id, author, plan.Name)
	d.seat(game.Seat{MemberID: id, Bot: &bot}, plan.Seating, "")
}

// AddLocal lets a member seat someone who shares their device.
func AddLocal(player uuid.UUID, name string, seating Seating) Command {
	return by(player, func(d *Draft) error {
		if err := d.checkAddLocal(player, seating); err != nil {
			return err
		}
		id := d.returningID(func(m *Member) bool {
			return m.Left() && m.Local && m.BelongsTo(player) && strings.EqualFold(input.Seen(d.Labels[m.MemberID].Text), input.Seen(name))
		})
		if d.member(id) == nil {
			d.label(id, player, name)
		}
		d.seat(game.Seat{MemberID: id, PlayerID: &player, Local: true}, seating, "")
		return d.nameBots()
	})
}

func (t *Table) checkAddLocal(player uuid.UUID, seating Seating) error {
	var unshared error
	if info := t.Rules.Info(); !info.SharedDevice {
		unshared = refusal.Field("local_name", "must be left out, since %s has secrets and cannot share a device", info.Name)
	} else if len(t.MemberIDsOf(player)) >= info.MaxSeats {
		unshared = refusal.New(refusal.TableFull, "At most %d share a device, seated or not. Remove one first.", info.MaxSeats)
	}
	return refusal.First(t.checkReader(player), t.checkMember(player), t.checkOpenDoor("added"), t.checkSeating(seating), unshared)
}

// returningID is the id of the member who matches, or else a new one.
func (d *Draft) returningID(match func(*Member) bool) uuid.UUID {
	if m := d.find(match); m != nil {
		return m.MemberID
	}
	return d.world.NewID()
}

// seat records a new member.
func (d *Draft) seat(s game.Seat, seating Seating, clientSeed string) {
	if teams := d.Rules.Info().Teams; len(teams) > 0 {
		// Those who sit out are spread over the teams too, or they could all come back to one.
		size := func(team game.Team) int {
			return d.count(func(m Member) bool { return m.Side() == team && (m.Seated() || seating.SittingOut) })
		}
		smallest := slices.MinFunc(teams, func(a, b game.Team) int { return size(a) - size(b) })
		s.Team = new(cmp.Or(seating.Team, smallest))
	}
	d.emit(MemberJoined{Seat: s, SittingOut: seating.SittingOut, ClientSeed: clientSeed})
}

package table

import (
	"cmp"
	"slices"
	"time"

	"github.com/google/uuid"

	"parlor/internal/game"
)

const (
	// quickClock is the clock under which a game needs its players there.
	quickClock = time.Hour
	// AbsentAfter is how long being ready for a quick game lasts with no stream open.
	AbsentAfter = 10 * time.Minute
)

// Presence is what is known of a player beyond one table.
type Presence struct {
	Player    uuid.UUID
	Automated bool
	Listed    bool      // on the leaderboards, and so fit to be rated
	SeenSince time.Time // when they opened a stream, after AbsentAfter or more without one
	SeenUntil time.Time
	GoneAt    time.Time // when their last device signed out, or they began a quick game with a person
}

// Block says that a player has blocked another.
type Block struct{ Player, Blocked uuid.UUID }

// attendance is the Presence of those who are seated. It is empty if the actor plays alone or with bots.
type attendance map[uuid.UUID]Presence

func (t *Table) quick() bool {
	return t.Settings.MoveSeconds != nil && seconds(t.Settings.MoveSeconds) < quickClock
}

// involved lists the players whom the next game concerns: those who have a seat or a local member in it, and the actor.
func (d *Draft) involved() (players []uuid.UUID) {
	if d.actor != uuid.Nil {
		players = append(players, d.actor)
	}
	for _, m := range d.Seated() {
		if m.PlayerID != nil && !slices.Contains(players, *m.PlayerID) {
			players = append(players, *m.PlayerID)
		}
	}
	return players
}

// checkWhoIsThere comes as a game would start. It ends the offers of those who have gone, and keeps
// everyone from being put into a game by someone whom they have blocked.
func (d *Draft) checkWhoIsThere(byItself bool) (attendance, error) {
	players := d.involved()
	if len(players) == 1 && players[0] == d.actor {
		return attendance{}, nil
	}
	present, err := d.endOffers(d.stale)
	if err != nil || d.Round != nil { // a league's pairing stands
		return present, err
	}
	blocks, err := d.world.BlocksAmong(players)
	for _, b := range blocks {
		if b.Player != d.actor && (byItself || b.Blocked == d.actor) {
			d.standAside(b.Player)
		}
	}
	return present, err
}

// endOffers takes back the word of each ready player for whom it has ended, and while a table fills
// their seat too. That holds only on a quick clock, and never for a program.
func (d *Draft) endOffers(ended func(Member, Presence) bool) (attendance, error) {
	list, err := d.world.Presence(d.involved())
	present := attendance{}
	for _, p := range list {
		present[p.Player] = p
		switch m := d.memberOf(p.Player); {
		case m == nil || !d.Ready(*m) || !d.quick() || p.Automated || !ended(*m, p):
		case d.filling():
			d.unseat(*m, Departure{Lapsed: true})
		default:
			d.emit(MemberReady{MemberID: m.MemberID, Lapsed: true})
		}
	}
	return present, err
}

// stale reports whether a player has gone since they last said that they would play.
func (d *Draft) stale(m Member, p Presence) bool {
	said := cmp.Or(m.ReadyAgainAt, m.ReadyAt)
	switch lapse := said.Add(AbsentAfter); {
	case p.Player == d.actor:
		return false
	case d.filling():
		return p.GoneAt.After(m.Seek.At)
	default:
		watched := p.SeenSince.Before(lapse) && p.SeenUntil.Add(AbsentAfter).After(d.Log.Now)
		return p.GoneAt.After(said) || (d.passed(lapse) && !watched)
	}
}

// standAside frees a player's seats as if they had chosen to, so that nobody is told of a block.
func (d *Draft) standAside(player uuid.UUID) {
	for _, m := range d.Seated() {
		switch {
		case !m.BelongsTo(player):
		case d.filling():
			d.unseat(m, Departure{})
		default:
			d.emit(MemberSatOut{MemberID: m.MemberID, Cause: ByChoice})
		}
	}
}

// engaged lists the seats of the people who, with this game, begin a quick one with another person.
func (d *Draft) engaged(g game.Started, present attendance) []int {
	var people []int
	for seat, s := range g.Seats {
		if d.quick() && IsPlayer(s) && !present[*s.PlayerID].Automated {
			people = append(people, seat)
		}
	}
	if len(people) < 2 {
		return nil
	}
	return slices.DeleteFunc(people, func(seat int) bool { return !g.WasReady(seat) })
}

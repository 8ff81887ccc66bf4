package table

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/google/uuid"

	"parlor/internal/game"
	"parlor/internal/platform/refusal"
)

// SeekLife is how long a seek lasts at least, unless it is repeated.
const SeekLife = 2 * time.Minute

// ErrNoMatch refuses a seek at a table that is no longer as the seeker found it. They look again.
var ErrNoMatch = refusal.New("no_match", "The table has moved on.")

// Seek asks for a game with strangers.
type Seek struct {
	Player      uuid.UUID
	Rules       game.Rules
	MaxSeats    int
	MoveSeconds *int
	ClockPer    game.ClockPer
	ClientSeed  string
	Wishes
}

// Wishes are the part of a seek that equal seeks need not share.
type Wishes struct {
	BotsAfter   *int `json:"bots_after_seconds" extensions:"x-nullable" example:"30"`
	Automated   bool `json:"automated"` // The seeker is.
	AutomatedOK bool `json:"automated_ok"`
}

// Seeking is a member's seek, which they keep until the game that it found has ended.
type Seeking struct {
	Wishes
	Since time.Time `json:"since"`
	At    time.Time `json:"at"` // of its latest repetition
}

// SeekMade says that a member made their seek, repeated it, or kept it up with an open stream.
type SeekMade struct {
	MemberID uuid.UUID `json:"member_id" format:"uuid"`
	Wishes
} //@name SeekMade

// Type implements game.Event.
func (SeekMade) Type() string { return "seek_made" }

// Redact implements game.Event.
func (e SeekMade) Redact(int, game.Viewer) game.Event { return e }

// Pool is the same for seeks that are equal, and for the tables that they make.
type Pool string

// Pool is that of a table which a seek made.
func (t *Table) Pool() Pool {
	info := t.Rules.Info()
	pool := fmt.Sprint(info.Kind, " ", t.MaxSeats(), " ", *t.Settings.MoveSeconds)
	if info.LongTurns && t.Settings.ClockPer == game.PerTurn {
		pool += " a turn"
	}
	return Pool(pool)
}

// Pool refuses a seek that no table could meet.
func (s Seek) Pool() (Pool, error) {
	switch info := s.Rules.Info(); {
	case s.MaxSeats < max(2, info.MinSeats) || s.MaxSeats > info.MaxSeats:
		return "", refusal.Field("max_seats", "must be %d to %d in %s", max(2, info.MinSeats), info.MaxSeats, info.Name)
	case s.BotsAfter != nil && (*s.BotsAfter < 0 || *s.BotsAfter > MaxMoveSeconds):
		return "", refusal.Field("bots_after_seconds", "must be 0 to %d", MaxMoveSeconds)
	}
	settings, err := s.Plan().settings()
	if err != nil {
		return "", err
	}
	return (&Table{Rules: s.Rules, Settings: settings}).Pool(), nil
}

// Plan describes the table that the seek makes.
func (s Seek) Plan() Plan {
	edit := Edit{MaxSeats: &s.MaxSeats, MoveSeconds: s.MoveSeconds, Clock: new(true), ClockPer: s.ClockPer, AutoStart: new(true)}
	return Plan{Rules: s.Rules, Edit: edit, open: func(d *Draft, e Created) {
		e.BySeek = true
		d.emit(e)
		d.seatSeeker(s)
	}}
}

// Join seats the seeker at a table of their pool that waits, and holds nobody but those players.
func (s Seek) Join(company []uuid.UUID) Command {
	return by(s.Player, func(d *Draft) error {
		if d.HasMember(s.Player) {
			return s.Repeat(d)
		}
		if !d.filling() || slices.ContainsFunc(d.Players(), func(p uuid.UUID) bool { return !slices.Contains(company, p) }) {
			return ErrNoMatch
		}
		d.seatSeeker(s)
		return nil
	})
}

func (d *Draft) seatSeeker(s Seek) {
	d.seatPlayer(s.Player, Seating{}, s.ClientSeed)
	d.emit(SeekMade{MemberID: d.memberOf(s.Player).MemberID, Wishes: s.Wishes})
}

// Repeat is the Command for a seeker who has a table. It holds until they have played there, since
// a game may begin between two repetitions, and the second must not find them another.
func (s Seek) Repeat(d *Draft) error {
	m := d.memberOf(s.Player)
	if m == nil || m.Seek == nil || (!d.filling() && !d.Game.Untouched(seatOf(m.Seat, d.Latest.Seats))) {
		return ErrNoMatch
	}
	d.emit(SeekMade{MemberID: m.MemberID, Wishes: s.Wishes})
	return nil
}

// KeepSeeking repeats a player's seek as it is, unless they have gone since it was last made.
func KeepSeeking(player uuid.UUID) Command {
	return func(d *Draft) error {
		if !d.HasMember(player) || !d.filling() {
			return ErrNoMatch
		}
		if _, err := d.endOffers(d.stale); err != nil || !d.HasMember(player) {
			return err
		}
		return Seek{Player: player, Wishes: d.memberOf(player).Seek.Wishes}.Repeat(d)
	}
}

// StopSeeking is Leave for a seeker whose game has not begun.
func StopSeeking(player uuid.UUID) Command {
	return func(d *Draft) error {
		if !d.HasMember(player) || !d.filling() {
			return ErrNoMatch
		}
		return Leave(player)(d)
	}
}

// LapsesAt is when a member's seek lapses, or the zero time if they have none that waits.
func (t *Table) LapsesAt(m Member) time.Time {
	if m.Seek == nil || !t.filling() {
		return time.Time{}
	}
	return m.Seek.At.Add(max(SeekLife, seconds(t.Settings.MoveSeconds), seconds(m.Seek.BotsAfter)))
}

// LapsesFor is LapsesAt for a player.
func (t *Table) LapsesFor(player uuid.UUID) time.Time {
	return t.LapsesAt(*cmp.Or(t.memberOf(player), &Member{}))
}

// BotsAt is when bots take the free seats, or the zero time if they never will.
func (t *Table) BotsAt() (at time.Time) {
	for _, m := range t.Members {
		if t.filling() && m.Seek != nil && m.Seek.BotsAfter != nil {
			at = earliest(at, m.Seek.Since.Add(seconds(m.Seek.BotsAfter)))
		}
	}
	return at
}

// filling reports whether a seek's table still waits for its first game. Until then its members stay seated and ready, or leave.
func (t *Table) filling() bool { return t.BySeek && t.Latest == nil && !t.Closed }

// seekers is the arranger of a table that a seek made.
type seekers struct{}

func (seekers) name() string { return "A seek" }

func (seekers) refuseEntry(how string) error {
	return refusal.New(refusal.SeekOnly, "A seek made this table, so nobody can be %s here. Use POST /v1/seeks, or create a table.", how)
}

func (seekers) checkEdit(t *Table, edit MemberEdit) error {
	if !t.filling() || (!edit.reseats() && (edit.Ready == nil || *edit.Ready)) {
		return nil
	}
	return refusal.New(refusal.SeekOnly, "A seeker stays seated and ready until the game begins. Leave the table to cancel.")
}

// due is when a seek next lapses or brings bots.
func (seekers) due(t *Table) time.Time {
	due := t.BotsAt()
	for _, m := range t.Members {
		due = earliest(due, t.LapsesAt(m))
	}
	return due
}

// advance does each thing in the order that it came due.
func (s seekers) advance(d *Draft) error {
	for d.filling() && d.FreeSeats() > 0 && d.passed(s.due(d.Table)) {
		if due := s.due(d.Table); !due.Equal(d.BotsAt()) {
			d.unseat(*d.find(func(m *Member) bool { return due.Equal(d.LapsesAt(*m)) }), Departure{Lapsed: true})
		} else if err := d.bringBots(); err != nil {
			return err
		}
	}
	return nil
}

// bringBots fills the free seats, unless whoever asked for that turns out to have gone.
func (d *Draft) bringBots() error {
	if _, err := d.checkWhoIsThere(true); err != nil || !d.passed(d.BotsAt()) {
		return err
	}
	return d.seatBots(uuid.Nil, make([]BotPlan, d.FreeSeats()))
}

func (t *Table) applySeekMade(e SeekMade) {
	m := t.member(e.MemberID)
	m.Seek = &Seeking{Wishes: e.Wishes, Since: cmp.Or(m.Seek, &Seeking{Since: t.At}).Since, At: t.At}
}

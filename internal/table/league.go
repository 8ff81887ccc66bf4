package table

import (
	"time"

	"github.com/google/uuid"

	"parlor/internal/game"
	"parlor/internal/platform/refusal"
)

// Round is one round of a league, as its tables know it. It is their arranger.
type Round struct {
	LeagueID uuid.UUID `json:"league_id" format:"uuid"`
	Season   int       `json:"season" example:"1"`
	Number   int       `json:"number" example:"3"`
	Sides    int       `json:"sides" example:"2"`                                        // How many players or teams its largest table has. Every table is scored as if it had as many.
	Deadline time.Time `json:"deadline,omitzero" format:"date-time" validate:"optional"` // When it ends by itself, if it does.
} //@name TableRound

// RoundNews tells an app that a round has begun or ended.
type RoundNews struct {
	Round
	Ended   bool        `json:"ended,omitempty"`
	Players []uuid.UUID `json:"players"` // the app's, among the league's members
}

// LeagueSettings edits those of a league's tables. Given none, it starts from a private table's.
func LeagueSettings(rules game.Rules, before *Settings, edit Edit) (Settings, error) {
	if info := rules.Info(); edit.MaxSeats != nil && (*edit.MaxSeats < 2 || *edit.MaxSeats > info.MaxSeats) {
		return Settings{}, refusal.Field("max_seats", "must be 2 to %d in %s", info.MaxSeats, info.Name)
	}
	if before == nil {
		return Plan{Rules: rules, Visibility: Private, Edit: edit}.settings()
	}
	return (&Table{Rules: rules, Settings: *before}).edited(edit)
}

// Plan describes one of the round's tables. Its players come best first, and teams pick them as A, B, B, A.
func (r Round) Plan(id uuid.UUID, name Label, rules game.Rules, settings Settings, players []uuid.UUID) Plan {
	return Plan{Rules: rules, Visibility: Private, id: id, open: func(d *Draft, e Created) {
		e.Round, e.Settings, e.NameID = &r, settings, d.rename(name.Author, name.Text)
		e.MaxSeats, e.AutoStart = len(players), true
		d.emit(e)
		for i, player := range players {
			var seating Seating
			if teams := rules.Info().Teams; len(teams) > 0 {
				seating.Team = teams[(i+1)/2%len(teams)]
			}
			d.seatPlayer(player, seating, "")
		}
	}}
}

// EndRound closes a league's table with the result that it has so far. A running game is called off.
func EndRound(d *Draft) error {
	if d.Closed {
		return nil
	}
	return d.closeNow(ClosedDown{})
}

// Watching runs a command for a member of the table's league who has no seat there, so that it is refused as a spectator's.
func Watching(player uuid.UUID, command Command) Command {
	return func(d *Draft) error {
		d.Table = d.OpenTo(player)
		return command(d)
	}
}

func (*Round) name() string { return "A league" }

func (*Round) refuseEntry(how string) error {
	return refusal.New(refusal.LeagueOnly, "A league made this table, so nobody can be %s here. Wait for its next round.", how)
}

func (*Round) checkEdit(_ *Table, edit MemberEdit) error {
	if edit.reseats() {
		return refusal.New(refusal.LeagueOnly, "The league chose this table's seats and teams. Leave the table to give up this round.")
	}
	return nil
}

func (r *Round) due(*Table) time.Time { return r.Deadline }

// advance closes the table once it has played its game or its match, or cannot any more. Even a walkover waits for its winners to come.
func (r *Round) advance(d *Draft) error {
	played := d.MatchDecided() || (d.Settings.Match == Goal{} && d.GamesPlayed > 0)
	walkover := d.Status() == Open && d.unopposed() && (d.Latest != nil || len(d.unready()) == 0)
	if played || walkover || d.passed(r.Deadline) {
		return EndRound(d)
	}
	return nil
}

// unopposed reports whether all who have not left are on one side.
func (t *Table) unopposed() bool {
	sides := map[side]bool{}
	for _, m := range t.Present() {
		sides[m.side()] = true
	}
	return len(sides) < 2
}

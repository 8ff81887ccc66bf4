package table

import (
	"cmp"
	"maps"

	"github.com/google/uuid"

	"parlor/internal/game"
	"parlor/internal/platform/refusal"
)

// MaxGoal is the most wins or games that a match may ask for.
const MaxGoal = 100

// Goal says what decides a match. It has one of its fields, or none if the score is endless.
type Goal struct {
	Wins  int `json:"wins,omitempty" minimum:"1" maximum:"100" example:"3"` // The first to this many wins takes the match.
	Games int `json:"games,omitempty" minimum:"1" maximum:"100"`            // The most points after this many games take it.
} //@name MatchGoal

func (g Goal) check() error {
	switch {
	case g.Wins < 0 || g.Wins > MaxGoal:
		return refusal.Field("match.wins", "must be 1 to %d", MaxGoal)
	case g.Games < 0 || g.Games > MaxGoal:
		return refusal.Field("match.games", "must be 1 to %d", MaxGoal)
	case g.Wins != 0 && g.Games != 0:
		return refusal.Field("match", "must have wins or games, not both")
	}
	return nil
}

// MatchStatus says whether a match goes on, and how it ended.
type MatchStatus string //@name MatchStatus

// The statuses of a match.
const (
	MatchOpen    MatchStatus = "open"
	MatchDecided MatchStatus = "decided"
	MatchStopped MatchStatus = "stopped"
)

// Values lists the statuses.
func (MatchStatus) Values() []string {
	return []string{string(MatchOpen), string(MatchDecided), string(MatchStopped)}
}

// Match is a run of a table's games that share a running score.
type Match struct {
	Number      int         `json:"number" example:"1"` // From 1 at each table.
	Status      MatchStatus `json:"status"`             // It is stopped if the host began another, or the table closed, before it was decided.
	GamesPlayed int         `json:"games_played" example:"4"`
	Winners     []uuid.UUID `json:"winners"` // Members' ids. Empty unless it is decided.
} //@name MatchState

// Scoresheet is a match with its goal and its scores.
type Scoresheet struct {
	Match
	Goal       Goal              `json:"goal,omitzero" validate:"optional"` // Left out for an endless score.
	Scores     []MemberScore     `json:"scores"`                            // Of those who played in it or are seated, in joining order.
	TeamPoints map[game.Team]int `json:"team_points,omitempty"`
}

// MemberScore is one member's score in a match.
type MemberScore struct {
	game.Seat
	Score Score `json:"score"`
} //@name MemberScore

// matchMark is what a table keeps of its current match beside the scores. The zero one is its first match.
type matchMark struct {
	Earlier     int         `json:"earlier,omitempty"`      // matches
	GamesBefore int         `json:"games_before,omitempty"` // the table's GamesPlayed when it began
	Status      MatchStatus `json:"status,omitempty"`       // once it has ended
	Winners     []uuid.UUID `json:"winners,omitempty"`
}

// MatchEnded holds a match that a game decided, or that the host stopped. Its scores stand until the next begins.
type MatchEnded struct {
	Scoresheet
} //@name MatchEnded

// Type implements game.Event.
func (MatchEnded) Type() string { return "match_ended" }

// Redact implements game.Event.
func (e MatchEnded) Redact(int, game.Viewer) game.Event { return e }

// MatchBegun says that every score is back at nothing. A table's first match begins without it.
type MatchBegun struct {
	Number int `json:"number" example:"2"`
} //@name MatchBegun

// Type implements game.Event.
func (MatchBegun) Type() string { return "match_begun" }

// Redact implements game.Event.
func (e MatchBegun) Redact(int, game.Viewer) game.Event { return e }

// Match is the one that the members' scores belong to.
func (t *Table) Match() Match {
	mark := t.MatchMark
	m := Match{
		Number: mark.Earlier + 1, Status: cmp.Or(mark.Status, MatchOpen),
		GamesPlayed: t.GamesPlayed - mark.GamesBefore, Winners: append([]uuid.UUID{}, mark.Winners...),
	}
	if t.Closed {
		m.Status = cmp.Or(mark.Status, MatchStopped)
	}
	if t.Latest != nil && t.Latest.Result != nil && t.Latest.Result.CalledOff { // which closes the table, so no earlier game was
		m.GamesPlayed--
	}
	return m
}

// Scoresheet is that of the current match.
func (t *Table) Scoresheet() Scoresheet {
	sheet := Scoresheet{Match: t.Match(), Goal: t.Settings.Match, Scores: []MemberScore{}, TeamPoints: maps.Clone(t.TeamPoints)}
	for _, m := range t.Members {
		if m.Score.Games > 0 || m.Seated() {
			sheet.Scores = append(sheet.Scores, MemberScore{m.Seat, m.Score})
		}
	}
	return sheet
}

// MatchDecided reports whether the latest game decided the current match.
func (t *Table) MatchDecided() bool { return t.MatchMark.Status == MatchDecided }

// Merit is what the current match goes by for a member. Higher is better.
func (t *Table) Merit(m Member) int {
	switch {
	case m.Side() != game.NoTeam: // a team's point is a win
		return t.TeamPoints[m.Side()]
	case t.Settings.Match.Wins != 0:
		return m.Score.Wins
	}
	return m.Score.Points
}

// conduct is how a member took part in the games of a match that has a goal.
type conduct struct {
	Played   bool `json:"played,omitempty"`   // any of them, in person
	Forfeits int  `json:"forfeits,omitempty"` // those that they resigned or did not show up for
}

func (c *conduct) add(v game.Verdict) {
	c.Played = c.Played || !v.NoShow()
	if v.Quit || v.NoShow() {
		c.Forfeits++
	}
}

// finishInMatch puts forfeits before a sum, or its leader could keep the others from adding to theirs by resigning.
func (t *Table) finishInMatch(m Member) finish {
	f := finish{stay: stayed, merit: t.Merit(m)}
	if t.Settings.Match.Games != 0 && t.Rules.Info().Scored {
		f.forfeits = m.Conduct.Forfeits
	}
	return f
}

// BeginMatch lets the host put the scores back to nothing between games.
func BeginMatch(player uuid.UUID) Command {
	return func(d *Draft) error {
		if err := refusal.First(d.checkReader(player), d.checkBeginMatch(player)); err != nil {
			return err
		}
		d.beginMatch()
		return nil
	}
}

func (t *Table) checkBeginMatch(player uuid.UUID) error {
	return t.checkHostBetweenGames(player, "begin a match")
}

// beginMatch stops the current match if it is open. One that has had no game only begins again.
func (d *Draft) beginMatch() {
	m := d.Match()
	if m.GamesPlayed > 0 {
		if m.Status == MatchOpen {
			d.endMatch(MatchStopped, nil)
		}
		m.Number++
	}
	d.emit(MatchBegun{Number: m.Number})
}

// aimAt begins a match for a new goal, so that no game counts toward one that its players did not know.
func (d *Draft) aimAt(goal Goal) {
	if goal != d.Settings.Match && d.Match().GamesPlayed > 0 {
		d.beginMatch()
	}
}

// decideMatch ends the match if the game that has just ended brought it to its goal.
func (d *Draft) decideMatch() {
	goal := d.Settings.Match
	leaders, best := d.leaders()
	if (goal.Wins != 0 && best.merit >= goal.Wins) || (goal.Games != 0 && d.Match().GamesPlayed >= goal.Games) {
		d.endMatch(MatchDecided, leaders)
	}
}

// leaders picks the best of the members who have played in the match and are still here.
func (d *Draft) leaders() (leaders []uuid.UUID, best finish) {
	for _, m := range d.Present() {
		switch f := d.finishInMatch(m); {
		case m.Score.Games == 0 || d.walker.takesAlong(m.Seat) || f.compare(best) < 0:
		case f.compare(best) > 0:
			leaders, best = []uuid.UUID{m.MemberID}, f
		default:
			leaders = append(leaders, m.MemberID)
		}
	}
	return leaders, best
}

func (d *Draft) endMatch(status MatchStatus, winners []uuid.UUID) {
	sheet := d.Scoresheet()
	sheet.Status, sheet.Winners = status, append(sheet.Winners, winners...)
	d.emit(MatchEnded{sheet})
}

func (t *Table) applyMatchBegun(e MatchBegun) {
	t.MatchMark, t.TeamPoints = matchMark{Earlier: e.Number - 1, GamesBefore: t.GamesPlayed}, nil
	t.eachMember(func(m *Member) { m.Score, m.Conduct = Score{}, conduct{} })
}

package api

import (
	"cmp"

	"parlor/internal/game"
	"parlor/internal/platform/refusal"
	"parlor/internal/platform/share"
	"parlor/internal/table"
	"parlor/internal/wire"
)

func bindMatches(r router) {
	r.forPlayers("POST /v1/tables/:id/matches", beginMatch)
	r.forAnyone("GET /v1/tables/:id/matches", listMatches)
}

// goalRequest says what decides a match: one of its fields, or with neither, nothing.
type goalRequest struct {
	Wins  *int `json:"wins,omitempty" minimum:"1" maximum:"100" example:"3"` // The first to this many wins takes the match.
	Games *int `json:"games,omitempty" minimum:"1" maximum:"100"`            // The most points after this many games take it.
} //@name MatchGoalRequest

// check refuses a 0, which a table.Goal would take for a field that was left out.
func (r *goalRequest) check() error {
	switch {
	case r == nil:
	case r.Wins != nil && *r.Wins == 0:
		return refusal.Field("match.wins", "must be 1 to %d", table.MaxGoal)
	case r.Games != nil && *r.Games == 0:
		return refusal.Field("match.games", "must be 1 to %d", table.MaxGoal)
	}
	return nil
}

func (r *goalRequest) goal() *table.Goal {
	if r == nil {
		return nil
	}
	return &table.Goal{Wins: *cmp.Or(r.Wins, new(0)), Games: *cmp.Or(r.Games, new(0))}
}

// Match is a run of a table's games that share a running score.
type Match struct {
	table.Match
	Goal   *table.Goal  `json:"goal" extensions:"x-nullable"` // The table's match setting. Null for an endless score.
	Scores []MatchScore `json:"scores"`                       // Of those who played in it or had a seat, in joining order.
	Teams  []MatchTeam  `json:"teams"`                        // Empty in a game without teams.
} //@name Match

// MatchScore is one member's score in a match.
type MatchScore struct {
	Name string `json:"name" example:"Ada"`
	table.MemberScore
	wire.OwnPlayer
} //@name MatchScore

// MatchTeam is one team's score in a match.
type MatchTeam struct {
	Team   game.Team `json:"team"`
	Points int       `json:"points" example:"1"`
} //@name MatchTeam

// MatchPage is a page of matches, newest first.
type MatchPage struct {
	Items      []Match `json:"items"`
	NextCursor *string `json:"next_cursor" extensions:"x-nullable"`
} //@name MatchPage

// @ID			beginMatch
// @Summary	Begin a match, or reset the score
// @Description	For the host, between games. Every score goes back to nothing, and an undecided match is stopped with no winner. After a decided one this is not needed, since the next game begins another.
// @Tags		Tables
// @Security	token
// @Param		id	path		string	true	"The table's id."	format(uuid)
// @Success	201	{object}	Match
// @x-codes	["invalid_request","not_host","game_in_progress","table_closed"]
// @Router		/v1/tables/{id}/matches [post]
func beginMatch(c *call) error {
	if err := c.decodeAbout(&struct{}{}, c.checkTable); err != nil { // or a goal that is sent here would seem to be set
		return err
	}
	outcome, err := c.command(nil, table.BeginMatch(c.Player))
	if err != nil {
		return err
	}
	t, err := c.engine.TableAfter(c.ctx(), outcome)
	if err != nil {
		return err
	}
	names, err := c.names.OfTables(c.ctx(), t)
	if err != nil {
		return err
	}
	return c.created("", showMatch(t, t.Scoresheet(), names))
}

// @ID			listMatches
// @Summary	List a table's matches
// @Description	The current one comes first. An endless score is a match too, which nothing decides.
// @Tags		History
// @Param		id	path		string	true	"The table's id."	format(uuid)
// @Success	200	{object}	MatchPage
// @x-paged	true
// @Router		/v1/tables/{id}/matches [get]
func listMatches(c *call) error {
	var before int32
	q := c.query()
	limit := q.page(&before)
	if q.err != nil {
		return q.err
	}
	t, err := c.pathTable()
	if err != nil {
		return err
	}
	rows, more, err := c.matchesAt(t, int(before), limit)
	if err != nil {
		return err
	}
	var seats []game.Seat
	for _, row := range rows {
		for _, s := range row.sheet.Scores {
			seats = append(seats, s.Seat)
		}
	}
	names, err := c.names.OfSeats(c.ctx(), t.ID, seats)
	if err != nil {
		return err
	}
	return answerPage(c, rows, more, func(r matchRow) any { return showMatch(t, r.sheet, names) }, func(r matchRow) any { return r.seq })
}

// matchRow is a match and the seq of its end, or of the table's next event if the log has none.
type matchRow struct {
	sheet table.Scoresheet
	seq   int
}

// matchesAt reads a page of the matches that t knows of, below a seq; 0 starts at the current one.
func (c *call) matchesAt(t *table.Table, before, limit int) (rows []matchRow, more bool, err error) {
	if err := share.Step(c.ctx()); err != nil {
		return nil, false, err
	}
	next := t.Seq + 1
	if before == 0 && !t.MatchDecided() {
		rows = append(rows, matchRow{t.Scoresheet(), next})
	}
	ends, more, err := c.store.MatchEnds(c.ctx(), t.ID, min(cmp.Or(before, next), next), limit-len(rows))
	for _, r := range ends {
		if e, ok := r.Event.(table.MatchEnded); ok {
			rows = append(rows, matchRow{e.Scoresheet, r.Seq})
		}
	}
	return rows, more, err
}

func showMatch(t *table.Table, sheet table.Scoresheet, names wire.Names) Match {
	shown := Match{Match: sheet.Match, Goal: wire.OrNull(sheet.Goal), Scores: make([]MatchScore, len(sheet.Scores)), Teams: []MatchTeam{}}
	for i, s := range sheet.Scores {
		shown.Scores[i] = MatchScore{Name: names.Seat(s.Seat), MemberScore: s, OwnPlayer: names.Own(s.PlayerID)}
	}
	for _, team := range t.Rules.Info().Teams {
		shown.Teams = append(shown.Teams, MatchTeam{team, sheet.TeamPoints[team]})
	}
	return shown
}

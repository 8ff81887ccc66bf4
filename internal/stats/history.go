// Package stats says what games add to their players' history, totals and leaderboards. It is pure.
package stats

import (
	"slices"
	"time"

	"github.com/google/uuid"

	"parlor/internal/game"
	"parlor/internal/table"
)

// Entry is one player's part in one game. If only their local members played, it counts for nothing.
type Entry struct {
	Player, GameID uuid.UUID
	Kind           game.Kind
	Team           game.Team
	Public         bool // others may list it
	Counted        bool // toward totals
	Ranked         bool // toward leaderboards

	EngagedAt *time.Time // when it began, if that ended the player's other offers of a quick game
	Rival     *uuid.UUID // the other player of a duel that is rated for either

	// The rest is zero while the game runs.
	FinishedAt time.Time
	Outcome    game.Outcome
	Points     *int
	Score      *int // only one that counts toward a best and an average, such as a full score card's
	Conceded   bool // won by a resignation before the game was under way
	Quit       bool // lost by resigning, or by not showing up
	Strike     bool // a no-show, which is held against the player's next
}

// Entries lists the players' parts in one of a table's games.
func Entries(t *table.Table, r table.Report) []Entry {
	var entries []Entry
	verdicts := r.Verdicts()
	for i, seat := range r.Seats {
		// A player sits before their local members, who joined later.
		if seat.Bot != nil || (seat.Local && game.ViewerOf(r.Seats, *seat.PlayerID).Seats[0] != i) {
			continue
		}
		v, own := verdicts[i], !t.WasPractice(r.GameSummary) && !r.Restored && !seat.Local
		e := Entry{
			Player: *seat.PlayerID, GameID: r.ID, Kind: r.Kind, Team: seat.Side(),
			Public: t.Visibility == table.Public, Counted: own && v.Counts(), Ranked: r.Ranked,
		}
		if slices.Contains(r.Engaged, i) {
			e.EngagedAt = &r.StartedAt
		}
		if r.Duel && slices.ContainsFunc(verdicts, game.Verdict.Counts) {
			e.Rival = r.Seats[1-i].PlayerID
		}
		if r.Result != nil {
			e.FinishedAt, e.Outcome, e.Points = r.FinishedAt, v.Outcome, &v.Points
			e.Conceded, e.Quit, e.Strike = v.Exclusion == game.EarlyWin, v.Quit, own && v.Strike
		}
		if score, ok := r.Scores[i]; ok {
			e.Score = &score
		}
		entries = append(entries, e)
	}
	return entries
}

// Counts reports whether the entry adds to a career: its game is over, and was not practice, restored or ruled out.
func (e Entry) Counts() bool { return e.Counted && e.Outcome != "" }

func (e Entry) result() Result { return Result{e.FinishedAt, e.GameID, e.Outcome == game.Win} }

// HistoryFilter selects a page of a player's games, the latest to start first. Zero fields select all.
type HistoryFilter struct {
	Player            uuid.UUID
	PublicOnly        bool
	Kind              game.Kind
	Playing, Finished bool
	Scored            bool // only those with a Score
	Opponent          uuid.UUID
	Since             time.Time // only those that had not finished before it
	Before            uuid.UUID // a game's id
	Limit             int
}

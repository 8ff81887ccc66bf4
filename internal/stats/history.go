// Package stats says what games add to their players' history, totals and leaderboards. It is pure.
package stats

import (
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

	// The rest is zero while the game runs.
	FinishedAt time.Time
	Outcome    game.Outcome
	Points     *int
	Score      *int // only one that counts toward a best and an average, such as a full score card's
	Conceded   bool // won by a resignation that was a gift
	Quit       bool // lost by resigning
}

// Entries lists the players' parts in one of a table's games.
func Entries(t *table.Table, r table.Report) []Entry {
	var entries []Entry
	for i, seat := range r.Seats {
		// A player sits before their local members, who joined later.
		if seat.Bot != nil || (seat.Local && game.ViewerOf(r.Seats, *seat.PlayerID).Seats[0] != i) {
			continue
		}
		e := Entry{
			Player: *seat.PlayerID, GameID: r.ID, Kind: r.Kind, Team: seat.Side(),
			Public: t.Visibility == table.Public, Counted: !t.Practice && !seat.Local && r.Ruling.Counts(i), Ranked: r.Ranked,
		}
		if r.Result != nil {
			result := r.Result.Seats[i]
			e.FinishedAt, e.Outcome, e.Points = r.FinishedAt, result.Outcome, &result.Points
			e.Conceded = result.Outcome == game.Win && r.Gift()
			e.Quit = r.Ruling.Quit(i)
		}
		if score, ok := r.Scores[i]; ok {
			e.Score = &score
		}
		entries = append(entries, e)
	}
	return entries
}

// Counts reports whether the entry adds to a career: its game is over, and was neither practice nor ruled out.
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
	Before            uuid.UUID // a game's id
	Limit             int
}

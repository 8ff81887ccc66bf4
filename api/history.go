package api

import (
	"context"
	"slices"
	"time"

	"github.com/google/uuid"

	"parlor/internal/game"
	"parlor/internal/postgres"
	"parlor/internal/table"
)

// GameSummary is a game in a list.
type GameSummary struct {
	ID         uuid.UUID    `json:"id" format:"uuid"`
	TableID    uuid.UUID    `json:"table_id" format:"uuid"`
	Kind       game.Kind    `json:"kind"`
	Number     int          `json:"number" example:"1"`
	Status     GameStatus   `json:"status"`
	Ranked     bool         `json:"ranked"`
	StartedAt  time.Time    `json:"started_at" format:"date-time"`
	FinishedAt *time.Time   `json:"finished_at" format:"date-time" extensions:"x-nullable"`
	Seats      []SeatName   `json:"seats"`
	Result     *game.Result `json:"result" extensions:"x-nullable"`
} //@name GameSummary

// GamePage is a page of games, newest first.
type GamePage struct {
	Items      []GameSummary `json:"items"`
	NextCursor *string       `json:"next_cursor" extensions:"x-nullable"`
} //@name GamePage

// Stats is a player's record in one kind of game.
type Stats struct {
	Kind          game.Kind `json:"kind"`
	Games         int       `json:"games" example:"12"`
	Wins          int       `json:"wins" example:"7"`
	Draws         int       `json:"draws" example:"0"`
	Losses        int       `json:"losses" example:"3"`
	Points        int       `json:"points" example:"2716"`
	Best          *int      `json:"best" extensions:"x-nullable" example:"307"`      // Of full score cards; null without one.
	Average       *float64  `json:"average" extensions:"x-nullable" example:"226.3"` // Of full score cards; null without one.
	CurrentStreak int       `json:"current_streak" example:"2"`                      // Wins in a row. Solo games are passed over.
	BestStreak    int       `json:"best_streak" example:"4"`
} //@name Stats

// StatsPage holds one item for each kind.
type StatsPage struct {
	Items      []Stats `json:"items"`
	NextCursor *string `json:"next_cursor" extensions:"x-nullable"`
} //@name StatsPage

// @ID			getStats
// @Summary	Read a player's stats
// @Description	One item for each kind of game. Practice tables and local seats do not count.
// @Tags		History
// @Param		id	path		string	true	"A player's id, or me."
// @Success	200	{object}	StatsPage
// @Router		/v1/players/{id}/stats [get]
func (s *Server) getStats(c *call) error {
	p, err := s.pathPlayer(c, nil)
	if err != nil {
		return err
	}
	played, err := s.store.Stats(c.ctx(), p.ID)
	if err != nil {
		return err
	}
	var page StatsPage
	for _, rules := range s.store.Catalog().All() {
		stats := Stats{Kind: rules.Info().Kind}
		if i := slices.IndexFunc(played, func(row postgres.Stats) bool { return row.Kind == stats.Kind }); i >= 0 {
			stats = Stats(played[i])
		}
		page.Items = append(page.Items, stats)
	}
	return c.ok(page)
}

// @ID			listPlayerGames
// @Summary	List a player's games
// @Description	The latest to start comes first. Others see only the games at public tables.
// @Tags		History
// @Param		id			path		string	true	"A player's id, or me."
// @Param		kind		query		string	false	"Only games of this kind."
// @Param		status		query		string	false	"Only games that stand so."	Enums(playing, finished)
// @Param		opponent	query		string	false	"Only games against this player: an id, or me."
// @Success	200			{object}	GamePage
// @x-paged	true
// @Router		/v1/players/{id}/games [get]
func (s *Server) listPlayerGames(c *call) error {
	q := c.query()
	status := GameStatus(q.oneOf("status", string(playing), string(finished)))
	filter := postgres.HistoryFilter{
		Kind: s.queryKind(q), Playing: status == playing, Finished: status == finished, Opponent: q.player("opponent", c),
	}
	limit := q.page(&filter.Before)
	p, err := s.pathPlayer(c, q.err)
	if err != nil {
		return err
	}
	filter.Player, filter.PublicOnly, filter.Limit = p.ID, p.ID != c.Player, limit+1
	games, err := s.store.History(c.ctx(), filter)
	if err != nil {
		return err
	}
	games, cursor := cut(games, limit, func(last *table.GameSummary) any { return last.ID })
	return s.answerGames(c, games, cursor)
}

// @ID			listTableGames
// @Summary	List a table's games
// @Tags		History
// @Param		id	path		string	true	"The table's id."	format(uuid)
// @Success	200	{object}	GamePage
// @x-paged	true
// @Router		/v1/tables/{id}/games [get]
func (s *Server) listTableGames(c *call) error {
	var before int32
	q := c.query()
	limit := q.page(&before)
	t, err := s.pathTable(c, q.err)
	if err != nil {
		return err
	}
	games, err := s.store.GamesAt(c.ctx(), t.ID, int(before), limit+1)
	if err != nil {
		return err
	}
	games, cursor := cut(games, limit, func(last *table.GameSummary) any { return last.Number })
	return s.answerGames(c, games, cursor)
}

func (s *Server) answerGames(c *call, games []*table.GameSummary, cursor *string) error {
	names, err := s.rosterOfGames(c.ctx(), games)
	if err != nil {
		return err
	}
	page := GamePage{Items: make([]GameSummary, len(games)), NextCursor: cursor}
	for i, g := range games {
		summary := GameSummary{
			ID: g.ID, TableID: g.TableID, Kind: g.Kind, Number: g.Number, Status: playing, Ranked: g.Ranked,
			StartedAt: g.StartedAt, Result: g.Result,
		}
		if g.Result != nil {
			summary.Status, summary.FinishedAt = finished, &g.FinishedAt
		}
		for n, seat := range g.Seats {
			summary.Seats = append(summary.Seats, SeatName{Number: n, Name: names.seat(seat), Seat: seat})
		}
		page.Items[i] = summary
	}
	return c.ok(page)
}

func (s *Server) rosterOfGames(ctx context.Context, games []*table.GameSummary) (roster, error) {
	var (
		keys  []postgres.LabelKey
		seats []game.Seat
	)
	for _, g := range games {
		keys, seats = append(keys, postgres.LabelKeys(g.TableID, g.LabelIDs())...), append(seats, g.Seats...)
	}
	labels, err := s.store.Labels(ctx, keys)
	if err != nil {
		return roster{}, err
	}
	return s.roster(ctx, labels, seats)
}

package api

import (
	"slices"

	"github.com/google/uuid"

	"parlor/internal/game"
	"parlor/internal/platform/refusal"
	"parlor/internal/platform/share"
	"parlor/internal/stats"
)

func bindStats(r router) {
	r.forAnyone("GET /v1/players/:id/stats", getStats)
}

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
	Rating        *Rating   `json:"rating" extensions:"x-nullable"` // Null before the first rated game, and in a record against one opponent.
} //@name Stats

// Rating is what is believed of a player's skill, by the Plackett-Luce model.
type Rating struct {
	Mu          float64 `json:"mu" example:"27.64"`
	Sigma       float64 `json:"sigma" example:"8.07"`
	Value       int     `json:"value" example:"1579"` // The number to show: 1500, and 30 for each of mu above 25.
	Provisional bool    `json:"provisional"`          // It rests on fewer than ten games, and is on no leaderboard.
} //@name Rating

// StatsPage holds one item for each kind.
type StatsPage struct {
	Items      []Stats `json:"items"`
	NextCursor *string `json:"next_cursor" extensions:"x-nullable"`
} //@name StatsPage

// @ID			getStats
// @Summary	Read a player's stats
// @Description	One item for each kind of game. Each seat of a Game says in `counts` whether it is in here.
// @Description	With `opponent`, it covers the games that the two played on different sides and that count for both. Whoever finished ahead of the other has the win, even if a third player won the game. Others than those two get only the games at public tables.
// @Tags		History
// @Param		id			path		string	true	"A player's id, or me."
// @Param		opponent	query		string	false	"Only the record against this player: an id, or me."
// @Success	200			{object}	StatsPage
// @Router		/v1/players/{id}/stats [get]
func getStats(c *call) error {
	q := c.query()
	opponent := q.player("opponent", c)
	p, err := c.pathPlayer(q)
	if err != nil {
		return err
	}
	var played []stats.Totals
	if opponent == uuid.Nil {
		played, err = c.store.Stats(c.ctx(), p.ID)
	} else {
		played, err = c.headToHead(p.ID, opponent)
	}
	if err != nil {
		return err
	}
	var page StatsPage
	for _, rules := range c.catalog.All() {
		totals := stats.Totals{Kind: rules.Info().Kind}
		if i := slices.IndexFunc(played, func(t stats.Totals) bool { return t.Kind == totals.Kind }); i >= 0 {
			totals = played[i]
		}
		page.Items = append(page.Items, showStats(totals))
	}
	return c.ok(page)
}

func (c *call) headToHead(player, opponent uuid.UUID) ([]stats.Totals, error) {
	_, err := c.accounts.Player(c.ctx(), opponent)
	if refusal.CodeOf(err) == refusal.NotFound {
		return nil, refusal.New(refusal.NotFound, "There is no player with the id that opponent gives.")
	}
	if err != nil {
		return nil, err
	}
	if err := share.Step(c.ctx()); err != nil {
		return nil, err
	}
	meetings, err := c.store.Meetings(c.ctx(), player, opponent, c.isThirdParty(player, opponent))
	return stats.HeadToHead(meetings), err
}

func showStats(t stats.Totals) Stats {
	view := Stats{
		Kind: t.Kind, Games: t.Games, Wins: t.Wins, Draws: t.Draws, Losses: t.Losses, Points: t.Points,
		Best: t.Best, Average: t.Average(), CurrentStreak: t.CurrentStreak, BestStreak: t.BestStreak,
	}
	if r := t.Rating; r.Games > 0 {
		view.Rating = &Rating{Mu: r.Mu, Sigma: r.Sigma, Value: r.Value(), Provisional: r.Provisional()}
	}
	return view
}

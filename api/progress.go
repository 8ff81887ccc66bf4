package api

import (
	"slices"

	"parlor/internal/engine"
	"parlor/internal/game"
	"parlor/internal/platform/share"
	"parlor/internal/stats"
)

func bindProgress(r router) {
	r.forAnyone("GET /v1/players/:id/progress", getProgress)
}

// @ID			getProgress
// @Summary	Tell a player's skill from their luck
// @Description	Over their latest 50 full cards, practice included, but none of which a bot played more than two turns. Others see only those at public tables.
// @Tags		History
// @Param		id		path		string	true	"A player's id, or me."
// @Param		kind	query		string	true	"A game that is played for points, which yahtzee alone is."
// @Success	200		{object}	stats.Progress
// @Router		/v1/players/{id}/progress [get]
func getProgress(c *call) error {
	q := c.query()
	kind := q.kindForPoints(c.catalog)
	p, err := c.pathPlayer(q)
	if err != nil {
		return err
	}
	if err := share.Step(c.ctx()); err != nil {
		return err
	}
	// Some to spare, for cards that were a local member's or may no longer be opened.
	filter := stats.HistoryFilter{Player: p.ID, PublicOnly: p.ID != c.Player, Kind: kind, Scored: true, Limit: 2 * stats.ProgressCards}
	games, _, err := c.store.History(c.ctx(), filter)
	if err != nil {
		return err
	}
	access, err := c.gameAccess(games)
	if err != nil {
		return err
	}
	var cards []engine.SeatInGame
	for _, g := range games {
		seat := slices.IndexFunc(g.Seats, func(s game.Seat) bool { return s.BelongsTo(p.ID) && !s.Local })
		if seat >= 0 && access.readable(g) && len(cards) < stats.ProgressCards {
			cards = append(cards, engine.SeatInGame{Game: g, Seat: seat})
		}
	}
	sums, err := c.engine.SumUp(c.ctx(), cards...)
	if err != nil {
		return err
	}
	progress := stats.NewProgress(kind)
	for i, card := range cards {
		progress.Add(card.Game, sums[i])
	}
	return c.ok(progress)
}

// kindForPoints reads a kind that must be given, and whose totals split into luck and cost.
func (q *query) kindForPoints(catalog *game.Catalog) game.Kind {
	var kinds []string
	for _, rules := range catalog.All() {
		if info := rules.Info(); info.Unit == game.Points {
			kinds = append(kinds, string(info.Kind))
		}
	}
	if q.text("kind") == "" {
		q.refuse("kind", "must be given, as in ?kind="+kinds[0])
	}
	return game.Kind(q.oneOf("kind", kinds...))
}

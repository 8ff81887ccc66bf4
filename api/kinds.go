package api

import (
	"encoding/json"

	"parlor/internal/game"
	"parlor/internal/platform/input"
	"parlor/internal/platform/refusal"
	"parlor/internal/stats"
	"parlor/internal/wire"
)

func bindKinds(r router) {
	r.forAnyone("GET /v1/kinds", listKinds)
}

// KindInfo describes one kind of game.
type KindInfo struct {
	Kind         game.Kind       `json:"kind"`
	Name         string          `json:"name" example:"Yahtzee"`
	MinSeats     int             `json:"min_seats" example:"1"`
	MaxSeats     int             `json:"max_seats" example:"4"`
	Teams        []game.Team     `json:"teams"`
	SharedDevice bool            `json:"shared_device"`                                     // Local members are allowed.
	MoveSeconds  *int            `json:"move_seconds" extensions:"x-nullable" example:"30"` // The default, if the game always has a clock.
	Options      any             `json:"options"`                                           // Each option with its default, or as you gave it.
	Boards       []stats.Measure `json:"boards" example:"wins,points,best,rating"`          // What its leaderboards may be sorted by.
	Rules        []string        `json:"rules"`                                             // Short paragraphs, for those options.

	WithClock    string  `json:"with_clock" example:"When time runs out, a bot plays the turn."`     // A paragraph of the rules for a table with move_seconds.
	WithoutClock *string `json:"without_clock" extensions:"x-nullable" example:"Nobody is hurried."` // The same for one without. Null if it always has a clock.
} //@name KindInfo

// KindPage holds every kind.
type KindPage struct {
	Items      []KindInfo `json:"items"`
	NextCursor *string    `json:"next_cursor" extensions:"x-nullable"`
} //@name KindPage

// @ID			listKinds
// @Summary	List the kinds of game
// @Tags		Tables
// @Param		kind	query		string	false	"Only this kind."
// @Param		options	query		string	false	"With kind: a table's options as JSON, to get the rules as they are at that table."
// @Success	200	{object}	KindPage
// @Router		/v1/kinds [get]
func listKinds(c *call) error {
	q := c.query()
	only, given := q.kind(c.catalog), q.text("options")
	if given != "" && (only == "" || !json.Valid([]byte(given))) {
		q.refuse("options", "must be a JSON object, and come with a kind")
	}
	if q.err != nil {
		return q.err
	}
	var page KindPage
	for _, rules := range c.catalog.All() {
		info := rules.Info()
		if only != "" && only != info.Kind {
			continue
		}
		options, err := rules.Options([]byte(given))
		if err != nil {
			return refusal.New(refusal.MalformedRequest, "options: %v", err)
		}
		with, without := info.TellClock()
		kind := KindInfo{
			Kind: info.Kind, Name: info.Name, MinSeats: info.MinSeats, MaxSeats: info.MaxSeats,
			Teams: append([]game.Team{}, info.Teams...), SharedDevice: info.SharedDevice, Options: options,
			Boards: stats.MeasuresOf(info), Rules: options.Summary(), WithClock: with, WithoutClock: wire.OrNull(without),
		}
		if info.MoveSeconds != 0 {
			kind.MoveSeconds = &info.MoveSeconds
		}
		page.Items = append(page.Items, kind)
	}
	return c.ok(page)
}

// rulesOf reads a body's kind, and spells it as the server does.
func (c *call) rulesOf(kind *game.Kind) (game.Rules, error) {
	name, err := input.OneOf(string(*kind), c.catalog.Kinds())
	if err != nil {
		return nil, refusal.Field("kind", "%v", err)
	}
	*kind = game.Kind(name)
	return c.catalog.Rules(*kind)
}

func (q *query) kind(catalog *game.Catalog) game.Kind {
	return game.Kind(q.oneOf("kind", catalog.Kinds()...))
}

package game

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Catalog finds the rules of each kind, and reads their events back from JSON.
type Catalog struct {
	rules  []Rules
	events map[string]Event // a zero value of each, by its type
}

// NewCatalog lists the given games. It panics if two events share a type name.
func NewCatalog(rules ...Rules) *Catalog {
	c := &Catalog{rules: rules}
	events := []Event{Started{}, SeatTimedOut{}, SeatResigned{}, SeatReturned{}, ClockCalled{}, ClockRestarted{}, BotSpoke{}, Finished{}}
	for _, r := range rules {
		events = append(events, r.Events()...)
	}
	return c.With(events...)
}

// With returns a catalog that also reads the given events.
func (c *Catalog) With(events ...Event) *Catalog {
	all := map[string]Event{}
	maps.Copy(all, c.events)
	for _, e := range events {
		if all[e.Type()] != nil {
			panic("game: two events are called " + e.Type())
		}
		all[e.Type()] = e
	}
	return &Catalog{rules: c.rules, events: all}
}

// All lists the games in the order given.
func (c *Catalog) All() []Rules { return c.rules }

// Events lists a zero value of each event that the catalog reads, by name.
func (c *Catalog) Events() []Event {
	return slices.SortedFunc(maps.Values(c.events), func(a, b Event) int { return strings.Compare(a.Type(), b.Type()) })
}

// Kinds lists the games' names in the API.
func (c *Catalog) Kinds() []string {
	kinds := make([]string, len(c.rules))
	for i, r := range c.rules {
		kinds[i] = string(r.Info().Kind)
	}
	return kinds
}

// Rules finds one game.
func (c *Catalog) Rules(kind Kind) (Rules, error) {
	for _, r := range c.rules {
		if r.Info().Kind == kind {
			return r, nil
		}
	}
	return nil, fmt.Errorf("unknown kind of game %q", kind)
}

// Fold rebuilds a game from its records, the first of which must be its Started.
// Records of the table itself are passed over.
func (c *Catalog) Fold(records []Record) (*Game, error) {
	if len(records) == 0 {
		return nil, errNoStart
	}
	g, err := c.Open(records[0])
	if err != nil {
		return nil, err
	}
	for _, r := range records[1:] {
		if r.Game == g.Number {
			g.Apply(r)
		}
	}
	return g, nil
}

// Open returns a game as it stands after its Started record.
func (c *Catalog) Open(first Record) (*Game, error) {
	started, ok := first.Event.(Started)
	if !ok {
		return nil, errNoStart
	}
	rules, err := c.Rules(started.Kind)
	if err != nil {
		return nil, err
	}
	return open(rules, started, first)
}

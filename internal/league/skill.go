package league

import (
	"context"
	"slices"

	"github.com/google/uuid"

	"parlor/internal/engine"
	"parlor/internal/game"
	"parlor/internal/table"
)

// tablesPerSave is how many tables' costs commit together.
const tablesPerSave = 16

// ClosedTable is one of a season's tables that has its result.
type ClosedTable struct {
	Round   int
	TableID uuid.UUID
	Players []uuid.UUID
}

// Cost is what a player's decisions gave away in the full cards of one round.
type Cost struct {
	LeagueID      uuid.UUID
	Season, Round int
	Player        uuid.UUID
	Cards         int
	Cost          float64
}

// hasSkill reports whether the totals of a league's games split into luck and cost.
func (o *Office) hasSkill(l *League) bool {
	rules, err := o.Catalog.Rules(l.Kind)
	return err == nil && rules.Info().Unit == game.Points
}

// addSkills gives a season's standings their Skill.
func (o *Office) addSkills(ctx context.Context, id uuid.UUID, season int, standings []Standing) error {
	if err := o.cost(ctx, id, season); err != nil {
		return err
	}
	skills, err := o.Store.Skills(ctx, id, season)
	for i := range standings {
		standings[i].Skill = skills[standings[i].Player]
	}
	return err
}

// cost works out the costs that a season still lacks. The queue does so after each result, so a reader seldom has to.
func (o *Office) cost(ctx context.Context, id uuid.UUID, season int) error {
	tables, err := o.Store.UncostedTables(ctx, id, season)
	if err != nil {
		return err
	}
	for some := range slices.Chunk(tables, tablesPerSave) {
		var costs []Cost
		for _, t := range some {
			byPlayer, err := o.costsAt(ctx, t.TableID)
			if err != nil {
				return err
			}
			for _, player := range t.Players {
				costs = append(costs, Cost{id, season, t.Round, player, byPlayer[player].Cards, byPlayer[player].Cost})
			}
		}
		if err := o.Store.SaveCosts(ctx, costs); err != nil {
			return err
		}
	}
	return nil
}

// costsAt counts the cards that progress does: those that were played to the end, and not by a stand-in.
func (o *Office) costsAt(ctx context.Context, tableID uuid.UUID) (map[uuid.UUID]Cost, error) {
	var seats []engine.SeatInGame
	for before, more := 0, true; more; {
		var (
			games []*table.GameSummary
			err   error
		)
		if games, more, err = o.Store.GamesAt(ctx, tableID, before, 100); err != nil {
			return nil, err
		}
		for _, g := range games {
			before = g.Number
			if g.Result == nil { // a shard may show its end a moment after the league's does
				return nil, errBusy
			}
			for seat, v := range g.Verdicts() {
				if !g.Result.CalledOff && !v.StoodIn && !v.NoShow() {
					seats = append(seats, engine.SeatInGame{Game: g, Seat: seat})
				}
			}
		}
	}
	sums, err := o.Engine.SumUp(ctx, seats...)
	costs := map[uuid.UUID]Cost{}
	for i, sum := range sums {
		if player := *seats[i].Game.Seats[seats[i].Seat].PlayerID; *sum.Unplayed == 0 {
			costs[player] = Cost{Cards: costs[player].Cards + 1, Cost: costs[player].Cost + sum.Cost}
		}
	}
	return costs, err
}

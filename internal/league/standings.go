package league

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/google/uuid"

	"parlor/internal/platform/refusal"
	"parlor/internal/platform/share"
)

// Measure is what standings go by.
type Measure string //@name LeagueMeasure

// The measures.
const (
	ByPoints Measure = "points"
	BySkill  Measure = "skill"
)

// Measures lists them, the default first.
var Measures = []Measure{ByPoints, BySkill}

// Tally adds up a player's closed tables in one season.
type Tally struct {
	Player             uuid.UUID
	Games, Wins, Draws int
	Points, Score      int
}

// Skill adds up a player's Costs in one season.
type Skill struct {
	Cards int     // the full ones
	Cost  float64 // of them all
}

// Bye is a round that a player had no table in, and what it scored.
type Bye struct {
	Player uuid.UUID
	Points int
}

// Standing is a Tally with its byes, and its place among the others.
type Standing struct {
	Tally
	Skill // only in standings by skill
	Byes  int
	Rank  int
}

// CostPerCard is to a hundredth of a point, so that those who look level are. It is +Inf with no card.
func (s Skill) CostPerCard() float64 {
	if s.Cards == 0 {
		return math.Inf(1)
	}
	return math.Round(s.Cost/float64(s.Cards)*100) / 100
}

func byPoints(a, b Standing) int {
	return cmp.Or(b.Points-a.Points, b.Wins-a.Wins, b.Score-a.Score)
}

func bySkill(a, b Standing) int {
	return cmp.Or(cmp.Compare(a.CostPerCard(), b.CostPerCard()), b.Cards-a.Cards)
}

// Standings ranks all who have a result in a season, and in the current one also the members who are to play.
func (o *Office) Standings(ctx context.Context, l *League, season int, by Measure) ([]Standing, error) {
	if err := share.Step(ctx); err != nil {
		return nil, err
	}
	if by == BySkill && !o.hasSkill(l) {
		return nil, refusal.New(refusal.MalformedRequest, "by must be points, since only a game for points can tell skill from luck.")
	}
	var others []uuid.UUID
	if season == len(l.Seasons) {
		others = l.playing()
	}
	standings, err := o.standingsOf(ctx, l.ID, season, others)
	order := byPoints
	if err == nil && by == BySkill {
		order, err = bySkill, o.addSkills(ctx, l.ID, season, standings)
	}
	if err != nil {
		return nil, err
	}
	slices.SortFunc(standings, func(a, b Standing) int { return cmp.Or(order(a, b), slices.Compare(a.Player[:], b.Player[:])) })
	for i := range standings {
		if standings[i].Rank = i + 1; i > 0 && order(standings[i-1], standings[i]) == 0 {
			standings[i].Rank = standings[i-1].Rank
		}
	}
	return standings, nil
}

// standingsOf has one for each of those players, and for anyone else with a tally or a bye, in no order.
func (o *Office) standingsOf(ctx context.Context, id uuid.UUID, season int, players []uuid.UUID) (standings []Standing, _ error) {
	tallies, err := o.Store.Tallies(ctx, id, season)
	if err != nil {
		return nil, err
	}
	byes, err := o.Store.Byes(ctx, id, season)
	index := map[uuid.UUID]int{}
	of := func(player uuid.UUID) *Standing {
		if _, ok := index[player]; !ok {
			index[player], standings = len(standings), append(standings, Standing{Tally: Tally{Player: player}})
		}
		return &standings[index[player]]
	}
	for _, player := range players {
		of(player)
	}
	for _, t := range tallies {
		of(t.Player).Tally = t
	}
	for _, bye := range byes {
		s := of(bye.Player)
		s.Byes, s.Points = s.Byes+1, s.Points+bye.Points
	}
	return standings, err
}

package main

import (
	"context"
	"fmt"
	"time"

	"github.com/google/uuid"

	"parlor/internal/boards"
	"parlor/internal/stats"
)

const (
	// boardSQL is the rows of the board that ownStanding names.
	boardSQL = `standings WHERE kind = 'yahtzee' AND period = '` + string(stats.AllTime) + `'`
	placeSQL = `
		UPDATE standings SET points = (SELECT points FROM ` + boardSQL + ` ORDER BY points DESC OFFSET $2 LIMIT 1) WHERE player_id = $1`
	rankSQL = `SELECT count(*) + 1 FROM ` + boardSQL + ` AND points > (SELECT points FROM ` + boardSQL + ` AND player_id = $1)`

	// longCount is a place just above the first milestone, where a rank takes the longest count.
	longCount = 950
)

// placePlayers gives the players who read their standings the points for their places, and notes their ranks.
func (a *archive) placePlayers(ctx context.Context) error {
	if err := a.db.QueryRow(ctx, `SELECT count(*) FROM `+boardSQL).Scan(&a.listed); err != nil {
		return err
	}
	middle := a.listed/200*100 + 50 // halfway between two milestones, so that it counts as many rows at either size
	places := map[int]int{middling: middle, climber: min(longCount, middle)}
	for player, place := range places {
		if _, err := a.db.Exec(ctx, placeSQL, a.players[player].id, place); err != nil {
			return err
		}
	}
	a.ranks = map[int]int{}
	for player := range places {
		var rank int
		if err := a.db.QueryRow(ctx, rankSQL, a.players[player].id).Scan(&rank); err != nil {
			return err
		}
		a.ranks[player] = rank
	}
	return nil
}

// surveyor notes how long a store takes to find a board's milestones.
type surveyor struct {
	boards.Store
	times []time.Duration
}

func (s *surveyor) Milestones(ctx context.Context, r stats.Ranking, first, every int) ([]stats.Milestone, error) {
	defer func(began time.Time) { s.times = append(s.times, time.Since(began)) }(time.Now())
	return s.Store.Milestones(ctx, r, first, every)
}

// timeMilestones runs the query that a node runs once a minute for each board on which it is asked for a rank.
func (a *archive) timeMilestones(ctx context.Context, times int) error {
	n, err := openNode(ctx, a.db)
	if err != nil {
		return err
	}
	defer n.Close()
	store := &surveyor{Store: n.Store}
	ranking := stats.RankingAt("yahtzee", stats.AllTime, stats.Points, time.Now())
	for range times {
		_, rank, err := boards.New(store, time.Now).Rank(ctx, ranking, uuid.MustParse(a.players[middling].id))
		if err != nil {
			return err
		} else if rank != a.ranks[middling] {
			return fmt.Errorf("new milestones give rank %d, not %d", rank, a.ranks[middling])
		}
	}
	a.surveys = store.times
	return nil
}

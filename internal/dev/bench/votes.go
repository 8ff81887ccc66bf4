package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"time"
)

const blackjackTable = `{"kind":"blackjack"}`

func (h *harness) votes(ctx context.Context) error {
	const members = 100
	s, db, err := h.serveNew(ctx, h.binary(), "votes")
	if err != nil {
		return err
	}
	ballots := h.sized(20)
	times, cpu, err := holdBallots(ctx, s, db, members, ballots)
	if err != nil {
		return err
	}
	heading("Votes at once", "Every member of one table streams, and all vote at the same moment. "+
		"Every vote was in the log, and came once and in order on every stream.")
	columns("Members", "Ballots", "Median time until all know the outcome", "Server CPU for each vote × reader")
	row(members, ballots, millis(median(times)), micros(cpu/time.Duration(ballots*members*members)))
	return nil
}

// holdBallots returns how long each ballot took, and the server's CPU time for them all.
func holdBallots(ctx context.Context, s *server, db *database, members, ballots int) (times []time.Duration, cpu time.Duration, err error) {
	var v voters
	defer v.close()
	if err := v.connect(ctx, s.address, members); err != nil {
		return nil, 0, err
	}
	for range ballots {
		if err := v.ensureBallot(ctx); err != nil {
			return nil, 0, err
		}
		m := meter{servers: []int{s.pid}}
		m.start()
		failure := v.vote(ctx)
		used, err := m.stop()
		if err := errors.Join(failure, err); err != nil {
			return nil, 0, err
		}
		times = append(times, used.elapsed)
		cpu += used.server
	}
	var logged int
	err = db.QueryRow(ctx, `SELECT count(*) FROM events WHERE table_id = $1 AND type = 'vote_cast'`, v.table).Scan(&logged)
	if err == nil && logged != members*ballots {
		err = fmt.Errorf("the log holds %d of %d votes", logged, members*ballots)
	}
	return times, cpu, err
}

// voters sit at one Blackjack table. Each has a stream, and a connection to vote on.
type voters struct {
	group
	game answer
}

func (v *voters) connect(ctx context.Context, address string, members int) (err error) {
	if err := v.signUp(ctx, []string{address}, members); err != nil {
		return err
	}
	if err := v.sitDown(blackjackTable); err != nil {
		return err
	}
	if v.game, err = v.startGame(); err != nil {
		return err
	}
	return v.openStreams(ctx, v.game)
}

// ensureBallot starts a rematch if the last ballot ended the game, and waits until all have heard.
func (v *voters) ensureBallot(ctx context.Context) (err error) {
	if v.game.Status != "finished" {
		return nil
	}
	if v.game, err = v.startGame(); err != nil {
		return err
	}
	return concurrently(ctx, len(v.streams), func(_ context.Context, i int) error {
		_, _, err := v.streams[i].readThrough("ballot_opened")
		return err
	})
}

// vote has everyone stand, and returns once every stream has shown every vote and the outcome.
func (v *voters) vote(ctx context.Context) error {
	members := len(v.conns)
	path, body := "/v1/games/"+v.game.ID+"/vote", fmt.Sprintf(`{"choice":"stand","prompt":%d}`, v.game.Prompt)
	return concurrently(ctx, 2*members, func(_ context.Context, i int) error {
		if i >= members {
			_, err := v.conns[i-members].do(http.MethodPut, path, body)
			return err
		}
		game, votes, err := v.streams[i].readThrough("ballot_closed")
		switch {
		case err != nil:
			return err
		case votes != members:
			return fmt.Errorf("a stream showed %d of %d votes", votes, members)
		case i == 0:
			return json.Unmarshal(game, &v.game)
		}
		return nil
	})
}

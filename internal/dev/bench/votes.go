package main

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"time"
)

const blackjackTable = `{"kind":"blackjack"}`

// hall is a Blackjack table whose every member has a stream, and a connection to vote on.
type hall struct {
	party
	voters  []*client
	streams []*stream
	game    answer
}

// turnout is what one ballot took at a table of some size.
type turnout struct {
	members, ballots int
	delivered, cpu   time.Duration
}

func (t turnout) perDelivery() float64 { return float64(t.cpu) / float64(t.members*t.members) }

func (l *lab) votes(ctx context.Context) error {
	s, db, err := l.serveNew(ctx, l.binary(), "votes")
	if err != nil {
		return err
	}
	var turnouts []turnout
	for _, members := range []int{10, 25, 50, 100} {
		t, err := holdBallots(ctx, s, db, members, l.sized(2000/members))
		if err != nil {
			return fmt.Errorf("%d members: %w", members, err)
		}
		turnouts = append(turnouts, t)
	}
	heading("Votes at once", "Every member of one table streams, and all vote at the same moment. "+
		"Every vote was in the log, and came once and in order on every stream.")
	columns("Members", "Ballots", "Median time until all know the outcome", "Server CPU a ballot", "For each vote × reader")
	steepest := 0.0
	for i, t := range turnouts {
		row(t.members, t.ballots, millis(t.delivered), millis(t.cpu), fmt.Sprintf("%.1f µs", t.perDelivery()/1000))
		if i > 0 {
			steepest = max(steepest, t.perDelivery()/turnouts[i-1].perDelivery())
		}
	}
	targets()
	atMost("CPU for each vote × reader against the size before, at worst", steepest, 1, "×")
	return nil
}

func holdBallots(ctx context.Context, s *server, db *database, members, ballots int) (turnout, error) {
	t := turnout{members: members, ballots: ballots}
	h := &hall{}
	defer h.close()
	if err := h.open(ctx, s.address, members); err != nil {
		return t, err
	}
	var times []time.Duration
	for range ballots {
		if err := h.ensureBallot(ctx); err != nil {
			return t, err
		}
		m := meter{servers: []int{s.pid}}
		m.start()
		if err := h.vote(ctx); err != nil {
			return t, err
		}
		used, err := m.stop()
		if err != nil {
			return t, err
		}
		times, t.cpu = append(times, used.elapsed), t.cpu+used.server/time.Duration(ballots)
	}
	t.delivered = median(times)
	var logged int
	err := db.QueryRow(ctx, `SELECT count(*) FROM events WHERE table_id = $1 AND type = 'vote_cast'`, h.table).Scan(&logged)
	if err == nil && logged != members*ballots {
		err = fmt.Errorf("the log holds %d of %d votes", logged, members*ballots)
	}
	return t, err
}

func (h *hall) open(ctx context.Context, address string, members int) error {
	err := share(ctx, address, 1, func(c *client, _ int) (err error) {
		if h.party, err = c.gather(blackjackTable, members); err == nil {
			h.game, err = c.startGame(h.table)
		}
		return err
	})
	if err != nil {
		return err
	}
	for member, token := range h.tokens {
		voter, err := dial(ctx, address)
		if err != nil {
			return err
		}
		voter.token, h.voters = token, append(h.voters, voter)
		// A server soon hangs up on a connection that has asked for nothing.
		if _, err := voter.do(http.MethodGet, "/v1/players/me", ""); err != nil {
			return err
		}
		s, err := openStream(ctx, address, h.party, member)
		if err != nil {
			return err
		}
		h.streams = append(h.streams, s)
	}
	return nil
}

func (h *hall) close() {
	closeAll(h.streams)
	for _, voter := range h.voters {
		voter.close()
	}
}

// ensureBallot starts a rematch if the last ballot ended the game, and waits until all have heard.
func (h *hall) ensureBallot(ctx context.Context) (err error) {
	if h.game.Status != "finished" {
		return nil
	}
	if h.game, err = h.voters[0].startGame(h.table); err != nil {
		return err
	}
	return together(ctx, len(h.streams), func(_ context.Context, i int) error {
		_, _, err := h.streams[i].readThrough("ballot_opened")
		return err
	})
}

// vote has everyone stand, and returns once every stream has shown every vote and the outcome.
func (h *hall) vote(ctx context.Context) error {
	members := len(h.voters)
	path, body := "/v1/games/"+h.game.ID+"/vote", fmt.Sprintf(`{"choice":"stand","prompt":%d}`, h.game.Prompt)
	return together(ctx, 2*members, func(_ context.Context, i int) error {
		if i >= members {
			_, err := h.voters[i-members].do(http.MethodPut, path, body)
			return err
		}
		game, votes, err := h.streams[i].readThrough("ballot_closed")
		switch {
		case err != nil:
			return err
		case votes != members:
			return fmt.Errorf("a stream showed %d of %d votes", votes, members)
		case i == 0:
			return json.Unmarshal(game, &h.game)
		}
		return nil
	})
}

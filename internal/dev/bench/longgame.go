package main

import (
	"context"
	"fmt"
	"net/http"
	"strings"
)

// A game of Blackjack goes on for as long as its rounds are tied. With this seed they are, if red
// and blue hit (h) and stand (s) like this, ballot by ballot. A team that has stood (-) has no vote.
const (
	tiedSeed   = "32317"
	tiedScript = "sh -h -s hh ss hs s- hh ss sh -s sh -h -s hh sh -s hh ss sh -s hh sh"

	votesPerBallot = 100 // the most that a seat may cast
)

var choices = map[byte]string{'h': "hit", 's': "stand"}

func (f *fixtures) twoTeams() (*group, error) {
	return newTable(f.client, `{"kind":"blackjack","practice":true,"move_seconds":86400}`, 2*min(50, f.sized(50)))
}

// longGame leaves a finished game of about so many votes at a new table.
func (f *fixtures) longGame(ctx context.Context, votes int) (table string, game answer, err error) {
	g, err := f.twoTeams()
	if err != nil {
		return "", game, err
	}
	// A caller never gives up, and this one has no window to end it.
	ctx, cancel := context.WithTimeout(ctx, 15*hangTimeout)
	defer cancel()
	game, err = playLongGame(ctx, newCaller(f.host, ""), g, votesPerBallot, votes)
	return g.table, game, err
}

// playLongGame plays that game at a table of twoTeams, whose members are red and blue in turn. Each votes
// so often a ballot, up to about so many votes in all, and then red resigns. It returns the game.
func playLongGame(ctx context.Context, c *caller, p *group, perBallot, votes int) (g answer, err error) {
	start := startRequest(p.tokens[0], p.table)
	start.body = `{"seed":"` + tiedSeed + `"}`
	if g, err = c.callOnce(ctx, start); err != nil {
		return g, err
	}
	for i, ballot := range strings.Fields(tiedScript) {
		var seats []int
		for seat := range p.tokens {
			if ballot[seat%2] != '-' {
				seats = append(seats, seat)
			}
		}
		vote := func(seat int) request {
			body := fmt.Sprintf(`{"choice":%q,"prompt":%d}`, choices[ballot[seat%2]], i+1)
			return write(p.tokens[seat], http.MethodPut, "/v1/games/"+g.ID+"/vote", body)
		}
		// The last seat's first vote closes the ballot, so it waits for the others.
		last, each := len(seats)-1, min(perBallot, votes/len(seats)+1)
		err = c.parallel(ctx, last, func(ctx context.Context, c *caller, voter int) (err error) {
			for cast := 0; cast < each && err == nil; cast++ {
				_, err = c.do(ctx, vote(seats[voter]))
			}
			return err
		})
		if err == nil {
			_, err = c.callOnce(ctx, vote(seats[last]))
		}
		votes -= last*each + 1
		if err != nil || votes <= 0 {
			break
		}
	}
	for seat := 0; seat < len(p.tokens) && err == nil; seat += 2 {
		g, err = c.callOnce(ctx, resignRequest(p.tokens[seat], g.ID))
	}
	return g, err
}

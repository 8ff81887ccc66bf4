//go:build unix

package faults_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"parlor/internal/dev/nodetest"
	"parlor/internal/webhook"
)

// news is what a webhook tells, in a form that can be made from the log as well.
type news struct{ kind, about string }

func turnStarted(game string, seat, prompt int) news {
	return news{"turn.started", fmt.Sprintf("game %s, seat %d, prompt %d", game, seat, prompt)}
}

// atTable is any other news, which its table and its time tell apart.
func atTable(kind, table string, at time.Time) news {
	return news{kind, fmt.Sprintf("table %s, at %d", table, at.UnixMilli())}
}

func gameFinished(game string, result json.RawMessage) news {
	return news{"game.finished", fmt.Sprintf("game %s, result %s", game, result)}
}

func inLeague(kind, league string, season, round int) news {
	return news{kind, fmt.Sprintf("league %s, season %d, round %d", league, season, round)}
}

func readNews(body []byte) (news, error) {
	var webhook struct {
		Type      string
		Timestamp time.Time
		Data      struct {
			GameID        string `json:"game_id"`
			TableID       string `json:"table_id"`
			LeagueID      string `json:"league_id"`
			Season, Round int
			Seat, Prompt  int
			Result        json.RawMessage
		}
	}
	if err := json.Unmarshal(body, &webhook); err != nil {
		return news{}, err
	}
	switch d := webhook.Data; webhook.Type {
	case "turn.started":
		return turnStarted(d.GameID, d.Seat, d.Prompt), nil
	case "game.finished":
		return gameFinished(d.GameID, d.Result), nil
	case "round.started", "round.ended":
		return inLeague(webhook.Type, d.LeagueID, d.Season, d.Round), nil
	default:
		return atTable(webhook.Type, d.TableID, webhook.Timestamp), nil
	}
}

// webhookCounts is what became of the webhooks.
type webhookCounts struct {
	arrived                        map[string]int // by type
	tries, failed, repeated        int
	passed, lost, unfounded, twins int
}

func (c webhookCounts) String() string {
	return fmt.Sprintf("arrived %v in %d tries (%d failed, %d repeated a success), %d turns and offers passed untold, %d lost, %d not in the log, %d with two ids",
		c.arrived, c.tries, c.failed, c.repeated, c.passed, c.lost, c.unfounded, c.twins)
}

// auditWebhooks compares what the receiver was sent with what the log calls for. A turn or an offer may pass
// untold, except where its player waited to be told, and there the table would be stuck.
func (tr *trial) auditWebhooks(db nodetest.Session) webhookCounts {
	logged := tr.loggedNews(db)
	nodetest.Await(tr.t, "the backlog to drain", func() bool { return len(db.Column(`SELECT id FROM webhooks LIMIT 1`)) == 0 })

	r := tr.app
	r.mu.Lock()
	defer r.mu.Unlock()
	c := webhookCounts{arrived: map[string]int{}, tries: r.tries, failed: r.failed}
	for n := range logged {
		switch {
		case r.taken[n] > 0:
			c.arrived[n.kind]++
			c.repeated += r.taken[n] - 1
		case n.kind == "turn.started" || n.kind == "table.waiting":
			c.passed++
		default:
			c.lost++
			tr.found("the log calls for %v, which never arrived", n)
		}
	}
	for _, data := range webhook.Types {
		if c.arrived[data.Type()] == 0 {
			tr.found("no %s arrived", data.Type())
		}
	}
	for n, ids := range r.ids {
		if !logged[n] {
			c.unfounded++
			tr.found("%v was sent, and is not in the log", n)
		}
		if len(ids) > 1 {
			c.twins++
			tr.found("%v was sent under the ids %v", n, ids)
		}
	}
	return c
}

// causes pick the events e that call for a webhook to the app's player, BO.
var causes = map[string]string{
	"invitation.created":  `type = 'player_invited' AND data ->> 'to' = BO`,
	"invitation.declined": `type = 'invitation_ended' AND data ->> 'from' = BO`,
	"turn.reminder":       `type = 'clock_running_out'`,
	"table.waiting": `type = 'member_ready' AND data ->> 'ready' = 'true' AND NOT EXISTS (
		SELECT FROM events j WHERE j.table_id = e.table_id AND j.type = 'member_joined' AND j.data ->> 'player_id' = BO AND j.data ->> 'member_id' = e.data ->> 'member_id')`,
}

// loggedNews is all that the log has to tell of the app's player.
func (tr *trial) loggedNews(db nodetest.Session) map[news]bool {
	logged := map[news]bool{}
	bo := db.Column(`SELECT id FROM players WHERE external_id = $1`, externalID)[0]
	invitations := 0
	for kind, cause := range causes {
		for _, row := range db.Column(`SELECT concat_ws(' ', table_id, (extract(epoch FROM at) * 1000)::bigint) FROM events e WHERE ` + strings.ReplaceAll(cause, "BO", "'"+bo+"'")) {
			var (
				table string
				at    int64
			)
			_, err := fmt.Sscan(row, &table, &at)
			nodetest.Check(tr.t, err)
			logged[atTable(kind, table, time.UnixMilli(at))] = true
			if strings.HasPrefix(kind, "invitation.") {
				invitations++
			}
		}
	}
	if answered := int(tr.invitations.Load()); answered != invitations {
		tr.found("%d invitations were answered, and the log holds %d", answered, invitations)
	}
	for _, row := range db.Column(`SELECT concat_ws(' ', league_id, season, round) FROM league_rounds`) {
		var (
			league        string
			season, round int
		)
		_, err := fmt.Sscan(row, &league, &season, &round)
		nodetest.Check(tr.t, err)
		logged[inLeague("round.started", league, season, round)], logged[inLeague("round.ended", league, season, round)] = true, true
	}
	for _, row := range db.Column(`
		SELECT concat_ws(' ', g.id, s.number - 1) FROM games g, json_array_elements(g.summary -> 'seats') WITH ORDINALITY s (seat, number)
		WHERE s.seat ->> 'player_id' = $1`, bo) {
		var at seat
		_, err := fmt.Sscan(row, &at.game, &at.number)
		nodetest.Check(tr.t, err)
		for _, n := range tr.newsOf(at) {
			logged[n] = true
		}
	}
	return logged
}

// newsOf replays a finished game for one seat's turns, and its result.
func (tr *trial) newsOf(at seat) (all []news) {
	type moment struct {
		Kind        string
		Seq, Prompt int
		Waiting     []int `json:"waiting_for"`
		Result      json.RawMessage
	}
	type replay struct {
		Items   []struct{ Game moment }
		HasMore bool `json:"has_more"`
	}
	var last moment
	for page := (replay{HasMore: true}); page.HasMore; {
		page = nodetest.Call[replay](tr.t, tr.nodes[0].client(), nodetest.Get(fmt.Sprintf("/v1/games/%s/replay?after=%d", at.game, last.Seq)))
		for _, step := range page.Items {
			now := step.Game
			sameTurn := slices.Contains(last.Waiting, at.number) && (now.Kind == "yahtzee" || now.Prompt == last.Prompt)
			if slices.Contains(now.Waiting, at.number) && !sameTurn {
				all = append(all, turnStarted(at.game, at.number, now.Prompt))
			}
			last = now
		}
	}
	return append(all, gameFinished(at.game, last.Result))
}

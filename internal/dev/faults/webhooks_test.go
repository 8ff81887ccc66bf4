//go:build unix

package faults_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"parlor/internal/dev/nodetest"
)

// news is what a webhook tells, in a form that can be made from the log as well.
type news struct{ kind, about string }

func turnStarted(game string, seat, prompt int) news {
	return news{"turn.started", fmt.Sprintf("game %s, seat %d, prompt %d", game, seat, prompt)}
}

func invitationCreated(table, expiresAt string) news {
	return news{"invitation.created", fmt.Sprintf("table %s, until %s", table, expiresAt)}
}

func gameFinished(game string, result json.RawMessage) news {
	return news{"game.finished", fmt.Sprintf("game %s, result %s", game, result)}
}

func readNews(body []byte) (news, error) {
	var webhook struct {
		Type string
		Data struct {
			GameID       string `json:"game_id"`
			TableID      string `json:"table_id"`
			ExpiresAt    string `json:"expires_at"`
			Seat, Prompt int
			Result       json.RawMessage
		}
	}
	if err := json.Unmarshal(body, &webhook); err != nil {
		return news{}, err
	}
	d := webhook.Data
	for _, n := range []news{turnStarted(d.GameID, d.Seat, d.Prompt), invitationCreated(d.TableID, d.ExpiresAt), gameFinished(d.GameID, d.Result)} {
		if n.kind == webhook.Type {
			return n, nil
		}
	}
	return news{}, fmt.Errorf("unknown type %q", webhook.Type)
}

// webhookCounts is what became of the webhooks.
type webhookCounts struct {
	arrived                        map[string]int // by type
	tries, failed, repeated        int
	passed, lost, unfounded, twins int
}

func (c webhookCounts) String() string {
	return fmt.Sprintf("arrived %v in %d tries (%d failed, %d repeated a success), %d turns passed untold, %d lost, %d not in the log, %d with two ids",
		c.arrived, c.tries, c.failed, c.repeated, c.passed, c.lost, c.unfounded, c.twins)
}

// auditWebhooks compares what the receiver was sent with what the log calls for. A turn may pass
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
		case n.kind == "turn.started":
			c.passed++
		default:
			c.lost++
			tr.found("the log calls for %v, which never arrived", n)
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

// loggedNews is all that the log has to tell of the app's player.
func (tr *trial) loggedNews(db nodetest.Session) map[news]bool {
	logged := map[news]bool{}
	for _, row := range db.Column(`SELECT concat_ws(' ', table_id, data ->> 'expires_at') FROM events WHERE type = 'player_invited'`) {
		table, expiresAt, _ := strings.Cut(row, " ")
		logged[invitationCreated(table, expiresAt)] = true
	}
	if answered := int(tr.invitations.Load()); answered != len(logged) {
		tr.found("%d invitations were answered, and the log holds %d", answered, len(logged))
	}
	for _, row := range db.Column(`
		SELECT concat_ws(' ', g.id, s.number - 1) FROM games g, json_array_elements(g.summary -> 'seats') WITH ORDINALITY s (seat, number)
		WHERE s.seat ->> 'player_id' = (SELECT id::text FROM players WHERE external_id = $1)`, externalID) {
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

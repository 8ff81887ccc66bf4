//go:build unix

package faults_test

import (
	"context"
	"fmt"
	"log/slog"
	"time"

	"github.com/google/uuid"

	"parlor/internal/dev/nodetest"
	"parlor/internal/engine"
	"parlor/internal/games"
	"parlor/internal/node"
	"parlor/internal/table"
)

// again repeats a round until play ends.
func (tr *trial) again(round func(ctx context.Context)) {
	ctx := tr.t.Context()
	tr.playing.Go(func() {
		for ; ctx.Err() == nil && !tr.windingDown.Load() && !tr.halted.Load(); time.Sleep(10 * pause) {
			round(ctx)
		}
	})
}

func (tr *trial) newRoom(host nodetest.Client) *room {
	return &room{tableID: nodetest.Call[nodetest.Table](tr.t, host, nodetest.Post("/v1/tables", `{"kind": "yahtzee"}`)).ID}
}

func (tr *trial) idOf(person nodetest.Client) uuid.UUID {
	return nodetest.Call[struct{ ID uuid.UUID }](tr.t, person, nodetest.Get("/v1/players/me")).ID
}

// awaitWebhooks waits until the app has taken so many of a type about a table. One that is lost leaves the table stuck.
func (tr *trial) awaitWebhooks(ctx context.Context, kind, table string, count int) {
	for ctx.Err() == nil && !tr.halted.Load() && tr.app.countTaken(kind, table) < count {
		time.Sleep(pause)
	}
}

// startInviting has one person invite another, who declines.
func (tr *trial) startInviting(from, to nodetest.Client) {
	r, id := tr.newRoom(from), tr.idOf(to)
	host, guest := tr.newPlayer(from, r), tr.newPlayer(to, r)
	tr.again(func(ctx context.Context) {
		if host.ask(ctx, nodetest.Post(r.path()+"/invitations", fmt.Sprintf(`{"player_id": %q}`, id)), &struct{}{}) {
			tr.invitations.Add(1)
		}
		if answer := guest.insist(ctx, nodetest.Request{Route: "DELETE " + r.path() + "/invitations/me"}); !answer.OK() && ctx.Err() == nil {
			tr.found("declining an invitation: %v", answer)
		}
	})
}

// startOffering has a person offer the app's player a game, and take the offer back once the app has heard of it.
func (tr *trial) startOffering(from, to nodetest.Client) {
	r := tr.newRoom(from)
	members := nodetest.Call[nodetest.Table](tr.t, to, nodetest.Post(r.path()+"/members", "")).YourMemberIDs
	members = append(members, nodetest.Call[nodetest.Table](tr.t, from, nodetest.Get(r.path())).YourMemberIDs...)
	say := func(member string, ready bool) nodetest.Request {
		return nodetest.Request{Route: "PATCH " + r.path() + "/members/" + member, Body: fmt.Sprintf(`{"ready": %t}`, ready)}
	}
	from.Must(tr.t, say(members[1], false))
	to.Must(tr.t, say(members[0], false))
	host, offers := tr.newPlayer(from, r), 0
	tr.again(func(ctx context.Context) {
		host.ask(ctx, say(members[1], true), &struct{}{})
		offers++
		tr.awaitWebhooks(ctx, "table.waiting", r.tableID, offers)
		host.ask(ctx, say(members[1], false), &struct{}{})
	})
}

// slowGames is how many reminders fall due, two seconds apart.
const slowGames = 12

// startSlowGames begins games on an hour's clock as if 45 minutes ago. The app's player resigns each once they are reminded.
func (tr *trial) startSlowGames(person nodetest.Client) {
	t, ctx, id := tr.t, tr.t.Context(), tr.idOf(person)
	began := time.Now().Add(-45 * time.Minute)
	past, err := node.Open(ctx, node.Config{DatabaseURL: tr.database.URL(), Log: slog.New(slog.DiscardHandler), Now: func() time.Time { return began }})
	nodetest.Check(t, err)
	defer past.Close()
	rules, err := games.Catalog().Rules("yahtzee")
	nodetest.Check(t, err)
	plan := table.Plan{Rules: rules, Edit: table.Edit{MaxSeats: new(1), AutoStart: new(true), MoveSeconds: new(3600)}}
	for range slowGames {
		began = began.Add(2 * time.Second)
		made, err := past.Engine.Create(ctx, id, engine.RetryKey{}, plan, func() error { return nil })
		nodetest.Check(t, err)
		p := tr.newPlayer(person, &room{tableID: made.Table.ID.String()})
		tr.playing.Go(func() {
			tr.awaitWebhooks(ctx, "turn.reminder", p.tableID, 1)
			p.ask(ctx, nodetest.Post("/v1/games/"+made.Table.Latest.ID.String()+"/resignations", ""), &struct{}{})
		})
	}
}

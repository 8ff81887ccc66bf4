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
	"parlor/internal/league"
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

// leagueTables is how many each round of the league has.
const leagueTables = 3

// startLeague has the app's player organize rounds to which nobody comes. Each ends by its deadline or by
// the organizer, in turn, and the next begins once the app has heard of that.
func (tr *trial) startLeague(node, person nodetest.Client) {
	made := nodetest.Call[struct {
		ID   string
		Code string `json:"invite_code"`
	}](tr.t, person, nodetest.Post("/v1/leagues", `{"name": "League", "kind": "yahtzee", "max_seats": 2}`))
	path, organizer := "/v1/leagues/"+made.ID, tr.newPlayer(person, nil)
	for range 2 * leagueTables {
		node.SignUp(tr.t, "Absent").Must(tr.t, nodetest.Post(path+"/members", fmt.Sprintf(`{"invite_code": %q}`, made.Code)))
	}
	tr.again(func(ctx context.Context) {
		var round struct{ Number int }
		byDeadline := tr.rounds.Add(1)%2 == 0
		organizer.ask(ctx, nodetest.Post(path+"/rounds", map[bool]string{true: `{"seconds": 1}`}[byDeadline]), &round)
		if !byDeadline {
			organizer.ask(ctx, nodetest.Post(fmt.Sprintf("%s/rounds/%d/end", path, round.Number), ""), &round)
		}
		tr.awaitWebhooks(ctx, "round.ended", made.ID, int(tr.rounds.Load()))
		if round.Number == league.MaxRounds {
			organizer.ask(ctx, nodetest.Post(path+"/seasons", ""), &round)
		}
	})
}

// auditRounds checks that each round which was asked for was paired once, and has all its tables and their results.
func (tr *trial) auditRounds(db nodetest.Session) {
	for rows, each := range map[string]int64{
		`league_rounds`: 1,
		`events WHERE CASE WHEN seq = 1 THEN data -> 'round' IS NOT NULL END`: leagueTables,
		`league_seats WHERE outcome <> ''`:                                    2 * leagueTables,
	} {
		if stored := db.Column(`SELECT count(*) FROM ` + rows)[0]; stored != fmt.Sprint(each*tr.rounds.Load()) {
			tr.found("%d rounds were begun, and there are %s rows of %s", tr.rounds.Load(), stored, rows)
		}
	}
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

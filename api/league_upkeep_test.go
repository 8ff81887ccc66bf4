package api_test

import (
	"bytes"
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"

	"parlor/internal/admin"
	"parlor/internal/backup"
	"parlor/internal/dev/nodetest"
	"parlor/internal/dev/pgtest"
	"parlor/internal/games"
	"parlor/internal/league"
	"parlor/internal/node"
	"parlor/internal/platform/refusal"
	"parlor/internal/postgres"
)

const duels = `"kind":"yahtzee","max_seats":2`

// awaitNoRound waits until every league knows that its round has ended. It asks no node.
func (w *world) awaitNoRound() {
	w.t.Helper()
	database := nodetest.Connect(w.t, w.config.DatabaseURL)
	nodetest.Await(w.t, "the rounds to end", func() bool {
		return len(database.Column(`SELECT id FROM leagues WHERE state ->> 'stage' IS NOT NULL`)) == 0
	})
}

func (w *world) countTables() int {
	return len(nodetest.Connect(w.t, w.config.DatabaseURL).Column(`SELECT table_id FROM events WHERE seq = 1`))
}

// insist sends a request again for as long as the node is too busy for it.
func (c caller) insist(line, body string) answer {
	for {
		if a := c.fetch(line, body); a.code() != "unavailable" {
			return a
		}
	}
}

func TestManyRequestsOnTwoNodesMakeOneRound(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	nodes, c := []*world{w, w.secondNode()}, w.society(duels, 12)
	for round, want := range []map[string]int{{"": 12}, {"": 1, "round_in_progress": 11}, {"": 12}} {
		equal(t, "the answers", atOnce(12, func(i int) answer {
			a := c.organizer.via(nodes[i%2]).keyed(fmt.Sprint(round, i*(round%2))).try("POST "+c.league+"/rounds", "")
			if a.ok() {
				for _, table := range a.has("[number,tables.#]", fmt.Sprintf("[%d,6]", round+1)).list("tables.#.id") {
					c.organizer.via(nodes[i%2]).try("GET /v1/tables/"+table.Str, "").has("members.#", "2")
				}
			}
			return a
		}), want)
		equal(t, "the tables", w.countTables(), 6*(round+1))
		c.organizer.post(fmt.Sprintf("%s/rounds/%d/end", c.league, round+1), "")
	}
}

func TestACrowdFillsALeagueOnTwoNodes(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	nodes, c, crowd := []*world{w, w.secondNode()}, w.society(duels, 0), w.players(league.MaxSize+1)
	code := c.organizer.get(c.league).at("{invite_code}").Raw
	equal(t, "the answers", atOnce(len(crowd), func(i int) answer {
		return crowd[i].via(nodes[i%2]).keyed("join").insist("POST "+c.league+"/members", code)
	}), map[string]int{"": 256, "league_full": 1})
	c.organizer.refused("league_full", "POST "+c.league+"/members", "")
	c.organizer.post(c.league+"/rounds", "").has("[tables.#,bye]", "[128,null]")
	equal(t, "the tables", w.countTables(), 128)
}

// dyingStore lets a node commit one change to a league, and settle so many of its tables. It is then as good as killed.
type dyingStore struct {
	league.Store
	tables      int
	saved, dead bool
}

func (s *dyingStore) SaveLeague(ctx context.Context, c *league.Change) error {
	s.saved = true
	return s.Store.SaveLeague(ctx, c)
}

func (s *dyingStore) Rounds(ctx context.Context, id uuid.UUID, from league.Position, limit int) ([]*league.Round, error) {
	if s.dead {
		return nil, refusal.Later(refusal.Unavailable, time.Second, "The node has died.")
	}
	rounds, err := s.Store.Rounds(ctx, id, from, limit)
	if s.dead = s.saved; s.dead && err == nil {
		rounds[0].Tables = rounds[0].Tables[:s.tables]
	}
	return rounds, err
}

func (*dyingStore) NextLeagueDue(context.Context) (time.Time, error) { return time.Time{}, nil }

// cutOff sends a request to a node with a dyingStore.
func (c caller) cutOff(line string, tables int) {
	doomed := &world{t: c.w.t, config: c.w.config, http: c.w.http}
	doomed.rig = func(n *node.Node) { n.Leagues.Store = &dyingStore{Store: n.Store, tables: tables} }
	doomed.serve()
	defer doomed.stop()
	c.via(doomed).refused("unavailable", line, "")
}

func TestAChangeThatWasCutOffIsFinished(t *testing.T) {
	t.Parallel()
	for by, finish := range map[string]func(c caller, line string){
		"a retry":   func(c caller, line string) { c.do(line, "") },
		"the queue": func(c caller, _ string) { c.w.advance(league.Lease) },
	} {
		t.Run("by "+by, func(t *testing.T) {
			t.Parallel()
			w := newWorld(t)
			chat, c := w.receiver("chat"), w.society(duels, 6)
			ada := chat.player("Ada")
			ada.post(c.league+"/members", c.organizer.get(c.league).at("{invite_code}").Raw)
			ada.patch(c.league+"/members/me", `{"sitting_out":true}`)
			round := c.league + "/rounds/1"
			finished := func(line string, tables int, read func() string, halfway, whole string) {
				t.Helper()
				olga := c.organizer.keyed(line)
				olga.cutOff(line, tables)
				equal(t, "halfway through "+line, read(), halfway)
				finish(olga, line)
				nodetest.Await(t, line, func() bool { return read() == whole })
			}
			finished("POST "+c.league+"/rounds", 1, func() string { return fmt.Sprint(w.countTables()) }, "1", "3")
			statuses := func() string { return c.organizer.get(round).text("tables.#.status") }
			first := c.meetings(c.organizer.get(round))[0]
			first.players[1].ready(first.table)
			finished("DELETE "+c.league+"/members/"+first.players[0].id, 0, statuses, `["open","open","open"]`, `["closed","open","open"]`)
			w.awaitIdleQueue()
			finished("POST "+round+"/end", 0, statuses, `["closed","open","open"]`, `["closed","closed","closed"]`)
			w.awaitNoRound()
			c.organizer.get(c.league).has("[rounds,round.status,round.tables.0.players.#.points]", `[1,"ended",[0,2]]`)
			chat.hearsOfRounds("round.started", "round.ended")
		})
	}
}

// awaitIdleQueue waits until no league is due or claimed.
func (w *world) awaitIdleQueue() {
	database := nodetest.Connect(w.t, w.config.DatabaseURL)
	nodetest.Await(w.t, "an idle queue", func() bool {
		return len(database.Column(`SELECT id FROM leagues WHERE due_at <= $1`, w.config.Now().Add(league.Lease))) == 0
	})
}

// hearsOfRounds is hears for the webhooks about rounds alone.
func (r *receiver) hearsOfRounds(types ...string) []webhook {
	r.w.t.Helper()
	tries := r.takeWhen("an empty backlog", func() bool { return r.listed().Waiting == 0 })
	tries = slices.DeleteFunc(tries, func(h webhook) bool { return !strings.HasPrefix(h.text("type"), "round.") })
	slices.SortFunc(tries, func(a, b webhook) int { return strings.Compare(b.text("type"), a.text("type")) })
	if !slices.EqualFunc(tries, types, func(h webhook, want string) bool { return h.text("type") == want }) {
		r.w.t.Fatalf("%s heard %v, want %v", r.Name, tries, types)
	}
	return tries
}

func TestEachAppHearsOnceThatARoundBeganAndEnded(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.secondNode()
	chat, other, stranger := w.receiver("chat"), w.receiver("other"), w.receiver("stranger")
	stranger.player("Eve")
	c := society{organizer: chat.player("Olga"), members: []caller{chat.player("Ada"), other.player("Bob")}}
	made := c.organizer.post("/v1/leagues", `{"name":"Friday",`+duels+`}`)
	c.league = made.location()
	for _, m := range c.members {
		m.post(c.league+"/members", made.at("{invite_code}").Raw)
	}
	for i, end := range []func(meeting){
		meeting.concede,
		func(meeting) { w.advance(time.Minute) },
		func(meeting) { c.organizer.post(c.league+"/rounds/3/end", "") },
	} {
		heard := func(kind string) {
			t.Helper()
			for r, own := range map[*receiver]string{chat: `["chat-Olga","chat-Ada"]`, other: `["other-Bob"]`} {
				r.hearsOfRounds(kind)[0].has("data.[league_id,kind,season,round,members.#.external_id]", fmt.Sprintf(`["%s","yahtzee",1,%d,%s]`, idOf(c.league), i+1, own))
			}
		}
		m := c.round(`{"seconds":60}`)[0]
		heard("round.started")
		end(m)
		w.awaitNoRound()
		heard("round.ended")
	}
	stranger.hears()
	for _, path := range []string{"", "/rounds", "/rounds/1", "/standings"} {
		seen := c.organizer.get(c.league + path).body
		keeps(t, "an app", seen, "other-Bob")
		keeps(t, "a device", chat.device("Olga").get(c.league+path).body, "chat-Ada")
		equal(t, "an app's own external id at "+path, strings.Contains(seen, `"external_id":"chat-Ada"`), true)
	}
}

func TestWhoeverIsGoneLeavesTheirLeagues(t *testing.T) {
	t.Parallel()
	const hidden, shown = `["League","Yahtzee table"]`, `["Rude league","Rude league: Round 1, table 1"]`
	for how, test := range map[string]struct {
		goes  func(caller, app)
		names string
	}{
		"banned":          {func(c caller, _ app) { c.ban() }, hidden},
		"erased":          {func(c caller, _ app) { c.delete("/v1/players/me") }, hidden},
		"signed out":      {func(c caller, _ app) { c.delete("/v1/tokens/current") }, shown},
		"with their app":  {func(_ caller, a app) { a.remove() }, shown},
		"with no node up": {func(c caller, _ app) { c.vanish() }, shown},
	} {
		t.Run(how, func(t *testing.T) {
			t.Parallel()
			w := newWorld(t)
			chat, ada, bob, olga := w.app("chat"), w.player("Ada"), w.player("Bob"), w.player("Olga")
			if how == "with their app" {
				olga = chat.player("Olga")
			}
			made := olga.post("/v1/leagues", `{"name":"Rude at first",`+duels+`}`)
			c, code := society{made.location(), olga, []caller{ada, bob}}, made.at("{invite_code}").Raw
			olga.patch(c.league, `{"name":"Rude league"}`)
			olga.post(c.league+"/members", "")
			ada.post(c.league+"/members", code)
			table := c.round("")[0].table
			ada.ready(table)
			bob.post(c.league+"/members", code)
			alone := olga.post("/v1/leagues", `{"name":"Rude and alone",`+duels+`}`).text("invite_code")

			test.goes(olga, chat)
			nodetest.Await(t, "the organizer to leave", func() bool {
				return ada.get(c.league).text("[size,round.status]") == `[2,"ended"]` && ada.try("GET /v1/invites/"+alone, "").code() == "not_found"
			})
			view := ada.get(c.league).has("organizer_id", `"`+ada.id+`"`)
			nodetest.Await(t, "the names to be "+test.names, func() bool {
				return fmt.Sprintf("[%q,%q]", ada.get(c.league).text("name"), bob.get(table).text("name")) == test.names
			})
			ada.get(c.league+"/standings").has("items.#(games==1)#.[points,left]", "[[2,false],[0,true]]")
			c.organizer = ada
			next := c.round("")[0].table
			if test.names == hidden {
				seen := ada.get("/v1/invites/" + view.text("invite_code")).body
				for _, path := range []string{"/v1/leagues", c.league + "/standings", c.league + "/rounds", next, next + "/events?words=true", inbox} {
					seen += ada.get(path).body
				}
				keeps(t, "Ada", seen, "Rude", "Olga")
			}
			if how == "erased" {
				keeps(t, "the database", w.dump(), "Rude", "Olga")
				ada.get(next).has("name", `"Round 2, table 1"`)
			}
		})
	}
}

// vanish signs a guest out for good, as if the node had died before it took them from anywhere, and none had run since.
func (c caller) vanish() {
	c.w.stop()
	nodetest.Connect(c.w.t, c.w.config.DatabaseURL).Exec(`UPDATE players SET token_hashes = '{}' WHERE id = $1`, c.id)
	c.w.serve()
}

func TestPruningKeepsWhatALeagueInUseNeeds(t *testing.T) {
	t.Parallel()
	w := newWorld(t)

	// All of these stay: a league whose only round nobody played, the guests who have left it since, and a league that is new.
	c, fresh := w.society(duels, 3), w.player("Fresh")
	c.round("")
	c.organizer.post(c.league+"/rounds/1/end", "")
	namer := w.player("Namer")
	for _, p := range []caller{namer, w.player("Late")} {
		p.post(c.league+"/members", c.organizer.get(c.league).at("{invite_code}").Raw)
	}
	c.organizer.patch(c.league, `{"organizer_id":"`+namer.id+`"}`)
	namer.patch(c.league, `{"name":"Cup"}`)
	for _, p := range append(c.members, namer) {
		p.delete(c.league + "/members/me")
	}
	w.advance(month)
	fresh.post("/v1/leagues", `{"name":"New",`+duels+`}`)
	w.awaitIdleQueue()
	kept := w.everyRow()

	w.advance(-month)
	idle := w.society(duels, 2)
	idle.organizer.keyed("k").patch(idle.league, `{"name":"Never"}`)
	w.stop()
	w.advance(month)

	before := w.everyRow()
	equal(t, "the dry run", w.prune(month/2, true), admin.Pruned{DryRun: true, Guests: 3, Leagues: 1})
	nodetest.SameRows(t, "after the dry run", w.everyRow(), before)
	equal(t, "the prune", w.prune(month/2, false), admin.Pruned{Guests: 3, Leagues: 1})
	nodetest.SameRows(t, "after the prune", w.everyRow(), kept)
}

// midRound is a league in its second round, with a table that has its result, one that plays, one that waits for one player and a bye.
func (w *world) midRound() (c society, at []meeting) {
	c = w.society(duels, 7)
	at = c.round("")
	fillBoxes(at[0].begin(), 13, at[0].players...)
	at[1].concede()
	c.organizer.post(c.league+"/rounds/1/end", "")
	at = c.round("")
	at[0].concede()
	fillBoxes(at[1].begin(), 1, at[1].players...)
	at[2].players[0].ready(at[2].table)
	return c, at
}

// readAt is all that a node shows of the league.
func (c society) readAt(w *world) (answers []string) {
	for _, path := range []string{"", "/rounds", "/seasons", "/standings", "/standings?by=skill"} {
		answers = append(answers, c.organizer.via(w).get(c.league+path).body)
	}
	return answers
}

func TestARebuildGivesTheSameStandings(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	c, _ := w.midRound()
	before, database := c.readAt(w), nodetest.Connect(t, w.config.DatabaseURL)
	rows := database.Derived()
	for _, damage := range []string{
		forgetDerived,
		`UPDATE league_seats SET outcome = 'win', points = 9, score = 9, status = 'closed', gone = true, table_id = league_id; UPDATE league_costs SET cost = 99`,
		`INSERT INTO league_seats SELECT league_id, season, round + 2, player_id, table_id, status, game_id, closed_at, team, ready, gone, score, place, outcome, points FROM league_seats`,
	} {
		w.stop()
		database.Exec(damage)
		w.operate(func(a *admin.Admin) error { return a.Rebuild(t.Context(), func(admin.Progress) {}) })
		w.serve()
		nodetest.SameRows(t, "after "+damage, c.readAt(w), before)
		nodetest.SameRows(t, "after "+damage, database.Derived(), rows)
	}
}

// restored is a world on a new database, which a backup of this one has filled.
func (w *world) restored() *world {
	t, ctx, url := w.t, w.t.Context(), pgtest.NewDatabase(w.t)
	source, err := postgres.OpenSnapshot(ctx, w.config.DatabaseURL)
	must(t, err)
	defer source.Close()
	var file bytes.Buffer
	_, err = backup.Write(ctx, &file, source, func(backup.Progress) {})
	must(t, err)
	dump, err := backup.Open(ctx, &file)
	must(t, err)
	defer dump.Close()
	target, err := postgres.OpenRestore(ctx, url, &admin.Reseeder{Catalog: games.Catalog(), Now: w.config.Now(), Report: func(admin.Reseeded) {}})
	must(t, err)
	_, err = dump.Restore(ctx, target, func(backup.Progress) {})
	target.Close()
	must(t, err)
	return newWorldOn(t, url, func(c *node.Config) { c.NewSeed = w.config.NewSeed })
}

func TestARoundGoesOnAfterARestore(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	c, at := w.midRound()
	halfMade := w.society(duels, 4)
	halfMade.organizer.cutOff("POST "+halfMade.league+"/rounds", 1)

	later := w.restored()
	nodetest.SameRows(t, "after the restore", c.readAt(later), c.readAt(w))
	for _, m := range at[1:] {
		loser := m.players[1].via(later)
		if loser.get(m.table).text("status") == "open" {
			m.players[0].via(later).ready(m.table)
			loser.ready(m.table)
		}
		loser.resign(loser.latest(m.table))
		m.placed(loser, `[[1,"win",2],[2,"loss",0]]`)
	}
	c.organizer.via(later).post(c.league+"/rounds", "").has("number", "3")
	later.advance(league.Lease)
	nodetest.Await(t, "the table that was missing", func() bool { return later.countTables() == 3*3+2 })
}

package api_test

import (
	"path"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"parlor/internal/admin"
	"parlor/internal/dev/nodetest"
)

const (
	ouch = `{"reaction":"ouch"}`
	// said picks the reactions from a page of events.
	said = `items.#(type=="member_reacted")#`
)

func (c caller) react(table, reaction string) {
	c.w.t.Helper()
	c.post(table+"/reactions", `{"reaction":"`+reaction+`"}`)
}

func TestEveryListedReactionCanBeSaidAndHasWords(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob := w.player("Ada"), w.player("Bob")
	table := ada.host(`{"kind":"yahtzee"}`)
	member := bob.join(table, `{"sitting_out":true}`).has(`actions.#(=="react")`, `"react"`).text("your_member_ids.0")
	for _, phrase := range w.stranger().get("/v1/reactions").has("items.#", "12").list("items") {
		next := table + "/events?words=true&after=" + ada.get(table).text("seq")
		bob.react(table, phrase.Get("reaction").Str)
		text := phrase.Get("text").Str
		w.stranger().get(next).has("items.#.text", `["Bob said “`+text+`”"]`).
			has("items.0.data", `{"member_id":"`+member+`","reaction":`+phrase.Get("reaction").Raw+`,"text":"`+text+`"}`)
		bob.get(next).has("items.#.[text,news]", `[["You said “`+text+`”",false]]`)
	}
	for _, example := range examplesOf("POST /v1/tables/{id}/reactions") {
		ada.post(table+"/reactions", example)
	}
}

func TestOnlyAMemberOfAnOpenTableReactsAndOnlyInFixedWords(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, eve := w.player("Ada"), w.player("Eve")
	table, private := ada.host(`{"kind":"yahtzee"}`), ada.host(`{"kind":"yahtzee","visibility":"private"}`)
	line := "POST " + table + "/reactions"
	for _, body := range []string{`{}`, `{"reaction":"you stink"}`, `{"reaction":"ouch","text":"you stink"}`} {
		ada.refused("invalid_request", line, body)
		eve.refused("not_found", "POST "+private+"/reactions", body)
	}
	eve.refused("not_a_member", line, ouch)
	eve.refused("not_found", "POST "+private+"/reactions", ouch)
	ada.delete(table)
	ada.refused("table_closed", line, ouch)
	ada.get(table+"/events").has(said, "[]")
}

func TestAPlayersReactionsAreLimitedAndTheirMovesAreNot(t *testing.T) {
	t.Parallel()
	w := newWorld(t, rateLimit(1e6))
	ada, bob := w.player("Ada"), w.player("Bob")
	table := ada.host(`{"kind":"yahtzee"}`, bob)
	game := ada.start(table)
	atLeast(t, "reactions", allowed(t, func() answer { return ada.try("POST "+table+"/reactions", ouch) }), 5)
	bob.react(table, "wow")
	ada.post(game+"/rolls", "")
}

func TestAReactionStoresOneEventAndChangesNothing(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	chat := w.receiver("chat")
	ada, bob := chat.player("Ada"), chat.player("Bob")
	table := ada.host(`{"kind":"yahtzee","visibility":"public","max_seats":2,"auto_start":true,"move_seconds":600}`, bob)
	game, live := ada.latest(table), bob.listen(table+"/stream")
	live.expect("table", "game")

	changesNothing := func(when string) {
		chat.takeWhen("an empty backlog", func() bool { return chat.listed().Waiting == 0 })
		w.advance(10 * time.Second)
		state := func() []string {
			rows := slices.DeleteFunc(w.everyRow(), func(row string) bool {
				return strings.HasPrefix(row, "events ") || strings.HasPrefix(row, "presence ") || strings.HasPrefix(row, "timers ")
			})
			return append(rows, ada.get(table).at("[ready_deadline,members,actions]").Raw, ada.get(game).body, ada.get(inbox).body, bob.get(inbox).body)
		}
		before := state()
		for range 2 { // so that a frame after the first would show
			ada.react(table, "ouch")
			live.expect("member_reacted")
		}
		nodetest.SameRows(t, when, state(), before)
		chat.hears()
	}
	prompt := ada.get(game).at("{prompt}").Raw
	changesNothing("in a game")
	ada.post(game+"/rolls", prompt)
	ada.resign(game)
	live.until("game_finished")
	live.until("game")
	ada.ready(table)
	live.expect("member_ready", "table")
	changesNothing("while a rematch is offered")

	for _, record := range []string{"/export", "/events", "/replay"} {
		keeps(t, record, ada.get(game+record).body, "member_reacted")
	}
	checkRecord(table, ada, bob)
}

func TestABlockHidesReactionsAndLeavesNoGap(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob, cat := w.player("Ada"), w.player("Bob"), w.player("Cat")
	table := ada.host(`{"kind":"yahtzee"}`, bob, cat)
	live := ada.via(w.secondNode()).listen(table + "/stream?words=true")
	live.expect("table")
	bob.react(table, "hello")
	seq := live.expect("member_reacted").has("data.reaction", `"hello"`).number("seq")

	ada.block(bob)
	const hidden = `[{"member_id":null,"reaction":null,"text":null},null]`
	var poll sync.WaitGroup
	poll.Go(func() {
		ada.try("GET "+table+"/events?words=true&wait=30&after="+strconv.Itoa(seq), "").has("items.0.[data,text]", hidden)
	})
	bob.react(table, "ouch")
	poll.Wait()
	cat.react(table, "wow")
	live.expect("member_reacted").has("[data,text]", hidden).has("seq", strconv.Itoa(seq+1))
	live.expect("member_reacted").has("text", `"Cat said “Wow!”"`)

	bob.leave(table)
	heard := func(c caller, want string) { t.Helper(); c.get(table+"/events").has(said+".data.reaction", want) }
	const all = `["hello","ouch","wow"]`
	heard(ada, `[null,null,"wow"]`)
	for _, c := range []caller{bob, cat, w.stranger()} {
		heard(c, all)
	}
	ada.unblock(bob)
	heard(ada, all)
}

func TestOnlyAnothersReactionMakesAReaderLookUpBlocks(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob := w.player("Ada"), w.player("Bob")
	table := ada.host(`{"kind":"yahtzee"}`, bob)
	ada.react(table, "hello")
	database := nodetest.Connect(t, w.config.DatabaseURL)
	database.Exec(`BEGIN; LOCK blocks`)
	ada.get(table+"/events").has(said+".data.reaction", `["hello"]`)
	w.stranger().get(table+"/events").has(said+".data.reaction", `["hello"]`)
	bob.get(table + "/events?limit=2")
	database.Exec(`COMMIT`)
}

// chatter adds many reactions to a log. They cannot be decoded, so whatever reads one fails.
func (c caller) chatter(table string) {
	c.w.t.Helper()
	c.react(table, "ouch")
	seq := c.get(table).number("seq")
	c.w.stop()
	nodetest.Connect(c.w.t, c.w.config.DatabaseURL).Exec(`
		INSERT INTO events (table_id, at, seq, game, seat, version, type, data)
		SELECT table_id, at, seq + n, game, seat, version, type, CASE WHEN n < 2000 THEN '{"reaction":0}' ELSE data END
		FROM events, generate_series(1, 2000) n WHERE table_id = $1 AND seq = $2`, path.Base(table), seq)
	c.w.serve()
	c.get(table).has("seq", strconv.Itoa(seq+2000))
}

func TestLoadingATableReadsNoLongRunOfReactions(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob := w.player("Ada"), w.player("Bob")
	table := ada.host(`{"kind":"yahtzee"}`, bob)
	ada.chatter(table)
	game := ada.start(table)
	rolled := ada.post(game+"/rolls", "")
	ada.chatter(table)
	ada.get(game).has("[state,prompt,seq]", rolled.at("[state,prompt,seq]").Raw)
	ada.waitedFor(table)
	ended := ada.resign(game)
	ada.chatter(table)
	ada.get(game).has("@this", ended.body)
	must(t, verify(ada.get(game+"/export").body, ended.text("fairness.commitment")))
	ada.start(table)
}

func TestReactionsLeaveATableIdle(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.player("Ada").login("ada")
	table := ada.host(publicTable)
	w.advance(29 * time.Minute)
	ada.react(table, "hello")
	w.restart()
	checkRecord(table, ada)
	ada.get(joinable).has("items.#.id", ids(table))
	w.advance(time.Minute)
	ada.get(joinable).has("items", "[]")

	w.advance(month)
	ada.react(table, "hello")
	equal(t, "the prune", w.prune(month/2, false), admin.Pruned{Tables: 1})
}

func TestAReactionLeavesNothingOfATableThatIsBeingPruned(t *testing.T) {
	t.Parallel()
	database := postDuringPrune(t, "/reactions", ouch)
	equal(t, "the events that are left", len(database.Column(`SELECT table_id FROM events`)), 0)
}

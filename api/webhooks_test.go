package api_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"path"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"parlor/internal/dev/nodetest"
)

const (
	turnStarted, turnReminder             = "turn.started", "turn.reminder"
	invitationCreated, invitationDeclined = "invitation.created", "invitation.declined"
	tableWaiting, gameFinished            = "table.waiting", "game.finished"
)

// soon is the wait for a first retry.
const soon = 3 * time.Second

// invited queues one webhook, which does not go out of date.
func (r *receiver) invited() {
	r.w.t.Helper()
	host := r.w.player("Host")
	host.invite(host.host(blackjack), r.player("Ada"))
}

func TestEachAppHearsOfItsOwnPlayersInvitationsTurnsAndResults(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	chat, other, idle := w.receiver("chat"), w.receiver("other"), w.receiver("idle")
	ada, bob, cat := chat.player("Ada"), chat.player("Bob"), other.player("Cat")
	table := ada.host(`{"kind":"yahtzee","visibility":"private","move_seconds":60}`)
	to := func(c caller, externalID string) string {
		return fmt.Sprintf(`"external_id":%q,"player_id":%q,"table_id":%q,"kind":"yahtzee"`, externalID, c.id, path.Base(table))
	}
	from := func(externalID string) string {
		return `"expires_at":"2030-01-23T12:00:00Z","from":{"external_id":` + externalID + `,` + ada.get("/v1/players/" + ada.id).body[1:]
	}
	ada.invite(table, bob)
	ada.invite(table, cat)
	chat.hears(invitationCreated)[0].has("data", `{`+to(bob, "chat-Bob")+`,`+from(`"chat-Ada"`)+`}`)
	other.hears(invitationCreated)[0].has("data", `{`+to(cat, "other-Cat")+`,`+from("null")+`}`)

	cat.join(table, "")
	cat.join(table, `{"local_name":"Kid"}`)
	bob.join(table, "")
	chat.hears(tableWaiting)[0].has("data", `{`+to(ada, "chat-Ada")+`,"for":"start","member_id":"`+path.Base(ada.member(table))+`","deadline":null}`)
	w.advance(time.Second)
	game := ada.start(table)
	turn := func(seat, prompt int) string {
		return fmt.Sprintf(`"game_id":%q,"seat":%d,"prompt":%d,"deadline":"2030-01-16T12:01:01Z"`, path.Base(game), seat, prompt)
	}
	chat.hears(turnStarted)[0].has("timestamp", `"2030-01-16T12:00:01Z"`).has("data", `{`+to(ada, "chat-Ada")+`,`+turn(0, 1)+`}`)
	fillBoxes(game, 1, ada)
	other.hears(turnStarted)[0].has("data", `{`+to(cat, "other-Cat")+`,`+turn(1, 3)+`}`)
	fillBoxes(game, 1, cat)
	other.hears(turnStarted)[0].has("data", `{`+to(cat, "other-Cat")+`,`+turn(2, 5)+`}`)

	bob.resign(game)
	cat.resign(game)
	view := ada.resign(game)
	for r, externalIDs := range map[*receiver]string{chat: `["chat-Ada",null,null,"chat-Bob"]`, other: `[null,"other-Cat","other-Cat",null]`} {
		r.hears(gameFinished)[0].has("data.seats.#.external_id", externalIDs).has("data.seats.#.name", `["Ada","Cat","Kid","Bob"]`).
			has("data.[table_id,game_id,kind,result]", view.at("[table_id,id,kind,result]").Raw)
	}
	idle.hears()
}

func TestAnAppIsToldThatAGameWasCalledOff(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	chat, bob := w.receiver("chat"), w.player("Bob")
	table := bob.host(`{"kind":"yahtzee"}`, chat.player("Ada"))
	game := bob.start(table)
	w.shutDown(table)
	const counting = "[called_off,ranked,rated,unranked_reason,uncounted_seats]"
	chat.hears(gameFinished)[0].has("data.called_off", "true").has("data."+counting, bob.get(game).at(counting).Raw)
}

func TestARefusedOrRetriedMoveTellsNothingTwice(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	chat, nodes := w.receiver("chat"), []*world{w, w.secondNode()}
	ada, bob := w.player("Ada"), chat.player("Bob")
	game := ada.start(ada.host(`{"kind":"yahtzee"}`, bob))
	const score = `{"category":"chance"}`
	ada.refused("roll_first", "POST "+game+"/scores", score)
	ada.post(game+"/rolls", "")
	chat.hears()

	retries := atOnce(10, func(i int) answer { return ada.via(nodes[i%2]).keyed("k").try("POST "+game+"/scores", score) })
	equal(t, "retries", retries, map[string]int{"": 10})
	ada.refused("not_your_turn", "POST "+game+"/scores", score)
	chat.hears(turnStarted)

	races := atOnce(10, func(i int) answer { return ada.via(nodes[i%2]).try("POST "+game+"/resignations", "") })
	equal(t, "resignations", races, map[string]int{"": 1, "game_over": 9})
	chat.hears(gameFinished)
	checkRecord("/v1/tables/"+ada.get(game).text("table_id"), ada) // nor does a rebuild
	chat.hears()
}

func TestOnlyAnInvitationThatIsNewsIsTold(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	chat := w.receiver("chat")
	ada, bob := w.player("Ada"), chat.player("Bob")
	table := ada.host(blackjack)
	for _, test := range []struct {
		after  string
		happen func()
		news   int
	}{
		{"a block", func() { bob.block(ada) }, 0},
		{"the block's end", func() { bob.unblock(ada) }, 1},
		{"a minute", func() { w.advance(time.Minute) }, 0},
		{"a refusal", func() { bob.delete(table + "/invitations/me") }, 1},
	} {
		t.Log("after", test.after)
		test.happen()
		ada.invite(table, bob)
		chat.hears(slices.Repeat([]string{invitationCreated}, test.news)...)
	}
}

func TestAnInvitationIsNotToldOnceItsSenderIsBlocked(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	chat := w.receiver("chat")
	eve, bob := w.player("Eve"), chat.player("Bob")
	table := eve.host(`{"kind":"yahtzee","max_seats":1}`)
	eve.invite(table, bob)
	bob.block(eve)
	eve.patch(table, `{"max_seats":2}`)
	chat.hears()
}

func TestAWebhookThatNoLongerHoldsIsDropped(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	type scene struct {
		*receiver
		ada, bob caller
		game     string
	}
	for what, test := range map[string]struct {
		happen func(scene)
		heard  []string
	}{
		"a roll":             {func(s scene) { s.ada.post(s.game+"/rolls", "") }, []string{turnStarted}},
		"the turn's end":     {func(s scene) { fillBoxes(s.game, 1, s.ada) }, nil},
		"her next turn":      {func(s scene) { fillBoxes(s.game, 1, s.ada, s.bob) }, []string{turnStarted}},
		"the game's end":     {func(s scene) { s.bob.resign(s.game) }, []string{gameFinished}},
		"the end of its URL": {func(s scene) { s.setURL(""); s.bob.resign(s.game); s.setURL(s.url) }, nil},
	} {
		t.Log("after", what)
		s := scene{receiver: w.receiver(what), bob: w.player("Bob")}
		s.ada = s.player("Ada")
		table := s.ada.host(`{"kind":"yahtzee"}`, s.bob)
		s.hears(tableWaiting)
		s.answers(status(http.StatusServiceUnavailable))
		s.game = s.ada.start(table)
		s.fails(soon)
		s.answers(status(http.StatusOK))
		test.happen(s)
		w.advance(jittered(soon))
		s.hears(test.heard...)
	}
}

func TestNoWebhookNamesAnErasedPlayer(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	chat, other := w.receiver("chat"), w.receiver("other")
	zed, bob := chat.player("Zebedee"), other.player("Bob")
	for _, r := range []*receiver{chat, other} {
		r.answers(status(http.StatusServiceUnavailable))
	}
	bob.invite(bob.host(blackjack), zed)
	zed.invite(zed.host(blackjack), bob)
	bob.resign(zed.start(zed.host(`{"kind":"yahtzee"}`, bob)))
	database := nodetest.Connect(t, w.config.DatabaseURL)
	for _, r := range []*receiver{chat, other} {
		r.takeWhen("each to fail", func() bool { return len(database.Column(`SELECT id FROM webhooks WHERE failing_since IS NULL`)) == 0 })
		r.answers(status(http.StatusOK))
	}

	chat.delete(appPlayer("chat-Zebedee"))
	keeps(t, "the database", w.dump(), "Zebedee")
	chat.player("Zebedee") // who is somebody else
	w.advance(jittered(soon))
	chat.hears()
	heard := other.hears(invitationCreated, gameFinished)
	heard[0].has("data.from.name", `"Former player"`)
	heard[1].has("data.seats.#.name", `["Former player","Bob"]`)
}

func TestAWebhookIsSignedWithBothSecretsDuringAnOverlap(t *testing.T) {
	t.Parallel()
	chat := newWorld(t).receiver("chat")
	for _, overlap := range []time.Duration{time.Hour, 0} {
		old := chat.WebhookSecret
		chat.changeOver(overlap)
		chat.invited()
		equal(t, fmt.Sprint("the old secret verifies with an overlap of ", overlap), chat.hears(invitationCreated)[0].verifies(old), overlap > 0)
	}
}

func TestRetriesKeepTheirIDAndBackOffForADay(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	chat := w.receiver("chat")
	chat.answers(status(http.StatusInternalServerError))
	w.secondNode()
	chat.invited()
	first := chat.fails(soon)
	w.outage(jittered(soon))
	same := func(h webhook) { equal(t, "a retry", []string{h.id(), h.body}, []string{first.id(), first.body}) }
	for failing := jittered(soon); failing < 24*time.Hour; failing = w.config.Now().Sub(epoch) {
		wait := min(failing, time.Hour)
		same(chat.fails(wait))
		w.advance(jittered(wait))
	}
	same(chat.hears(invitationCreated)[0])
	if !strings.Contains(w.log.String(), `"giving up on a webhook","app":"chat","webhook":"`+first.id()) {
		t.Error("the log does not say that the webhook is lost")
	}
}

func TestTwoNodesDeliverEachWebhookOnce(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	chat, nodes := w.receiver("chat"), []*world{w, w.secondNode()}
	ada := chat.player("Ada")
	games := atOnce(40, func(i int) answer {
		c := ada.via(nodes[i%2])
		return c.try("POST "+c.try("POST /v1/tables", `{"kind":"yahtzee"}`).location()+"/games", "")
	})
	equal(t, "games", games, map[string]int{"": 40})
	distinct := map[string]bool{}
	for _, h := range chat.hears(slices.Repeat([]string{turnStarted}, 40)...) {
		distinct[h.id()], distinct[h.text("data.game_id")] = true, true
	}
	equal(t, "the ids of webhooks and of games", len(distinct), 80)
}

func (w *world) awaitSeries(line string) {
	w.t.Helper()
	nodetest.Await(w.t, line, func() bool { return strings.Contains(w.metrics(), line) })
}

func TestAFailureSetsTheNextTryAndIsShownToTheOperator(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	elsewhere := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("a redirect was followed") }))
	defer elsewhere.Close()
	tests := map[string]struct {
		respond http.HandlerFunc
		wait    time.Duration
		cause   string
	}{
		"busy":      {says(429, "Retry-After", "120"), 2 * time.Minute, "status 429"},
		"eager":     {says(503, "Retry-After", "0"), soon, "status 503"},
		"away":      {says(503, "Retry-After", "99999999999"), time.Hour, "status 503"},
		"garbled":   {says(400, "Retry-After", "-5"), soon, "status 400"},
		"moved":     {says(302, "Location", elsewhere.URL), soon, "status 302"},
		"forwarded": {says(307, "Location", elsewhere.URL), soon, "status 307"},
		"crashing":  {func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }, soon, "connection"},
	}
	var series []string
	failed := map[string]*receiver{}
	for name, test := range tests {
		r := w.receiver(name)
		r.answers(test.respond)
		r.invited()
		r.fails(test.wait)
		failed[name] = r
		if s := r.listed(); s.Waiting != 1 || s.LastErrorAt == nil || !strings.HasPrefix(*s.LastError, test.cause) || strings.Contains(*s.LastError, "s3cret") {
			t.Errorf("%s is listed with %d waiting, and the error %q", name, s.Waiting, *s.LastError)
		}
		series = append(series,
			fmt.Sprintf("parlor_webhook_backlog{app=%q} 1\n", name), fmt.Sprintf("parlor_webhooks_total{app=%q,outcome=\"failed\"} 1\n", name),
			fmt.Sprintf("parlor_webhook_last_error_timestamp_seconds{app=%q,cause=%q} ", name, test.cause))
	}
	for _, line := range series {
		w.awaitSeries(line)
	}
	for _, r := range failed { // setting the URL has the backlog tried at once
		r.answers(status(http.StatusOK))
		r.setURL(r.url)
		r.hears(invitationCreated)
		equal(t, "the last error", r.listed().LastError, nil)
	}
}

func TestABusyReceiverHearsFromNoNodeUntilTheTimeThatItNames(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	chat, other := w.receiver("chat"), w.receiver("other")
	for _, code := range []int{http.StatusTooManyRequests, http.StatusServiceUnavailable} {
		chat.answers(says(code, "Retry-After", "60"))
		chat.invited()
		chat.fails(time.Minute)
		equal(t, "the last error", *chat.listed().LastError, fmt.Sprintf("status %d: paused until %s", code, w.config.Now().Add(time.Minute).UTC().Format(time.RFC3339)))
		chat.answers(status(http.StatusOK))

		w.restart() // as a node that did not hear the answer
		chat.invited()
		chat.invited()
		equal(t, "tries during the pause", len(chat.putOff(3, time.Minute)), 0)
		equal(t, "times of the next tries", len(chat.database.Column(`SELECT DISTINCT due_at FROM webhooks`)), 3)
		other.invited()
		other.hears(invitationCreated)

		w.advance(jittered(time.Minute))
		chat.hears(invitationCreated, invitationCreated, invitationCreated)
	}

	chat.answers(says(http.StatusConflict, "Retry-After", "60")) // which is about this webhook alone
	chat.invited()
	chat.fails(time.Minute)
	chat.answers(status(http.StatusOK))
	chat.invited()
	equal(t, "tries", len(chat.takeWhen("the second to arrive", func() bool { return chat.listed().Waiting == 1 })), 1)
}

// delays holds back the answer to one new webhook, until release is called.
func (r *receiver) delays(respond http.HandlerFunc) (release func()) {
	var begun, released atomic.Bool
	r.answers(func(w http.ResponseWriter, request *http.Request) {
		for begun.Store(true); !released.Load() && request.Context().Err() == nil; {
			time.Sleep(time.Millisecond)
		}
		respond(w, request)
	})
	r.invited()
	r.takeWhen("a try", begun.Load)
	return func() { released.Store(true) }
}

func TestALateAnswerNeitherEndsAPauseNorPausesANewURL(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	chat := w.receiver("chat")
	fail, pause := chat.delays(status(http.StatusInternalServerError)), chat.delays(says(http.StatusTooManyRequests, "Retry-After", "3600"))
	chat.answers(says(http.StatusTooManyRequests, "Retry-After", "60"))
	chat.invited()
	chat.fails(time.Minute)
	fail()
	chat.putOff(1, soon)
	equal(t, "the last error", *chat.listed().LastError, "status 429: paused until 2030-01-16T12:01:00Z")

	chat.answers(status(http.StatusOK))
	chat.setURL(chat.url + "?new")
	chat.hears(invitationCreated, invitationCreated, invitationCreated)
	pause()
	w.awaitSeries(`parlor_webhooks_total{app="chat",outcome="failed"} 3`)
	w.restart() // which settles it
	equal(t, "the last error", chat.listed().LastError, nil)
}

func TestAReceiverThatIsAlwaysBusyLeavesNoBacklogForEver(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	chat := w.receiver("chat")
	chat.answers(says(http.StatusServiceUnavailable, "Retry-After", "3600"))
	chat.invited()
	chat.fails(time.Hour)
	chat.invited()
	chat.putOff(2, time.Hour)
	// As if each pause had been followed by another, on the answer to some other webhook.
	chat.database.Exec(`UPDATE apps SET paused_until = '2030-01-17T13:00:00Z'`)
	w.advance(24 * time.Hour)
	chat.hears()
}

// hangs makes a receiver answer nothing. It counts the requests that began, and those that the node gave up.
func (r *receiver) hangs() (begun, ended *atomic.Int64) {
	begun, ended = new(atomic.Int64), new(atomic.Int64)
	r.answers(func(_ http.ResponseWriter, request *http.Request) {
		begun.Add(1)
		<-request.Context().Done()
		ended.Add(1)
	})
	return begun, ended
}

func TestAHangingReceiverHoldsUpNoMoveAndNoOtherApp(t *testing.T) {
	t.Parallel()
	const inFlight = 64 // the most that a node sends to one app at once
	w := newWorld(t)
	slow, quick := w.receiver("slow"), w.receiver("quick")
	ada, bob := slow.player("Ada"), quick.player("Bob")
	begun, ended := slow.hangs()
	// A round counts only if no request timed out during it, which on a slow machine may take another.
	nodetest.Await(t, "a game to be played while the receiver hangs", func() bool {
		for range inFlight {
			ada.start(ada.host(`{"kind":"yahtzee"}`))
		}
		timedOut := ended.Load()
		slow.takeWhen("as many to hang as may", func() bool { return begun.Load()-timedOut >= inFlight })
		game := ada.start(ada.host(`{"kind":"yahtzee"}`, bob))
		fillBoxes(game, 1, ada)
		ada.resign(game)
		quick.hears(turnStarted, gameFinished)
		return ended.Load() == timedOut
	})
}

func TestATryThatAShutdownCutsShortIsMadeAgainAtOnce(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	chat := w.receiver("chat")
	begun, _ := chat.hangs()
	chat.invited()
	first := chat.takeWhen("a try", func() bool { return begun.Load() > 0 })[0]
	chat.answers(status(http.StatusOK))
	w.restart()
	equal(t, "the id", chat.hears(invitationCreated)[0].id(), first.id())
	equal(t, "the last error", chat.listed().LastError, nil)
}

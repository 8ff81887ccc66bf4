package api_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"
)

func TestAStreamSendsEventsAndThenWhatChanged(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob := w.player("Ada"), w.player("Bob")
	table := ada.host(`{"kind":"yahtzee"}`)
	live := bob.listen(table + "/stream")
	equal(t, "X-Accel-Buffering", live.header.Get("X-Accel-Buffering"), "no")
	live.expect("table").has("your_member_ids", "[]")
	joined := bob.post(table+"/members", "")
	live.expect("member_joined", "table").has("@this", joined.body)
	game := ada.start(table)
	live.expect("game_started", "table", "game").has("your_seats", "[1]")
	ada.post(game+"/rolls", "")
	live.expect("dice_rolled", "game").has("@this", bob.get(game).body)

	ada.listen(table+"/stream").expect("table", "game")
	ada.listen(table+"/stream?after=3").expect("game_started", "dice_rolled", "table", "game")
	ada.with("Last-Event-ID", "4").listen(table+"/stream?after=1").expect("dice_rolled", "table", "game")
}

func TestAStreamSendsTheTableAfterEachChangeOfItsMembers(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob := w.player("Ada"), w.player("Bob")
	table := ada.host(`{"kind":"yahtzee","max_seats":3,"auto_start":true}`)
	kid := ada.join(table, `{"local_name":"Kid"}`).location()
	bob.join(table, `{"sitting_out":true}`)
	live := bob.listen(table + "/stream")
	live.expect("table")
	follows := func(event string, _ answer) {
		t.Helper()
		live.expect(event, "table").has("@this", bob.get(table).body)
	}
	follows("member_renamed", ada.patch(kid, `{"name":"Grace"}`))
	follows("member_ready", bob.say(table, `{"ready":false}`))
	follows("member_sat_in", bob.say(table, `{"sitting_out":false}`))
	follows("member_sat_out", bob.pass(table, 24*time.Hour))
	bob.join(table, "")
	live.expect("member_joined", "game_started", "table", "game").has("your_seats", "[2]")

	ada.patch(kid, `{"name":"Gracie"}`)
	live.expect("member_renamed", "table", "game").has("seats.1.name", `"Gracie"`)
	ada.delete("/v1/tokens/current")
	live.expect("member_leaving", "host_changed", "table").has("@this", bob.get(table).body)
}

func TestAStreamSendsTheGameAfterEachChangeOfItsClock(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob := w.player("Ada"), w.player("Bob")
	table := ada.host(`{"kind":"yahtzee"}`, bob)
	game := ada.start(table)
	live := ada.listen(table + "/stream")
	live.expect("table", "game")
	w.advance(2 * time.Minute)
	bob.post(game+"/clock-calls", "")
	live.expect("clock_called", "game").has("time_left_ms", "60000")
	w.advance(time.Minute)
	live.expect("seat_timed_out")
	live.until("category_scored")
	live.expect("game").has("seats.0.away", "true")
	ada.delete(game + "/clock-calls")
	live.expect("seat_returned", "game").has("seats.0.away", "false")
}

func TestAStreamShowsAResultEvenIfTheNextGameStartsAtOnce(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob := w.player("Ada"), w.player("Bob")
	table := ada.host(`{"kind":"yahtzee","max_seats":2,"auto_start":true}`, bob)
	ada.ready(table)
	bob.ready(table)
	live := bob.listen(table + "/stream")
	live.expect("table", "game")
	ada.resign(ada.latest(table)).has("status", `"finished"`)
	live.expect("seat_resigned", "game_finished", "game").has("[number,status]", `[1,"finished"]`)
	live.expect("game_started", "table", "game").has("[number,status]", `[2,"playing"]`)
}

func TestAQuietStreamGetsACommentAndOutlivesTheRequestTimeout(t *testing.T) {
	ada := newWorld(t).player("Ada")
	table := ada.host(`{"kind":"yahtzee"}`)
	live := ada.listen(table + "/stream")
	live.expect("table")
	t.Parallel() // only now, so that the quiet seconds pass while other tests run
	comment, err := live.read('\n')
	must(t, err)
	equal(t, "the comment", comment, ":\n")
	ada.delete(table)
	live.expect("table_closed", "table")
}

func TestWithPingTheHeartbeatIsANamedEvent(t *testing.T) {
	ada := newWorld(t).player("Ada")
	table, inbox := ada.listen(ada.host(`{"kind":"yahtzee"}`)+"/stream?ping=true"), ada.listen("/v1/players/me/stream?ping=true")
	table.expect("table")
	inbox.expect("inbox")
	t.Parallel() // as above
	for _, live := range []*listener{table, inbox} {
		heartbeat, err := live.read('}')
		must(t, err)
		equal(t, "the heartbeat", heartbeat, "event: ping\ndata: {}")
	}
}

func TestWithStepsAGameFrameFollowsEveryEvent(t *testing.T) {
	t.Parallel()
	ada := newWorld(t).player("Ada")
	table := ada.host(`{"kind":"ninety_nine","bots":[{},{}],"bot_delay_ms":0}`)
	game := ada.start(table)
	live := ada.listen(table + "/stream?steps=true")
	from := live.expect("table", "game").text("seq")
	now := ada.move(ada.get(game), seeded(1))
	steps := ada.get(game + "/replay?after=" + from).list("items")
	for i, step := range steps {
		live.expect(step.Get("event.type").Str).has("@this", step.Get("event").Raw)
		if i < len(steps)-1 {
			live.expect("game").has("@this", step.Get("game").Raw)
		}
	}
	live.expect("game").has("@this", now.body)
}

// A read encodes its own Game, where a frame and a move's answer fill in one that all readers share.
func TestASharedFrameIsWhatEachReaderWouldRead(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	seats := w.players(4)
	readers := slices.Concat(seats, []caller{w.stranger()})
	for _, kind := range []string{"yahtzee", "blackjack", "ninety_nine"} {
		table := seats[0].host(`{"kind":"`+kind+`","visibility":"public","move_seconds":60}`, seats[1:]...)
		game, rng := seats[0].start(table), seeded(1)
		var streams []*listener
		for _, reader := range readers {
			streams = append(streams, reader.listen(table+"/stream"))
			streams[len(streams)-1].expect("table", "game")
		}
		for moves := 0; moves < 4 && seats[0].get(game).text("status") == "playing"; moves++ {
			mover := seats[seats[0].get(game).number("waiting_for.0")]
			equal(t, "the answer", mover.move(mover.get(game), rng).body, mover.get(game).body)
			for i, reader := range readers {
				read, f := reader.get(game), frame{}
				for f.number("seq") < read.number("seq") { // a new name brings a frame too
					frames := streams[i].until("game")
					f = frames[len(frames)-1]
				}
				equal(t, "the frame", strings.TrimSpace(f.body), strings.TrimSpace(read.body))
			}
		}
		name := strconv.Quote(kind + `,"your_seats":[]`)
		seats[1].patch("/v1/players/me", `{"name":`+name+`}`)
		seats[2].listen(table+"/stream").expect("table", "game").has("seats.1.name", name).has("your_seats", "[2]")
	}
}

func TestAReaderThatDropsAndResumesGetsEachEventOnce(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob := w.player("Ada"), w.player("Bob")
	table := ada.host(`{"kind":"ninety_nine","bots":[{},{}],"bot_delay_ms":0}`, bob)
	viewers, heard := []caller{ada, bob, w.stranger()}, make([][]string, 3)
	var readers sync.WaitGroup
	defer readers.Wait()
	for i, viewer := range viewers {
		readers.Go(func() { heard[i] = listenFitfully(viewer, table, i) })
	}
	for range 3 {
		playOut(ada.start(table), ada, bob)
	}
	ada.delete(table)
	readers.Wait()
	for i, viewer := range viewers {
		var logged []string
		for more := true; more; {
			page := viewer.get(table + "/events?limit=100&after=" + strconv.Itoa(len(logged)))
			for _, event := range page.list("items") {
				logged = append(logged, event.Raw)
			}
			more = page.at("has_more").Bool()
		}
		equal(t, fmt.Sprint("the events of viewer ", i), heard[i], logged)
	}
}

// listenFitfully hangs up after every few frames, and resumes, until the table closes.
func listenFitfully(c caller, table string, seed int) (events []string) {
	for rng, last := seeded(seed), "0"; ; {
		live := c.with("Last-Event-ID", last).listen(table + "/stream?steps=" + strconv.FormatBool(rng.IntN(2) == 0))
		for range 1 + rng.IntN(25) {
			f, ok := live.next()
			if f.id != "" {
				events, last = append(events, f.body), f.id
			}
			if !ok || f.text("type") == "table_closed" {
				return events
			}
		}
		live.hangUp()
	}
}

func TestAReaderThatNeverReadsHoldsUpNobody(t *testing.T) {
	t.Parallel()
	ada := newWorld(t).player("Ada")
	table := ada.host(`{"kind":"blackjack","bot_delay_ms":0,"bots":[{}` + strings.Repeat(",{}", 98) + `]}`)
	// Each step lists a hundred seats, so these games are many times what the sockets can hold.
	ada.listen(table + "/stream?steps=true")
	brisk := ada.listen(table + "/stream")
	for range 8 {
		ada.resign(ada.start(table)).has("status", `"finished"`)
		brisk.until("game_finished")
	}
}

func TestATicketReadsOneStreamForTwelveHours(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, browser := w.player("Ada"), w.stranger()
	table, other := ada.host(`{"kind":"yahtzee","visibility":"private"}`), ada.host(`{"kind":"yahtzee"}`)
	ticket := ada.post(table+"/stream-tickets", "").has("expires_at", `"2030-01-17T00:00:00Z"`).text("ticket")
	browser.refused("unauthenticated", "GET "+other+"/stream?ticket="+ticket, "")
	browser.refused("not_found", "GET "+table+"/events?ticket="+ticket, "")
	caller{w: w, token: ticket}.refused("unauthenticated", "GET "+table, "")
	w.advance(12*time.Hour - time.Second)
	w.restart()
	browser.listen(table+"/stream?ticket="+ticket).expect("table").has("your_member_ids.#", "1")
	w.advance(time.Second)
	browser.refused("unauthenticated", "GET "+table+"/stream?ticket="+ticket, "")
}

func TestTicketsAndStreamsEndWithTheToken(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	table := w.player("Ada").host(`{"kind":"yahtzee"}`)
	for _, ending := range []string{"/v1/tokens/current", "/v1/players/me"} {
		bob := w.player("Bob")
		address := table + "/stream?ticket=" + bob.post(table+"/stream-tickets", "").text("ticket")
		streams := []*listener{w.stranger().listen(address), bob.listen(table + "/stream")}
		for _, live := range streams {
			live.expect("table")
		}
		bob.delete(ending)
		for _, live := range streams {
			live.ends()
		}
		w.stranger().refused("unauthenticated", "GET "+address, "")
	}
}

func TestAStreamLosesItsViewWithTheMembership(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob, cat := w.player("Ada"), w.player("Bob"), w.player("Cat")
	for _, visibility := range []string{"private", "unlisted"} {
		table := ada.host(`{"kind":"blackjack","visibility":"`+visibility+`"}`, bob, cat)
		ada.start(table)
		address := table + "/stream?ticket=" + cat.post(table+"/stream-tickets", "").text("ticket")
		live := w.stranger().listen(address)
		live.expect("table", "game").has("state.teams.0.bust", "false")
		cat.delete(cat.member(table))
		if visibility == "private" {
			live.ends()
			w.stranger().refused("not_found", "GET "+address, "")
			continue
		}
		live.expect("seat_resigned", "member_left", "table", "game").has("[your_seats,state.teams.0.cards.1]", "[[],null]")
	}
}

// poll begins a long poll, and returns once the server holds it.
func (c caller) poll(address string) <-chan answer {
	answered := make(chan answer, 1)
	c.w.awaitOpenStreams(0)
	go func() { answered <- c.try("GET "+address, "") }()
	c.w.awaitOpenStreams(1)
	return answered
}

func (w *world) awaitOpenStreams(n int) {
	for giveUp := time.Now().Add(time.Minute); !strings.Contains(w.metrics(), fmt.Sprintf("\nparlor_open_streams %d\n", n)); {
		if time.Now().After(giveUp) {
			w.t.Fatalf("there are never %d streams open", n)
		}
	}
}

func TestALongPollWaitsForAnEvent(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob := w.player("Ada"), w.player("Bob")
	table := ada.host(`{"kind":"yahtzee","visibility":"private"}`, bob)
	ada.get(table+"/events?after=3&wait=1").has("@this", `{"items":[],"has_more":false}`)

	waiting := bob.poll(table + "/events?after=3&wait=30")
	game := ada.start(table)
	(<-waiting).has("items.#.type", `["game_started"]`)

	waiting = bob.poll(game + "/events?after=4&wait=30")
	ada.post(game+"/rolls", "")
	(<-waiting).has("items.#.type", `["dice_rolled"]`)

	waiting = bob.poll(game + "/events?after=5&wait=30")
	bob.delete(bob.member(table))
	(<-waiting).has("code", `"not_found"`)
}

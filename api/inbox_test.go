package api_test

import (
	"fmt"
	"path"
	"testing"
	"time"
)

const (
	inbox       = "/v1/players/me/inbox"
	inboxStream = "/v1/players/me/stream"
)

// waitedFor checks that the caller's inbox has an item for each of those tables, in that order.
func (c caller) waitedFor(tables ...string) answer {
	c.w.t.Helper()
	return c.get(inbox).has("items.#.table_id", ids(tables...))
}

// followInbox opens the caller's stream, whose first frame must be their inbox.
func (c caller) followInbox() *listener {
	c.w.t.Helper()
	live := c.listen(inboxStream)
	live.expect("inbox").has("@this", c.get(inbox).body)
	return live
}

// reaches reads inbox frames through the first with that text at a path.
func (l *listener) reaches(path, want string) frame {
	l.by.w.t.Helper()
	defer l.timeWait().Stop()
	for {
		if f := l.expect("inbox"); f.text(path) == want {
			return f
		}
	}
}

func TestALongPollWaitsForTheInboxToChange(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob := w.player("Ada"), w.player("Bob")
	empty := ada.get(inbox).text("version")
	ada.get(inbox+"?wait=1&version="+empty).has("version", `"`+empty+`"`)
	ada.refused("malformed_request", "GET "+inbox+"?wait=31", "")

	table := bob.host(`{"kind":"yahtzee"}`)
	waiting := ada.poll(inbox + "?wait=30&version=" + empty)
	bob.invite(table, ada)
	invited := (<-waiting).has("@this", ada.waitedFor(table).body).text("version")
	ada.get(inbox+"?wait=30&version="+empty).has("version", `"`+invited+`"`)
	w.advance(time.Minute)
	ada.get(inbox).has("version", `"`+invited+`"`)

	waiting = ada.poll(inbox + "?wait=30&version=" + invited)
	ada.delete("/v1/tokens/current")
	(<-waiting).has("code", `"unauthenticated"`)
}

func TestAnInboxHasTheSoonestDeadlineFirst(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob, cat := w.player("Ada"), w.player("Bob"), w.player("Cat")
	ada.get(inbox).has("items", "[]").has("next_cursor", "null")
	begin := func(table string) string { ada.start(table); return table }
	unclocked := begin(ada.host(`{"kind":"yahtzee"}`))
	invited := bob.host(`{"kind":"blackjack"}`)
	bob.invite(invited, ada)
	slow := begin(ada.host(`{"kind":"yahtzee","name":"Slow","move_seconds":100}`, bob, cat))
	w.advance(50 * time.Second)
	later := begin(ada.host(`{"kind":"yahtzee","move_seconds":60}`))
	soon := begin(ada.host(`{"kind":"blackjack"}`, bob))
	bob.start(bob.host(`{"kind":"yahtzee"}`, ada)) // not her turn
	ada.host(`{"kind":"yahtzee"}`)                 // not begun

	ada.waitedFor(soon, slow, later, invited, unclocked).has("items.#.time_left_ms", "[30000,50000,60000,604750000,null]").
		has("items.4.[deadline,others]", "[null,[]]").
		has("items.1", fmt.Sprintf(`{"type":"turn","table_id":%q,"kind":"yahtzee","name":"Slow","game_id":%q,"prompt":1,"seat":0,
			"others":["Bob","Cat"],"deadline":"2030-01-16T12:01:40Z","time_left_ms":50000}`, path.Base(slow), path.Base(ada.latest(slow))))
	cat.waitedFor()
	checkRecord(slow, ada, bob, cat)
	w.stranger().refused("unauthenticated", "GET "+inbox, "")
}

func TestALocalSeatsTurnIsItsOwners(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob := w.player("Ada"), w.player("Bob")
	const turn = "items.#.[seat,others]"
	table := ada.host(`{"kind":"yahtzee"}`, bob)
	ada.join(table, `{"local_name":"Kid"}`)
	game := ada.start(table)
	ada.get(inbox).has(turn, `[[0,["Bob","Kid"]]]`)
	fillBoxes(game, 1, ada)
	ada.waitedFor()
	fillBoxes(game, 1, bob)
	ada.get(inbox).has(turn, `[[2,["Ada","Bob"]]]`)

	table = bob.host(`{"kind":"yahtzee","sitting_out":true}`)
	bob.join(table, `{"local_name":"Kid"}`)
	live := bob.followInbox()
	bob.start(table)
	live.expect("inbox").has(turn, "[[0,[]]]").has("@this", bob.waitedFor(table).body)
}

func TestABallotWaitsForThoseWhoHaveNotVoted(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	seats := w.players(3) // red, blue, red
	table := seats[0].host(`{"kind":"blackjack","practice":true}`, seats[1:]...)
	game := seats[0].startSeeded(table, "cards-0")
	for i, choice := range []string{"stand", "hit"} {
		seats[i].waitedFor(table).has("items.0.[seat,prompt]", fmt.Sprintf("[%d,1]", i))
		seats[i].put(game+"/vote", `{"prompt":1,"choice":"`+choice+`"}`)
		seats[i].waitedFor()
	}
	seats[2].put(game+"/vote", `{"prompt":1,"choice":"stand"}`)
	seats[1].waitedFor(table).has("items.0.prompt", "2")
	seats[0].waitedFor() // red has stood
}

func TestNothingWaitsForWhoeverResignedOrLeft(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	seats := w.players(4)
	table := seats[0].host(`{"kind":"blackjack"}`, seats[1:]...)
	game := seats[0].start(table)
	resigns, leaves := seats[0].followInbox(), seats[1].followInbox()
	seats[0].resign(game)
	resigns.expect("inbox").has("items", "[]")
	seats[1].leave(table)
	leaves.expect("inbox").has("items", "[]")
	seats[1].join(table, `{"next_game":true}`)
	seats[0].waitedFor()
	seats[1].waitedFor()
	seats[2].waitedFor(table)
}

func TestAnInboxIsFreshOnAnyNode(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	other, ada, bob := w.secondNode(), w.player("Ada"), w.player("Bob")
	table := ada.host(`{"kind":"yahtzee"}`)
	bob.via(other).waitedFor()
	ada.invite(table, bob)
	bob.via(other).waitedFor(table)
	bob.join(table, "")
	game := ada.start(table)
	for range 3 {
		bob.via(other).waitedFor()
		prompt := fillBoxes(game, 1, ada).text("prompt")
		bob.via(other).waitedFor(table).has("items.0.prompt", prompt)
		fillBoxes(game, 1, bob)
	}
	bob.resign(game)
	ada.via(other).waitedFor()
}

func TestAnInboxStreamSendsAFrameForEachChangeAndNoOther(t *testing.T) {
	t.Parallel()
	for _, where := range []string{"the same node", "another node"} {
		t.Run(where, func(t *testing.T) {
			w := newWorld(t)
			ada, bob, cat := w.player("Ada"), w.player("Bob"), w.player("Cat")
			reader := bob
			if where == "another node" {
				reader = bob.via(w.secondNode())
			}
			live := reader.followInbox()
			// A frame for anything that came since the last would be read here, in this one's place.
			next := func(want string) {
				t.Helper()
				live.expect("inbox").has("items.#.[type,name,prompt]", want).has("@this", bob.get(inbox).body)
			}
			table := ada.host(`{"kind":"yahtzee","name":"Early","move_seconds":60}`)
			ada.invite(table, bob)
			next(`[["invitation","Early"]]`)
			ada.invite(table, cat)
			cat.join(table, `{"sitting_out":true}`)
			ada.patch(table, `{"name":"Late"}`)
			next(`[["invitation","Late"]]`)
			bob.join(table, "")
			next("[]")

			game := ada.start(table)
			fillBoxes(game, 1, ada)
			next(`[["turn","Late",3]]`)
			w.advance(time.Second)
			cat.leave(table)
			bob.block(cat)
			bob.post(game+"/rolls", "")
			next(`[["turn","Late",4]]`)
			bob.put(game+"/frozen-dice", `{"positions":[1]}`)
			w.advance(time.Minute)
			next("[]")

			ada.resign(game)
			bob.start(bob.host(`{"kind":"yahtzee","name":"Solo"}`))
			next(`[["turn","Solo",1]]`)
		})
	}
}

func TestOneStreamServesTwoHundredGames(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, games := w.player("Ada"), make([]string, 200)
	var early *listener
	for i := range games {
		if i == 195 { // no sooner, or its unread frames would fill the connection
			early = ada.followInbox()
		}
		games[i] = ada.latest(ada.host(`{"kind":"yahtzee","max_seats":1,"auto_start":true}`))
	}
	early.reaches("items.#", "200")
	late := ada.via(w.secondNode()).followInbox()
	ada.post(games[0]+"/rolls", "")
	for _, live := range []*listener{early, late} {
		live.expect("inbox").has("items.#", "200").has("items.#(prompt==2)#.game_id", ids(games[0]))
	}
	ada.resign(games[199])
	for _, live := range []*listener{early, late} {
		live.expect("inbox").has("items.#", "199").has("@this", ada.get(inbox).body)
	}
}

func TestAnInboxTicketOpensThatStreamAlone(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, anyone := w.player("Ada"), w.stranger()
	table := ada.host(`{"kind":"yahtzee","visibility":"private"}`)
	ada.start(table)
	ticket := ada.post(inboxStream+"-tickets", "").has("expires_at", `"2030-01-17T00:00:00Z"`).text("ticket")
	anyone.via(w.secondNode()).listen(inboxStream+"?ticket="+ticket).expect("inbox").has("items.#.table_id", ids(table))
	for _, address := range []string{
		inboxStream, inboxStream + "?ticket=" + ada.post(table+"/stream-tickets", "").text("ticket"),
		table + "/stream?ticket=" + ticket, inbox + "?ticket=" + ticket,
	} {
		anyone.refused("unauthenticated", "GET "+address, "")
	}
	caller{w: w, token: ticket}.refused("unauthenticated", "GET "+inbox, "")
	w.advance(12*time.Hour + time.Second)
	anyone.refused("unauthenticated", "GET "+inboxStream+"?ticket="+ticket, "")
}

func TestSigningOutEndsThatTokensInboxStreams(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.player("Ada").login("ada")
	phone := w.session(w.stranger().post("/v1/tokens", credentials("ada", password)))
	address := inboxStream + "?ticket=" + phone.post(inboxStream+"-tickets", "").text("ticket")
	stays, byToken, byTicket := ada.followInbox(), phone.followInbox(), w.secondNode().stranger().listen(address)
	byTicket.expect("inbox")
	phone.delete("/v1/tokens/current")
	byToken.ends()
	byTicket.ends()
	w.stranger().refused("unauthenticated", "GET "+address, "")
	ada.start(ada.host(`{"kind":"yahtzee"}`))
	stays.expect("inbox").has("items.#", "1")
}

func TestASummarySaysWhoseTurnItIs(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob := w.player("Ada"), w.player("Bob")
	table := ada.host(`{"kind":"yahtzee","visibility":"public"}`, bob)
	ada.join(table, `{"local_name":"Kid"}`)
	game, other := ada.start(table), w.secondNode()
	shows := func(c caller, want string) {
		t.Helper()
		for _, list := range []string{table + "/games", "/v1/players/" + ada.id + "/games"} {
			c.via(other).get(list).has("items.0.[your_seats,waiting_for,deadline]", want)
		}
	}
	shows(ada, `[[0,2],[0],"2030-01-16T12:02:00Z"]`)
	w.advance(time.Minute)
	fillBoxes(game, 1, ada)
	shows(bob, `[[1],[1],"2030-01-16T12:03:00Z"]`)
	shows(w.stranger(), `[[],[1],"2030-01-16T12:03:00Z"]`)
	bob.leave(table)
	shows(bob, `[[],[2],"2030-01-16T12:03:00Z"]`)
	ada.resign(game)
	shows(bob, "[[1],[],null]")
}

package api_test

import (
	"testing"
	"time"

	"parlor/internal/dev/nodetest"
)

const (
	readiness = "members.#(left==false)#.ready"
	slowDuel  = forTwo + `,"move_seconds":3600`
	signOut   = "/v1/tokens/current"
)

// awaitPresence returns once a node has told the others that a player has a stream open now.
func (c caller) awaitPresence() {
	c.w.t.Helper()
	database := nodetest.Connect(c.w.t, c.w.config.DatabaseURL)
	nodetest.Await(c.w.t, "a stream to be noted", func() bool {
		return len(database.Column(`SELECT at FROM presence WHERE player_id = $1 AND at > $2`, c.id, c.w.config.Now())) == 1
	})
}

// device signs a player in once more.
func (c caller) device(username string) caller {
	c.w.t.Helper()
	return c.w.session(c.w.stranger().post("/v1/tokens", credentials(username, password)))
}

// offerRematch has two seekers play a duel, after which the first is ready for another.
func offerRematch(first, second caller, fields string) (table string) {
	first.w.t.Helper()
	table, game := pair(first, second, fields)
	second.resign(game)
	first.ready(table)
	first.w.advance(time.Second)
	return table
}

func TestWhoeverJoinedAndWentAwayPaysNothing(t *testing.T) {
	t.Parallel()
	for _, kind := range kinds {
		ada, bob := rivals(t)
		table := bob.host(`{"kind":"`+kind+`","visibility":"public"}`, ada)
		bob.w.advance(10 * day)
		game := bob.post(table+"/games", "").has("rated", "false").location()
		bob.get(table+"/events").has(`items.#(type=="member_ready")#.data.[ready,lapsed]`, "[[false,true]]")
		for view := bob.get(game); view.text("status") == "playing"; view = bob.get(game) {
			if view.at("waiting_for.#(==0)").Exists() {
				bob.move(view, seeded(1))
			} else {
				bob.pass(table, 2*time.Minute)
			}
		}
		bob.reads(game, verdicts, "["+unopposed+","+noShow+"]")
		checkRecord(table, ada, bob)
	}
}

func TestBeingReadyLastsTenMinutesWithNoStreamOpen(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	other := w.secondNode()
	for name, test := range map[string]struct {
		settings  string
		meanwhile func(guest caller, table string)
		rated     string
	}{
		"just in time": {clocked + "}", func(caller, string) { w.advance(10*time.Minute - time.Second) }, "true"},
		"too long":     {clocked + "}", func(caller, string) { w.advance(10 * time.Minute) }, "false"},
		"a slow clock": {`{"kind":"yahtzee","move_seconds":3600}`, func(caller, string) { w.advance(day) }, "true"},
		"saying so again": {clocked + "}", func(guest caller, table string) {
			w.advance(9 * time.Minute)
			guest.ready(table)
			w.advance(9 * time.Minute)
		}, "true"},
		"a stream at another node": {clocked + "}", func(guest caller, table string) {
			guest.via(other).listen(table + "/stream")
			w.advance(time.Hour)
			guest.awaitPresence()
		}, "true"},
		"a stream that has closed": {clocked + "}", func(guest caller, _ string) {
			stream := guest.listen(inboxStream)
			guest.awaitPresence()
			stream.hangUp()
			w.awaitOpenStreams(0)
			w.advance(12 * time.Minute)
			w.restart() // or it might still be noting the arrival
		}, "false"},
	} {
		p := w.regulars(2)
		table := p[0].host(test.settings, p[1])
		test.meanwhile(p[1], table)
		equal(t, "rated after "+name, p[0].post(table+"/games", "").text("rated"), test.rated)
	}
}

func TestAnOfferOfARematchEndsWithTheWait(t *testing.T) {
	t.Parallel()
	ada, bob := rivals(t)
	table := offerRematch(ada, bob, forTwo)
	ada.pass(table, 2*time.Minute).has("items.#.type", `["member_sat_out","member_ready"]`)
	bob.ready(table).has("[status,"+readiness+"]", `["open",[false,true]]`)
	ada.ready(table).has("status", `"playing"`)
	checkRecord(table, ada, bob)
}

func TestBeginningAQuickGameEndsOnesOtherOffers(t *testing.T) {
	t.Parallel()
	ada, bob := rivals(t)
	w := ada.w
	other, cat := w.secondNode(), w.player("Cat")
	table := offerRematch(ada, bob, forTwo)
	quick, slow := ada.seeksAlone(blackjackDuel), ada.seeksAlone(slowDuel)
	w.advance(time.Second)
	pair(ada.via(other), cat, `"kind":"ninety_nine","max_seats":2`)

	bob.ready(table).has("[status,"+readiness+"]", `["open",[false,true]]`)
	bob.finds(quick, blackjackDuel).has("[status,"+present+"]", `["open",["Bob"]]`)
	bob.finds(slow, slowDuel).has("status", `"playing"`)
	ada.ready(table).has("status", `"playing"`) // whoever wants two games at once says so
	checkRecord(table, ada, bob)
}

func TestAGameWithBotsOrASlowOneEndsNoOffer(t *testing.T) {
	t.Parallel()
	ada, bob := rivals(t)
	table := offerRematch(ada, bob, forTwo)
	ada.start(ada.host(clocked + `,"bots":[{}]}`))
	pair(ada, ada.w.player("Cat"), slowDuel)
	bob.ready(table).has("status", `"playing"`)
}

func TestSigningOutOfTheLastDeviceEndsASeekAndAnOffer(t *testing.T) {
	t.Parallel()
	ada, bob := rivals(t)
	phone := ada.device("ada")
	first := offerRematch(ada, bob, forTwo)
	phone.delete(signOut)
	bob.ready(first).has("status", `"playing"`)
	bob.resign(bob.latest(first))

	ada.ready(first)
	sought := ada.seeksAlone(blackjackDuel)
	ada.w.advance(time.Second)
	ada.delete(signOut)
	ada.w.restart()
	bob.ready(first).has("[status,"+readiness+"]", `["open",[false,true]]`)
	bob.finds(sought, blackjackDuel).has("[status,"+present+"]", `["open",["Bob"]]`)
}

func TestAProgramsOffersDoNotLapse(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	hal, ada, bob := w.program("Hal"), w.player("Ada"), w.player("Bob")
	const welcome = forTwo + `,"automated_ok":true`
	table := offerRematch(hal, ada, welcome)
	pair(hal, bob, welcome)
	ada.pass(table, 2*time.Minute).has("items.#.type", `["member_sat_out"]`)
	w.advance(time.Hour)
	ada.ready(table).has("status", `"playing"`)
}

package api_test

import (
	"strconv"
	"strings"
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
	// In a script, a number is minutes that pass, r saying again that one is ready, and ( and ) a stream at another node.
	for _, test := range []struct{ clock, script, rated string }{
		{"60", "9", "true"},
		{"60", "10", "false"},
		{"3600", "1000", "true"},
		{"60", "9 r 9", "true"},
		{"60", "9 ( 60", "true"},
		{"60", "( 60 ) 9", "true"},
		{"60", "( ) 11", "false"},
		{"60", "( ) 9 ( ) 9 (", "true"},
		{"60", "10 (", "false"},
		{"60", "( ) 11 ( 5", "false"},
		{"60", "11 ( r 60", "true"},
	} {
		t.Run(test.script, func(t *testing.T) {
			t.Parallel()
			ada, bob := rivals(t)
			other, table := ada.w.secondNode(), ada.host(`{"kind":"yahtzee","move_seconds":`+test.clock+"}", bob)
			var stream *listener
			for step := range strings.FieldsSeq(test.script) {
				switch step {
				case "r":
					bob.ready(table)
				case "(":
					stream = bob.via(other).listen(inboxStream)
				case ")":
					stream.hangUp()
					stream = nil
					other.awaitOpenStreams(0)
				default:
					minutes, err := strconv.Atoi(step)
					must(t, err)
					ada.w.advance(time.Duration(minutes) * time.Minute)
				}
				if stream != nil {
					bob.awaitPresence()
				}
			}
			ada.post(table+"/games", "").has("rated", test.rated)
		})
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

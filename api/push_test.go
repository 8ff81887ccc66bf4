package api_test

import (
	"fmt"
	"net/http"
	"path"
	"strings"
	"testing"
	"time"

	"parlor/internal/dev/nodetest"
)

const slowYahtzee = `{"kind":"yahtzee","name":"Sunday","move_seconds":86400,"clock_per":"turn"}`

// nudge has a player invited to a new table, and lets the minute pass.
func (c caller) nudge() {
	c.w.t.Helper()
	host := c.w.player("Host")
	host.invite(host.host(slowYahtzee), c)
	c.w.advance(time.Minute)
}

func TestATurnIsPushedToEachDeviceOnlyIfItStillWaitsAfterAMinute(t *testing.T) {
	t.Parallel()
	w, service := newWorldWithPushes(t)
	ada, bob := w.player("Ada"), w.player("Bob")
	phone, laptop, bobs := service.subscribe(ada), service.subscribe(ada.secondDevice("ada")), service.subscribe(bob)
	table := ada.host(slowYahtzee, bob)
	game := ada.start(table)
	w.advance(time.Minute - time.Second)
	phone.hears()
	w.advance(time.Second)
	first := phone.hears("turn")[0].has("@this",
		fmt.Sprintf(`{"type":"turn","table_id":%q,"title":"Your turn in Yahtzee","body":"Bob is waiting at “Sunday”."}`, path.Base(table)))
	equal(t, "the other device's", laptop.hears("turn")[0].body, first.body)
	equal(t, "its life and urgency", []string{first.header.Get("TTL"), first.header.Get("Urgency")}, []string{"86340", "high"})

	// Ada's next turn is not the one that was queued, and has a minute of its own.
	fillBoxes(game, 1, ada, bob)
	w.advance(40 * time.Second)
	fillBoxes(game, 1, ada, bob)
	equal(t, "queued pushes, one for each device", len(service.database.Column(`SELECT id FROM webhooks`)), 3)
	w.advance(40 * time.Second)
	phone.hears()
	w.restart()
	w.advance(20 * time.Second)
	topic := phone.hears("turn")[0].header.Get("Topic")
	equal(t, "the topic, and its length", []any{topic, len(topic)}, []any{first.header.Get("Topic"), 32})
	bobs.hears()
	ada.nudge()
	if phone.hears("invitation")[0].header.Get("Topic") == topic {
		t.Error("two tables share a topic")
	}
}

func TestWhatIsOfferedIsPushed(t *testing.T) {
	t.Parallel()
	w, service := newWorldWithPushes(t)
	ada, bob := w.player("Ada"), w.player("Bob")
	adas, bobs := service.subscribe(ada), service.subscribe(bob)
	says := func(b *browser, item, title, body string) {
		t.Helper()
		w.advance(time.Minute)
		b.hears(item)[0].has("[title,body]", fmt.Sprintf("[%q,%q]", title, body))
	}
	table := ada.host(slowYahtzee)
	ada.invite(table, bob)
	says(bobs, "invitation", "An invitation to Yahtzee", "Ada invites you to “Sunday”.")
	bob.join(table, "")
	says(adas, "start", "Start your game of Yahtzee", "Bob is ready to play at “Sunday”.")
	bob.resign(ada.start(table))
	for range 5 {
		ada.ready(table)
		ada.say(table, `{"ready":false}`)
	}
	ada.ready(table)
	says(bobs, "ready", "A rematch in Yahtzee?", "Ada is ready to play at “Sunday”.")
	adas.hears()
}

func TestALeaguesTableIsPushedAsWhatItIs(t *testing.T) {
	t.Parallel()
	w, service := newWorldWithPushes(t)
	c := w.society(duels+`,"match":{"wins":3}`, 2)
	rival, phone := c.members[0], service.subscribe(c.members[1])
	says := func(title, body string) {
		t.Helper()
		w.advance(time.Minute)
		phone.hears("ready")[0].has("[title,body]", fmt.Sprintf(`[%q,"%s at “Friday: Round 1, table 1”."]`, title, body))
	}
	m := c.round("")[0]
	says("Ready for Yahtzee?", "Your seat is waiting")
	rival.resign(m.begin())
	says("Your next game of Yahtzee?", "Your seat is waiting")
	rival.resign(m.begin())
	rival.ready(m.table)
	says("Your next game of Yahtzee?", "Player 0 is ready to play")
}

func TestAReminderIsPushedAtOnce(t *testing.T) {
	t.Parallel()
	w, service := newWorldWithPushes(t)
	ada, bob := w.player("Ada"), w.player("Bob")
	phone := service.subscribe(ada)
	game := ada.start(ada.host(`{"kind":"yahtzee"}`, bob))
	w.advance(2 * time.Minute)
	equal(t, "the life of a turn with no clock", phone.hears("turn")[0].header.Get("TTL"), "604800")
	bob.post(game+"/clock-calls", "")
	called := phone.hears("turn")[0].has("body", `"Time is running out. Bob is waiting at “Yahtzee table”."`)
	equal(t, "its life", called.header.Get("TTL"), "60")
	ada.resign(game)

	table := ada.host(slowYahtzee, bob)
	ada.start(table)
	w.advance(time.Minute)
	phone.hears("turn")
	ada.pass(table, 18*time.Hour-time.Minute)
	equal(t, "the life of a quarter", phone.hears("turn")[0].header.Get("TTL"), "21600")
}

func TestNothingIsQueuedThatKeepsNobodyWaitingForAMinute(t *testing.T) {
	t.Parallel()
	w, service := newWorldWithPushes(t)
	ada, bob := w.player("Ada"), w.player("Bob")
	service.subscribe(ada)
	ada.start(ada.host(`{"kind":"yahtzee"}`))
	ada.start(ada.host(`{"kind":"yahtzee","bots":[{}]}`))
	shared := ada.host(`{"kind":"yahtzee"}`)
	ada.join(shared, `{"local_name":"Kid"}`)
	ada.start(shared)
	bob.start(bob.host(`{"kind":"yahtzee"}`, w.player("Cat")))
	quick := bob.host(`{"kind":"blackjack","move_seconds":60}`, ada)
	bob.start(quick)
	equal(t, "queued", service.database.Column(`SELECT notice FROM webhooks`), []string{})
}

func TestTheLongestNamesFitInAPush(t *testing.T) {
	t.Parallel()
	w, service := newWorldWithPushes(t)
	long := strings.Repeat("<", 40) // JSON spells each in six bytes
	ada, bob, cat := w.player("Ada"), w.player(long), w.player(long)
	phone := service.subscribe(ada)
	table := ada.host(`{"kind":"yahtzee","move_seconds":3600,"name":"` + long + `"}`)
	ada.join(table, `{"local_name":"`+long+`"}`)
	bob.join(table, "")
	cat.join(table, "")
	fillBoxes(ada.start(table), 1, ada)
	w.advance(time.Minute)
	phone.hears("turn") // first, or it would race its reminder
	ada.pass(table, 44*time.Minute)
	phone.hears("turn")[0].has("[title,body]", fmt.Sprintf(`["%s’s turn in Yahtzee","Time is running out. %[1]s and %[1]s are waiting at “%[1]s”."]`, long))
}

func TestTwoInvitationsThatOpenAtOnceAreOnePush(t *testing.T) {
	t.Parallel()
	w, service := newWorldWithPushes(t)
	ada, bob, cat, dan := w.player("Ada"), w.player("Bob"), w.player("Cat"), w.player("Dan")
	phone, table := service.subscribe(dan), ada.host(`{"kind":"yahtzee","max_seats":3}`, bob)
	ada.invite(table, dan)
	bob.invite(table, dan)
	cat.join(table, "")
	cat.leave(table)
	w.advance(time.Minute)
	phone.hears("invitation")
}

func TestAnInvitationThatHasLeftTheInboxIsNotPushed(t *testing.T) {
	t.Parallel()
	w, service := newWorldWithPushes(t)
	for name, end := range map[string]func(host, guest caller, table string){
		"withdrawn": func(host, guest caller, table string) { host.delete(table + "/invitations/" + guest.id) },
		"accepted":  func(_, guest caller, table string) { guest.join(table, "") },
		"full":      func(_, _ caller, table string) { w.player("Cat").join(table, "") },
		"blocked":   func(host, guest caller, _ string) { guest.block(host) },
		"banned":    func(_, guest caller, _ string) { guest.ban() },
	} {
		host, guest := w.player("Ada"), w.player("Bob")
		phone, table := service.subscribe(guest), host.host(`{"kind":"yahtzee","max_seats":2}`)
		host.invite(table, guest)
		equal(t, "queued before it was "+name, len(service.database.Column(`SELECT id FROM webhooks`)), 1)
		end(host, guest, table)
		w.advance(time.Minute)
		equal(t, "pushes of an invitation that was "+name, len(phone.take()), 0)
	}
}

func TestAFailedPushIsTriedAgainWhileItsItemWaits(t *testing.T) {
	t.Parallel()
	w, service := newWorldWithPushes(t)
	ada, bob := w.player("Ada"), w.player("Bob")
	phone, elsewhere := service.subscribe(ada), service.browser()
	game := ada.start(ada.host(slowYahtzee, bob))
	phone.answers(says(http.StatusTooManyRequests, "Retry-After", "100"))
	w.advance(time.Minute)
	phone.hears("turn")
	w.advance(80 * time.Second)
	phone.hears()

	phone.answers(says(http.StatusTemporaryRedirect, "Location", elsewhere.endpoint))
	w.advance(40 * time.Second)
	phone.hears("turn")
	elsewhere.hears()

	fillBoxes(game, 1, ada)
	w.advance(time.Hour)
	phone.hears()
	equal(t, "subscriptions", service.endpoints(), []string{phone.endpoint})
	keeps(t, "the log", w.log.String(), "s3cret")
	for _, want := range []string{`"host":"` + service.Listener.Addr().String() + `","error":"status 429`, `parlor_pushes_total{outcome="failed"} 2`} {
		if !strings.Contains(w.log.String()+w.metrics(), want) {
			t.Errorf("the operator is not told %s", want)
		}
	}
}

func TestASilentPushServiceHoldsUpNoWebhookAndLosesNoLaterPush(t *testing.T) {
	t.Parallel()
	w, service := newWorldWithPushes(t)
	chat, ada, bob := w.receiver("chat"), w.player("Ada"), w.player("Bob")
	phone, reached, release := service.subscribe(ada), make(chan bool, 1), make(chan bool)
	phone.answers(func(_ http.ResponseWriter, r *http.Request) {
		phone.answers(status(http.StatusCreated))
		reached <- true
		select {
		case <-release:
		case <-r.Context().Done():
		}
	})
	game := ada.start(ada.host(slowYahtzee, bob))
	w.advance(time.Minute)
	<-reached
	chat.invited()
	chat.hears(invitationCreated)

	fillBoxes(game, 1, ada, bob) // which replaces the push that is under way
	close(release)
	nodetest.Await(t, "the first try to end", func() bool { return strings.Contains(w.metrics(), "parlor_pushes_total") })
	w.restart() // which waits for it to be settled, and deletes stray webhooks
	w.advance(time.Minute)
	phone.hears("turn", "turn")
}

func TestAnyInvitationThatIsLeftIsPushed(t *testing.T) {
	t.Parallel()
	w, service := newWorldWithPushes(t)
	ada, bob, dan := w.player("Ada"), w.player("Bob"), w.player("Dan")
	phone, table := service.subscribe(dan), ada.host(privateTable, bob)
	ada.invite(table, dan)
	bob.delete(bob.invite(table, dan).location())
	w.advance(time.Minute)
	phone.hears("invitation")[0].has("body", `"Ada invites you to “Yahtzee table”."`)
}

func TestABlockedPlayersOfferOfAGameIsNotPushed(t *testing.T) {
	t.Parallel()
	w, service := newWorldWithPushes(t)
	ada, eve := w.player("Ada"), w.player("Eve")
	phone, table := service.subscribe(ada), eve.host(privateTable, ada)
	ada.block(eve)
	ada.say(table, `{"ready":false}`)
	w.advance(time.Minute)
	phone.hears()
	ada.unblock(eve)
	eve.say(table, `{"ready":false}`)
	eve.ready(table)
	w.advance(time.Minute)
	phone.hears("ready")
}

package api_test

import (
	"fmt"
	"net/http"
	"path"
	"testing"
	"time"

	"parlor/internal/dev/nodetest"
	"parlor/migrations"
)

const threeDays = `{"kind":"yahtzee","max_seats":2,"auto_start":true,"move_seconds":259200,"clock_per":"turn"}`

func TestATableWaitsForTheUnreadyAndThenForItsHost(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob, cat := w.player("Ada"), w.player("Bob"), w.player("Cat")
	table := ada.host(`{"kind":"yahtzee","name":"Friday"}`)
	const item = "items.#.[type,others,deadline]"
	adas, cats := ada.via(w.secondNode()).followInbox(), cat.followInbox()
	ada.invite(table, bob)
	bob.join(table, "")
	adas.expect("inbox").has(item, `[["start",["Bob"],null]]`).has("items.#.rematch", "[]").has("items.0.[name,member_id,settings.max_seats]", `["Friday","`+path.Base(ada.member(table))+`",4]`)
	bob.waitedFor()
	cat.join(table, `{"sitting_out":true}`)
	cat.join(table, `{"local_name":"Kid"}`)
	game := ada.start(table)
	ada.resign(game)
	bob.resign(game)
	for _, c := range []caller{ada, bob, cat} {
		c.waitedFor()
	}

	bob.ready(table)
	cats.reaches(item, `[["ready",["Bob"],null]]`) // for Kid
	ada.waitedFor(table).has(item, `[["ready",["Bob"],null]]`).has("items.#.rematch", "[true]")
	ada.ready(table)
	ada.waitedFor(table).has(item, `[["start",["Bob"],null]]`) // she need not wait for Cat
	checkRecord(table, ada)
	cat.waitedFor(table).has(item, `[["ready",["Ada","Bob"],null]]`)
	cat.ready(table)
	adas.reaches(item, `[["start",["Bob","Cat"],null]]`)
	ada.delete(table)
	adas.reaches("items", "[]")
}

func TestAnAbsentHostHoldsUpNoRematch(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob, cat := w.player("Ada"), w.player("Bob"), w.player("Cat")
	table := ada.host(`{"kind":"yahtzee","max_seats":3,"auto_start":true,"move_seconds":259200}`, bob, cat)
	game := ada.latest(table)
	ada.resign(game)
	bob.resign(game)
	cat.ready(table)
	bob.ready(table)
	bob.waitedFor()
	bob.pass(table, 72*time.Hour)
	ada.waitedFor()
	cat.waitedFor()
	bob.waitedFor(table).has("items.0.[type,others]", `["start",["Cat"]]`)
	bob.post(table+"/games", "").has("seats.#.name", `["Bob","Cat"]`)
}

func TestAHostIsNotAskedToStartWhatCannotStartOrKeepsNobodyWaiting(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob := w.player("Ada"), w.player("Bob")
	ada.join(ada.host(`{"kind":"yahtzee","bots":[{}]}`), `{"local_name":"Kid"}`)
	bob.join(ada.host(`{"kind":"yahtzee"}`), `{"sitting_out":true}`)
	bob.finds(ada.seeksAlone(`"kind":"yahtzee","max_seats":3`), `"kind":"yahtzee","max_seats":3`)
	oneSided := ada.host(`{"kind":"blackjack","team":"red"}`)
	bob.join(oneSided, `{"team":"red"}`)
	ada.waitedFor()
	bob.say(oneSided, `{"team":"blue"}`)
	ada.waitedFor(oneSided)
}

func TestTheReadyWaitFollowsTheClock(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob := w.player("Ada"), w.player("Bob")
	for terms, wait := range map[string]time.Duration{
		`"move_seconds":30`:                           2 * time.Minute,
		`"move_seconds":600`:                          10 * time.Minute,
		`"move_seconds":259200,"visibility":"public"`: 72 * time.Hour,
		`"clock":false,"visibility":"public"`:         2 * time.Minute,
		`"visibility":"unlisted"`:                     24 * time.Hour,
		`"visibility":"private"`:                      24 * time.Hour,
	} {
		table := ada.host(`{"kind":"yahtzee","max_seats":2,"auto_start":true,`+terms+`}`, bob)
		bob.resign(bob.latest(table))
		deadline := fmt.Sprintf("%q", w.config.Now().Add(wait).UTC().Format(time.RFC3339))
		ada.ready(table).has("ready_deadline", deadline)
		bob.waitedFor(table).has("items.0.[type,deadline]", `["ready",`+deadline+`]`)
		ada.pass(table, wait).has("items.0.[type,data.cause]", `["member_sat_out","timed_out"]`)
		bob.waitedFor()
	}
}

func TestAShorterClockBeginsTheReadyWaitAgain(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob := w.player("Ada"), w.player("Bob")
	table := ada.host(threeDays, bob)
	bob.resign(bob.latest(table))
	ada.ready(table)
	w.advance(time.Hour)
	ada.patch(table, `{"move_seconds":60}`).has("[ready_deadline,members.#.sitting_out]", `["2030-01-16T13:02:00Z",[false,false]]`)
}

func TestASlowClockRemindsOnceOfEachDeadline(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	chat := w.receiver("chat")
	ada, bob := chat.player("Ada"), w.player("Bob")
	table := ada.host(`{"kind":"yahtzee","max_seats":2,"auto_start":true,"move_seconds":3600}`, bob)
	game := ada.latest(table)
	chat.hears(turnStarted)
	reminded := func(after time.Duration, deadline string) {
		t.Helper()
		w.advance(after - time.Millisecond)
		bob.ready(table) // a command first does all that is due
		chat.hears()
		bob.pass(table, time.Millisecond).has("items.#.[type,data.deadline]", `[["clock_running_out","`+deadline+`"]]`)
		chat.hears(turnReminder)[0].has("data.[game_id,seat,deadline]", `["`+path.Base(game)+`",0,"`+deadline+`"]`)
	}
	reminded(45*time.Minute, "2030-01-16T13:00:00Z")
	w.restart()
	w.advance(10 * time.Minute)
	ada.post(game+"/rolls", "")
	reminded(45*time.Minute, "2030-01-16T13:55:00Z")
	checkRecord(table, ada)
	bob.pass(table, 15*time.Minute).has("items.0.type", `"seat_timed_out"`)
	chat.hears()
}

func TestOnlyThoseWhoHaveNotVotedAreRemindedAndNobodyOnAQuickClock(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	chat := w.receiver("chat")
	ada, bob := chat.player("Ada"), chat.player("Bob")
	slow := ada.host(`{"kind":"blackjack","max_seats":2,"auto_start":true,"move_seconds":3600}`, bob)
	quick := ada.host(`{"kind":"yahtzee","max_seats":1,"auto_start":true,"move_seconds":3599}`)
	chat.hears(turnStarted, turnStarted, turnStarted)
	ada.put(ada.latest(slow)+"/vote", `{"choice":"stand","prompt":1}`)
	ada.pass(slow, 59*time.Minute)
	ada.ready(quick)
	chat.hears(turnReminder)[0].has("data.external_id", `"chat-Bob"`)
}

func TestACalledClockReminds(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	chat := w.receiver("chat")
	ada, bob := chat.player("Ada"), w.player("Bob")
	game := ada.latest(ada.host(`{"kind":"yahtzee","max_seats":2,"auto_start":true}`, bob))
	chat.hears(turnStarted)
	w.advance(time.Hour)
	bob.post(game+"/clock-calls", "")
	chat.hears(turnReminder)[0].has("data.[prompt,deadline]", `[1,"2030-01-16T13:01:00Z"]`)
	ada.post(game+"/rolls", "")
	chat.hears()
}

func TestAReminderOrAWaitThatIsOverIsDropped(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	chat := w.receiver("chat")
	ada, bob := chat.player("Ada"), w.player("Bob")
	slow := ada.host(`{"kind":"yahtzee","max_seats":2,"auto_start":true,"move_seconds":3600}`, bob)
	chat.hears(turnStarted)
	chat.answers(status(http.StatusServiceUnavailable))
	bob.pass(slow, 45*time.Minute)
	waiting := ada.host(`{"kind":"yahtzee"}`, bob)
	chat.putOff(2, soon)
	chat.answers(status(http.StatusOK))
	ada.post(ada.latest(slow)+"/rolls", "")
	bob.leave(waiting)
	w.advance(jittered(soon))
	chat.hears()
}

// The migration finds in SQL what the tables themselves wait for.
func TestAnUpgradeFindsWhatWaits(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob, cat := w.player("Ada"), w.player("Bob"), w.player("Cat")
	for _, kind := range kinds {
		for _, arrange := range []func(table string){
			func(string) {},
			func(table string) { ada.say(table, `{"ready":false}`) },
			func(table string) { ada.say(table, `{"ready":false}`); bob.say(table, `{"ready":false}`) },
			func(table string) { ada.say(table, `{"sitting_out":true}`) },
			func(table string) { bob.say(table, `{"sitting_out":true}`) },
			func(table string) { bob.leave(table); ada.join(table, `{"bot":{}}`) },
			func(table string) { cat.join(table, ""); cat.say(table, `{"ready":false}`) },
			func(table string) { ada.start(table) },
			func(table string) { ada.invite(table, cat) },
			func(table string) { ada.invite(table, cat); ada.patch(table, `{"max_seats":2}`) },
			func(table string) {
				cat.join(table, "")
				cat.say(table, `{"ready":false}`)
				ada.patch(table, `{"auto_start":true}`)
			},
			func(table string) {
				bob.resign(ada.start(table))
				ada.say(table, `{"sitting_out":true}`)
				cat.join(table, "")
				bob.ready(table)
			},
			func(table string) { ada.delete(table) },
		} {
			arrange(ada.host(`{"kind":"`+kind+`"}`, bob))
		}
	}
	shared := ada.host(`{"kind":"yahtzee"}`, bob)
	bob.join(shared, `{"local_name":"Kid"}`)
	bob.say(shared, `{"sitting_out":true,"ready":false}`)
	const three, two = `"kind":"yahtzee","max_seats":3`, `"kind":"yahtzee","max_seats":2,"move_seconds":86400`
	bob.finds(ada.seeksAlone(three), three)
	sought := bob.finds(ada.seeksAlone(two), two).location()
	bob.resign(bob.latest(sought))
	bob.ready(sought)

	db := nodetest.Connect(t, w.config.DatabaseURL)
	want := db.Derived()
	equal(t, "the awaited", db.Column(`SELECT count(*) FROM awaited`), []string{"27"})
	migration, err := migrations.Files.ReadFile("0012_awaited.sql")
	must(t, err)
	db.Exec(`DROP TABLE awaited; ALTER TABLE invitations DROP COLUMN host_id; UPDATE invitations SET muted = false; ` + string(migration))
	nodetest.SameRows(t, "after the migration", db.Derived(), want)
}

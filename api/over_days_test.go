package api_test

import (
	"testing"
	"time"

	"parlor/internal/dev/nodetest"
)

// Ada plays through an app, and Bob on a phone. Neither reads anything until a webhook or a push tells them to.
func TestFriendsPlayOverDaysWithNobodyPolling(t *testing.T) {
	t.Parallel()
	w, service := newWorldWithPushes(t)
	chat := w.receiver("chat")
	ada, bob := chat.player("Ada"), w.player("Bob")
	phone := service.subscribe(bob)
	tapped := func(push answer) answer { return bob.get("/v1/tables/" + push.text("table_id")) }
	// A push comes a minute after its item.
	alerted := func(item string) answer {
		t.Helper()
		phone.hears()
		w.advance(time.Minute)
		return tapped(phone.hears(item)[0])
	}
	// Only the table's own timer can bring a reminder, since no request is made.
	reminders := 0
	dawdle := func(d time.Duration) {
		t.Helper()
		w.advance(d)
		reminders++
		nodetest.Await(t, "a reminder", func() bool {
			return len(service.database.Column(`SELECT seq FROM events WHERE type = 'clock_running_out'`)) == reminders
		})
	}

	table := ada.host(threeDays)
	ada.invite(table, bob)
	bob.join("/v1/tables/"+alerted("invitation").text("id"), "")
	var game string
	for round := range 13 {
		game = "/v1/games/" + chat.hears(turnStarted)[0].text("data.game_id")
		w.advance(48 * time.Hour)
		if round == 3 {
			dawdle(6 * time.Hour)
			chat.hears(turnReminder)[0].has("data.external_id", `"chat-Ada"`)
			w.outage(time.Hour)
		}
		fillBoxes(game, 1, ada)

		seen := alerted("turn")
		w.advance(48 * time.Hour)
		if round == 7 {
			dawdle(6*time.Hour - time.Minute)
			seen = tapped(phone.hears("turn")[0].has("body", `"Time is running out. Ada is waiting at “Yahtzee table”."`))
		}
		fillBoxes("/v1/games/"+seen.text("game_id"), 1, bob)
	}
	chat.hears(gameFinished)[0].has("data.result.reason", `"completed"`)

	bob.ready(table)
	offer := chat.hears(tableWaiting)[0].has("data.for", `"ready"`)
	w.advance(71 * time.Hour)
	ada.patch(table+"/members/"+offer.text("data.member_id"), `{"ready":true}`)
	rematch := alerted("turn").has("[status,games_played,members.#.sitting_out]", `["playing",1,[false,false]]`)
	bob.resign("/v1/games/" + rematch.text("game_id"))
	chat.hears(gameFinished)

	ada.ready(table)
	alerted("ready").has("actions.#(==ready)", `"ready"`)
	ada.get(game+"/events?limit=1000").has(`items.#(type=="seat_timed_out")#`, "[]")
	checkRecord(table, ada)
}

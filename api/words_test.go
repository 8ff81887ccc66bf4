package api_test

import (
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/tidwall/gjson"
)

// story is what a caller reads at an address of events, less the details. News has a star.
func (c caller) story(events string) string {
	c.w.t.Helper()
	var lines []string
	for _, e := range c.get(events + "?words=true").list("items") {
		if text := e.Get("text").String(); text != "" && !e.Get("minor").Bool() {
			lines = append(lines, strings.TrimSpace(map[bool]string{true: "* "}[e.Get("news").Bool()]+text+" "+e.Get("note").String()))
		}
	}
	return strings.Join(lines, "\n")
}

// result is the last line of a finished game's story.
func (c caller) result(game string) string {
	c.w.t.Helper()
	story := c.story(game + "/events")
	return strings.TrimPrefix(story[strings.LastIndex(story, "\n")+1:], "* ")
}

func TestABallotIsToldFromWhatItsReaderMaySee(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob, cat, dan, eve := w.player("Ada"), w.player("Bob"), w.player("Cat"), w.player("Dan"), w.player("Eve")
	table := ada.host(`{"kind":"blackjack","practice":true,"options":{"tie_break":"stand"}}`, bob, cat, dan, eve) // red are Ada, Cat and Eve
	game := ada.startSeeded(table, "cards-0")
	for voter, choice := range map[*caller]string{&ada: "hit", &cat: "hit", &eve: "stand", &bob: "hit", &dan: "stand"} {
		voter.put(game+"/vote", `{"prompt":1,"choice":"`+choice+`"}`)
	}
	ada.put(game+"/vote", `{"prompt":2,"choice":"stand"}`)
	ada.pass(table, time.Minute)

	const showdown = "Showdown: red has 17 and blue has 14.\n* Red team wins! Red has 17 and blue has 14."
	equal(t, "to Eve", eve.story(game+"/events"), `Game 1: You, Ada and 3 others.
The cards are dealt.
* Red hits, by 2 votes to 1. Blue stands.
* Red stands. You and Cat did not vote in time.
`+showdown)
	equal(t, "to Dan", dan.story(game+"/events"), `Game 1: You, Ada and 3 others.
The cards are dealt.
* Red hits. Blue stands: the vote was 1 to 1, and a tie stands here.
* Red stands. Cat and Eve did not vote in time.
`+showdown)
	const dealt = `items.#(type=="card_dealt")#.text`
	w.stranger().get(game+"/events?words=true").has(dealt,
		`["Red gets the 8 of spades.","Blue gets the 6 of diamonds.","Red gets a card, face down.","Blue gets a card, face down.","Red gets a card, face down."]`)
	w.stranger().get(game+"/events?words=true&as_seat=all").has(dealt+"|4", `"Red gets the 4 of hearts."`)
}

func TestMissedTurnsAreToldWithWhatFollows(t *testing.T) {
	t.Parallel()
	ada, bob := rivals(t)
	table := ada.host(clocked+"}", bob)
	game := ada.start(table)
	fillBoxes(game, 1, ada, bob)
	for range 2 {
		ada.pass(table, time.Minute)
		fillBoxes(game, 1, bob)
	}
	ada.pass(table, time.Minute)
	view := ada.get(game + "/events?words=true")
	view.has(`items.#(type=="seat_timed_out")#.[text,note,news]`, `[
		["You ran out of time, so a bot played the turn.","Three missed turns in a row forfeit the game.",true],
		["You ran out of time, so a bot played the turn.","One more missed turn forfeits the game.",true],
		["You ran out of time.",false]]`)
	view.has(`items.#(text%"A bot, for you, scored *")#|#`, "2").has(`items.#(text%"You scored *")#|#`, "1")
	if got, want := bob.result(game), "You win! Ada forfeited, by running out of time three turns in a row."; !strings.HasPrefix(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAResultGoesByPlaces(t *testing.T) {
	t.Parallel()
	ada, bob := rivals(t)
	w := ada.w

	ahead := ada.start(ada.host(`{"kind":"yahtzee"}`, bob))
	ada.post(ahead+"/rolls", "")
	ada.post(ahead+"/scores", `{"category":"chance"}`)
	ada.resign(ahead)
	equal(t, "to the quitter", ada.result(ahead), "Bob wins! You gave up. Whoever quits loses, whatever the score.")
	equal(t, "to a spectator", w.stranger().result(ahead), "Bob wins! Ada gave up. Whoever quits loses, whatever the score.")

	table := ada.host(`{"kind":"yahtzee"}`, bob)
	alone := ada.start(table)
	bob.leave(table)
	equal(t, "after a no-show", ada.result(alone), "Only you showed up. Bob left the table, and so gave up.")

	table = ada.host(`{"kind":"blackjack"}`, bob)
	empty := ada.start(table)
	ada.pass(table, time.Minute)
	if got := ada.story(empty + "/events"); !strings.Contains(got, "* Red stands, since nobody voted. Blue stands, since nobody voted. You and Bob did not vote in time.") {
		t.Errorf("got:\n%s", got)
	}

	table = ada.host(`{"kind":"yahtzee"}`)
	ada.join(table, `{"local_name":"Gran"}`)
	shared := ada.start(table)
	ada.post(shared+"/resignations", `{"seat":1}`)
	equal(t, "on a shared device", ada.result(shared), "Ada wins! Gran gave up.")
}

func TestATablesOwnEventsHaveWordsWithTheNamesOfToday(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob := w.player("Ada"), w.player("Bob")
	table := ada.host(`{"kind":"yahtzee"}`, bob)
	ada.patch(table, `{"move_seconds":60}`)
	bob.ready(table)
	bob.resign(ada.start(table))
	ada.delete(bob.member(table))
	equal(t, "to Bob", bob.story(table+"/events"), `Ada opened the table.
* Ada joined the table.
You joined the table.
* The host changed the clock or the rules. Whoever was ready must say so again.
You are ready to play.
Game 1: You and Ada.
You gave up.
* Ada wins! You gave up.
* The host removed you from the table.`)

	ada.patch("/v1/players/me", `{"name":"<b>%s you</b>"}`)
	bob.delete("/v1/players/me")
	equal(t, "to a stranger", w.stranger().story(table+"/events"), `<b>%s you</b> opened the table.
<b>%s you</b> joined the table.
Former player joined the table.
The host changed the clock or the rules. Whoever was ready must say so again.
Former player is ready to play.
Game 1: <b>%s you</b> and Former player.
Former player gave up.
<b>%s you</b> wins! Former player gave up.
The host removed Former player from the table.`)
	if plain := w.stranger().get(table + "/events").body; strings.Contains(plain, `"text"`) || strings.Contains(plain, `"news"`) {
		t.Errorf("words come unasked: %s", plain)
	}
	w.stranger().refused("malformed_request", "GET "+table+"/events?words=please", "")
}

func TestEveryRouteHasTheSameWordsFromAnyPoint(t *testing.T) {
	t.Parallel()
	for _, kind := range kinds {
		w := newWorld(t)
		ada, bob := w.player("Ada"), w.player("Bob")
		table := ada.host(`{"kind":"`+kind+`"}`, bob)
		game := ada.start(table)
		joined := bob.get(game).text("seq")
		streams := []*listener{bob.listen(table + "/stream?words=true"), bob.listen(table + "/stream?words=true&steps=true")}
		playOut(game, ada, bob)
		ada.start(table)

		events := func(list []gjson.Result) (all []string) {
			for _, e := range list {
				if e.Get("type").Exists() && e.Get("game_id").String() == strings.TrimPrefix(game, "/v1/games/") {
					all = append(all, e.Raw)
				}
			}
			return all
		}
		want := events(bob.get(game + "/events?words=true&after=" + joined).list("items"))
		atLeast(t, "events", len(want), 3)
		equal(t, "the table's log", events(bob.get(table+"/events?words=true&after="+joined).list("items")), want)
		equal(t, "the replay", events(bob.get(game+"/replay?words=true&after="+joined).list("items.#.event")), want)
		for _, live := range append(streams, bob.listen(table+"/stream?words=true&after="+joined)) {
			var got []gjson.Result
			for _, f := range live.until("game_finished") {
				got = append(got, f.at("@this"))
			}
			equal(t, "a stream", events(got), want)
		}
		for _, event := range want[max(0, len(want)-20):] {
			after := strconv.Itoa(int(gjson.Get(event, "seq").Int()) - 1)
			bob.get(game+"/events?words=true&limit=1&after="+after).has("items.0", event)
		}
	}
}

func TestAnAnalysisIsWordedForItsReader(t *testing.T) {
	t.Parallel()
	ada, bob := rivals(t)
	game := ada.startSeeded(ada.host(`{"kind":"blackjack","practice":true}`, bob), "low-0")
	ada.put(game+"/vote", `{"prompt":1,"choice":"hit"}`)
	ada.resign(game)
	const reason = "decisions.0.reason.text"
	own := `"You hit on 19, where 41 unseen cards bust you and 8 help. Standing raises your chance of winning from about 22% to 51%."`
	ada.get(game+"/analysis?words=true").has(reason, own)
	bob.get(game+"/analysis").has(reason, own)
	bob.get(game+"/analysis?words=true").has(reason, `"Ada hit on 19, where 41 unseen cards bust them and 8 help. Standing raises their chance of winning from about 22% to 51%."`)
}

func TestATableSaysWhyItClosedAndWhoIsHostNow(t *testing.T) {
	t.Parallel()
	ada, bob := rivals(t)
	closed, deserted, unused := ada.host(duel), ada.host(`{"kind":"yahtzee"}`, bob), ada.host(duel)
	ada.delete(closed)
	ada.leave(deserted)
	bob.leave(deserted)
	ada.pass(unused, week)
	for table, why := range map[string]string{
		closed:   `"The host closed the table."`,
		deserted: `"The table closed, since nobody was left at it."`,
		unused:   `"The table closed, after a week without a game."`,
	} {
		ada.get(table+"/events?words=true").has(`items.#(type=="table_closed").text`, why)
	}
	const departures = `items.#(type=="member_left")#.[text,note,news]`
	bob.get(deserted+"/events?words=true").has(departures, `[["Ada left the table.","You are now the host.",true],["You left the table.",false]]`)
	ada.get(deserted+"/events?words=true").has(departures, `[["You left the table.",false],["Bob left the table.",false]]`)
}

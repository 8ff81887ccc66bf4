package api_test

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"parlor/internal/dev/gametest"
	cards "parlor/internal/game"
	"parlor/internal/games"
)

// pry returns the raw bytes of everything that a caller can ask about a running game, refusals included.
// With all, it also reads each of its past moments.
func (c caller) pry(table, game string, all bool) string {
	var seen strings.Builder
	view := c.get(game)
	fill := strings.NewReplacer("/v1/tables/{id}", table, "/v1/games/{id}", game, "{id}", view.text("seats.0.player_id"),
		"{member_id}", view.text("seats.0.member_id"), "{kind}", view.text("kind"), "{external_id}", "chat-Ada", "/progress", "/progress?kind=yahtzee")
	for _, route := range slices.Sorted(maps.Keys(document().operations)) {
		if strings.HasPrefix(route, "GET /v1/") && !strings.HasSuffix(route, "/stream") && route != "GET /v1/kinds" {
			seen.WriteString(c.try(fill.Replace(route), "").body)
		}
	}
	for _, address := range []string{table + "/events", game + "/events", game + "/replay"} {
		seen.WriteString(c.get(address + "?words=true").body)
	}
	for _, method := range []string{"POST ", "DELETE "} {
		seen.WriteString(c.try(method+game+"/clock-calls", "").body)
	}
	for _, route := range []string{"", "/events", "/replay", "/hint"} {
		for _, as := range []string{"0", "all", "spectator"} {
			seen.WriteString(c.refused("game_not_over", "GET "+game+route+"?as_seat="+as, "").body)
		}
	}
	seen.WriteString(c.refused("game_not_over", "GET "+game+"/hint?at="+view.text("seq"), "").body)
	for seq := view.number("first_seq"); all && seq <= view.number("seq"); seq++ {
		seen.WriteString(c.get(game + "?at=" + strconv.Itoa(seq)).body)
		seen.WriteString(c.refused("game_not_over", "GET "+hintAt(game, seq, seq%view.number("seats.#")), "").body)
	}
	for _, query := range []string{"", "&steps=true", "&words=true"} {
		live := c.listen(table + "/stream?after=0" + query)
		for _, f := range live.until("table") {
			seen.WriteString(f.body)
		}
		if query == "" {
			seen.WriteString(live.expect("game").body)
		}
		live.hangUp()
	}
	if c.id != "" {
		live := c.listen(inboxStream)
		seen.WriteString(live.expect("inbox").body)
		live.hangUp()
	}
	return seen.String()
}

// keeps checks that a text holds none of the secrets, nor the full name of one that is a card.
func keeps(t *testing.T, who, seen string, secrets ...string) {
	t.Helper()
	for _, secret := range secrets {
		if card, err := cards.ParseCard(secret); err == nil {
			secrets = append(slices.Clip(secrets), card.Name())
		}
	}
	for _, secret := range secrets {
		if found := regexp.MustCompile(`.{0,80}\b` + regexp.QuoteMeta(secret) + `\b.{0,40}`); strings.Contains(seen, secret) && found.MatchString(seen) {
			t.Errorf("%s sees %s in %s", who, secret, found.FindString(seen))
		}
	}
}

func texts(list []gjson.Result) (all []string) {
	for _, item := range list {
		all = append(all, item.String())
	}
	return all
}

func serverSeed(seed string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(seed))) }

func TestNoHandOfNinetyNineLeaks(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	seats := w.players(3)
	table := seats[0].host(`{"kind":"ninety_nine","visibility":"public","practice":true}`, seats[1:]...)
	game := seats[0].startSeeded(table, "hidden-words")
	view, rng := seats[0].get(game), seeded(1)
	for round := range 3 {
		for who, viewer := range append(seats[:3:3], w.stranger(), w.player("Eve")) {
			seen := viewer.try("POST "+table+"/reactions", ouch).body + viewer.pry(table, game, round == 2)
			keeps(t, fmt.Sprint("viewer ", who), seen, serverSeed("hidden-words"), "hidden-words")
			for seat, holder := range seats {
				hand := texts(holder.get(game).list(fmt.Sprintf("state.hands.%d.cards.#.card", seat)))
				if len(hand) != 3 || (seat == who && (!strings.Contains(seen, `"`+hand[0]+`"`) || !strings.Contains(seen, "You drew the "))) {
					t.Fatalf("the search does not find seat %d's own hand, %v", seat, hand)
				}
				if seat != who {
					keeps(t, fmt.Sprint("viewer ", who), seen, hand...)
				}
			}
		}
		view = step(step(view, rng, seats...), rng, seats...)
	}

	// A refusal must not tell a card in another hand from one in the pile.
	turn := view.number("state.turn")
	theirs := seats[(turn+1)%3].get(game).text(fmt.Sprintf("state.hands.%d.cards.0.card", (turn+1)%3))
	nobodys := view.text("state.top_discard.card")
	refusal := func(card string) string {
		return strings.ReplaceAll(seats[turn].refused("card_not_in_hand", "POST "+game+"/plays", `{"card":"`+card+`"}`).body, card, "")
	}
	equal(t, "the refusal", refusal(theirs), refusal(nobodys))
}

func TestNoCardOrVoteOfBlackjackLeaks(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	seats := w.players(4) // red, blue, red, blue
	table := seats[0].host(`{"kind":"blackjack","visibility":"public","practice":true}`, seats[1:]...)
	game := seats[0].startSeeded(table, "cards-0")
	for seat, choice := range []string{"hit", "stand", "hit", "hit"} {
		seats[seat].put(game+"/vote", `{"prompt":1,"choice":"`+choice+`"}`)
	}
	seats[0].put(game+"/vote", `{"prompt":2,"choice":"stand"}`).has("state.teams.0.[cards,bust]", `[["8S","5H","JH"],true]`)
	seats[1].put(game+"/vote", `{"prompt":2,"choice":"stand"}`).has("state.teams.1.cards", `["6D","8H","8C"]`)

	red := []string{"5H", "JH", `total":23`, `hit":2`, `seat":0,"choice":"stand`, "2 votes to 0"}
	blue := []string{"8H", "8C", `total":22`, `hit":1`, `seat":1,"choice":"stand`, "the vote was 1 to 1"}
	for who, test := range map[string]struct {
		viewer     caller
		own, other []string
	}{"red": {seats[2], red, blue}, "blue": {seats[3], blue, red}, "a stranger": {w.stranger(), nil, slices.Concat(red, blue)}} {
		seen := test.viewer.try("POST "+table+"/reactions", ouch).body + test.viewer.pry(table, game, true)
		keeps(t, who, seen, append(test.other, serverSeed("cards-0"))...)
		for _, own := range test.own {
			if !strings.Contains(seen, own) {
				t.Errorf("the search does not find %s's own %s", who, own)
			}
		}
	}
	seats[2].get(game+"/events").has(`items.#(type=="vote_cast")#.data.choice`, `["hit",null,"hit",null,"stand",null]`)
	keeps(t, "the log", w.log.String(), "5H", "JH", serverSeed("cards-0"))
}

func TestAnAppIsShownWhatItsPlayerIsAndToldNoMore(t *testing.T) {
	t.Parallel()
	for _, kind := range kinds {
		w := newWorld(t)
		chat, other := w.receiver("chat"), w.receiver("other")
		ada, bob, eve := chat.player("Ada"), other.player("Bob"), other.player("Eve")
		table := ada.host(`{"kind":"`+kind+`","visibility":"public","practice":true}`, bob)
		game := ada.startSeeded(table, "cards-0")
		step(ada.get(game), seeded(1), ada, bob).has("status", `"playing"`)

		// Apart from its own routes, a key adds only its own players' external ids.
		const lookUp = "GET /v1/app/players/chat-Ada"
		keeps(t, "another app", eve.try(lookUp, "").body, ada.id)
		alike := func(c caller, seen string) string {
			for _, line := range []string{"GET /v1/app/players", lookUp} {
				seen = strings.Replace(seen, c.try(line, "").body, "", 1)
			}
			return withoutSignInAdvice(regexp.MustCompile(`,"external_id":"[^"]*"`).ReplaceAllString(seen, ""))
		}
		chats, others := []string{"chat-Ada"}, []string{"other-Bob", "other-Eve"}
		for who, c := range map[string]struct {
			byKey, byToken caller
			hidden         []string
		}{
			"Ada": {ada, chat.device("Ada"), others}, "Bob": {bob, other.device("Bob"), chats},
			"Eve": {eve, other.device("Eve"), chats}, "a stranger": {chat.caller, w.stranger(), others},
		} {
			byKey, byToken := c.byKey.pry(table, game, true), c.byToken.pry(table, game, true)
			equal(t, kind+" to an app as "+who, alike(c.byKey, byKey), alike(c.byToken, byToken))
			keeps(t, "an app as "+who, byKey, c.hidden...)
			keeps(t, who, byToken, slices.Concat(chats, others)...)
		}

		playOut(game, ada, bob)
		keeps(t, "an export", ada.exported(game).body+ada.get(myExport).body, "other-Bob")
		for r, theirs := range map[*receiver]string{chat: "other-Bob", other: "chat-Ada"} {
			told := r.takeWhen("an empty backlog", func() bool { return r.listed().Waiting == 0 })
			atLeast(t, "webhooks", len(told), 2)
			for _, h := range told {
				keeps(t, r.Name, h.body, theirs, serverSeed("cards-0"), "hit", "stand", "dice")
				if card := regexp.MustCompile(`"\w\w?[CDHS]"`).FindString(h.body); card != "" {
					t.Errorf("%v holds the card %s", h, card)
				}
			}
		}
	}
}

// Readers of one moment share its encoding, whoever comes first.
func TestASharedFrameShowsEachAppOnlyItsOwnExternalIDs(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	chat, other := w.app("chat"), w.app("other")
	ada, bob := chat.player("Ada"), other.player("Bob")
	table := ada.host(`{"kind":"yahtzee"}`, bob)
	game := ada.start(table)
	ticket := ada.post(table+"/stream-tickets", "").text("ticket") // which the app may hand to a browser
	readers := []struct {
		live *listener
		want string
	}{
		{chat.listen(table + "/stream"), `["chat-Ada"]`},
		{w.stranger().listen(table + "/stream"), `[]`},
		{bob.listen(table + "/stream"), `["other-Bob"]`},
		{chat.device("Ada").listen(table + "/stream"), `[]`},
		{w.stranger().listen(table + "/stream?ticket=" + ticket), `[]`},
	}
	for _, r := range readers {
		r.live.expect("table").has("members.#.external_id", r.want)
		r.live.expect("game").has("seats.#.external_id", r.want)
	}
	ada.post(game+"/rolls", "").has("seats.#.external_id", `["chat-Ada"]`)
	for _, r := range readers {
		frames := r.live.until("game")
		frames[len(frames)-1].has("seats.#.external_id", r.want)
	}

	chat.rotate(0)
	ada.awaitSignOut()
	bob.resign(game)
	readers[0].live.ends()
}

// watch returns all that a caller is shown of a running game, but none of its table.
func (c caller) watch(table, game string) map[string]string {
	seen := map[string]string{}
	for _, address := range []string{game, game + "/events", game + "/replay", game + "/replay?words=true", game + "?at=" + c.get(game).text("seq"), table + "/events"} {
		seen[address] = c.get(address).body
	}
	for query, last := range map[string]string{"": "game", "&steps=true": "table"} {
		live := c.listen(table + "/stream?after=0" + query)
		for _, f := range live.until(last) {
			if f.name != "table" {
				seen["the stream"+query] += f.body
			}
		}
		live.hangUp()
	}
	return seen
}

func TestMembersWithNoSeatSeeWhatASpectatorSees(t *testing.T) {
	t.Parallel()
	for kind, team := range map[string]string{"blackjack": `,"team":"red"`, "ninety_nine": ""} {
		w := newWorld(t)
		organiser, late, leaver, seats := w.player("Ada"), w.player("Bob"), w.player("Cat"), w.players(2)
		table := organiser.host(`{"kind":"`+kind+`","practice":true,"sitting_out":true`+team+`}`, seats[0], seats[1], leaver)
		game := organiser.startSeeded(table, "cards-0")
		leaver.leave(table)
		for _, c := range []caller{late, leaver} {
			c.join(table, `{"next_game":true`+team+`}`)
		}
		viewers := map[string]caller{"one who sits out": organiser, "a latecomer": late, "a leaver who is back": leaver, "a spectator": w.stranger()}
		live := map[string]*listener{}
		for who, c := range viewers {
			live[who] = c.listen(table + "/stream")
			live[who].expect("table", "game")
		}
		step(seats[0].get(game), seeded(1), seats...).has("status", `"playing"`)

		want, wantLive := w.stranger().watch(table, game), live["a spectator"].until("game")
		delete(viewers, "a spectator")
		for who, c := range viewers {
			for what, seen := range c.watch(table, game) {
				equal(t, what+" of "+kind+" to "+who, seen, want[what])
			}
			equal(t, "live "+kind+" to "+who, live[who].until("game"), wantLive)
			for _, line := range []string{"GET " + game + "/hint", "POST " + game + "/clock-calls", "DELETE " + game + "/clock-calls"} {
				c.refused("not_seated", line, "")
			}
		}
	}
}

func TestALeaguesMembersWatchAsSpectators(t *testing.T) {
	t.Parallel()
	for _, kind := range []string{"blackjack", "ninety_nine"} {
		w := newWorld(t)
		c, eve := w.society(`"kind":"`+kind+`","max_seats":2`, 4), w.player("Eve")
		at := c.round("")
		table, game, seats := at[0].table, at[0].begin(), at[0].players
		var hidden []string
		for seat, p := range seats {
			view := p.get(game)
			hidden = append(hidden, texts(view.list(fmt.Sprintf("[state.hands.%d.cards.#.card,state.teams.%[1]d.cards.1].@flatten", seat)))...)
		}
		atLeast(t, "hidden cards", len(hidden), 2)

		running := map[string]string{}
		for who, viewer := range map[string]caller{"the organizer": c.organizer, "a rival": at[1].players[0]} {
			seen := viewer.pry(table, game, true)
			for _, path := range []string{"", "/rounds", "/rounds/1", "/standings"} {
				seen += viewer.get(c.league + path).body
			}
			keeps(t, who, seen, hidden...)
			running[who] = viewer.get(game + "/events").body
			viewer.refused("not_seated", "GET "+game+"/hint", "")
			equal(t, "a seat for "+who, viewer.try("POST "+table+"/members", "").ok(), false)
		}
		fill := strings.NewReplacer("/v1/tables/{id}", table, "/v1/games/{id}", game, "/v1/leagues/{id}", c.league,
			"{member_id}", seats[0].get(game).text("seats.0.member_id"), "{number}", "1", "{id}", seats[0].id)
		for route := range document().operations {
			if line := fill.Replace(route); strings.HasPrefix(line, "GET /v1/") && !strings.Contains(line, "{") && line != "GET "+inboxStream {
				a := eve.try(line, "")
				keeps(t, "a non-member", strings.ReplaceAll(a.body, line[len("GET "):], ""), idOf(table).String(), idOf(game).String(), idOf(c.league).String(), "Friday")
			}
		}

		seats[0].resign(game)
		for who, seen := range running {
			limit := gjson.Get(seen, "items.#").Raw
			equal(t, kind+" to "+who, gjson.Get(seen, "items").Raw, seats[0].get(game+"/events?as_seat=spectator&limit="+limit).at("items").Raw)
		}
		c.organizer.exported(game)
	}
}

func TestARemovalFromALeagueEndsTheWatchingOfItsTables(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	c, eve := w.society(`"kind":"ninety_nine"`, 2), w.player("Eve").via(w.secondNode())
	m := c.round("")[0]
	seq := m.players[0].get(m.begin()).text("seq")
	eve.post(c.league+"/members", c.organizer.get(c.league).at("{invite_code}").Raw)
	waiting := eve.poll(m.table + "/events?wait=30&after=" + seq)
	byTicket := m.table + "/stream?ticket=" + eve.post(m.table+"/stream-tickets", "").text("ticket")
	streams := []*listener{eve.listen(m.table + "/stream"), w.stranger().listen(byTicket)}
	for _, live := range streams {
		live.expect("table", "game")
	}

	began := time.Now()
	c.organizer.delete(c.league + "/members/" + eve.id)
	(<-waiting).has("code", `"not_found"`)
	if waited := time.Since(began); waited > 20*time.Second {
		t.Errorf("the long poll went on for %v", waited)
	}
	for _, live := range streams {
		live.ends()
	}
	w.stranger().refused("not_found", "GET "+byTicket, "")
}

func TestACalledClockShowsNobodyAnothersHand(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob := w.player("Ada"), w.player("Bob")
	table := ada.host(`{"kind":"ninety_nine","practice":true}`, bob)
	game := ada.startSeeded(table, "count-0")
	hand := func(c caller, seat string) []string {
		cards := texts(c.get(game).list("state.hands." + seat + ".cards.#.card"))
		equal(t, "cards in hand", len(cards), 3)
		return cards
	}
	w.advance(2 * time.Minute)
	called := bob.post(game+"/clock-calls", "").has("@this", bob.get(game).body)
	keeps(t, "Bob", called.body, hand(ada, "0")...)
	keeps(t, "Bob", bob.pass(table, time.Minute).body+bob.pry(table, game, true), hand(ada, "0")...)
	returned := ada.do("DELETE "+game+"/clock-calls", "").has("@this", ada.get(game).body)
	keeps(t, "Ada", returned.body, hand(bob, "1")...)
}

func TestASeedIsShownOnlyWhenItsOwnGameEnds(t *testing.T) {
	t.Parallel()
	ada := newWorld(t).player("Ada")
	table := ada.host(`{"kind":"yahtzee"}`)
	var seen string
	for range 2 {
		game := ada.start(table)
		ada.post(game+"/rolls", "")
		seen += ada.pry(table, game, true)
		seed := ada.resign(game).text("fairness.server_seed")
		keeps(t, "Ada", seen, seed)
		seen = ada.get(game+"/export").body + ada.get(game+"/replay?as_seat=all").body
		if len(seed) != 64 || !strings.Contains(seen, seed) {
			t.Errorf("the export lacks the seed %q", seed)
		}
	}
}

func TestAFinishedGameCanBeSeenFromAnySeat(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob, eve := w.player("Ada"), w.player("Bob"), w.stranger()
	for _, kind := range kinds {
		table := ada.host(`{"kind":"`+kind+`"}`, bob)
		game := ada.start(table)
		early := bob.get(game + "/events")
		playOut(game, ada, bob)
		ada.start(table)
		w.restart()

		bob.get(game+"/events?limit="+early.text("items.#")).has("items", early.at("items").Raw).has("has_more", "true")
		for _, route := range []string{"", "/events", "/replay"} {
			equal(t, "as seat 1", eve.get(game+route+"?as_seat=1").body, bob.get(game+route).body)
			equal(t, "as a spectator", ada.get(game+route+"?as_seat=spectator").body, eve.get(game+route).body)
		}
		if open := eve.get(game + "/events?as_seat=all").body; strings.Contains(open, `"card":null`) || strings.Contains(open, `"choice":null`) {
			t.Errorf("as_seat=all hides something in %s", kind)
		}
		for _, step := range bob.get(game + "/replay?limit=40").list("items") {
			bob.get(game+"?at="+step.Get("event.seq").Raw).has("@this", step.Get("game").Raw).has("actions", "[]")
		}
	}
}

// twinDeals finds two seeds whose deals differ, but only in cards that seat 0 cannot see.
func twinDeals(t *testing.T, rules cards.Rules) [2]string {
	seeds := map[string]string{} // by what it sees
	for n := 0; ; n++ {
		seed := strconv.Itoa(n)
		g := gametest.Start(t, rules, gametest.Table{Seats: 2}, seed).Game()
		seen := gametest.JSON(t, g.State.View(cards.ViewerAt(g.Seats, 0)))
		if twin, ok := seeds[seen]; ok {
			return [2]string{twin, seed}
		}
		seeds[seen] = seed
	}
}

func TestAPastHintKnowsOnlyWhatItsSeatSaw(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob, eve := w.player("Ada"), w.player("Bob"), w.stranger()
	for _, rules := range games.Catalog().All() {
		if rules.Info().SharedDevice { // it has no secrets
			continue
		}
		kind := string(rules.Info().Kind)
		var hints, deals []string
		for _, seed := range twinDeals(t, rules) {
			game := ada.startSeeded(ada.host(`{"kind":"`+kind+`","practice":true}`, bob), seed)
			dealt := ada.get(game).number("seq")
			ada.resign(game)
			hint := eve.get(hintAt(game, dealt, 0)).has("moves.0.grade", `"best"`).body
			equal(t, kind+" to the rival, who knows more", bob.get(hintAt(game, dealt, 0)).body, hint)
			hints, deals = append(hints, hint), append(deals, eve.get(fmt.Sprint(game, "?as_seat=all&at=", dealt)).at("state").Raw)
		}
		equal(t, kind+" was dealt alike", deals[0] == deals[1], false)
		equal(t, "the hint in another deal of "+kind, hints[1], hints[0])
	}
}

func TestAPastHintIsOnlyForThoseWhoMayReplayItsGame(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob, eve := w.player("Ada"), w.player("Bob"), w.player("Eve")
	table := ada.host(`{"kind":"ninety_nine","visibility":"private"}`, bob)
	game := ada.start(table)
	dealt := ada.get(game).number("seq")
	ended := ada.resign(game).number("seq")
	hint := ada.get(hintAt(game, dealt, 0)).body

	nowhere := eve.refused("not_found", "GET "+hintAt("/v1/games/"+eve.id, dealt, 0), "").body
	for _, c := range []caller{eve, w.stranger()} {
		for _, address := range []string{hintAt(game, dealt, 0), hintAt(game, 1, 0), hintAt(game, dealt, 9)} {
			equal(t, "the refusal", c.try("GET "+address, "").body, nowhere)
		}
	}

	// A former member keeps their own game, and learns nothing of the next one through it.
	bob.leave(table)
	ada.join(table, `{"bot":{}}`)
	next := ada.get(ada.start(table)).number("seq")
	equal(t, "a former member's hint", bob.get(hintAt(game, dealt, 0)).body, hint)
	equal(t, "how far the log goes", strings.HasSuffix(bob.refused("malformed_request", "GET "+hintAt(game, next, 0), "").text("detail"), fmt.Sprintf(" to %d.", ended)), true)
	ada.refused("not_your_turn", "GET "+hintAt(game, next, 1), "")
}

func TestSeekingInvitingAndWaitingShowNobodyAHand(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob, cat := w.player("Ada"), w.player("Bob"), w.player("Cat")
	const duel = `"kind":"ninety_nine","max_seats":2`
	private, live := ada.host(`{"kind":"ninety_nine","visibility":"private"}`, bob), ada.followInbox()
	ada.seek(duel)
	found := bob.seek(duel)
	seen := found.body + ada.seek(duel).body + live.reaches("items.#.type", `["turn","start"]`).body
	games := []string{ada.latest(found.location()), ada.start(private)}
	seen += live.reaches("items.#.type", `["turn","turn"]`).body + ada.invite(private, cat).body + cat.listen(inboxStream).expect("inbox").body + cat.get(private).body
	seen += cat.waitedFor(private).body + ada.get(inbox).body + ada.get(myExport).body + cat.get("/v1/players/"+ada.id+"/games?opponent=me").body
	for _, game := range games {
		hands := texts(append(ada.get(game).list("state.hands.0.cards.#.card"), bob.get(game).list("state.hands.1.cards.#.card")...))
		equal(t, "cards in hand", len(hands), 6)
		keeps(t, "someone", seen, append(hands, ada.resign(game).text("fairness.server_seed"))...)
	}
}

func TestEventsKeepInviteesBlocksAndRatingsToThemselves(t *testing.T) {
	t.Parallel()
	ada, bob := rivals(t)
	w := ada.w
	cat, dan := w.player("Cat"), w.player("Dan")
	dan.block(ada)
	game := engage(ada, bob)
	table := "/v1/tables/" + ada.get(game).has("rated", "true").text("table_id")
	ada.invite(table, dan)
	cat.delete(ada.invite(table, cat).location())
	bob.resign(game)

	var stored string
	must(t, w.database().QueryRow(t.Context(), "SELECT string_agg(data::text, '') FROM events").Scan(&stored))
	secrets := []string{cat.id, dan.id, "muted", "rated", "engaged", "place"}
	for _, secret := range secrets {
		if !strings.Contains(stored, secret) {
			t.Errorf("the search does not find %s in the log", secret)
		}
	}
	for who, c := range map[string]caller{"the sender": ada, "a member": bob, "a stranger": w.stranger()} {
		seen := c.get(table+"/events").has(`items.#(type%"*invit*")#.type`, `["player_invited","player_invited","invitation_ended"]`).body
		seen += c.get(game+"/events?as_seat=all").body + c.get(game+"/replay?as_seat=all").at("items.#.event").Raw + c.exported(game).body
		for _, f := range c.listen(table + "/stream?after=0").until("table") {
			if f.name == "" {
				seen += f.body
			}
		}
		keeps(t, who, seen, secrets...)
	}
	keeps(t, "the sender", ada.get(table).has(invitees, `[["Ada","Dan"]]`).has("declined.#.player.name", `["Cat"]`).body, "muted")
	keeps(t, "a member", bob.get(table).body+bob.listen(table+"/stream").expect("table").body, cat.id, dan.id)
	keeps(t, "an outsider", cat.get(table).body+cat.listen(table+"/stream").expect("table").body+cat.get("/v1/invites/"+ada.get(table).text("invite_code")).body, dan.id)
}

// A push may be read on a locked screen, and its headers by its push service.
func TestAPushHoldsNoSecretOfAnyGame(t *testing.T) {
	t.Parallel()
	for _, kind := range kinds {
		var told [2][]string
		for deal, seed := range []string{"cards-0", "count-0"} {
			w, service := newWorldWithPushes(t)
			ada, bob := w.player("Ada"), w.player("Bob")
			browsers := []*browser{service.subscribe(ada), service.subscribe(bob)}
			table := ada.host(`{"kind":"` + kind + `","visibility":"private","practice":true,"move_seconds":86400}`)
			secrets := []string{seed, serverSeed(seed), ada.get(table).text("invite_code"), ada.token, bob.token, ada.id, bob.id}
			wait := func() {
				w.advance(time.Minute)
				for _, p := range append(browsers[0].take(), browsers[1].take()...) {
					id := idOf(table)
					keeps(t, "a browser", p.body, secrets...)
					keeps(t, "a push service", fmt.Sprint(p.header), append(secrets, id.String(), base64url.EncodeToString(id[:]), "Ada", "Bob")...)
					told[deal] = append(told[deal], strings.Replace(p.body, id.String(), "", 1))
				}
			}
			ada.invite(table, bob)
			wait()
			bob.join(table, "")
			wait()
			view, rng := ada.get(ada.startSeeded(table, seed)), seeded(deal)
			for ; view.text("status") == "playing"; view = step(view, rng, ada, bob) {
				wait()
			}
			ada.ready(table)
			wait()
			slices.Sort(told[deal])
			told[deal] = slices.Compact(told[deal])
		}
		// An invitation, a start, each player's turns and a rematch: their words depend on no card, die or vote.
		equal(t, "different pushes of "+kind, len(told[0]), 5)
		equal(t, "the pushes of another deal of "+kind, told[1], told[0])
	}
}

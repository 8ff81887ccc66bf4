package api_test

import (
	"fmt"
	"path"
	"slices"
	"testing"
)

const myProgress = "/v1/players/me/progress?kind=yahtzee"

func TestProgressTellsSkillFromLuck(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob := w.player("Ada"), w.player("Bob")
	ada.get(myProgress).has("@this", `{"kind":"yahtzee","games":[],"means":null,"mistakes":[]}`)

	open := bob.start(bob.host(`{"kind":"yahtzee","visibility":"public"}`, ada))
	playOut(open, bob, ada)
	closed := ada.startSeeded(ada.host(`{"kind":"yahtzee","visibility":"private","practice":true,"options":{"rules":"basic"}}`), "mistakes")
	playOut(closed, ada)
	ada.resign(ada.start(ada.host(`{"kind":"yahtzee","visibility":"public"}`)))
	shared := ada.host(`{"kind":"yahtzee","visibility":"public","sitting_out":true}`)
	ada.post(shared+"/members", `{"local_name":"Gran"}`)
	playOut(ada.start(shared), ada)

	progress := ada.get(myProgress).has("games.#.game_id", ids(closed, open))
	const figures = "{seat,total,par,luck,cost}"
	first, second := ada.get(closed+"/analysis").at("seats.0"), ada.get(open+"/analysis").at("seats.1")
	progress.has("games.#."+figures, "["+first.Get(figures).Raw+","+second.Get(figures).Raw+"]")
	for _, figure := range []string{"total", "par", "luck", "cost"} {
		near(t, "the mean "+figure, progress.at("means."+figure).Num, (first.Get(figure).Num+second.Get(figure).Num)/2)
	}
	costs := map[string]float64{}
	for game, seat := range map[string]string{closed: "0", open: "1"} {
		for _, d := range ada.get(game + "/analysis").list("decisions.#(seat==" + seat + ")#|#(cost>0)#") {
			costs[d.Get("reason.code").Str] += d.Get("cost").Num
		}
	}
	delete(costs, "played_to_win")
	var listed []float64
	for _, mistake := range progress.list("mistakes") {
		near(t, mistake.Raw, mistake.Get("cost").Num, costs[mistake.Get("code").Str])
		listed = append(listed, -mistake.Get("cost").Num)
	}
	equal(t, "the kinds listed", len(listed), len(costs))
	equal(t, "the dearest is first", slices.IsSorted(listed), true)
	equal(t, "the seeded game has several kinds", len(listed) > 2, true)

	for _, other := range []caller{bob, w.stranger()} {
		other.get("/v1/players/"+ada.id+"/progress?kind=yahtzee").has("games.#.game_id", ids(open)).has("means.total", second.Get("total").Raw)
	}
	for _, query := range []string{"", "?kind=blackjack", "?kind=chess"} {
		ada.refused("malformed_request", "GET /v1/players/me/progress"+query, "")
	}
}

func TestProgressCoversTheLatestFifty(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.player("Ada")
	table := ada.host(`{"kind":"yahtzee"}`)
	var games []string
	for range 51 {
		games = append(games, ada.start(table))
		fillBoxes(games[len(games)-1], 13, ada)
	}
	first := ada.get(myProgress).has("games.#", "50")
	equal(t, "the ends", []string{first.text("games.0.game_id"), first.text("games.49.game_id")}, []string{path.Base(games[50]), path.Base(games[1])})
}

func TestProgressReadsAllOfALongGame(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.player("Ada")
	game := ada.start(ada.host(`{"kind":"yahtzee"}`))
	for range 6 {
		category := ada.post(game+"/rolls", "").at(`{"category":state.scorable.@keys.0}`).Raw
		for i := range 90 {
			ada.do("PUT "+game+"/frozen-dice", fmt.Sprintf(`{"positions":[%d]}`, i%2))
		}
		ada.post(game+"/scores", category)
	}
	atLeast(t, "events", fillBoxes(game, 7, ada).number("seq"), 550)
	const figures = "{total,par,luck,cost}"
	seat := ada.get(game + "/analysis").at("seats.0")
	ada.get(myProgress).has("games.0."+figures, seat.Get(figures).Raw).has("mistakes", seat.Get("mistakes").Raw)

	_, err := w.database().Exec(t.Context(), `DELETE FROM events WHERE seq > 520`) // as a failover might
	must(t, err)
	ada.refused("unavailable", "GET "+myProgress, "")
}

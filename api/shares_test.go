package api_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/netip"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/uuid"

	"parlor/internal/dev/nodetest"
	"parlor/internal/node"
	"parlor/internal/platform/refusal"
	"parlor/internal/platform/share"
)

const home = "192.0.2.1"

// newSharedWorld has the default limits, and believes X-Forwarded-For.
func newSharedWorld(t *testing.T) *world {
	return newWorld(t, rateLimit(100), func(c *node.Config) { c.TrustedProxies = []string{"127.0.0.1"} })
}

func (c caller) from(address string) caller { return c.with("X-Forwarded-For", address) }

// job is on the account of the caller, at home.
func (c caller) job() context.Context {
	player, _ := uuid.Parse(c.id)
	return c.w.node.Shares.Begin(c.w.t.Context(), share.Client{Player: player, Address: netip.MustParseAddr(home)}, share.Terms{})
}

// holdSlots takes all of the caller's slots, until they are released.
func (c caller) holdSlots() (release func()) {
	var held []context.Context
	for job := c.job(); share.TryAdmit(job) == nil; job = c.job() {
		held = append(held, job)
	}
	return func() {
		for _, job := range held {
			share.Rest(job)
		}
	}
}

// chargedFor is how many bytes the caller is charged as sent while something happens. It needs a debt that outlasts that.
func (c caller) chargedFor(happen func()) int {
	const perSecond, probe = 4e6, 1e9
	owed := func() time.Duration {
		share.Charge(c.job(), share.Sent, probe)
		defer share.Charge(c.job(), share.Sent, -probe)
		refused, _ := errors.AsType[*refusal.Error](share.Admit(c.job(), share.Sent))
		return refused.RetryAfter
	}
	began := time.Now()
	before := owed()
	happen()
	return int((owed() - before + time.Since(began)).Seconds() * perSecond)
}

func botTable(kind string, bots int, bot, more string) string {
	return fmt.Sprintf(`{"kind":%q,"bot_delay_ms":0,"bots":[%s]%s}`, kind, strings.Repeat(","+bot, bots)[1:], more)
}

// longGame is a finished game of Yahtzee with over 600 events.
func (c caller) longGame() (table, game string) {
	table = c.host(`{"kind":"yahtzee","visibility":"public"}`)
	game = c.start(table)
	for _, box := range []string{"ones", "twos", "threes", "fours", "fives", "sixes"} {
		c.post(game+"/rolls", "")
		for n := range 99 {
			c.fetch("PUT "+game+"/frozen-dice", fmt.Sprintf(`{"positions":[%d]}`, n%5))
		}
		c.post(game+"/scores", `{"category":"`+box+`"}`)
	}
	c.resign(game).has("seq", "611")
	return table, game
}

func TestPastAShareOnlyWhatUsesItIsRefused(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob := w.player("Ada").from(home), w.player("Bob").from("192.0.2.2")
	table, game := ada.longGame()
	running := ada.start(ada.host(botTable("ninety_nine", 7, `{"level":"hard"}`, `,"practice":true`)))
	solo, seq := ada.start(ada.host(`{"kind":"yahtzee"}`)), ada.get(running).at("seq").Raw
	w.config.RateLimit, w.config.TrustedProxies = 100, []string{"127.0.0.1"}
	w.restart()
	ada.get(table)

	share.Charge(ada.job(), share.Work, int(time.Hour))
	for _, path := range []string{
		game + "/replay?limit=1", game + "?at=400", game + "/export", game + "/analysis", game + "/hint?at=4",
		game + "/events", table + "/events", table + "/games",
		"/v1/players/" + ada.id + "/games", "/v1/players/" + ada.id + "/progress?kind=yahtzee", "/v1/tables",
	} {
		if refused := ada.refused("rate_limited", "GET "+path, ""); refused.header.Get("Content-Disposition") != "" {
			t.Errorf("%s would be saved as a file", path)
		}
		bob.get(path)
	}
	ada.refused("rate_limited", "GET "+running+"/hint", "")
	ada.refused("rate_limited", "POST "+running+"/resignations", "")
	ada.get(running).has("seq", seq)
	ada.post(solo+"/rolls", "")
	ada.get(solo + "/events")

	share.Charge(ada.job(), share.Stored, 1e9)
	ada.refused("rate_limited", "POST "+solo+"/rolls", "")
	ada.refused("rate_limited", "PATCH /v1/players/me", `{"name":"Eve"}`)
	ada.keyed("ticket").refused("rate_limited", "POST "+table+"/stream-tickets", "")
	ada.delete("/v1/players/me")
}

func TestEachShareRunsOutForWhoeverUsesIt(t *testing.T) {
	t.Parallel()
	rematch := func(table string) func(c caller) answer {
		return func(c caller) answer {
			last := c.fetch("POST /v1/tables", table)
			for _, next := range []string{"/games", "/resignations"} {
				if last.ok() {
					last = c.fetch("POST "+last.location()+next, "")
				}
			}
			return last
		}
	}
	for cause, use := range map[string]func(c caller) answer{
		"work":   rematch(botTable("ninety_nine", 5, `{"level":"hard"}`, "")),
		"stored": rematch(botTable("blackjack", 99, `{}`, "")),
	} {
		t.Run(cause, func(t *testing.T) {
			t.Parallel()
			w := newSharedWorld(t)
			ada, neighbour := w.player("Ada").from(home), w.player("Bob").from(home)
			if cause == "work" {
				share.Charge(ada.job(), share.Work, int(7400*time.Millisecond)) // to save time
			}
			nodetest.Await(t, "a refusal", func() bool { return strings.Contains(use(ada).text("detail"), cause) })
			neighbour.resign(neighbour.start(neighbour.host(botTable("ninety_nine", 2, `{}`, ""))))
		})
	}
}

func TestPastTheShareOfBytesReadsAreRefusedAndStreamsSlowed(t *testing.T) {
	t.Parallel()
	w := newSharedWorld(t)
	ada := w.player("Ada").from(home)
	table := ada.host(botTable("blackjack", 99, `{}`, ""))
	game, live := ada.start(table), w.stranger().from(home).listen(table+"/stream?steps=true&ticket="+ada.post(table+"/stream-tickets", "").text("ticket"))
	live.expect("table", "game")

	share.Charge(ada.job(), share.Sent, 55_000_000)
	sent := 0
	charged := ada.chargedFor(func() {
		seq := ada.put(game+"/vote", `{"choice":"stand","prompt":1}`).number("seq")
		for f, open := (frame{}), true; open && (f.name != "game" || f.number("seq") < seq); sent += len(f.body) {
			f, open = live.next()
		}
	})
	if charged < sent {
		t.Errorf("a stream of %d bytes was charged %d", sent, charged)
	}

	bob := w.player("Bob").from(home)
	share.Charge(bob.job(), share.Sent, 100_000_000)
	if charged := bob.chargedFor(func() { sent = len(bob.get(game + "/replay").body) }); charged < sent {
		t.Errorf("an answer of %d bytes was charged %d", sent, charged)
	}

	// Past the share, a write is still answered, and a stream has only its heartbeats.
	own := ada.host(`{"kind":"yahtzee"}`)
	slowed := ada.listen(own + "/stream")
	slowed.expect("table")
	share.Charge(ada.job(), share.Sent, 1e10)
	ada.refused("rate_limited", "GET "+table, "")
	ada.start(own)
	if line, err := slowed.read('\n'); line != ":\n" {
		t.Errorf("the stream went on with %q: %v", line, err)
	}
}

func TestAReplayReadsOnlyWhatItShowsAndAnAnalysisOnlyOnce(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.player("Ada")
	table, game := ada.longGame()
	nodetest.Verify(t, []byte(ada.get(game+"/export").body))
	whole, analysis := ada.get(game+"/replay?limit=1000").has("has_more", "false"), ada.get(game+"/analysis").body
	ada.start(table)

	_, err := w.database().Exec(t.Context(), `UPDATE events SET type = 'unreadable' WHERE seq = 300`)
	must(t, err)
	ada.get(game+"/replay?limit=1").has("items", "["+whole.at("items.0").Raw+"]").has("has_more", "true")
	ada.get(game+"/replay?after=550&limit=1").has("items", "["+whole.at("items.#(event.seq==551)").Raw+"]")
	ada.get(game+"/replay?after="+whole.at("items.@reverse.0.event.seq").Raw).has("items", "[]").has("has_more", "false")
	equal(t, "the analysis", ada.get(game+"/analysis").body, analysis)
}

func TestAPageOfLargeTablesOrGamesEndsBy256KB(t *testing.T) {
	t.Parallel()
	ada := newWorld(t).player("Ada")
	const tables = 30
	for range tables {
		ada.start(ada.host(botTable("blackjack", 99, `{"name":"`+strings.Repeat("<", 30)+`"}`, `,"visibility":"public"`)))
	}
	for _, list := range []string{"/v1/tables?", "/v1/tables?mine=true&", "/v1/players/me/games?"} {
		seen := map[string]int{}
		for cursor, pages := "", 0; pages == 0 || cursor != ""; pages++ {
			page := ada.fetch("GET "+list+"limit=200&cursor="+cursor, "")
			if cursor = page.text("next_cursor"); len(page.body) > 256_000 || (cursor != "" && len(page.body) < 128_000) {
				t.Fatalf("%s has a page of %d bytes", list, len(page.body))
			}
			for _, id := range page.list("items.#.id") {
				seen[id.Str]++
				equal(t, "times listed", seen[id.Str], 1)
			}
		}
		equal(t, list, len(seen), tables)
	}
}

func TestOneAddressFillsNeitherTheLineForPasswordsNorTheNode(t *testing.T) {
	t.Parallel()
	w := newSharedWorld(t)
	w.player("Ada").login("ada")
	release := w.stranger().holdSlots()
	var storms sync.WaitGroup
	storm := func(times int, text string, send func(n int) answer) {
		refused := make(chan answer, times)
		for n := range times {
			storms.Go(func() { refused <- send(n) })
		}
		if first := <-refused; first.code() != "rate_limited" || !strings.Contains(first.text("detail"), text) {
			t.Errorf("%v, want a refusal that says %q", first, text)
		}
		w.stranger().from("192.0.2.2").post("/v1/tokens", credentials("ada", password))
	}
	guesser := w.stranger().from(home)
	storm(140, "is waiting", func(n int) answer {
		return guesser.fetch("POST /v1/tokens", credentials(fmt.Sprint("nobody", n), password))
	})
	storm(1000, "at once", func(int) answer { return guesser.fetch("GET /v1/tables", "") })
	release()
	storms.Wait()
}

func TestACallerWhoHangsUpIsNotCountedAsAnOverload(t *testing.T) {
	t.Parallel()
	w := newSharedWorld(t)
	defer w.stranger().holdSlots()()
	nodetest.Await(t, "the log to say so", func() bool {
		ctx, hangUp := context.WithTimeout(t.Context(), 100*time.Millisecond)
		defer hangUp()
		if response, err := w.http.Do(w.stranger().from(home).request("GET /v1/tables", "").WithContext(ctx)); err == nil {
			response.Body.Close()
		}
		return strings.Contains(w.log.String(), `"route":"GET /v1/tables","status":499`)
	})
}

func TestOnlyAFirstLoginCountsAPlayersHistory(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.player("Ada")
	ada.resign(ada.start(ada.host(botTable("yahtzee", 1, `{}`, ""))))
	stats := ada.login("ada").get("/v1/players/me/stats").has("items.0.losses", "1").body
	_, err := w.database().Exec(t.Context(), `DELETE FROM history`)
	must(t, err)
	equal(t, "stats", ada.login("lovelace").get("/v1/players/me/stats").body, stats)
}

func TestMembersFollowTheirGameWhateverTheirAddressHasBeenSent(t *testing.T) {
	t.Parallel()
	w := newSharedWorld(t)
	ada := w.player("Ada").from(home)
	table := ada.host(`{"kind":"yahtzee"}`)
	game, live := ada.start(table), ada.listen(table+"/stream?steps=true")
	live.expect("table", "game")
	share.Charge(w.stranger().job(), share.Sent, 1e12)
	ada.post(game+"/rolls", "")
	live.expect("dice_rolled", "game")
}

func TestUnreadAnswersHoldUpNothingButMoreOfThem(t *testing.T) {
	t.Parallel()
	w := newSharedWorld(t)
	ada, stranger := w.player("Ada").login("ada"), w.stranger().from(home)
	game := ada.start(ada.host(botTable("blackjack", 99, `{}`, "")))
	ada.resign(game) // for a replay of over 2 MB, which is more than a connection's buffers take
	nodetest.Await(t, "a refusal", func() bool {
		response, err := w.http.Do(stranger.request("GET "+game+"/replay", ""))
		must(t, err)
		t.Cleanup(func() { response.Body.Close() })
		if response.StatusCode == http.StatusOK {
			return false
		}
		problem, _ := io.ReadAll(response.Body)
		return strings.Contains(string(problem), "Read those first")
	})
	stranger.post("/v1/tokens", credentials("ada", password))
	stranger.get(game + "/replay?limit=1")
}

func TestAnExportThatFailsHalfWayBreaksItsConnection(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.player("Ada")
	table, game := ada.longGame()
	ada.start(table)
	_, err := w.database().Exec(t.Context(), `UPDATE events SET type = 'unreadable' WHERE seq = 600`)
	must(t, err)
	response, err := w.http.Do(ada.request("GET "+game+"/export", ""))
	must(t, err)
	defer response.Body.Close()
	if _, err := io.ReadAll(response.Body); response.StatusCode != http.StatusOK || !errors.Is(err, io.ErrUnexpectedEOF) {
		t.Errorf("status %d, %v", response.StatusCode, err)
	}
	w.stop()
	w.log = logBook{} // which holds the fault
}

package api_test

import (
	"path"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"parlor/internal/admin"
	"parlor/internal/dev/nodetest"
	"parlor/internal/dev/pgtest"
)

const month = 30 * 24 * time.Hour

func (w *world) prune(idle time.Duration, dryRun bool) (pruned admin.Pruned) {
	w.t.Helper()
	w.operate(func(a *admin.Admin) (err error) {
		pruned, err = a.Prune(w.t.Context(), idle, dryRun, func(admin.Pruned) {})
		return err
	})
	return pruned
}

// everyRow lists all that Parlor stores, but for what only guards against races, and expires by itself.
func (w *world) everyRow() []string {
	return slices.DeleteFunc(pgtest.Contents(w.t, w.config.DatabaseURL), func(row string) bool {
		return strings.HasPrefix(row, "creation_keys ") || strings.HasPrefix(row, "seek_numbers ")
	})
}

func TestPruningTakesOnlyWhatWasNeverPlayed(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	database := nodetest.Connect(t, w.config.DatabaseURL)

	// All of these stay.
	played, watcher, founder, banned := w.player("Played"), w.player("Watcher"), w.player("Founder"), w.player("Banned")
	table := founder.host(`{"kind":"yahtzee","name":"Founded","bot_delay_ms":0,"bots":[{}]}`, played)
	founder.leave(table)
	game := played.start(table)
	played.resign(game)
	watcher.join(table, `{"sitting_out":true}`)
	w.player("Login").login("login")
	w.app("chat").player("Ada")
	banned.ban()
	late, invited, seeker := w.player("Late"), w.player("Invited"), w.player("Seeker")
	w.advance(month)
	seeker.leave(seeker.seeksAlone(`"kind":"yahtzee","max_seats":2`))
	late.invite(late.host(`{"kind":"yahtzee"}`), invited)
	fresh := w.player("Fresh")
	database.Exec(`UPDATE players SET created_at = $2 WHERE id = $1`, fresh.id, w.config.Now())
	kept, exported := w.everyRow(), played.get(game+"/export").body

	w.advance(-month)
	idle, erased, host, guest := w.player("Idle"), w.player("Erased"), w.player("Host"), w.player("Guest")
	erased.delete("/v1/players/me")
	idle.block(played)
	empty, closed := host.keyed("k").host(`{"kind":"blackjack","name":"Empty","visibility":"public","bots":[{}]}`, guest), host.host(`{"kind":"yahtzee"}`)
	host.delete(closed)
	host.invite(empty, played)
	guest.seeksAlone(`"kind":"blackjack","max_seats":2`)
	w.stop() // or its clock would end the invitation and the seek
	w.advance(month)

	before := w.everyRow()
	equal(t, "a longer wait", w.prune(10*365*24*time.Hour, true), admin.Pruned{DryRun: true, Guests: 1})
	equal(t, "the dry run", w.prune(month/2, true), admin.Pruned{DryRun: true, Guests: 4, Tables: 3})
	nodetest.SameRows(t, "after the dry run", w.everyRow(), before)
	equal(t, "the prune", w.prune(month/2, false), admin.Pruned{Guests: 4, Tables: 3})
	nodetest.SameRows(t, "after the prune", w.everyRow(), kept)
	equal(t, "the next prune", w.prune(month/2, false), admin.Pruned{})
	w.serve()
	equal(t, "the export", played.get(game+"/export").body, exported)
}

func TestARunningNodeForgetsWhatIsPruned(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, guest := w.player("Ada").login("ada"), w.player("Guest")
	table := guest.host(`{"kind":"yahtzee","visibility":"public"}`)
	live := ada.listen(table + "/stream")
	w.advance(month)
	equal(t, "the prune", w.prune(month/2, false), admin.Pruned{Guests: 1, Tables: 1})
	live.drains()
	guest.awaitSignOut()
	ada.refused("not_found", "POST "+table+"/members", "")
	ada.get("/v1/tables").has("items", "[]")
}

// postDuringPrune holds a prune up once it has deleted a table's log, and expects a request that arrives meanwhile to find no table.
func postDuringPrune(t *testing.T, route, body string) nodetest.Session {
	t.Helper()
	w := newWorld(t)
	ada, database := w.player("Ada").login("ada"), nodetest.Connect(t, w.config.DatabaseURL)
	table := ada.host(`{"kind":"yahtzee"}`)
	w.advance(month)

	database.Exec(`BEGIN; SELECT FROM memberships WHERE table_id = $1 FOR UPDATE`, path.Base(table))
	var all sync.WaitGroup
	all.Go(func() {
		pruned, err := w.node.Admin.Prune(t.Context(), time.Hour, false, func(admin.Pruned) {})
		if err != nil || pruned.Tables != 1 {
			t.Errorf("pruned %+v: %v", pruned, err)
		}
	})
	w.awaitLockWaits(1)
	all.Go(func() { ada.refused("not_found", "POST "+table+route, body) })
	w.awaitLockWaits(2)
	database.Exec(`COMMIT`)
	all.Wait()
	return database
}

func TestATableThatIsPrunedAsItsGameStartsIsWholeOrGone(t *testing.T) {
	t.Parallel()
	database := postDuringPrune(t, "/games", "")
	equal(t, "what is left", len(database.Column(`SELECT table_id FROM events UNION SELECT id FROM tables UNION SELECT table_id FROM games`)), 0)
}

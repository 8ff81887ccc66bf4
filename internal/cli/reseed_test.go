//go:build unix

package cli_test

import (
	"context"
	"path/filepath"
	"regexp"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"parlor/internal/dev/nodetest"
	"parlor/internal/dev/pgtest"
)

// club has a rated game under way, a private one, a table between games and a closed table.
type club struct {
	operator
	ada, bo        nodetest.Client
	rated, private nodetest.Game
	idle, closed   string
}

func newClub(t *testing.T) (c club, stop func()) {
	c.operator = newOperator(t)
	node, stop := serve(t, "--database-url="+c.url)
	c.ada, _ = regular(t, node, "Ada", "ada")
	c.bo, _ = regular(t, node, "Bo", "bo")
	c.rated = c.ada.Begin(t, `{"kind":"ninety_nine","visibility":"public","move_seconds":86400}`, c.bo) // a first card could end it
	c.private = c.ada.Begin(t, `{"kind":"yahtzee","visibility":"private"}`)
	c.idle, c.closed = host(t, c.ada, `{"kind":"yahtzee","visibility":"public"}`), host(t, c.ada, `{"kind":"yahtzee"}`)
	c.ada.Must(t, nodetest.Request{Route: "DELETE /v1/tables/" + c.closed})
	return c, stop
}

func (c club) read(path string) gjson.Result {
	c.t.Helper()
	return gjson.ParseBytes(c.ada.Must(c.t, nodetest.Get(path)).Body)
}

func (c club) commitments() (all []string) {
	for _, id := range []string{c.rated.TableID, c.private.TableID, c.idle} {
		all = append(all, c.read("/v1/tables/"+id).Get("next_commitment").Str)
	}
	return all
}

// restored is the club as a restore into another database leaves it.
func (c club) restored(file, says string, flags ...string) club {
	c.url = pgtest.NewDatabase(c.t)
	run(c.t, "", 0, says, append([]string{"restore", file, "--database-url=" + c.url}, flags...)...)
	node, _ := serve(c.t, "--database-url="+c.url)
	c.ada, c.bo = c.ada.At(node), c.bo.At(node)
	return c
}

const (
	counting     = "[ranked,rated,unranked_reason,seats.0.counts.stats,seats.0.counts.reason]"
	saysReseeded = "Reseeded: tables 3. Running games, which go on unranked and unrated: 2."
)

func (c club) expectReseeded(before []string) {
	t := c.t
	now := c.commitments()
	for i := range now {
		if now[i] == before[i] || now[i] == now[(i+1)%len(now)] {
			t.Errorf("the commitments were %q, and are %q", before, now)
		}
	}
	c.expect(c.read("/v1/tables/"+c.idle+"/events").Get("items.@reverse.0.[type,data]"), `["table_reseeded",{"next_commitment":"`+now[2]+`"}]`)
	c.expect(c.read("/v1/tables/"+c.closed+"/events").Get("items.@reverse.0.type"), `"table_closed"`)
	c.expect(c.read(c.rated.Path()).Get(counting), `[false,false,"restored",false,"restored"]`)
	c.expect(c.read(c.private.Path()).Get(counting), `[false,false,"private",false,"restored"]`)
	c.expect(c.read("/v1/players/me/games").Get("items.#.unranked_reason"), `["private","restored"]`)

	answer := c.bo.Must(t, nodetest.Post(c.rated.Path()+"/resignations", ""))
	c.expect(gjson.GetBytes(answer.Body, counting), `[false,false,"restored",false,"restored"]`)
	c.ada.Export(t, c.rated.ID)
	db := nodetest.Connect(t, c.url)
	nodetest.SameRows(t, "careers", db.Column(`SELECT kind FROM stats UNION ALL SELECT kind FROM standings UNION ALL SELECT kind FROM ratings`), nil)

	next := c.ada.Must(t, nodetest.Post("/v1/tables/"+c.idle+"/games", ""))
	c.expect(gjson.GetBytes(next.Body, "[ranked,fairness.commitment]"), `[true,"`+now[2]+`"]`)
	stored := db.Derived()
	run(t, "", 0, "Rebuilt", "rebuild", "--database-url="+c.url)
	nodetest.SameRows(t, "after a rebuild", db.Derived(), stored)
}

func TestARestoreReseedsUnlessItIsAsIs(t *testing.T) {
	t.Parallel()
	c, stop := newClub(t)
	before, file, began := c.commitments(), filepath.Join(t.TempDir(), "parlor.backup"), time.Now().Truncate(time.Second)
	run(t, "", 0, "Backed up", "backup", file, "--database-url="+c.url)
	ended := time.Now()
	stop()
	c.restored(file, saysReseeded).expectReseeded(before)

	moved := c.restored(file, "players who were erased or banned are back", "--as-is")
	nodetest.SameRows(t, "commitments", moved.commitments(), before)
	c.expect(moved.read(c.rated.Path()).Get(counting), `[true,true,null,true,null]`)

	said := run(t, "", 0, "", "restore", file, "--database-url="+pgtest.NewDatabase(t))
	if taken, err := time.Parse(time.RFC3339, regexp.MustCompile(`\d{4}-\S+Z`).FindString(said)); err != nil || taken.Before(began) || taken.After(ended) {
		t.Errorf("a backup of %v was restored with %q", began, said)
	}
	run(t, "", 0, "Its last event is of 2026-12-25T03:47:30Z.", "restore", firstBackup, "--database-url="+pgtest.NewDatabase(t))
}

func TestReseedingBesideANode(t *testing.T) {
	t.Parallel()
	c, _ := newClub(t)
	before, db := c.commitments(), nodetest.Connect(t, c.url)
	ctx, cancel := context.WithTimeout(t.Context(), nodetest.Patience)
	defer cancel()
	stream, err := c.ada.Stream(ctx, c.rated.TableID, c.rated.Seq)
	nodetest.Check(t, err)
	defer stream.Close()
	offered := db.Column(`SELECT joinable_until FROM tables ORDER BY id`)
	time.Sleep(time.Second) // which makes the tables with no game idle

	c.run(0, saysReseeded, "reseed")
	nodetest.SameRows(t, "how long tables are offered", db.Column(`SELECT joinable_until FROM tables ORDER BY id`), offered)
	if seq, err := stream.Next(); seq != c.rated.Seq+1 {
		t.Errorf("the stream sent event %d (%v) after %d", seq, err, c.rated.Seq)
	}
	frame, err := stream.NextGame()
	nodetest.Check(t, err)
	c.expect(gjson.Get(frame, counting), `[false,false,"restored",false,"restored"]`)
	c.expect(c.json("prune", "--idle=1s", "--dry-run").Get("tables"), "2")
	c.expectReseeded(before)
	c.expect(c.json("log").Get(`#(command="reseed").note`), `"`+saysReseeded+`"`)
}

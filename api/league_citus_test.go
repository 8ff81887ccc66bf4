//go:build citus

package api_test

import (
	"testing"

	"parlor/internal/dev/nodetest"
)

// A league is on the coordinator, and its retry keys are on a worker, which shows each commit a little later.
func TestARetryWaitsForTheRestOfItsRoundsCommit(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	c, database := w.society(duels, 2), nodetest.Connect(t, w.config.DatabaseURL)
	olga := c.organizer.keyed("k")
	first := olga.post(c.league+"/rounds", "")
	database.Exec(`CREATE TEMPORARY TABLE late AS SELECT * FROM retry_keys; DELETE FROM retry_keys`)
	database.Exec(`BEGIN; INSERT INTO retry_keys SELECT * FROM late`)

	again := make(chan answer)
	go func() { again <- olga.insist("POST "+c.league+"/rounds", "") }()
	w.awaitLockWaits(1)
	database.Exec(`COMMIT`)
	equal(t, "the retry", (<-again).body, first.body)
	c.organizer.keyed("other").refused("round_in_progress", "POST "+c.league+"/rounds", "")
	equal(t, "the keys", len(database.Column(`SELECT key FROM retry_keys`)), 1)
}

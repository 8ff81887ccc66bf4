package admin_test

import (
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"parlor/internal/dev/nodetest"
	"parlor/internal/dev/pgtest"
	"parlor/internal/engine"
	"parlor/internal/games/yahtzee"
	"parlor/internal/node"
	"parlor/internal/table"
)

// The tests of packages api and node cover rebuilding.

func TestMain(m *testing.M) { pgtest.Main(m) }

func TestARetryKeyLastsADayAndThenGoes(t *testing.T) {
	cfg := node.Config{DatabaseURL: pgtest.NewDatabase(t)}
	synctest.Test(t, func(t *testing.T) {
		n := nodetest.Open(t, cfg)
		nodetest.Background(t, n.Admin.Run)
		s := nodetest.StartSolo(t, n.Engine, table.Plan{})
		key := engine.NewRetryKey(s.HostID, "once", nil)
		_, err := s.Try(n.Engine, key, yahtzee.Roll{})
		nodetest.Check(t, err)

		time.Sleep(24*time.Hour + time.Minute)
		_, err = n.Store.Receipt(t.Context(), s.ID, key)
		nodetest.Check(t, err)
		time.Sleep(2 * time.Hour)
		if _, err := n.Store.Receipt(t.Context(), s.ID, key); !errors.Is(err, engine.ErrNoReceipt) {
			t.Errorf("after 26 hours: %v", err)
		}
	})
}

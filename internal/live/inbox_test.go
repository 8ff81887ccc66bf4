package live_test

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/uuid"

	"parlor/internal/dev/nodetest"
	"parlor/internal/engine"
	"parlor/internal/games/yahtzee"
	"parlor/internal/live"
	"parlor/internal/table"
)

// openInbox opens an inbox that has been read.
func (r rig) openInbox(t *testing.T, player uuid.UUID) *live.Inbox {
	in := r.feeds.WatchInbox(player)
	t.Cleanup(in.Close)
	for len(in.News) > 0 {
		<-in.News
		_, _, err := in.Read(t.Context())
		nodetest.Check(t, err)
	}
	return in
}

// awaitInbox waits for news, and reads the game's table from the inbox.
func (r rig) awaitInbox(t *testing.T, in *live.Inbox, within time.Duration) *table.Table {
	t.Helper()
	began := time.Now()
	select {
	case <-in.News:
	case <-time.After(time.Minute):
	}
	_, tables, err := in.Read(t.Context())
	if time.Since(began) != within || err != nil || tables[r.ID] == nil {
		t.Fatalf("after %v, want %v: %v, %v", time.Since(began), within, tables, err)
	}
	return tables[r.ID]
}

func TestAMoveReachesAnInboxWithNoQuery(t *testing.T) {
	inRig(t, func(t *testing.T, r rig) {
		in := r.openInbox(t, r.HostID)
		r.store.lists = 0
		if rolled := r.Play(r.here, yahtzee.Roll{}); r.awaitInbox(t, in, 0) != rolled || r.store.lists+r.store.reads != 0 {
			t.Errorf("the inbox is behind, or took %d queries", r.store.lists+r.store.reads)
		}
	})
}

func TestIdleInboxesShareOnePoll(t *testing.T) {
	inRig(t, func(t *testing.T, r rig) {
		inboxes := []*live.Inbox{r.openInbox(t, r.HostID)}
		for range 20 {
			inboxes = append(inboxes, r.openInbox(t, uuid.New()))
		}
		r.store.lists = 0
		nodetest.Background(t, r.feeds.Run)
		time.Sleep(10 * time.Second)
		synctest.Wait()
		for _, in := range inboxes {
			if len(in.News) > 0 || r.store.lists != 5 {
				t.Fatalf("%d wake-ups, after %d queries", len(in.News), r.store.lists)
			}
		}
	})
}

func TestAnInvitationWhoseNewsWasLostIsFoundByThePoll(t *testing.T) {
	inRig(t, func(t *testing.T, r rig) {
		guest := uuid.New()
		in := r.openInbox(t, guest)
		nodetest.Background(t, r.feeds.Run)
		_, err := r.there.Do(t.Context(), r.ID, engine.RetryKey{}, table.Invite(r.HostID, guest, false, nil))
		nodetest.Check(t, err)
		if !r.awaitInbox(t, in, 2*time.Second).Invites(guest) {
			t.Error("the inbox has the table as it was before")
		}
	})
}

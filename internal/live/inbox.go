package live

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/google/uuid"

	"parlor/internal/engine"
	"parlor/internal/platform/wake"
	"parlor/internal/table"
)

// playersPerPoll keeps a poll's answer short even if each has many games.
const playersPerPoll = 200

// Inbox follows all the tables that concern one player, for one reader. It watches each as a Feed
// does, so a move stores nothing for it, and it asks the database only when there is a new one.
type Inbox struct {
	// News receives when the inbox may have changed.
	News wake.Signal

	feeds   *Feeds
	player  uuid.UUID
	list    *entries
	tables  map[uuid.UUID]subscription
	unwatch func()
}

type subscription struct {
	*watched
	cancel func()
}

// entries is what a player's inboxes share.
type entries struct {
	stale   atomic.Bool
	reading sync.Mutex // so that an earlier reading cannot replace a later one
	known   atomic.Pointer[[]table.InboxEntry]
}

// WatchInbox opens an inbox whose first Read has every commit which any node has answered. The caller must close it.
func (fs *Feeds) WatchInbox(player uuid.UUID) *Inbox {
	in := &Inbox{feeds: fs, player: player, tables: map[uuid.UUID]subscription{}}
	in.News, in.list, in.unwatch = fs.players.Subscribe(player)
	fs.relist(player)
	return in
}

// Close ends the inbox.
func (in *Inbox) Close() {
	in.unwatch()
	for _, s := range in.tables {
		s.cancel()
	}
}

// Read returns the player's entries, and those of their tables that can be read. After
// engine.ErrRewound, the inbox is of no more use.
func (in *Inbox) Read(ctx context.Context) ([]table.InboxEntry, map[uuid.UUID]*table.Table, error) {
	list, err := in.entries(ctx)
	if err == nil {
		err = in.watch(ctx, list)
	}
	if err != nil {
		return nil, nil, err
	}
	tables := make(map[uuid.UUID]*table.Table, len(in.tables))
	for id, s := range in.tables {
		if s.rewound.Load() {
			return nil, nil, engine.ErrRewound
		}
		if t := s.latest(); t != nil {
			tables[id] = t
		}
	}
	return list, tables, nil
}

func (in *Inbox) entries(ctx context.Context) ([]table.InboxEntry, error) {
	in.list.reading.Lock()
	defer in.list.reading.Unlock()
	if in.list.stale.Swap(false) {
		list, err := in.feeds.store.InboxEntries(ctx, []uuid.UUID{in.player})
		if err != nil {
			in.list.stale.Store(true)
			return nil, err
		}
		in.list.known.Store(&list)
	}
	return *in.list.known.Load(), nil
}

// watch subscribes to the tables in a list, and to no others.
func (in *Inbox) watch(ctx context.Context, list []table.InboxEntry) error {
	var added []uuid.UUID
	wanted := make(map[uuid.UUID]bool, len(list))
	for _, c := range list {
		wanted[c.TableID] = true
		if in.tables[c.TableID].watched == nil {
			w, cancel := in.feeds.tables.SubscribeWith(c.TableID, in.News)
			in.tables[c.TableID], added = subscription{w, cancel}, append(added, c.TableID)
		}
	}
	for id, s := range in.tables {
		if !wanted[id] {
			s.cancel()
			delete(in.tables, id)
		}
	}
	tables, err := in.feeds.engine.TablesByID(ctx, added)
	for id, t := range tables {
		in.feeds.publish(in.tables[id].watched, t, nil)
	}
	return err
}

// Announce tells a player's inboxes, on every node, that their entries have changed.
func (fs *Feeds) Announce(player uuid.UUID) {
	fs.toAll.add(envelope{to: All}, player, 0)
	fs.relist(player)
}

func (fs *Feeds) relist(player uuid.UUID) {
	if list := fs.players.State(player); list != nil {
		list.stale.Store(true)
		fs.players.Wake(player)
	}
}

// checkInboxes is checkHeads for the watched players.
func (fs *Feeds) checkInboxes(ctx context.Context) {
	for players := range slices.Chunk(fs.players.Keys(), playersPerPoll) {
		all, err := fs.store.InboxEntries(ctx, players)
		if err != nil {
			fs.log.Debug("cannot poll the watched inboxes", "error", err)
			return
		}
		stored := map[uuid.UUID][]table.InboxEntry{}
		for _, c := range all {
			stored[c.Player] = append(stored[c.Player], c)
		}
		for _, player := range players {
			if list := fs.players.State(player); list != nil {
				if known := list.known.Load(); known != nil && !slices.Equal(*known, stored[player]) {
					fs.relist(player)
				}
			}
		}
	}
}

package postgres

import (
	"sync"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"parlor/internal/platform/cache"
	"parlor/internal/push"
)

// cachedReach is for how many players a store remembers theirs.
const cachedReach = 100_000

// reach is how a player who is not watching can be told. The cache of it spares a commit any query about those who cannot.
// It may be too hopeful, as after an erasure or a sign-out. Then nothing is queued, or it is dropped unsent.
type reach struct {
	Player, App uuid.UUID
	Devices     int // that are alerted
}

type reachCache struct {
	known   *cache.Cache[uuid.UUID, reach]
	mu      sync.Mutex
	changes int // counts them, so that a read which a change overtook is not cached
}

// queueReach finds the players' reach, by the time that the reads have run.
func (s *Store) queueReach(reads *pgx.Batch, players []uuid.UUID) map[uuid.UUID]reach {
	var missing []uuid.UUID
	found := make(map[uuid.UUID]reach, len(players))
	for _, player := range players {
		if r, ok := s.reach.known.Get(player); ok {
			found[player] = r
		} else {
			missing = append(missing, player)
		}
	}
	if len(missing) == 0 {
		return found
	}
	s.reach.mu.Lock()
	before := s.reach.changes
	s.reach.mu.Unlock()
	queueRead(reads, pgx.RowToStructByPos[reach], func(r reach) {
		found[r.Player] = r
		s.reach.mu.Lock()
		defer s.reach.mu.Unlock()
		if s.reach.changes == before {
			s.reach.known.Set(r.Player, r)
		}
	}, `
		SELECT id, coalesce(app_id, $2), (SELECT least(count(*), $3) FROM push_subscriptions WHERE player_id = p.id)
		FROM players p WHERE id = ANY ($1::uuid[])`, missing, uuid.Nil, push.MaxDevices)
	return found
}

// ForgetPlayer drops what the store remembers of one who has changed.
func (s *Store) ForgetPlayer(id uuid.UUID) { s.reach.change(func() { s.reach.known.Remove(id) }) }

// ForgetPlayers drops what it remembers of anyone.
func (s *Store) ForgetPlayers() { s.reach.change(s.reach.known.Purge) }

func (c *reachCache) change(forget func()) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.changes++
	forget()
}

// Package boards finds one player's rank on a leaderboard. It reads a whole board at most once a
// minute, however many ask.
package boards

import (
	"cmp"
	"context"
	"math"
	"sort"
	"sync"
	"sync/atomic"
	"time"

	"github.com/google/uuid"

	"parlor/internal/platform/cache"
	"parlor/internal/platform/refusal"
	"parlor/internal/stats"
)

// A rank is counted from the top of its board, or from the nearest milestone above it. A tree of
// counts would make every rank exact, but each game's end would then have to lock and update it.
const (
	firstMilestone = 1000
	milestoneGap   = 100
	milestoneLife  = time.Minute

	cachedRankings = 2000 // the kinds have some 25 at one time, and as many for each app
)

// ErrNoStanding refuses a player who is not on a board.
var ErrNoStanding = refusal.New(refusal.NotFound,
	"That player is not on this leaderboard. It takes a login or an app, and a ranked game in its period; by best a full card, and by rating ten rated games.")

// Store keeps the standings.
type Store interface {
	Standing(ctx context.Context, key stats.StandingKey) (stats.Standing, error)
	CountBetween(ctx context.Context, r stats.Ranking, low, high int) (int, error)
	Milestones(ctx context.Context, r stats.Ranking, first, every int) ([]stats.Milestone, error)
}

// Boards is one node's view of the leaderboards. Its methods may be called concurrently.
type Boards struct {
	store   Store
	now     func() time.Time
	surveys *cache.Cache[stats.Ranking, *survey]
}

// survey is a ranking's milestones, highest first.
type survey struct {
	milestones atomic.Pointer[[]stats.Milestone]
	renewing   sync.Mutex
	expires    time.Time
}

// New returns the boards in a store.
func New(store Store, now func() time.Time) *Boards {
	return &Boards{store: store, now: now, surveys: cache.New[stats.Ranking](cachedRankings, cache.One[*survey])}
}

// Rank finds a player's standing and its rank, which equal values share. Below the first milestone,
// the rank may miss those who passed one in the last minute.
func (b *Boards) Rank(ctx context.Context, r stats.Ranking, player uuid.UUID) (s stats.Standing, rank int, err error) {
	if s, err = b.store.Standing(ctx, stats.StandingKey{Player: player, Board: r.Board}); err != nil {
		return s, 0, err
	}
	value := s.Value(r.By)
	if value == nil {
		return s, 0, ErrNoStanding
	}
	milestones, err := b.milestones(ctx, r)
	if err != nil {
		return s, 0, err
	}
	above := stats.Milestone{Value: math.MaxInt64}
	if n := sort.Search(len(milestones), func(i int) bool { return milestones[i].Value <= *value }); n > 0 {
		above = milestones[n-1]
	}
	between, err := b.store.CountBetween(ctx, r, *value, above.Value)
	return s, above.Rows + between + 1, err
}

// milestones has one caller a minute read them afresh. The others meanwhile go by the old ones, or by none.
func (b *Boards) milestones(ctx context.Context, r stats.Ranking) ([]stats.Milestone, error) {
	s := b.surveys.GetOrAdd(r, func() *survey { return &survey{} })
	if s.renewing.TryLock() {
		defer s.renewing.Unlock()
		if b.now().After(s.expires) {
			s.expires = b.now().Add(milestoneLife)
			milestones, err := b.store.Milestones(ctx, r, firstMilestone, milestoneGap)
			if err != nil {
				return nil, err
			}
			s.milestones.Store(&milestones)
		}
	}
	return *cmp.Or(s.milestones.Load(), new([]stats.Milestone)), nil
}

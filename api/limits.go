package api

import (
	"crypto/sha256"
	"net/http"
	"net/netip"
	"sync/atomic"
	"time"

	"github.com/google/uuid"

	"parlor/internal/account"
	"parlor/internal/platform/limit"
	"parlor/internal/platform/refusal"
	"parlor/internal/platform/share"
)

// The limits on one request. docs/operations.md states them all.
const (
	maxBody        = 64 << 10
	maxHeader      = 32 << 10
	maxRetryKey    = 255
	headerTimeout  = 5 * time.Second
	requestTimeout = 10 * time.Second // headers and body together
	answerTimeout  = 60 * time.Second
	idleTimeout    = 2 * time.Minute
)

// The limits on one node, past which it answers 503.
const (
	maxRequests = 4096
	maxStreams  = 50_000
)

// The limits on one caller, past which it gets 429. Those by address leave room for a full
// Blackjack table behind one router, several times over.
const (
	burstSeconds        = 5  // a player may use this many seconds of their rate at once
	strangersPerPlayer  = 5  // callers without a token share this many players' rate at each address
	playersPerAddress   = 20 // all callers at an address share this many players' usual rate
	addressBurst        = 300
	requestsPerAddress  = maxRequests / 4 // in progress
	streamsPerPlayer    = 32
	streamsPerAddress   = 500
	openTablesPerPlayer = 500  // of those made in the last day
	quickRefusals       = 1000 // at once, and a tenth as many each second
	passwordTries       = 10
)

// limits holds a node's counters. A nil one allows everything.
type limits struct {
	requests, streams atomic.Int64

	openTables      bool
	player          *limit.Rate[uuid.UUID]
	stranger        *limit.Rate[netip.Addr]
	address         *limit.Rate[netip.Addr]
	signUp          *limit.Rate[netip.Addr]
	invite          *limit.Rate[netip.Addr]
	password        *limit.Rate[netip.Addr]
	guess           *limit.Rate[guess]
	guessAnywhere   *limit.Rate[guess]
	refusals        *limit.Rate[netip.Addr]
	inProgress      *limit.Count[netip.Addr]
	playerStreams   *limit.Count[uuid.UUID]
	strangerStreams *limit.Count[netip.Addr]
}

// guess is who tries which username. Counting by both keeps a stranger from locking its owner out.
type guess struct {
	username [sha256.Size]byte
	from     netip.Addr
}

// DefaultRateLimit is the requests a second that one player may keep up, unless an operator says otherwise.
const DefaultRateLimit = 100

// Scale is how many times their usual size a rate limit makes the shares. A low one does not
// shrink them, so that ordinary play always fits.
func Scale(rate float64) float64 {
	if rate == 0 {
		return 0
	}
	return max(1, rate/DefaultRateLimit)
}

func newLimits(rate float64) *limits {
	l := &limits{}
	if rate == 0 {
		return l
	}
	burst := max(1, int(rate*burstSeconds))
	l.openTables = true
	l.player = limit.NewRate[uuid.UUID](rate, burst)
	l.stranger = limit.NewRate[netip.Addr](rate*strangersPerPlayer, max(addressBurst, burst*strangersPerPlayer))
	perAddress := playersPerAddress * DefaultRateLimit * Scale(rate)
	l.address = limit.NewRate[netip.Addr](perAddress, int(perAddress*burstSeconds))
	l.signUp = limit.NewRate[netip.Addr](1, addressBurst)
	l.invite = limit.NewRate[netip.Addr](1, addressBurst)
	l.password = limit.NewRate[netip.Addr](1, addressBurst)
	l.guess = limit.NewRate[guess](1.0/60, passwordTries)
	l.guessAnywhere = limit.NewRate[guess](1.0/10, 10*passwordTries)
	l.refusals = limit.NewRate[netip.Addr](quickRefusals/10, quickRefusals)
	l.inProgress = limit.NewCount[netip.Addr](int(requestsPerAddress * min(Scale(rate), maxRequests)))
	l.playerStreams = limit.NewCount[uuid.UUID](streamsPerPlayer)
	l.strangerStreams = limit.NewCount[netip.Addr](streamsPerAddress)
	return l
}

// slowDown refuses a caller who must wait, and otherwise returns nil.
func slowDown(wait time.Duration, what string) error {
	if wait == 0 {
		return nil
	}
	return refusal.Later(refusal.RateLimited, wait, "Too many %s. Wait for as many seconds as Retry-After says.", what)
}

// coolDown holds back the 429s of an address that ignores them, since even refusals can fill a core.
func (c *call) coolDown() {
	if c.dismiss(); c.limits.refusals.Take(c.address()) > 0 {
		time.Sleep(100 * time.Millisecond)
	}
}

var errOverloaded = refusal.Later(refusal.Unavailable, time.Second, "The server is too busy. Try again in a moment.")

// holdRequest counts a request as in progress, until releaseRequest.
func (l *limits) holdRequest(from netip.Addr) error {
	if !l.inProgress.Hold(from) {
		return slowDown(time.Second, "requests from your address at once")
	}
	if l.requests.Add(1) > maxRequests {
		l.releaseRequest(from)
		return errOverloaded
	}
	return nil
}

func (l *limits) releaseRequest(from netip.Addr) {
	l.requests.Add(-1)
	l.inProgress.Release(from)
}

// takeRequest counts a request toward its caller's rate. A caller who has been sent too much may still move.
func (l *limits) takeRequest(c *call) error {
	if c.Request.Method == http.MethodGet {
		if err := c.job.Allow(share.Sent, 0); err != nil {
			return err
		}
	}
	from := c.job.Client.Address
	if c.Player != uuid.Nil {
		if wait := l.player.Take(c.Player); wait > 0 {
			return slowDown(wait, "requests")
		}
	} else if wait := l.stranger.Take(from); wait > 0 {
		return slowDown(wait, "requests from your address")
	}
	// The address comes last, so that one caller's refused requests take nothing from the others.
	return slowDown(l.address.Take(from), "requests from your address")
}

// takeGuess counts a try at a password. The caller calls right if it was.
func (l *limits) takeGuess(c *call, username string) (right func(), err error) {
	anywhere := guess{username: sha256.Sum256([]byte(account.UsernameKey(username)))}
	here := guess{username: anywhere.username, from: c.job.Client.Address}
	wait := l.password.Take(here.from)
	if wait == 0 {
		wait = l.guess.Take(here)
	}
	if wait == 0 {
		wait = l.guessAnywhere.Take(anywhere)
	}
	return func() { l.guess.Forgive(here) }, slowDown(wait, "attempts to sign in")
}

// holdStream turns a request into one that waits: it then counts as a stream, and not as a request.
func (c *call) holdStream() (release func(), err error) {
	l, open, player, address := c.limits, c.metrics.OpenStreams, c.Player, c.job.Client.Address
	hold, let := func() bool { return l.playerStreams.Hold(player) }, func() { l.playerStreams.Release(player) }
	if player == uuid.Nil {
		hold, let = func() bool { return l.strangerStreams.Hold(address) }, func() { l.strangerStreams.Release(address) }
	}
	if !hold() {
		return nil, refusal.Later(refusal.RateLimited, 5*time.Second, "You have too many streams open. Close one first.")
	}
	open.Inc()
	release = func() {
		let()
		l.streams.Add(-1)
		open.Dec()
	}
	if l.streams.Add(1) > maxStreams {
		release()
		return nil, errOverloaded
	}
	c.dismiss()
	return release, nil
}

func (c *call) checkOpenTables() error {
	if !c.limits.openTables {
		return nil
	}
	// Each table that was closed that day adds to the cost.
	if err := c.job.Step(); err != nil {
		return err
	}
	defer c.job.Rest()
	// A table's age is read from its id, which the system's clock stamped.
	open, err := c.store.OpenTablesOf(c.ctx(), c.Player, time.Now().Add(-24*time.Hour))
	if err == nil && len(open) >= openTablesPerPlayer {
		return refusal.Later(refusal.RateLimited, time.Hour,
			"You are at %d open tables from the last day, which is the limit. Close or leave some first.", openTablesPerPlayer)
	}
	return err
}

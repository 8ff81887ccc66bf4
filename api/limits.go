package api

import (
	"crypto/sha256"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/google/uuid"

	"parlor/internal/account"
	"parlor/internal/platform/limit"
	"parlor/internal/platform/refusal"
	"parlor/internal/platform/share"
)

// The limits on one request. docs/limits.md states them all.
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
	burstSeconds           = 5  // a player may use this many seconds of their rate at once
	strangersPerPlayer     = 5  // callers without a token share this many players' rate at each address
	playersPerAddress      = 20 // all callers at an address share this many players' usual rate
	playersPerApp          = 50 // all calls with an app's key share this many players' rate
	addressBurst, appBurst = 300, 1000
	requestsPerAddress     = maxRequests / 4 // in progress; as many for an app
	streamsPerPlayer       = 32
	streamsPerAddress      = 500
	quickRefusals          = 1000 // at once, and a tenth as many each second
	invitationsAtOnce      = 40   // from one player to another
	reactionsAtOnce        = 5    // from one player, at all their tables
	passwordTries          = 10
)

// limits holds a node's counters. A nil one allows everything.
type limits struct {
	requests, streams atomic.Int64

	// These count by caller, or by origin.
	player, stranger               *limit.Rate[share.Client]
	address, app, refusals         *limit.Rate[share.Client]
	inProgress                     *limit.Count[share.Client]
	playerStreams, strangerStreams *limit.Count[share.Client]
	// These count tries: see takeTry.
	signUp, invite, password *limit.Rate[share.Client]
	guess, guessAnywhere     *limit.Rate[guess]
	// This counts by sender and invitee. Each new invitation may ring a telephone, even if it is withdrawn.
	invitation *limit.Rate[[2]uuid.UUID]
	// This counts by player.
	reaction *limit.Rate[uuid.UUID]
}

// guess is who tries which username. Counting by both keeps a stranger from locking its owner out.
type guess struct {
	username [sha256.Size]byte
	from     share.Client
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
	l.player = limit.NewRate[share.Client](rate, burst)
	l.stranger = limit.NewRate[share.Client](rate*strangersPerPlayer, max(addressBurst, burst*strangersPerPlayer))
	perAddress := playersPerAddress * DefaultRateLimit * Scale(rate)
	l.address = limit.NewRate[share.Client](perAddress, int(perAddress*burstSeconds))
	l.app = limit.NewRate[share.Client](rate*playersPerApp, max(appBurst, burst*playersPerApp))
	l.signUp = limit.NewRate[share.Client](1, addressBurst)
	l.invite = limit.NewRate[share.Client](1, addressBurst)
	l.password = limit.NewRate[share.Client](1, addressBurst)
	l.guess = limit.NewRate[guess](1.0/60, passwordTries)
	l.guessAnywhere = limit.NewRate[guess](1.0/10, 10*passwordTries)
	l.invitation = limit.NewRate[[2]uuid.UUID](1.0/10, invitationsAtOnce)
	l.reaction = limit.NewRate[uuid.UUID](1.0/3, reactionsAtOnce)
	l.refusals = limit.NewRate[share.Client](quickRefusals/10, quickRefusals)
	l.inProgress = limit.NewCount[share.Client](int(requestsPerAddress * min(Scale(rate), maxRequests)))
	l.playerStreams = limit.NewCount[share.Client](streamsPerPlayer)
	l.strangerStreams = limit.NewCount[share.Client](streamsPerAddress)
	return l
}

// slowDown refuses a caller who must wait, and otherwise returns nil.
func slowDown(wait time.Duration, what string) error {
	if wait == 0 {
		return nil
	}
	return refusal.Later(refusal.RateLimited, wait, "Too many %s. Wait for as many seconds as Retry-After says.", what)
}

// whence names an origin.
func whence(origin share.Client) string {
	if origin.App != uuid.Nil {
		return "app"
	}
	return "address"
}

// coolDown holds back the 429s of an address that ignores them, since even refusals can fill a core.
func (c *call) coolDown() {
	c.dismiss()
	if c.limits.refusals.Take(c.origin) > 0 {
		time.Sleep(100 * time.Millisecond)
	}
}

var errOverloaded = refusal.Later(refusal.Unavailable, time.Second, "The server is too busy. Try again in a moment.")

// holdRequest counts a request as in progress, until releaseRequest.
func (l *limits) holdRequest(from share.Client) error {
	if !l.inProgress.Hold(from) {
		return slowDown(time.Second, "requests from your "+whence(from)+" at once")
	}
	if l.requests.Add(1) > maxRequests {
		l.releaseRequest(from)
		return errOverloaded
	}
	return nil
}

func (l *limits) releaseRequest(from share.Client) {
	l.requests.Add(-1)
	l.inProgress.Release(from)
}

// takeRequest counts a request toward its caller's rate. A caller who has been sent too much may still move.
func (l *limits) takeRequest(c *call) error {
	if c.Request.Method == http.MethodGet {
		if err := share.Admit(c.ctx(), share.Sent); err != nil {
			return err
		}
	}
	var wait time.Duration
	caller, origin, shared := c.client().Caller(), c.origin, l.address
	if origin.App != uuid.Nil {
		shared = l.app
	}
	if caller.Player != uuid.Nil {
		wait = l.player.Take(caller)
		if wait > 0 {
			return slowDown(wait, "requests")
		}
	} else if origin.App == uuid.Nil {
		wait = l.stranger.Take(caller)
	}
	if wait == 0 { // the origin comes last, so that one caller's refused requests take nothing from the others
		wait = shared.Take(origin)
		if wait == 0 {
			return nil
		}
	}
	return slowDown(wait, "requests from your "+whence(origin))
}

// trier is whose tries these are: those of an address, or behind an app of each player.
func (c *call) trier() share.Client {
	if c.origin.App != uuid.Nil {
		return c.client().Caller()
	}
	return c.origin
}

// takeTry counts something of which an address has few. An app by itself has only its rate of requests.
func (c *call) takeTry(tries *limit.Rate[share.Client], what string) error {
	who := c.trier()
	if who.App != uuid.Nil {
		return nil
	}
	if who.Player == uuid.Nil {
		what += " from your address"
	}
	return slowDown(tries.Take(who), what)
}

// takeGuess counts a try at a password. The caller calls right if it was.
func (c *call) takeGuess(username string) (right func(), err error) {
	l, anywhere := c.limits, guess{username: sha256.Sum256([]byte(account.UsernameKey(username)))}
	here := guess{username: anywhere.username, from: c.trier()}
	if err := c.takeTry(l.password, "password attempts"); err != nil {
		return nil, err
	}
	wait := l.guess.Take(here)
	if wait == 0 {
		wait = l.guessAnywhere.Take(anywhere)
	}
	return func() { l.guess.Forgive(here) }, slowDown(wait, "password attempts")
}

// holdStream turns a request into one that waits: it then counts as a stream, and not as a request.
func (c *call) holdStream() (release func(), err error) {
	l, open, caller, held := c.limits, c.metrics.OpenStreams, c.client().Caller(), c.limits.playerStreams
	if c.Player == uuid.Nil {
		held = l.strangerStreams
	}
	if !held.Hold(caller) {
		return nil, refusal.Later(refusal.RateLimited, 5*time.Second, "You have too many streams open. Close one first.")
	}
	open.Inc()
	release = func() {
		held.Release(caller)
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

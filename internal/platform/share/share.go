// Package share divides a node fairly among its clients. It charges each for the work that they
// cause and the bytes that they store and are sent.
//
// Each request, stream and wake-up of a table is a job, which travels as its context. Code that
// works for a client needs three calls: [Step] before each piece of long work, [Rest] before it
// waits, and [Spend] before it stores something.
//
// A job at work holds one of its client's few slots, which bounds the memory and the debt that they
// can run up. If the client has been busy, the job also passes the node's gate, a slice at a time.
package share

import (
	"math"
	"net/netip"
	"sync"
	"sync/atomic"
	"time"

	"github.com/google/uuid"

	"parlor/internal/platform/cache"
)

// Resource is something of which each client has a share.
type Resource int

// The resources.
const (
	Work   Resource = iota // in nanoseconds
	Stored                 // in bytes
	Sent                   // in bytes
	Held                   // bytes of memory, which time does not pay off: they must be given back
)

// Window is how long a time's worth of a share may be used at once.
const Window = 30 * time.Second

// allowance is a client's share.
type allowance struct {
	perSecond [Held]float64
	held      int64
}

// An address has more than any one caller behind it, who therefore cannot use up the others' share.
var (
	callerShare  = allowance{[...]float64{Work: 0.25 * float64(time.Second), Stored: 100e3, Sent: 4e6}, 12e6}
	addressShare = allowance{[...]float64{Work: 0.5 * float64(time.Second), Stored: 200e3, Sent: 32e6}, 48e6}
)

const (
	// callersPerAddress is how many callers it takes to hold all of an address's slots.
	callersPerAddress = 4
	// addressesPerApp is how many addresses' shares and slots an app has.
	addressesPerApp = 10
	// maxAccounts bounds a ledger's memory. Whoever was seen longest ago starts afresh.
	maxAccounts = 100_000

	// light is how far a client may run ahead of their share of work and still pass the gate by, as
	// ordinary play does. At full speed that takes about 25 ms. One who stops is light again within maxBusy.
	light, maxBusy = 100 * time.Millisecond, time.Second
)

// Client is whom work is done for. They come through an App, or else from an Address, of which the zero one is unknown.
type Client struct {
	Player  uuid.UUID
	Address netip.Addr
	App     uuid.UUID
}

// Origin is where the client comes from. An app counts as an address of its own, with a larger share.
func (c Client) Origin() Client { return Client{Address: c.Address, App: c.App} }

// Caller is the player, wherever they come from. All who are none are one caller at their origin.
func (c Client) Caller() Client {
	if c.Player != uuid.Nil {
		return Client{Player: c.Player}
	}
	return c
}

// Ledger holds one node's accounts, and its gate. Its methods may be called concurrently.
type Ledger struct {
	scale     float64
	gate      semaphore
	callers   *cache.Cache[Client, *account]
	addresses *cache.Cache[Client, *account]
}

// NewLedger lets that many heavy jobs run at once, and multiplies the shares by scale. With a scale
// of 0 jobs still need slots, but no share runs out.
func NewLedger(heavy int, scale float64) *Ledger {
	one := cache.One[*account]
	return &Ledger{scale: scale, gate: make(semaphore, heavy), callers: cache.New[Client](maxAccounts, one), addresses: cache.New[Client](maxAccounts, one)}
}

// accountsOf finds a client's own account, and that of their address.
func (l *Ledger) accountsOf(c Client) (caller, address *account) {
	slots := cap(l.gate) + 1 // enough to fill the gate, and one more in line
	caller = l.callers.GetOrAdd(c.Caller(), func() *account {
		a := &account{share: &callerShare, scale: l.scale, slots: make(semaphore, slots)}
		if c.Caller().App != uuid.Nil {
			a.scale *= addressesPerApp
		}
		return a
	})
	address = l.addresses.GetOrAdd(c.Origin(), func() *account {
		a := &account{share: &addressShare, scale: l.scale, slots: make(semaphore, callersPerAddress*slots), line: make(semaphore, cap(l.gate))}
		if c.App != uuid.Nil {
			a.scale, a.slots = a.scale*addressesPerApp, make(semaphore, cap(a.slots)*addressesPerApp)
		} else if !c.Address.IsValid() { // its clients have nothing to do with each other, and share only a line to the gate
			a.share, a.scale, a.slots = nil, 0, make(semaphore, math.MaxInt32)
		}
		return a
	})
	return caller, address
}

// semaphore lets in as many as it has capacity, in the order that they came.
type semaphore chan struct{}

func (s semaphore) enter() { s <- struct{}{} }

func (s semaphore) leave() { <-s }

// account is what a caller or an address has used. A charge is made once its size is known, so it
// may overdraw the account, which then has nothing until time has paid the debt.
type account struct {
	share  *allowance // nil for the unknown address, which is charged nothing
	scale  float64    // 0 if it never runs out
	slots  semaphore  // held by each of its jobs that is at work
	line   semaphore  // of an address: held by each of its jobs that is in the gate, or next in line
	held   atomic.Int64
	inLine atomic.Int32 // of an address: its jobs that wait in Heavy

	mu        sync.Mutex
	paidAt    [Held]time.Time
	busyUntil time.Time // like paidAt for Work, but on no scale and with a short memory
}

// charge notes how busy the account is, and if it pays, adds to what it owes.
func (a *account) charge(r Resource, amount int64, now time.Time, pays bool) {
	if a.share == nil {
		return
	}
	if r == Held {
		a.held.Add(amount)
		return
	}
	worth := time.Duration(float64(amount) / a.share.perSecond[r] * float64(time.Second))
	a.mu.Lock()
	defer a.mu.Unlock()
	if pays && a.scale != 0 {
		a.paidAt[r] = now.Add(max(0, a.paidAt[r].Sub(now)) + time.Duration(float64(worth)/a.scale))
	}
	if r == Work {
		a.busyUntil = now.Add(min(max(0, a.busyUntil.Sub(now))+worth, maxBusy))
	}
}

func (a *account) holdsTooMuch() bool {
	return a.scale != 0 && float64(a.held.Load()) >= float64(a.share.held)*a.scale
}

// owed is how long the account's share takes to pay for all that it has used.
func (a *account) owed(r Resource, now time.Time) time.Duration {
	a.mu.Lock()
	defer a.mu.Unlock()
	return max(0, a.paidAt[r].Sub(now))
}

// busy reports whether the account has lately been working faster than its share.
func (a *account) busy(now time.Time) bool {
	a.mu.Lock()
	defer a.mu.Unlock()
	return a.busyUntil.Sub(now) > light
}

// Package share divides a node fairly among its clients. It charges each for the work that they
// cause and the bytes that they store and are sent, and lets heavy work run only in turns.
package share

import (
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
	resources
)

// Window is how long a time's worth of a share may be used at once.
const Window = 30 * time.Second

// perSecond is a share of each resource.
type perSecond [resources]float64

// An address has more than any one caller behind it, who therefore cannot use up the others' share.
var (
	callerShare  = perSecond{Work: 0.25 * float64(time.Second), Stored: 100e3, Sent: 4e6}
	addressShare = perSecond{Work: 0.5 * float64(time.Second), Stored: 200e3, Sent: 32e6}
)

const (
	// callersPerAddress is how many callers it takes to hold all of an address's turns.
	callersPerAddress = 4
	// maxAccounts bounds a ledger's memory. Whoever was seen longest ago starts afresh.
	maxAccounts = 100_000

	// light is how far a client may run ahead of their share of work and still pass the gate by, as
	// ordinary play does. One who stops is light again within maxBusy.
	light, maxBusy = 100 * time.Millisecond, time.Second
)

// Client is whom work is done for. All who have no Player are one caller at their Address. The
// zero Address is an unknown one.
type Client struct {
	Player  uuid.UUID
	Address netip.Addr
}

// Ledger holds one node's accounts, and its gate. Its methods may be called concurrently.
type Ledger struct {
	scale     float64
	gate      queue
	callers   *cache.Cache[Client, *account]
	addresses *cache.Cache[Client, *account]
}

// NewLedger lets that many heavy jobs run at once, and multiplies the shares by scale. With a scale
// of 0 jobs still take turns, but no share runs out.
func NewLedger(places int, scale float64) *Ledger {
	one := cache.One[*account]
	return &Ledger{scale: scale, gate: make(queue, places), callers: cache.New[Client](maxAccounts, one), addresses: cache.New[Client](maxAccounts, one)}
}

// accountsOf finds a client's own account, and that of their address.
func (l *Ledger) accountsOf(c Client) (caller, address *account) {
	turns, at := cap(l.gate)+1, Client{Address: c.Address}
	if c.Player != uuid.Nil {
		c.Address = netip.Addr{}
	}
	caller = l.callers.GetOrAdd(c, func() *account {
		return &account{share: &callerShare, scale: l.scale, turns: make(queue, turns)}
	})
	address = l.addresses.GetOrAdd(at, func() *account {
		a := &account{share: &addressShare, turns: make(queue, callersPerAddress*turns), places: make(queue, cap(l.gate))}
		if at.Address.IsValid() {
			a.scale = l.scale
		}
		return a
	})
	return caller, address
}

// account is what a caller or an address has used. A charge is made once its size is known, so it
// may overdraw the account, which then has nothing until time has paid the debt.
type account struct {
	share  *perSecond
	scale  float64      // 0 if it never runs out
	turns  queue        // held by each of its jobs that is at work
	places queue        // of an address: held by each of its jobs that is in the gate, or next in line
	inLine atomic.Int32 // of an address: its jobs that wait for a HeavyStep

	mu        sync.Mutex
	paidAt    [resources]time.Time
	busyUntil time.Time // like paidAt for Work, but on no scale and with a short memory
}

func (a *account) charge(r Resource, amount int64, now time.Time) {
	worth := time.Duration(float64(amount) / a.share[r] * float64(time.Second))
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.scale != 0 {
		a.paidAt[r] = now.Add(max(0, a.paidAt[r].Sub(now)) + time.Duration(float64(worth)/a.scale))
	}
	if r == Work {
		a.busyUntil = now.Add(min(max(0, a.busyUntil.Sub(now))+worth, maxBusy))
	}
}

// owed is how long the account's share takes to pay for all that it has used.
func (a *account) owed(r Resource, now time.Time) time.Duration {
	a.mu.Lock()
	defer a.mu.Unlock()
	return max(0, a.paidAt[r].Sub(now))
}

// heavy reports whether the account has lately been working faster than its share.
func (a *account) heavy(now time.Time) bool {
	a.mu.Lock()
	defer a.mu.Unlock()
	return a.busyUntil.Sub(now) > light
}

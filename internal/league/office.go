package league

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"math"
	"time"

	"github.com/google/uuid"

	"parlor/internal/engine"
	"parlor/internal/game"
	"parlor/internal/platform/refusal"
	"parlor/internal/platform/share"
	"parlor/internal/platform/wake"
	"parlor/internal/table"
)

// patience is how long a change goes on deciding again before it gives up.
const patience = 10 * time.Second

var errBusy = refusal.Later(refusal.Unavailable, time.Second, "This league is busy. Send the request again, with the same Idempotency-Key.")

// Office is one node's part in the leagues. It keeps nothing, and its methods may be called concurrently.
type Office struct {
	Engine  *engine.Engine
	Store   Store
	Catalog *game.Catalog
	Shares  *share.Ledger
	Log     *slog.Logger

	deciding, making wake.Locks[uuid.UUID]
}

// Found makes a league. Its organizer sits out until they join.
func (o *Office) Found(ctx context.Context, player uuid.UUID, rules game.Rules, edit table.Edit, key engine.RetryKey) (*League, error) {
	settings, err := table.LeagueSettings(rules, nil, edit)
	if err != nil {
		return nil, err
	}
	key.Tableless = true
	for giveUp := time.Now().Add(patience); time.Now().Before(giveUp); {
		if receipt, err := o.Engine.Receipt(ctx, uuid.Nil, key); err == nil {
			return o.Read(ctx, receipt.TableID, player)
		} else if !errors.Is(err, engine.ErrNoReceipt) {
			return nil, err
		}
		if err := o.checkRoomFor(ctx, player); err != nil {
			return nil, err
		}
		c := &Change{At: o.now(), Key: key, League: &League{
			ID: uuid.Must(uuid.NewV7()), Kind: rules.Info().Kind, InviteCode: table.NewLeagueCode(engine.NewSeed), Settings: settings,
			Organizer: player, Members: []Member{{Player: player, SittingOut: true}}, Seasons: []Season{{StartedAt: o.now()}},
		}}
		c.rename(player, edit.Name)
		if err := o.save(ctx, c); !errors.Is(err, engine.ErrConflict) {
			return c.League, err
		}
	}
	return nil, errBusy
}

// Edit lets the organizer change the name, and the settings of the rounds to come. With another player, it hands the league over.
func (o *Office) Edit(ctx context.Context, id, player uuid.UUID, edit table.Edit, organizer *uuid.UUID, key engine.RetryKey) (*League, error) {
	l, _, err := o.changeAs(ctx, id, player, key, func(c *Change) error {
		rules, err := o.Catalog.Rules(c.Kind)
		if err == nil {
			c.Settings, err = table.LeagueSettings(rules, &c.Settings, edit)
		}
		if err = refusal.First(err, c.checkOrganizer(player, "change it")); err != nil {
			return err
		}
		c.rename(player, edit.Name)
		if organizer == nil {
			return nil
		}
		if c.Organizer = *organizer; !c.Has(c.Organizer) {
			return refusal.Field("organizer_id", "must be the id of a member")
		}
		return nil
	})
	return l, err
}

func (c *Change) rename(author uuid.UUID, name string) {
	if name != "" {
		c.NameID, c.Renamed = uuid.Must(uuid.NewV7()), true
		c.Name = table.Label{ID: c.NameID, Author: author, Text: name}
	}
}

// Read gives a league to one of its members.
func (o *Office) Read(ctx context.Context, id, player uuid.UUID) (*League, error) {
	l, err := o.Store.League(ctx, id)
	if err == nil && !l.Has(player) {
		return nil, ErrNotFound
	}
	return l, err
}

// changeAs is change for a member.
func (o *Office) changeAs(ctx context.Context, id, player uuid.UUID, key engine.RetryKey, decide func(*Change) error) (*League, Position, error) {
	return o.change(ctx, id, key, func(c *Change) error {
		if !c.Has(player) {
			return ErrNotFound
		}
		return decide(c)
	})
}

// change commits a decision and settles what follows from it. It returns the league, and the position at
// which the decision left it. A retry decides nothing, but settles too.
func (o *Office) change(ctx context.Context, id uuid.UUID, key engine.RetryKey, decide func(*Change) error) (*League, Position, error) {
	if err := share.Admit(ctx, share.Stored); err != nil {
		return nil, Position{}, err
	}
	l, at, err := o.commit(ctx, id, key, decide)
	if err == nil {
		l, err = o.settle(ctx, l)
	}
	return l, at, err
}

// errUnchanged is a decision that there is nothing to commit.
var errUnchanged = errors.New("the league stays as it is")

// commit decides again whenever another node's change came first. One node's go one at a time, or a crowd would race round after round.
func (o *Office) commit(ctx context.Context, id uuid.UUID, key engine.RetryKey, decide func(*Change) error) (*League, Position, error) {
	share.Rest(ctx)
	giveUp := time.Now().Add(patience)
	defer o.deciding.Lock(id)()
	for time.Now().Before(giveUp) {
		// The league comes first: a twin of this request has then left its receipt, or will make the save conflict.
		l, err := o.Store.League(ctx, id)
		if err != nil {
			return nil, Position{}, err
		}
		if receipt, err := o.Engine.Receipt(ctx, id, key); err == nil {
			l, err = o.Store.League(ctx, id)
			return l, marked(receipt.Seq), err
		} else if !errors.Is(err, engine.ErrNoReceipt) {
			return nil, Position{}, err
		}
		c := &Change{League: l, At: o.now(), Key: key}
		if err = decide(c); err == nil {
			err = o.save(ctx, c)
		} else if key.Given() {
			err = cmp.Or(o.Store.CheckKeyIsNew(ctx, id, key), err) // or the request would be refused for what its twin did
		}
		switch {
		case errors.Is(err, errUnchanged):
			return l, l.Latest(), nil
		case !errors.Is(err, engine.ErrConflict):
			return l, l.Latest(), err
		}
	}
	return nil, Position{}, errBusy
}

func (o *Office) save(ctx context.Context, c *Change) error {
	c.Version++
	return o.Store.SaveLeague(ctx, c)
}

func (o *Office) now() time.Time { return o.Engine.Now().UTC().Truncate(time.Millisecond) }

// unrefused begins a job that a player pays for, and that no share of storage stops halfway.
func (o *Office) unrefused(ctx context.Context, payer uuid.UUID) context.Context {
	client := share.ClientOf(ctx)
	if client == (share.Client{}) {
		client.Player = payer
	}
	return o.Shares.Begin(ctx, client, share.Terms{Overdraft: math.MaxInt64})
}

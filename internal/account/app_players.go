package account

import (
	"context"
	"errors"
	"strings"
	"time"

	"github.com/google/uuid"

	"parlor/internal/engine"
	"parlor/internal/platform/input"
	"parlor/internal/platform/refusal"
	"parlor/internal/platform/share"
	"parlor/internal/platform/wake"
)

// MaxExternalID is the most bytes in an external id.
const MaxExternalID = 255

// ErrNoAppPlayer refuses an external id that an app has not put, or has erased.
var ErrNoAppPlayer = refusal.New(refusal.NotFound, "Your app has no player with that external id. Make one with PUT /v1/app/players/{external_id}.")

// ErrExternalIDBanned refuses the external id of a banned player who has been erased.
var ErrExternalIDBanned = refusal.New(refusal.Banned, "That external id is banned, though its player was erased. Ask whoever runs this server.")

// External is a player as their app knows them. The zero External is that of a player with no app.
type External struct {
	App        uuid.UUID
	ExternalID string
}

// check allows what a path and a header can both carry unchanged.
func (x External) check() error {
	if id := x.ExternalID; id == "" || len(id) > MaxExternalID || id != strings.TrimSpace(id) {
		return refusal.Field("external_id", "must be 1 to %d bytes, with no space at either end", MaxExternalID)
	}
	if x.ExternalID == "." || x.ExternalID == ".." {
		return refusal.Field("external_id", "must be more than one or two dots, which clients take out of a path")
	}
	if err := input.Printable(x.ExternalID); err != nil {
		return refusal.Field("external_id", "%v", err)
	}
	return nil
}

// AppPlayer reads one of an app's players from the database, or returns ErrNoAppPlayer.
func (a *Accounts) AppPlayer(ctx context.Context, x External) (*Player, error) {
	if x.check() != nil {
		return nil, ErrNoAppPlayer
	}
	return a.store.AppPlayer(ctx, x)
}

// ActAs lets an app act as one of its players. Its key then counts as a token of theirs.
func (a *Accounts) ActAs(ctx context.Context, app AppCredential, externalID string) (Credential, error) {
	x := External{app.ID, externalID}
	as := func(p *Player) (Credential, error) {
		return Credential{Player: p.ID, hash: app.hash, byApp: true}, p.checkBan()
	}
	if id, ok := a.externals.Get(x); ok && a.inTouch() {
		if known, _ := a.Players(ctx, []uuid.UUID{id}); known[id] != nil && known[id].External == x {
			return as(known[id])
		}
	}
	p, err := a.AppPlayer(ctx, x)
	if errors.Is(err, ErrNoAppPlayer) {
		return Credential{}, refusal.New(refusal.Unauthenticated, "%v", err)
	} else if err != nil {
		return Credential{}, err
	}
	a.externals.Set(x, p.ID)
	return as(p)
}

// PutAppPlayer makes an app's player, or renames them unless their name is locked. Whether they are automated, if that is said, must stay as it was.
func (a *Accounts) PutAppPlayer(ctx context.Context, x External, name string, automated *bool, key engine.RetryKey) (_ *Player, made bool, err error) {
	if err := refusal.First(x.check(), share.Spend(ctx, share.Stored, playerSize)); err != nil {
		return nil, false, err
	}
	wanted := &Player{ID: uuid.Must(uuid.NewV7()), Name: name, Automated: automated != nil && *automated, External: x}
	p, made, err := a.store.PutAppPlayer(ctx, wanted, key, a.tables.Now(), func(p *Player) error {
		if automated != nil && *automated != p.Automated {
			return refusal.Field("automated", "cannot change once the player is made")
		}
		return nil
	})
	if err == nil {
		err = a.outlastErased(ctx, p)
	}
	if err != nil {
		return nil, false, err
	}
	a.changed(p.ID)
	if !p.NameLocked {
		p.Name = name // for a retry, as it was then
	}
	return p, made, nil
}

// outlastErased waits until no node can take a player's external id for that of the erased player who had it.
// So a reuse of an id is slow, and ActAs need not ask the database.
func (a *Accounts) outlastErased(ctx context.Context, p *Player) error {
	const recent = 3 * Spread // an erasure is stamped before it commits, so this looks further back than it waits
	if made := time.Unix(p.ID.Time().UnixTime()); time.Since(made) > recent {
		return nil
	}
	lately, err := a.store.ErasedWithin(ctx, p.External, recent)
	if lately {
		wake.Sleep(ctx, Spread)
	}
	return err
}

// EraseAppPlayer is Erase by an external id, which is then free for a new player, unless it is banned. A retry spares that one.
func (a *Accounts) EraseAppPlayer(ctx context.Context, x External, key engine.RetryKey) error {
	p, missing := a.AppPlayer(ctx, x)
	if _, err := a.tables.Receipt(ctx, x.App, key); !errors.Is(err, engine.ErrNoReceipt) {
		return err
	}
	if missing != nil {
		return missing
	}
	return a.erase(ctx, p.ID, key, anybody)
}

// SignInAppPlayer makes a token for a device of an app's player.
func (a *Accounts) SignInAppPlayer(ctx context.Context, app AppCredential, externalID string, key engine.RetryKey) (p *Player, token string, err error) {
	if err := share.Spend(ctx, share.Stored, playerSize); err != nil {
		return nil, "", err
	}
	if p, err = a.AppPlayer(ctx, External{app.ID, externalID}); err == nil {
		err = p.checkBan()
	}
	if err != nil {
		return nil, "", err
	}
	key, secretAt := repeatable(key, app.key, app.hash, p.ID)
	now := a.tables.Now().Truncate(time.Microsecond)
	_, hash := writeSecret(tokenPrefix, p.ID, secretAt(now))
	first, err := a.store.AddAppToken(ctx, p.ID, hash, key, now)
	a.changed(p.ID)
	token, _ = writeSecret(tokenPrefix, p.ID, secretAt(first))
	return p, token, err
}

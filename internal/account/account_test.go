package account

import (
	"context"
	"errors"
	"log/slog"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/uuid"

	"parlor/internal/dev/pgtest"
	"parlor/internal/games"
	"parlor/internal/platform/metrics"
	"parlor/internal/platform/refusal"
	"parlor/internal/postgres"
)

// The tests of package api cover accounts as players meet them. These cover what HTTP cannot reach.

func TestMain(m *testing.M) { pgtest.Main(m) }

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// twoNodes returns two views of one database.
func twoNodes(t *testing.T) (here, there *Accounts) {
	log := slog.New(slog.DiscardHandler)
	store, err := postgres.Open(t.Context(), postgres.Config{URL: pgtest.NewDatabase(t), Catalog: games.Catalog(), Metrics: metrics.New(), Log: log})
	must(t, err)
	t.Cleanup(store.Close)
	_, err = store.Migrate(t.Context())
	must(t, err)
	return New(store, log), New(store, log)
}

func TestAnotherNodeHearsOfASignOut(t *testing.T) {
	t.Parallel()
	here, there := twoNodes(t)
	ctx, stop := context.WithTimeout(t.Context(), time.Minute)
	var polling sync.WaitGroup
	defer polling.Wait()
	defer stop()
	polling.Go(func() { there.Run(ctx) })

	ada, token, err := here.CreateGuest(ctx, "Ada")
	must(t, err)
	credential, err := there.Authenticate(ctx, token)
	must(t, err)
	changed, unwatch := there.Watch(ada.ID)
	defer unwatch()
	must(t, here.SignOut(ctx, credential))
	select {
	case <-changed:
	case <-ctx.Done():
		t.Fatal("the other node never heard")
	}
	if _, err := there.Authenticate(ctx, token); !errors.Is(err, errBadToken) {
		t.Errorf("the token still works: %v", err)
	}
}

func TestNoByteOfATokenOrATicketCanChange(t *testing.T) {
	t.Parallel()
	a, _ := twoNodes(t)
	ctx, table, now := t.Context(), uuid.New(), time.Now()
	_, token, err := a.CreateGuest(ctx, "Ada")
	must(t, err)
	credential, err := a.Authenticate(ctx, token)
	must(t, err)
	for text, check := range map[string]func(string) (Credential, error){
		token: func(text string) (Credential, error) { return a.Authenticate(ctx, text) },
		credential.Ticket(table, now.Add(TicketLife)): func(text string) (Credential, error) { return a.Redeem(ctx, text, table, now) },
	} {
		_, err := check(text)
		must(t, err)
		for i := range text {
			other := "A"
			if text[i] == 'A' {
				other = "B"
			}
			if _, err := check(text[:i] + other + text[i+1:]); refusal.CodeOf(err) != refusal.Unauthenticated {
				t.Errorf("%s with byte %d changed: %v", text[:4], i, err)
			}
		}
	}
}

func TestAHashIsCheckedAtItsOwnCost(t *testing.T) {
	t.Parallel()
	a, salt := New(nil, nil), make([]byte, saltSize)
	key, err := a.deriveKey(t.Context(), "an old password", salt, cost{memoryKiB: 64, passes: 1, lanes: 1})
	must(t, err)
	old := strings.Replace(formatHash(salt, key), "m=19456,t=2", "m=64,t=1", 1)
	for password, want := range map[string]bool{"an old password": true, "another": false} {
		if got, err := a.passwordMatches(t.Context(), password, old); got != want || err != nil {
			t.Errorf("%q matches: %v, %v", password, got, err)
		}
	}
}

func TestHashingIsTurnedAwayWhenItCannotGetAPlace(t *testing.T) {
	t.Parallel()
	a := New(nil, nil)
	for range maxHashing {
		a.hashing.Enter(t.Context())
	}
	ctx, giveUp := context.WithCancel(t.Context())
	giveUp()
	if _, err := a.hashPassword(ctx, "five dice"); refusal.CodeOf(err) != refusal.Unavailable {
		t.Errorf("got %v", err)
	}
}

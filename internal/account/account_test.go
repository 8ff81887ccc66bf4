package account_test

import (
	"context"
	"errors"
	"sync"
	"testing"
	"time"

	"github.com/google/uuid"

	"parlor/internal/account"
	"parlor/internal/dev/nodetest"
	"parlor/internal/dev/pgtest"
	"parlor/internal/engine"
	"parlor/internal/node"
	"parlor/internal/platform/refusal"
)

// The tests of package api cover accounts as players meet them. These cover what HTTP cannot reach.

func TestMain(m *testing.M) { pgtest.Main(m) }

var must = nodetest.Check

// twoNodes returns two views of one database.
func twoNodes(t *testing.T) (here, there *account.Accounts) {
	cfg := node.Config{DatabaseURL: nodetest.NewDatabase(t)}
	return nodetest.Open(t, cfg).Accounts, nodetest.Open(t, cfg).Accounts
}

func TestAnotherNodeHearsOfASignOut(t *testing.T) {
	t.Parallel()
	here, there := twoNodes(t)
	ctx, stop := context.WithTimeout(t.Context(), time.Minute)
	var polling sync.WaitGroup
	defer polling.Wait()
	defer stop()
	polling.Go(func() { there.Run(ctx) })

	ada, token, err := here.CreateGuest(ctx, "Ada", false)
	must(t, err)
	credential, err := there.Authenticate(ctx, token)
	must(t, err)
	changed, unwatch := there.Watch(ada.ID)
	defer unwatch()
	must(t, here.SignOut(ctx, credential, false))
	select {
	case <-changed:
	case <-ctx.Done():
		t.Fatal("the other node never heard")
	}
	if _, err := there.Authenticate(ctx, token); !errors.Is(err, account.ErrBadToken) {
		t.Errorf("the token still works: %v", err)
	}
}

func TestANodeThatDoesNotPollRemembersNoExternalID(t *testing.T) {
	t.Parallel()
	cfg, ctx := node.Config{DatabaseURL: nodetest.NewDatabase(t)}, t.Context()
	here, there := nodetest.Open(t, cfg), nodetest.Open(t, cfg).Accounts
	chat, err := here.Admin.AddApp(ctx, "chat", "")
	must(t, err)
	key, err := there.AuthenticateApp(ctx, chat.Key)
	must(t, err)
	ada, _, err := here.Accounts.PutAppPlayer(ctx, account.External{App: chat.ID, ExternalID: "ada"}, "Ada", nil, engine.RetryKey{})
	must(t, err)
	for range 2 { // the second would fill the cache
		_, err = there.ActAs(ctx, key, "ada")
		must(t, err)
	}
	must(t, here.Accounts.Erase(ctx, ada.ID))
	if _, err := there.ActAs(ctx, key, "ada"); refusal.CodeOf(err) != refusal.Unauthenticated {
		t.Errorf("acting as the erased player: %v", err)
	}
}

func TestNoByteOfATokenOrATicketCanChange(t *testing.T) {
	t.Parallel()
	a, _ := twoNodes(t)
	ctx, table, now := t.Context(), uuid.New(), time.Now()
	_, token, err := a.CreateGuest(ctx, "Ada", false)
	must(t, err)
	credential, err := a.Authenticate(ctx, token)
	must(t, err)
	ticket, _, err := a.Ticket(ctx, credential, table, engine.RetryKey{})
	must(t, err)
	for text, check := range map[string]func(string) (account.Credential, error){
		token:  func(text string) (account.Credential, error) { return a.Authenticate(ctx, text) },
		ticket: func(text string) (account.Credential, error) { return a.Redeem(ctx, text, table, now) },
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

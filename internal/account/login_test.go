package account

import (
	"context"
	"errors"
	"math/rand/v2"
	"runtime"
	"testing"

	"github.com/google/uuid"
	"golang.org/x/text/unicode/norm"

	"parlor/internal/platform/refusal"
)

var errReachedStore = errors.New("the store was asked")

// fewLogins finds its logins by any key, and goes no further.
type fewLogins struct {
	Store
	logins []Login
}

func (s fewLogins) LoginsByKey(context.Context, string) ([]Login, error) { return s.logins, nil }

func (fewLogins) Players(context.Context, []uuid.UUID) ([]*Player, error) {
	return nil, errReachedStore
}

func TestAPasswordHasOneLength(t *testing.T) {
	t.Parallel()
	a, letters, luck := &Accounts{store: fewLogins{}}, []rune("aéệᾷйが한글🎲"), rand.New(rand.NewPCG(1, 1))
	for length := range MaxPassword + 10 {
		password := make([]rune, length)
		for i := range password {
			password[i] = letters[luck.IntN(len(letters))]
		}
		for _, form := range []norm.Form{norm.NFC, norm.NFD} {
			err := a.SetLogin(t.Context(), Credential{}, LoginChange{Username: "ada", Password: form.String(string(password))})
			if refused := refusal.CodeOf(err) == refusal.InvalidRequest; refused != (length < MinPassword || length > MaxPassword) {
				t.Errorf("%d characters in form %d: %v", length, form, err)
			}
		}
	}
}

// Hashes are counted by the memory that they take, so this test runs alone.
func TestAWrongUsernameTakesAHashAsAWrongPasswordDoes(t *testing.T) {
	for n, want := range []uint64{1, 1, 2, 3, 4, 4} {
		logins := make([]Login, n)
		for i := range logins {
			logins[i].PasswordHash = nobodysHash
		}
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, _, err := (&Accounts{store: fewLogins{logins: logins}}).SignIn(t.Context(), "ada", "wrong", false)
		runtime.ReadMemStats(&after)
		if hashes := (after.TotalAlloc - before.TotalAlloc) >> 10 / uint64(currentCost.memoryKiB); hashes != want || !errors.Is(err, ErrNoLogin) {
			t.Errorf("with %d logins: %v after %d hashes", n, err, hashes)
		}
	}
}

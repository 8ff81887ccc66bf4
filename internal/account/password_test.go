package account

import (
	"strings"
	"testing"
)

// ErrBadToken is for the tests that need a store, which imports this package.
var ErrBadToken = errBadToken

func TestAHashIsCheckedAtItsOwnCost(t *testing.T) {
	t.Parallel()
	salt := make([]byte, saltSize)
	key, err := deriveKey(t.Context(), "an old password", salt, cost{memoryKiB: 64, passes: 1, lanes: 1})
	if err != nil {
		t.Fatal(err)
	}
	old := strings.Replace(formatHash(salt, key), "m=19456,t=2", "m=64,t=1", 1)
	for password, want := range map[string]bool{"an old password": true, "another": false} {
		if got, err := passwordMatches(t.Context(), password, old); got != want || err != nil {
			t.Errorf("%q matches: %v, %v", password, got, err)
		}
	}
}

package api

import (
	"net/http"
	"net/netip"
	"testing"
	"testing/synctest"

	"github.com/gin-gonic/gin"
	"github.com/google/uuid"

	"parlor/internal/account"
	"parlor/internal/platform/share"
)

// Time stands still here, as no real client could make it.
func TestManyPlayersAtOneAddressShareItsRateAndOneCannotUseItUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l, shares, passed := newLimits(DefaultRateLimit), share.NewLedger(1, 1), 0
		for range 30 {
			client := share.Client{Player: uuid.New(), Address: netip.IPv6Loopback()}
			c := &call{
				Context:    &gin.Context{Request: &http.Request{Method: http.MethodGet}},
				Credential: account.Credential{Player: client.Player}, job: shares.Begin(t.Context(), client),
			}
			for range 1000 {
				if l.takeRequest(c) == nil {
					passed++
				}
			}
		}
		if passed != 10_000 {
			t.Errorf("%d requests passed, want 500 from each of 20 players", passed)
		}
	})
}

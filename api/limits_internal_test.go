package api

import (
	"net/http"
	"net/http/httptest"
	"net/netip"
	"testing"
	"testing/synctest"
	"time"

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
				Credential: account.Credential{Player: client.Player}, origin: client.Origin(), job: shares.Begin(t.Context(), client, share.Terms{}),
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

func TestRefusalsComeSlowlyToAnAddressThatIgnoresThem(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := router{gin.New(), &services{limits: newLimits(DefaultRateLimit), shares: share.NewLedger(1, 1)}}
		r.forAnyone("GET /", func(*call) error { return slowDown(time.Second, "requests") })
		refuse := func(from string, times int) time.Duration {
			began := time.Now()
			for range times {
				request, answer := httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/", nil), httptest.NewRecorder()
				request.RemoteAddr = from
				r.gin.ServeHTTP(answer, request)
				if answer.Code != http.StatusTooManyRequests {
					t.Fatalf("status %d", answer.Code)
				}
			}
			return time.Since(began)
		}
		// After the first 1,000, each wait of 0.1 s earns ten more.
		got := [...]time.Duration{refuse("192.0.2.1:1", 1000), refuse("192.0.2.1:1", 110), refuse("192.0.2.2:1", 1)}
		if want := [...]time.Duration{0, time.Second, 0}; got != want {
			t.Errorf("they took %v, want %v", got, want)
		}
	})
}

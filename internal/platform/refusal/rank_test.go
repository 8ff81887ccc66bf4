package refusal

import (
	"errors"
	"testing"
)

func TestFirstFollowsTheDocumentedOrder(t *testing.T) {
	var ranked []error
	for _, code := range []Code{
		RateLimited, Unavailable, Unauthenticated, MalformedRequest, NotFound, InvalidRequest, IdempotencyKeyReused, NotHost, "roll_first",
	} {
		ranked = append(ranked, New(code, "%s", code))
	}
	for i, higher := range ranked {
		for _, lower := range ranked[i+1:] {
			if !errors.Is(First(nil, lower, higher), higher) || !errors.Is(First(higher, nil, lower), higher) {
				t.Errorf("%v does not come before %v", higher, lower)
			}
		}
	}
	full, closed, fault := New(TableFull, "full"), New(TableClosed, "closed"), errors.New("fault")
	for _, c := range []struct{ got, want error }{
		{First(full, closed), full}, {First(closed, full), closed}, {First(full, fault), fault}, {First(nil, nil), nil},
	} {
		if !errors.Is(c.got, c.want) {
			t.Errorf("got %v, want %v", c.got, c.want)
		}
	}
}

package wake

import (
	"maps"
	"slices"
	"sync"
)

// Topics holds the subscribers to each key, and a state that they share, which lasts from the
// first subscription to the end of the last. The zero Topics is ready for concurrent use.
type Topics[Key comparable, State any] struct {
	mu    sync.Mutex
	byKey map[Key]*topic[State]
}

type topic[State any] struct {
	state       State
	subscribers map[Signal]struct{}
}

// Subscribe returns a signal for the key's news, the shared state, and a func that ends the subscription.
func (ts *Topics[Key, State]) Subscribe(key Key) (news Signal, state *State, cancel func()) {
	news = NewSignal()
	state, cancel = ts.SubscribeWith(key, news)
	return news, state, cancel
}

// SubscribeWith is Subscribe for a signal that serves many keys.
func (ts *Topics[Key, State]) SubscribeWith(key Key, news Signal) (state *State, cancel func()) {
	ts.mu.Lock()
	defer ts.mu.Unlock()
	if ts.byKey == nil {
		ts.byKey = map[Key]*topic[State]{}
	}
	t := ts.byKey[key]
	if t == nil {
		t = &topic[State]{subscribers: map[Signal]struct{}{}}
		ts.byKey[key] = t
	}
	t.subscribers[news] = struct{}{}
	return &t.state, func() {
		ts.mu.Lock()
		defer ts.mu.Unlock()
		delete(t.subscribers, news)
		if len(t.subscribers) == 0 && ts.byKey[key] == t {
			delete(ts.byKey, key)
		}
	}
}

// State is what a key's subscribers share, or nil if it has none.
func (ts *Topics[Key, State]) State(key Key) *State {
	ts.mu.Lock()
	defer ts.mu.Unlock()
	if t := ts.byKey[key]; t != nil {
		return &t.state
	}
	return nil
}

// Keys lists the keys that have subscribers.
func (ts *Topics[Key, State]) Keys() []Key {
	ts.mu.Lock()
	defer ts.mu.Unlock()
	return slices.Collect(maps.Keys(ts.byKey))
}

// Wake signals a key's subscribers.
func (ts *Topics[Key, State]) Wake(key Key) {
	ts.mu.Lock()
	defer ts.mu.Unlock()
	if t := ts.byKey[key]; t != nil {
		t.wake()
	}
}

// Drop signals, for the last time, the subscribers who share a state. Later ones start afresh.
func (ts *Topics[Key, State]) Drop(key Key, state *State) {
	ts.mu.Lock()
	defer ts.mu.Unlock()
	if t := ts.byKey[key]; t != nil && &t.state == state {
		t.wake()
		delete(ts.byKey, key)
	}
}

func (t *topic[State]) wake() {
	for news := range t.subscribers {
		news.Send()
	}
}

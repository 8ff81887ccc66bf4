package share

// queue lets in as many as it has capacity, in the order that they came.
type queue chan struct{}

func (q queue) enter() { q <- struct{}{} }

func (q queue) leave() { <-q }

func (q queue) full() bool { return len(q) == cap(q) }

func (q queue) tryEnter() bool {
	select {
	case q <- struct{}{}:
		return true
	default:
		return false
	}
}

func (q queue) enterUnless(done <-chan struct{}) bool {
	select {
	case q <- struct{}{}:
		return true
	case <-done:
		return false
	}
}

package wake

import "sync"

// Locks has a mutex for each key that is in use. The zero Locks is ready.
type Locks[Key comparable] struct{ topics Topics[Key, sync.Mutex] }

// Lock waits for the others with the same key. unlock may be called again.
func (l *Locks[Key]) Lock(key Key) (unlock func()) {
	_, mutex, leave := l.topics.Subscribe(key)
	mutex.Lock()
	return sync.OnceFunc(func() {
		mutex.Unlock()
		leave()
	})
}

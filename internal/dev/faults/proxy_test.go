//go:build unix

package faults_test

import (
	"bytes"
	"net"
	"regexp"
	"sync/atomic"
	"testing"

	"parlor/internal/dev/nodetest"
)

// cut is a point in a commit at which the proxy closes a connection.
type cut int32

const (
	noCut        cut = iota
	beforeAppend     // the database never sees a move
	afterAppend      // the database takes a move, and the node never hears
	afterCommit      // the same for a transaction that also writes derived rows
	beforeCommit     // the connection stays open but goes silent, with a transaction's locks held
)

var (
	// An append carries its events' types as plain text.
	moveTypes = regexp.MustCompile(`dice_rolled|category_scored|vote_cast|card_played`)
	// The tag of a CommandComplete message, and a ReadyForQuery message inside a transaction.
	committed     = []byte("COMMIT\x00")
	inTransaction = []byte("Z\x00\x00\x00\x05T")
)

// proxy stands between the nodes and PostgreSQL, and makes one cut each time it is armed.
type proxy struct{ armed atomic.Int32 }

// listenFor returns an address that leads to a database's.
func (p *proxy) listenFor(t *testing.T, database string) string {
	listener := nodetest.Listen(t)
	go func() {
		for {
			node, err := listener.Accept()
			if err != nil {
				return
			}
			server, err := new(net.Dialer).DialContext(t.Context(), "tcp", database)
			if err != nil {
				_ = node.Close()
				continue
			}
			go p.relay(node, server)
		}
	}()
	return listener.Addr().String()
}

func (p *proxy) fires(c cut) bool { return p.armed.CompareAndSwap(int32(c), int32(noCut)) }

func (p *proxy) relay(node, server net.Conn) {
	var doomed, silent atomic.Bool
	go func() {
		pump(node, server, func(sent []byte) bool {
			if silent.Load() {
				return false
			}
			if cut(p.armed.Load()) == noCut || !moveTypes.Match(sent) {
				return true
			}
			doomed.CompareAndSwap(false, p.fires(afterAppend))
			return !p.fires(beforeAppend)
		})
		if !silent.Load() { // or else only PostgreSQL can end the transaction
			_ = server.Close()
		}
	}()
	pump(server, node, func(answer []byte) bool {
		if bytes.HasSuffix(answer, inTransaction) && !doomed.Load() && p.fires(beforeCommit) {
			silent.Store(true)
		}
		return !doomed.Load() && (!bytes.Contains(answer, committed) || !p.fires(afterCommit))
	})
	_, _ = node.Close(), server.Close()
}

// pump copies until a connection fails or pass refuses what was read.
func pump(from, to net.Conn, pass func([]byte) bool) {
	buffer := make([]byte, 64<<10)
	for {
		n, err := from.Read(buffer)
		if err != nil || !pass(buffer[:n]) {
			return
		}
		if _, err := to.Write(buffer[:n]); err != nil {
			return
		}
	}
}

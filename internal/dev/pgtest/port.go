package pgtest

import (
	"fmt"
	"math/rand/v2"
	"net"
	"testing"
)

// ReservePort finds a TCP port on loopback that stays free while its server is stopped. It lies
// below those that the system hands out, and the UDP port of its number keeps other tests off it.
func ReservePort(t testing.TB) int {
	t.Helper()
	var config net.ListenConfig
	for range 100 {
		port := 20_000 + rand.IntN(10_000)
		addr := fmt.Sprint("127.0.0.1:", port)
		claim, err := config.ListenPacket(t.Context(), "udp", addr)
		if err != nil {
			continue
		}
		t.Cleanup(func() { _ = claim.Close() })
		if listener, err := config.Listen(t.Context(), "tcp", addr); err == nil && listener.Close() == nil {
			return port
		}
	}
	t.Fatal("pgtest: no port is free")
	return 0
}

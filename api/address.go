package api

import (
	"fmt"
	"net/netip"
	"slices"
	"strings"
)

// address is who is calling, for limits. One IPv6 household has a whole /64.
func (c *call) address() netip.Addr {
	peer, _ := netip.ParseAddrPort(c.Request.RemoteAddr)
	address := c.proxies.client(bare(peer.Addr()), c.Request.Header["X-Forwarded-For"])
	if address.Is6() {
		network, _ := address.Prefix(64)
		return network.Addr()
	}
	return address
}

// proxies are the networks whose X-Forwarded-For is believed.
type proxies []netip.Prefix

func parseProxies(settings []string) (proxies, error) {
	trusted := make(proxies, len(settings))
	for i, setting := range settings {
		text := strings.TrimSpace(setting)
		network, _ := netip.ParsePrefix(text)
		if one, err := netip.ParseAddr(text); err == nil {
			network = netip.PrefixFrom(one, one.BitLen())
		}
		if !network.IsValid() {
			return nil, fmt.Errorf("the trusted proxy %q is not an address, nor a network such as 10.0.0.0/8", setting)
		}
		network = network.Masked()
		if network.Addr().Is4In6() {
			network = netip.PrefixFrom(network.Addr().Unmap(), network.Bits()-96)
		}
		trusted[i] = network
	}
	return trusted, nil
}

func (p proxies) trust(address netip.Addr) bool {
	return slices.ContainsFunc(p, func(network netip.Prefix) bool { return network.Contains(address) })
}

// client follows a request back from its peer. Each proxy adds the hop before it on the right, so
// all that stands to the left of the first untrusted hop is that client's own writing, and is not read.
func (p proxies) client(from netip.Addr, forwardedFor []string) netip.Addr {
	for _, line := range slices.Backward(forwardedFor) {
		for line != "" && p.trust(from) {
			comma := strings.LastIndexByte(line, ',')
			if text := strings.TrimSpace(line[comma+1:]); text != "" {
				hop := parseHop(text)
				if !hop.IsValid() {
					return from
				}
				from = hop
			}
			line = line[:max(comma, 0)]
		}
	}
	return from
}

// parseHop reads an address with or without brackets and a port.
func parseHop(text string) netip.Addr {
	address, err := netip.ParseAddr(strings.Trim(text, "[]"))
	if colon := strings.LastIndexByte(text, ':'); err != nil && colon >= 0 {
		address, _ = netip.ParseAddr(strings.Trim(text[:colon], "[]"))
	}
	return bare(address)
}

// bare gives each address one spelling.
func bare(address netip.Addr) netip.Addr { return address.Unmap().WithZone("") }

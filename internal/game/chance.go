package game

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"errors"
	"math/rand/v2"
	"strconv"
	"strings"
)

// Seed is the secret from which all of one game's chance follows. Its text form is lower-case hex.
type Seed [32]byte

// SeedFrom is the seed of a practice game that was started with that text.
func SeedFrom(text string) Seed { return sha256.Sum256([]byte(text)) }

// Commitment is the hash that is published before the game, and binds the server to the seed.
func (s Seed) Commitment() string {
	sum := sha256.Sum256(s[:])
	return hex.EncodeToString(sum[:])
}

// MarshalText writes the seed in hex.
func (s Seed) MarshalText() ([]byte, error) { return hex.AppendEncode(nil, s[:]), nil }

// UnmarshalText reads a seed in hex.
func (s *Seed) UnmarshalText(text []byte) error {
	raw, err := hex.AppendDecode(nil, text)
	if err != nil || len(raw) != len(s) {
		return errors.New("a seed must be 64 hex digits")
	}
	copy(s[:], raw)
	return nil
}

// ClientSeedOf makes a game's client seed of those that were given, none of which holds a line feed.
// A lone one is used unchanged.
func ClientSeedOf(given []string) string {
	lines := strings.Join(given, "\n")
	if len(given) < 2 {
		return lines
	}
	sum := sha256.Sum256([]byte(lines + "\n"))
	return hex.EncodeToString(sum[:])
}

// Chance is a game's sequence of draws.
type Chance struct {
	Seed       Seed
	ClientSeed string
	Next       int // the number of the next draw, from 0
}

// Draw picks one among n, from 0.
func (c *Chance) Draw(n int) int {
	mac := hmac.New(sha256.New, c.Seed[:])
	mac.Write([]byte(c.ClientSeed + ":" + strconv.Itoa(c.Next)))
	c.Next++
	return int(binary.BigEndian.Uint64(mac.Sum(nil)) % uint64(n))
}

// luck is the randomness of one bot's choice at one prompt. It repeats with the seed, and being a
// hash of it, tells the bot nothing about any draw.
func (s Seed) luck(prompt, seat int) *rand.Rand {
	key := sha256.Sum256(append(s[:], "bot "+strconv.Itoa(seat)+" "+strconv.Itoa(prompt)...))
	return rand.New(rand.NewPCG(binary.BigEndian.Uint64(key[:8]), binary.BigEndian.Uint64(key[8:])))
}

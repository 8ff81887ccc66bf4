package account

import (
	"context"
	"crypto/rand"
	"crypto/subtle"
	"encoding/base64"
	"errors"
	"fmt"
	"strings"

	"golang.org/x/crypto/argon2"
	"golang.org/x/text/unicode/norm"

	"parlor/internal/platform/share"
)

const (
	saltSize, keySize = 16, 32
	hashHeader        = "$argon2id$v=19$m=%d,t=%d,p=%d$"
)

// cost is argon2id's parameters. Each stored hash carries its own, so they can be raised.
type cost struct {
	memoryKiB, passes uint32
	lanes             uint8
}

var (
	currentCost = cost{memoryKiB: 19 * 1024, passes: 2, lanes: 1}
	// nobodysHash matches no password, and takes as long as any to check.
	nobodysHash = formatHash(make([]byte, saltSize), make([]byte, keySize))

	errBadHash = errors.New("a stored password hash cannot be read")
)

// formatHash writes the usual PHC string.
func formatHash(salt, key []byte) string {
	return fmt.Sprintf(hashHeader, currentCost.memoryKiB, currentCost.passes, currentCost.lanes) +
		base64.RawStdEncoding.EncodeToString(salt) + "$" + base64.RawStdEncoding.EncodeToString(key)
}

func hashPassword(ctx context.Context, password string) (string, error) {
	salt := make([]byte, saltSize)
	rand.Read(salt)
	key, err := deriveKey(ctx, password, salt, currentCost)
	return formatHash(salt, key), err
}

func passwordMatches(ctx context.Context, password, hash string) (bool, error) {
	var (
		c    cost
		rest string
	)
	if _, err := fmt.Sscanf(hash, hashHeader+"%s", &c.memoryKiB, &c.passes, &c.lanes, &rest); err != nil {
		return false, errBadHash
	}
	saltText, keyText, _ := strings.Cut(rest, "$")
	salt, saltErr := base64.RawStdEncoding.DecodeString(saltText)
	want, keyErr := base64.RawStdEncoding.DecodeString(keyText)
	if saltErr != nil || keyErr != nil {
		return false, errBadHash
	}
	key, err := deriveKey(ctx, password, salt, c)
	return err == nil && subtle.ConstantTimeCompare(key, want) == 1, err
}

func deriveKey(ctx context.Context, password string, salt []byte, c cost) (key []byte, err error) {
	err = share.Heavy(ctx, func() {
		key = argon2.IDKey([]byte(normalPassword(password)), salt, c.passes, c.memoryKiB, c.lanes, keySize)
	})
	return key, err
}

// normalPassword is what is counted and hashed, since keyboards spell the same letter in different ways.
func normalPassword(password string) string { return norm.NFC.String(password) }

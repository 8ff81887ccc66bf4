package table

import (
	"strings"
	"unicode"

	"parlor/internal/platform/refusal"
)

// InviteCode is an invite code, as in K7QM-2XWD.
type InviteCode string

// ErrNoInvite refuses a code that no table has.
var ErrNoInvite = refusal.New(refusal.NotFound, "No table has that code. It looks like K7QM-2XWD; ask a member for it again.")

const (
	// codeAlphabet leaves out 0, 1, I, L, O and U, which people confuse.
	codeAlphabet = "23456789ABCDEFGHJKMNPQRSTVWXYZ"
	codeLength   = 8
)

func newInviteCode(w World) InviteCode {
	var letters []byte
	for len(letters) < codeLength {
		for _, b := range w.NewSeed() {
			// Bytes past the last whole alphabet would favour its first letters.
			if int(b) < 256-256%len(codeAlphabet) && len(letters) < codeLength {
				letters = append(letters, codeAlphabet[int(b)%len(codeAlphabet)])
			}
		}
	}
	return spell(letters)
}

// ParseInviteCode reads a code, ignoring case, spaces and dashes. It reports false for what cannot be one.
func ParseInviteCode(text string) (InviteCode, bool) {
	letters := strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || unicode.Is(unicode.Dash, r) {
			return -1
		}
		return unicode.ToUpper(r)
	}, text)
	if len(letters) != codeLength || strings.Trim(letters, codeAlphabet) != "" {
		return "", false
	}
	return spell([]byte(letters)), true
}

func spell(letters []byte) InviteCode {
	return InviteCode(letters[:codeLength/2]) + "-" + InviteCode(letters[codeLength/2:])
}

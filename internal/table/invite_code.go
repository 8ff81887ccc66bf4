package table

import (
	"bytes"
	"crypto/subtle"
	"slices"
	"strings"
	"unicode"

	"parlor/internal/game"
	"parlor/internal/platform/refusal"
)

// InviteCode is an invite code: K7QM-2XWD for a table, and K7Q-M2X-WD9 for a league. Their lengths differ, so that none is both.
type InviteCode string

// ErrNoInvite refuses a code that no table or league has.
var ErrNoInvite = refusal.New(refusal.NotFound, "No table has that code, and no league. It looks like K7QM-2XWD or K7Q-M2X-WD9; ask a member for it again.")

const (
	// codeAlphabet leaves out 0, 1, I, L, O and U, which people confuse.
	codeAlphabet                      = "23456789ABCDEFGHJKMNPQRSTVWXYZ"
	tableCodeLength, leagueCodeLength = 8, 9
)

func newInviteCode(w World) InviteCode { return drawCode(w.NewSeed, tableCodeLength) }

// NewLeagueCode draws a league's code.
func NewLeagueCode(newSeed func() game.Seed) InviteCode { return drawCode(newSeed, leagueCodeLength) }

// OfLeague reports whether the code is a league's, and not a table's.
func (c InviteCode) OfLeague() bool {
	return len(strings.ReplaceAll(string(c), "-", "")) == leagueCodeLength
}

// Matches reports whether someone has typed the code. Its time tells nothing of how near they came.
func (c InviteCode) Matches(typed string) bool {
	code, _ := ParseInviteCode(typed)
	return subtle.ConstantTimeCompare([]byte(code), []byte(c)) == 1
}

func drawCode(newSeed func() game.Seed, length int) InviteCode {
	var letters []byte
	for len(letters) < length {
		for _, b := range newSeed() {
			// Bytes past the last whole alphabet would favour its first letters.
			if int(b) < 256-256%len(codeAlphabet) && len(letters) < length {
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
	if (len(letters) != tableCodeLength && len(letters) != leagueCodeLength) || strings.Trim(letters, codeAlphabet) != "" {
		return "", false
	}
	return spell([]byte(letters)), true
}

func spell(letters []byte) InviteCode {
	group := 4
	if len(letters) == leagueCodeLength {
		group = 3
	}
	return InviteCode(bytes.Join(slices.Collect(slices.Chunk(letters, group)), []byte("-")))
}

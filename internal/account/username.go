package account

import (
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"parlor/internal/platform/input"
)

// maxKey is more bytes than any username takes, however it is spelled.
const maxKey = 64 * input.MaxName

// UsernameKey is equal for usernames that look alike, or that differ only in case by the rules of
// any language. Keys are stored, so a change to it needs a migration that clears them.
func UsernameKey(username string) string {
	key := plainKey(username)
	if len(key) > maxKey {
		return key // it is nobody's, and a stranger must not make us work
	}
	// Decomposing may bring out capitals, and x/text folds each case of Cherokee to the other.
	key = strings.ToLower(cases.Fold().String(norm.NFKD.String(input.Seen(key))))

	letter := ' ' // the latest, to which marks belong
	return input.Seen(strings.Map(func(r rune) rune {
		r = foldAfter(letter, r)
		if r >= 0 && !unicode.IsMark(r) {
			letter = r
		}
		return r
	}, key))
}

// foldAfter undoes what some language's change of case does to r after that letter. It returns -1 to drop r.
func foldAfter(letter, r rune) rune {
	switch {
	case r == 'ı': // Turkish and Azeri pair it with I
		return 'i'
	case r == '\u0307' && unicode.Is(unicode.Soft_Dotted, letter): // they pair İ with i, and Lithuanian adds this dot
		return -1
	case unicode.IsMark(r) && (unicode.Is(unicode.Greek, letter) || letter == ' '): // Greek capitals lose their accents, even those that stand before them
		return -1
	case r == 'ι' && strings.ContainsRune("αηω", letter): // and either lose the iota of ᾳ, ῃ and ῳ, or write it out
		return -1
	case r == 'ւ' && letter == 'ե': // the capitals of և are ԵՒ, but in Armenia ԵՎ
		return 'վ'
	}
	return r
}

// plainKey folds case by no language's rules. It differs for any two logins, even those that share a UsernameKey.
func plainKey(username string) string {
	return cases.Fold().String(norm.NFKC.String(strings.TrimSpace(username)))
}

package account

import (
	"math/rand/v2"
	"strings"
	"testing"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"
	"golang.org/x/text/unicode/norm"

	"parlor/internal/platform/input"
)

// retypings are the ways in which a device may change a username. x/text has rules for these languages alone.
func retypings() map[string]func(string) string {
	ways := map[string]func(string) string{
		"key": UsernameKey, "fold": cases.Fold().String,
		"simple upper": strings.ToUpper, "simple lower": strings.ToLower, "simple title": strings.ToTitle,
		"NFC": norm.NFC.String, "NFD": norm.NFD.String, "NFKC": norm.NFKC.String, "NFKD": norm.NFKD.String,
	}
	for name := range strings.FieldsSeq("und af az el lt nl tr") {
		tag := language.MustParse(name)
		ways[name+" upper"], ways[name+" lower"], ways[name+" title"] = cases.Upper(tag).String, cases.Lower(tag).String, cases.Title(tag).String
	}
	return ways
}

func checkRetypings(t *testing.T, ways map[string]func(string) string, username string) {
	t.Helper()
	key := UsernameKey(username)
	for name, retype := range ways {
		if typed := retype(username); typed != username && UsernameKey(typed) != key {
			t.Errorf("%+q has the key %+q, but its %s %+q has %+q", username, key, name, typed, UsernameKey(typed))
		}
	}
}

func TestEveryCharacterKeepsItsKeyInAnyCase(t *testing.T) {
	t.Parallel()
	ways := retypings()
	for r := range unicode.MaxRune + 1 {
		if unicode.In(r, unicode.L, unicode.M, unicode.N, unicode.P, unicode.S, unicode.Z, unicode.Cf) {
			checkRetypings(t, ways, string(r))
		}
	}
}

func TestWordsKeepTheirKeyInAnyCase(t *testing.T) {
	t.Parallel()
	var cased []string
	for r := range unicode.MaxRune + 1 {
		if unicode.In(r, unicode.Lu, unicode.Ll, unicode.Lt) {
			cased = append(cased, string(r))
		}
	}
	hard := strings.Split("iIıİjJįĮÌÍĨïіЈσςΣάΆαηωιΙΐϊᾳᾷῃῼἀßẞſᎠꭰᏸაᲐႠǅŉﬁ㎒ᴬℌ™ևեւ -'", "")
	marks := []string{"\u0300", "\u0301", "\u0303", "\u0307", "\u0308", "\u0323", "\u0328", "\u0342", "\u200d"}
	ways, luck := retypings(), rand.New(rand.NewPCG(1, 1))
	pick := func(from []string) string { return from[luck.IntN(len(from))] }
	for range 5000 {
		var word string
		for range 1 + luck.IntN(5) {
			word += pick([]string{pick(cased), pick(hard), pick(hard)})
			for luck.IntN(4) == 0 {
				word += pick(marks)
			}
		}
		checkRetypings(t, ways, word)
	}
}

func TestWhichUsernamesAreOne(t *testing.T) {
	t.Parallel()
	for pair, want := range map[[2]string]bool{
		{"Արևիկ", "ԱՐԵՎԻԿ"}: true, {"Ann Lee", " ann \u00a0lee\u200d"}: true,
		{"jose", "josé"}: false, {"zona", "żona"}: false, {"мои", "мой"}: false, {"ann lee", "annlee"}: false, {"कम", "काम"}: false, {"νικος", "νκος"}: false,
	} {
		if got := UsernameKey(pair[0]) == UsernameKey(pair[1]); got != want {
			t.Errorf("%q are one: %v", pair, got)
		}
	}
}

func TestNoUsernameIsTooLongToFold(t *testing.T) {
	t.Parallel()
	for r := range unicode.MaxRune + 1 {
		if unicode.IsGraphic(r) && len(plainKey(string(r)))*input.MaxName > maxKey {
			t.Errorf("a username of %U is too long", r)
		}
	}
}

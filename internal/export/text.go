package export

import (
	"errors"
	"fmt"
	"strings"

	"parlor/internal/platform/input"
)

// maxError is the most characters in an error, whatever the file put into it.
const maxError = 400

// harmless spells out each character that a terminal would act on, and cuts text after most characters.
func harmless(text string, most int) string {
	var b strings.Builder
	for _, r := range text {
		most--
		if most < 0 {
			b.WriteString("…")
			break
		}
		if input.Printable(string(r)) == nil {
			b.WriteRune(r)
		} else {
			fmt.Fprintf(&b, "<%U>", r)
		}
	}
	return b.String()
}

// harmlessError is the last step of every error that may quote a file.
func harmlessError(err error) error {
	if err == nil {
		return nil
	}
	return errors.New(harmless(err.Error(), maxError))
}

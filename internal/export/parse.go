package export

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"parlor/internal/platform/input"
)

// These bound the memory that a game can claim, which its size alone does not.
const (
	maxValues = 2_000_000
	maxDepth  = 32
)

var (
	errEmpty   = errors.New("the file is empty; a player with no finished games gets an empty export")
	errCutOff  = errors.New("the file is cut off before its JSON ends; download it again")
	errGoesOn  = errors.New("the file goes on after its JSON ends; remove what follows it")
	errNotUTF8 = errors.New("the file is not UTF-8 text; save it as UTF-8")
)

// parse reads one game's text, which begins at start in its file.
func parse(data []byte, start input.Position) (*File, error) {
	if err := checkJSON(data, start); err != nil {
		return nil, err
	}
	data, err := plainJSON(bytes.TrimFunc(data, blank))
	if err != nil {
		return nil, err
	}
	if err := checkHeader(data); err != nil {
		return nil, err
	}
	var file File
	if err := json.Unmarshal(data, &file); err != nil {
		return nil, fmt.Errorf("the export is damaged: %w", explain(err))
	}
	return &file, nil
}

// explain words a wrong value in terms of the file, not of Go.
func explain(err error) error {
	if e, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Errorf("%s has the wrong type (%s)", cmp.Or(e.Field, "a value"), e.Value)
	}
	if e, ok := errors.AsType[*time.ParseError](err); ok {
		return fmt.Errorf("%q is not an RFC 3339 time, such as 2026-03-14T19:30:00Z", e.Value)
	}
	return err
}

// plainJSON accepts one JSON value that every parser would read alike, and spells it as the server does.
func plainJSON(data []byte) ([]byte, error) {
	w := walker{Decoder: json.NewDecoder(bytes.NewReader(data)), data: data}
	w.UseNumber()
	if err := w.value("", 0); err != nil || w.copied == 0 {
		return data, err
	}
	return append(w.respelled, data[w.copied:]...), nil
}

func checkJSON(data []byte, start input.Position) error {
	switch text := bytes.TrimSpace(data); {
	case len(text) == 0:
		return errEmpty
	case bytes.HasPrefix(text, []byte("HTTP/")):
		return errors.New("the file begins with HTTP headers; save the body alone")
	case bytes.Contains(text, []byte{0}):
		return errNotUTF8
	}

	decoder := json.NewDecoder(bytes.NewReader(data))
	var value json.RawMessage
	err := decoder.Decode(&value)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Errorf("the file is not JSON: %w", start.Unexpected(data, syntax.Offset))
	}
	switch {
	case err != nil:
		return errCutOff
	case len(bytes.TrimFunc(data[decoder.InputOffset():], blank)) > 0:
		return errGoesOn
	case !utf8.Valid(data):
		return errNotUTF8
	}
	return nil
}

// walker goes through valid JSON. It refuses a name that an object has twice, in any case, since
// a reader could be shown one value while the other is verified.
type walker struct {
	*json.Decoder
	values int

	data      []byte
	respelled []byte // stands for data[:copied]
	copied    int64
}

// value walks the value of the field with that name, which is "" in a list.
func (w *walker) value(name string, depth int) error {
	w.values++
	if w.values > maxValues || depth > maxDepth {
		return errors.New("the file holds too many values, or nests them too deeply, to be an export")
	}
	start := w.InputOffset()
	open, err := w.Token()
	if _, nests := open.(json.Delim); err != nil || !nests {
		if text := respell(name, open); text != "" {
			start += int64(bytes.IndexAny(w.data[start:], `"-0123456789`)) // past any colon or comma
			w.respelled = append(append(w.respelled, w.data[w.copied:start]...), text...)
			w.copied = w.InputOffset()
		}
		return err
	}
	seen := map[string]bool{}
	for w.More() {
		field := ""
		if open == json.Delim('{') {
			if field, err = w.name(seen); err != nil {
				return err
			}
		}
		if err := w.value(field, depth+1); err != nil {
			return err
		}
	}
	_, err = w.Token()
	return err
}

// respell writes a whole number with no point, and a deadline in UTC. For all else it returns "".
// A deadline is the one time in an event's data, where it is compared and hashed as text.
func respell(name string, token json.Token) string {
	switch value := token.(type) {
	case json.Number:
		f, err := value.Float64()
		if err == nil && strings.ContainsAny(string(value), ".eE") && f == math.Trunc(f) && math.Abs(f) <= math.MaxInt32 {
			return strconv.Itoa(int(f))
		}
	case string:
		if name != "deadline" {
			break
		}
		if at, err := time.Parse(time.RFC3339, value); err == nil {
			return `"` + at.UTC().Format(time.RFC3339Nano) + `"`
		}
	}
	return ""
}

func (w *walker) name(seen map[string]bool) (string, error) {
	token, err := w.Token()
	name, _ := token.(string)
	folded := strings.ToLower(strings.ToUpper(name))
	if seen[folded] {
		return "", fmt.Errorf("the file gives the field %q twice in one object", name)
	}
	seen[folded] = true
	return name, err
}

// checkHeader runs before the rest is read, since a newer version may have another shape.
func checkHeader(data []byte) error {
	var header struct {
		Format        string `json:"format"`
		FormatVersion int    `json:"format_version"`
		RulesVersion  int    `json:"rules_version"`

		// Of an error answer that was saved in place of the export.
		Code   string `json:"code"`
		Detail string `json:"detail"`
	}
	err := json.Unmarshal(data, &header)
	switch {
	case header.Format == "" && header.Code != "" && header.Detail != "":
		return fmt.Errorf("the file is not an export but the server's refusal %s: %s", header.Code, header.Detail)
	case header.Format != Format:
		return errors.New("the file is JSON, but not a Parlor export; get one from /v1/games/{id}/export")
	case err != nil:
		return fmt.Errorf("the export is damaged: %w", explain(err))
	}
	if err := checkVersion("format_version", header.FormatVersion, FormatVersion); err != nil {
		return err
	}
	return checkVersion("rules_version", header.RulesVersion, RulesVersion)
}

func checkVersion(field string, version, known int) error {
	switch {
	case version < 1:
		return fmt.Errorf("the export is damaged: %s is missing or below 1", field)
	case version > known:
		return fmt.Errorf("the export has %s %d, and this program knows up to %d; use a newer Parlor", field, version, known)
	}
	return nil
}

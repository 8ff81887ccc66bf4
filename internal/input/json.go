// Package input reads what people send: forgiving about form, strict about meaning.
package input

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"reflect"
	"unicode/utf8"

	"parlor/internal/refusal"
)

// MaxDepth is how deeply a request may nest objects and lists.
const MaxDepth = 16

// Decode reads a JSON object into the struct that target points to.
//
// No data counts as {}, and a null field as an absent one, which keeps the value it had.
// Data that is not JSON is refused as malformed_request. Unknown fields and wrong values are
// refused together, by name, as invalid_request. A field tagged input:"required" must be present.
func Decode(data []byte, target any) error {
	tree, err := parse(data)
	if err != nil {
		return err
	}
	if _, ok := tree.(map[string]any); !ok {
		return refusal.Field("body", "must be a JSON object")
	}
	var b binder
	b.bind("", tree, reflect.ValueOf(target).Elem())
	return refusal.Fields(b.faults)
}

func parse(data []byte) (any, error) {
	data = bytes.TrimSpace(bytes.TrimPrefix(data, []byte("\xef\xbb\xbf")))
	switch {
	case len(data) == 0 || string(data) == "null":
		return map[string]any{}, nil
	case !utf8.Valid(data):
		return nil, refusal.New(refusal.MalformedRequest, "The body is not UTF-8. Send JSON in that encoding.")
	case nestsTooDeeply(data):
		return nil, refusal.New(refusal.MalformedRequest, "The body nests more than %d levels deep.", MaxDepth)
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	var tree any
	switch err := decoder.Decode(&tree); {
	case errors.Is(err, io.ErrUnexpectedEOF):
		return nil, refusal.New(refusal.MalformedRequest, "The JSON is cut off. Check for a missing quote or bracket.")
	case err != nil && data[0] != '{':
		return nil, refusal.New(refusal.MalformedRequest, `The body is not JSON. Send an object, as in {"name": "Ada"}.`)
	case err != nil:
		return nil, refusal.New(refusal.MalformedRequest, "The body is not JSON: %v.", err)
	case decoder.InputOffset() < int64(len(data)):
		return nil, refusal.New(refusal.MalformedRequest,
			"The body goes on after its JSON ends at byte %d. Send one object.", decoder.InputOffset())
	}
	return tree, nil
}

func nestsTooDeeply(data []byte) bool {
	depth, quoted := 0, false
	for i := 0; i < len(data); i++ {
		switch c := data[i]; {
		case c == '"':
			quoted = !quoted
		case quoted:
			if c == '\\' {
				i++
			}
		case c == '{' || c == '[':
			if depth++; depth > MaxDepth {
				return true
			}
		case c == '}' || c == ']':
			depth--
		}
	}
	return false
}

// Package input reads what people send: forgiving about form, strict about meaning.
package input

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"reflect"
	"strconv"
	"unicode"
	"unicode/utf8"

	"parlor/internal/platform/refusal"
)

// MaxDepth is how deeply a request may nest objects and lists.
const MaxDepth = 16

// Decode reads a JSON object into the struct that target points to.
//
// No data counts as {}, and a null field as an absent one, which keeps the value it had.
// Data that is not JSON is refused as malformed_request. Unknown or repeated fields and wrong values
// are refused together, by name, as invalid_request.
// A field tagged input:"required" must be present.
func Decode(data []byte, target any) error {
	data = bytes.TrimPrefix(data, []byte("\xef\xbb\xbf"))
	depth, members := measure(data)
	tree, err := parse(data, depth)
	if err != nil {
		return err
	}
	if _, ok := tree.(map[string]any); !ok {
		return refusal.Field("body", "must be a JSON object")
	}
	var b binder
	if countMembers(tree) < members { // parsing kept only the last of a name
		b.findRepeats("", json.NewDecoder(bytes.NewReader(bytes.TrimSpace(data))))
	}
	b.bind("", tree, reflect.ValueOf(target).Elem())
	return refusal.Fields(b.faults)
}

func parse(sent []byte, depth int) (any, error) {
	data := bytes.TrimSpace(sent)
	switch {
	case len(data) == 0 || string(data) == "null":
		return map[string]any{}, nil
	case !utf8.Valid(data):
		return nil, refusal.New(refusal.MalformedRequest, "The body is not UTF-8. Send JSON in that encoding.")
	case depth > MaxDepth:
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
		skipped := len(sent) - len(bytes.TrimLeftFunc(sent, unicode.IsSpace))
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			err = Beginning.Unexpected(sent, int64(skipped)+syntax.Offset)
		}
		return nil, refusal.New(refusal.MalformedRequest,
			`The body is not JSON: %v. Check the commas, and that names and text are in plain "double quotes".`, err)
	case decoder.InputOffset() < int64(len(data)):
		return nil, refusal.New(refusal.MalformedRequest,
			"The body goes on after its JSON ends at byte %d. Send one object.", decoder.InputOffset())
	}
	return tree, nil
}

// measure finds how deeply JSON nests, and how many members its objects have in all.
func measure(data []byte) (deepest, members int) {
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
			depth++
			deepest = max(deepest, depth)
		case c == ':':
			members++
		case c == '}' || c == ']':
			depth--
		}
	}
	return deepest, members
}

func countMembers(node any) (n int) {
	switch node := node.(type) {
	case map[string]any:
		for _, value := range node {
			n += 1 + countMembers(value)
		}
	case []any:
		for _, item := range node {
			n += countMembers(item)
		}
	}
	return n
}

// findRepeats reads one value, which is known to parse, and faults each name that an object repeats.
func (b *binder) findRepeats(path string, decoder *json.Decoder) {
	decoder.UseNumber()
	open, _ := decoder.Token()
	if _, nests := open.(json.Delim); !nests {
		return
	}
	seen := map[string]int{}
	for i := 0; decoder.More(); i++ {
		at := path + "[" + strconv.Itoa(i) + "]"
		if open == json.Delim('{') {
			token, _ := decoder.Token()
			name, _ := token.(string)
			at = join(path, name)
			seen[name]++
			if seen[name] == 2 {
				b.fault(at, "is given twice")
			}
		}
		b.findRepeats(at, decoder)
	}
	_, _ = decoder.Token() // the closing bracket
}

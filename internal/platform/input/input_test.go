package input_test

import (
	"encoding/json"
	"errors"
	"reflect"
	"strings"
	"testing"
	"unicode/utf8"

	"parlor/internal/platform/input"
	"parlor/internal/platform/refusal"
)

type box string

func (box) Values() []string { return []string{"ones", "full_house"} }

type guest struct {
	Name input.Name `json:"name" input:"required"`
}

type request struct {
	Box     box             `json:"box"`
	Count   *int            `json:"count"`
	Dice    []int           `json:"dice"`
	Guests  []guest         `json:"guests"`
	Scores  map[box]int     `json:"scores"`
	Options json.RawMessage `json:"options"`
	Fast    bool            `json:"fast"`
	Value   float64         `json:"value"`
}

func TestDecodeReadsWhatPeopleSend(t *testing.T) {
	for body, want := range map[string]request{
		``:                              {},
		" \r\n":                         {},
		`null`:                          {},
		"\ufeff" + `{"fast": true}`:     {Fast: true},
		`{"box": " Full-House "}`:       {Box: "full_house"},
		`{"box": "FULL HOUSE"}`:         {Box: "full_house"},
		`{"count": 30.0}`:               {Count: new(30)},
		`{"count": 0, "dice": []}`:      {Count: new(0), Dice: []int{}},
		`{"count": null, "typo": null}`: {},
		`{"scores": {"Ones": 3}}`:       {Scores: map[box]int{"ones": 3}},
		`{"guests": [{"name": " Zoë 👩\u200d🚀 "}]}`: {Guests: []guest{{Name: "Zoë 👩\u200d🚀"}}},
		`{"options": {"b": 1, "a": "[[["}}`:        {Options: json.RawMessage(`{"a":"[[[","b":1}`)},
	} {
		var got request
		if err := input.Decode([]byte(body), &got); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%q: got %+v, %v; want %+v", body, got, err, want)
		}
	}
}

func TestDecodeSaysWhyJSONIsMalformed(t *testing.T) {
	for body, want := range map[string]string{
		`{"box": "on`:                   "cut off",
		`box=ones`:                      "Send an object",
		`{box: 1}`:                      "not JSON: line 1, column 2: unexpected 'b'",
		"\n{\"é\": 1,\n \"é\": “x”}":    "not JSON: line 3, column 7: unexpected '“'",
		`{"count": 1,}`:                 "not JSON: line 1, column 13: unexpected '}'",
		`{} {}`:                         "goes on",
		"{\"box\": \"\xff\"}":           "not UTF-8",
		strings.Repeat(`{"a":[`, 10000): "nests",
	} {
		err := input.Decode([]byte(body), &request{})
		if refusal.CodeOf(err) != refusal.MalformedRequest || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20q: got %v, want malformed_request with %q", body, err, want)
		}
	}
}

func TestDecodeNamesEachWrongField(t *testing.T) {
	for body, want := range map[string]string{
		`[]`:                                "body",
		`{"Box": "ones"}`:                   "Box",
		`{"bx": 1, "fast": "yes"}`:          "bx fast",
		`{"box": "twos"}`:                   "box",
		`{"value": 1e999}`:                  "value",
		`{"count": 1.5}`:                    "count",
		`{"count": 99999999999}`:            "count",
		`{"dice": [1, null, "3"]}`:          "dice[1] dice[2]",
		`{"guests": [{"nme": "Ada"}]}`:      "guests[0].nme guests[0].name",
		`{"scores": {"ones": 1,"ONES": 2}}`: "scores.ones",
		`{"": 1}`:                           `""`,
		`{"box": "ones", "fast": true, "box": "full_house"}`:           "box",
		`{"guests": [{"name": ":"}, {"name": "A", "n\u0061me": "B"}]}`: "guests[1].name",
		`{"options": {"a": 1e999, "a": 2, "a": 3}}`:                    "options.a",
		`{"options": 3}`:   "options",
		`{"\u001b[2J": 1}`: `\x1b[2J`,
	} {
		refused, _ := errors.AsType[*refusal.Error](input.Decode([]byte(body), &request{}))
		if refused == nil || refused.Code != refusal.InvalidRequest {
			t.Errorf("%s: got %v, want invalid_request", body, refused)
			continue
		}
		var fields []string
		for _, f := range refused.Fields {
			fields = append(fields, f.Field)
		}
		if got := strings.Join(fields, " "); got != want {
			t.Errorf("%s: refused %q, want %q", body, got, want)
		}
	}
}

func TestAWrongKeyIsToldFromAWrongValue(t *testing.T) {
	const want = "scores.bonus is not a field here; its name must be one of ones, full_house. scores.ones must be a whole number."
	if err := input.Decode([]byte(`{"scores": {"bonus": 35, "ones": "3"}}`), &request{}); err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
}

func TestNames(t *testing.T) {
	for text, valid := range map[string]bool{
		"Ada": true, "李": true, "می\u200cخواهم": true, "<b>'; DROP": true, "Ada\u00a0L": true, strings.Repeat("🎲", 40): true,
		"": false, "  ": false, "\u200d": false, strings.Repeat("a", 41): false,
		"❤\ufe0f": true, "e\u0301": true, "\ufe0f": false, "\u0301": false, "\u3164": false, "\u2800 \u2800": false, "a\uffff": false,
		"a\x00b": false, "a\nb": false, "\x1b[31m": false, "a\u202eb": false, "a\u2028b": false, "a\u009bb": false,
	} {
		if err := new(input.Name).UnmarshalText([]byte(text)); (err == nil) != valid {
			t.Errorf("%q: got %v, want valid = %v", text, err, valid)
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add([]byte(`{"box":"ones","count":1,"dice":[1],"guests":[{"name":"Ada"}],"scores":{"ones":1},"options":{},"fast":true}`))
	f.Add([]byte("\ufeff{\"\\u0000\": [[[1e999"))
	f.Fuzz(func(t *testing.T, body []byte) {
		if len(body) > maxFuzzInput {
			t.Skip()
		}
		err := input.Decode(body, &request{})
		if err == nil {
			return
		}
		if code := refusal.CodeOf(err); code != refusal.MalformedRequest && code != refusal.InvalidRequest {
			t.Fatalf("got %v, want a refusal of the input", err)
		}
		if detail := err.Error(); !utf8.ValidString(detail) || input.Printable(detail) != nil || len(detail) > 4096 {
			t.Fatalf("the detail is not short, plain text: %q", detail)
		}
	})
}

package export

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
)

// difference is the first path at which a file's JSON is not what it should be.
type difference struct {
	path      string
	got, want any
}

// absent stands for a field that one side lacks, which is not the same as null.
type absent struct{}

// compare checks that two JSON texts hold the same value. source names where the wanted one comes from.
func compare(path string, got, want []byte, source string) error {
	if bytes.Equal(got, want) {
		return nil
	}
	var gotTree, wantTree any
	if err := json.Unmarshal(got, &gotTree); err != nil {
		return fmt.Errorf("%s is missing or damaged", path)
	}
	if err := json.Unmarshal(want, &wantTree); err != nil {
		return err
	}
	if d := diff(path, gotTree, wantTree); d != nil {
		return fmt.Errorf("%s is %s, but by %s it is %s", strings.TrimPrefix(d.path, "."), show(d.got), source, show(d.want))
	}
	return nil
}

func diff(path string, got, want any) *difference {
	switch want := want.(type) {
	case map[string]any:
		if got, ok := got.(map[string]any); ok {
			return diffObjects(path, got, want)
		}
	case []any:
		if got, ok := got.([]any); ok && len(got) == len(want) {
			for i := range want {
				if d := diff(fmt.Sprintf("%s[%d]", path, i), got[i], want[i]); d != nil {
					return d
				}
			}
			return nil
		}
	}
	if reflect.DeepEqual(got, want) {
		return nil
	}
	return &difference{path, got, want}
}

func diffObjects(path string, got, want map[string]any) *difference {
	both := maps.Clone(want)
	maps.Copy(both, got)
	for _, name := range slices.Sorted(maps.Keys(both)) {
		if d := diff(path+"."+name, field(got, name), field(want, name)); d != nil {
			return d
		}
	}
	return nil
}

func field(object map[string]any, name string) any {
	if value, ok := object[name]; ok {
		return value
	}
	return absent{}
}

func show(value any) string {
	if _, ok := value.(absent); ok {
		return "absent"
	}
	const most = 80
	text, _ := json.Marshal(value) // what was parsed can be written
	return harmless(string(text), most)
}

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
	return diff(path, gotTree, wantTree, source)
}

// diff names the first path at which two values differ.
func diff(path string, got, want any, source string) error {
	switch want := want.(type) {
	case map[string]any:
		if got, ok := got.(map[string]any); ok {
			return diffObjects(path, got, want, source)
		}
	case []any:
		if got, ok := got.([]any); ok && len(got) == len(want) {
			for i := range want {
				if err := diff(fmt.Sprintf("%s[%d]", path, i), got[i], want[i], source); err != nil {
					return err
				}
			}
			return nil
		}
	}
	if reflect.DeepEqual(got, want) {
		return nil
	}
	return fmt.Errorf("%s is %s, but by %s it is %s", strings.TrimPrefix(path, "."), show(got), source, show(want))
}

func diffObjects(path string, got, want map[string]any, source string) error {
	both := maps.Clone(want)
	maps.Copy(both, got)
	for _, name := range slices.Sorted(maps.Keys(both)) {
		if err := diff(path+"."+name, field(got, name), field(want, name), source); err != nil {
			return err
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

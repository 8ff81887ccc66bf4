package input

import (
	"encoding"
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"

	"parlor/internal/platform/refusal"
)

// maxFaults keeps the answer to a huge wrong request small.
const maxFaults = 10

// binder copies parsed JSON into Go values. encoding/json cannot do this job: it stops at the
// first fault, matches names in any case and does not say where an unknown field is.
type binder struct{ faults []refusal.FieldError }

func (b *binder) fault(path, format string, args ...any) {
	if len(b.faults) < maxFaults {
		b.faults = append(b.faults, refusal.FieldError{Field: path, Message: fmt.Sprintf(format, args...)})
	}
}

func (b *binder) bind(path string, node any, v reflect.Value) {
	switch target := v.Addr().Interface().(type) {
	case *json.RawMessage:
		if _, ok := expect[map[string]any](b, path, node, "an object"); ok {
			*target, _ = json.Marshal(node) // what was parsed can be written
		}
	case encoding.TextUnmarshaler:
		if text, ok := expect[string](b, path, node, "text"); ok {
			if err := target.UnmarshalText([]byte(text)); err != nil {
				b.fault(path, "%v", err)
			}
		}
	case Enum:
		if text, ok := expect[string](b, path, node, "text"); ok {
			value, err := OneOf(text, target.Values())
			if err != nil {
				b.fault(path, "%v", err)
			}
			v.SetString(value)
		}
	default:
		b.bindKind(path, node, v)
	}
}

func (b *binder) bindKind(path string, node any, v reflect.Value) {
	switch v.Kind() {
	case reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		b.bind(path, node, v.Elem())
	case reflect.String:
		text, _ := expect[string](b, path, node, "text")
		v.SetString(text)
	case reflect.Bool:
		truth, _ := expect[bool](b, path, node, "true or false")
		v.SetBool(truth)
	case reflect.Int:
		if number, ok := expect[json.Number](b, path, node, "a whole number"); ok {
			f, _ := number.Float64() // so that 30.0 will do; what does not fit is infinite
			switch {
			case math.Abs(f) > math.MaxInt32:
				b.fault(path, "is far out of range")
			case f != math.Trunc(f):
				b.fault(path, "must be a whole number")
			default:
				v.SetInt(int64(f))
			}
		}
	case reflect.Float64:
		if number, ok := expect[json.Number](b, path, node, "a number"); ok {
			f, err := number.Float64()
			if err != nil {
				b.fault(path, "is far out of range")
			}
			v.SetFloat(f)
		}
	case reflect.Slice:
		items, _ := expect[[]any](b, path, node, "a list")
		v.Set(reflect.MakeSlice(v.Type(), len(items), len(items)))
		for i, item := range items {
			b.bind(path+"["+strconv.Itoa(i)+"]", item, v.Index(i))
		}
	case reflect.Map:
		if object, ok := expect[map[string]any](b, path, node, "an object"); ok {
			b.bindMap(path, object, v)
		}
	case reflect.Struct:
		if object, ok := expect[map[string]any](b, path, node, "an object"); ok {
			b.bindStruct(path, object, v)
		}
	default:
		panic("input: cannot decode into " + v.Type().String())
	}
}

func (b *binder) bindMap(path string, object map[string]any, v reflect.Value) {
	v.Set(reflect.MakeMap(v.Type()))
	for _, name := range slices.Sorted(maps.Keys(object)) {
		if object[name] == nil {
			continue
		}
		at, faults := join(path, name), len(b.faults)
		key, value := reflect.New(v.Type().Key()).Elem(), reflect.New(v.Type().Elem()).Elem()
		b.bind(at, name, key)
		if len(b.faults) > faults { // or it would read as a fault of the value
			b.faults[faults].Message = "is not a field here; its name " + b.faults[faults].Message
		}
		b.bind(at, object[name], value)
		if len(b.faults) == faults && v.MapIndex(key).IsValid() {
			b.fault(at, "is given twice")
		}
		v.SetMapIndex(key, value)
	}
}

func (b *binder) bindStruct(path string, object map[string]any, v reflect.Value) {
	fields := fieldsOf(v.Type())
	var unknown []string
	for name, node := range object {
		if node != nil && !slices.ContainsFunc(fields, func(f field) bool { return f.name == name }) {
			unknown = append(unknown, name)
		}
	}
	slices.Sort(unknown)
	for _, name := range unknown {
		b.fault(join(path, name), "is not a field here; %s", listFields(fields))
	}
	for _, f := range fields {
		if node := object[f.name]; node != nil {
			b.bind(join(path, f.name), node, v.FieldByIndex(f.index))
		} else if f.required {
			b.fault(join(path, f.name), "is required")
		}
	}
}

func expect[T any](b *binder, path string, node any, want string) (T, bool) {
	value, ok := node.(T)
	if !ok {
		b.fault(path, "must be %s", want)
	}
	return value, ok
}

func join(path, name string) string {
	if name == "" {
		name = `""`
	}
	if path == "" {
		return Excerpt(name)
	}
	return path + "." + Excerpt(name)
}

type field struct {
	name     string
	index    []int
	required bool
}

var fieldCache sync.Map // reflect.Type → []field

func fieldsOf(t reflect.Type) []field {
	cached, _ := fieldCache.Load(t)
	if fields, ok := cached.([]field); ok {
		return fields
	}
	var fields []field
	for _, f := range reflect.VisibleFields(t) {
		if name, _, _ := strings.Cut(f.Tag.Get("json"), ","); name != "" && name != "-" {
			fields = append(fields, field{name, f.Index, f.Tag.Get("input") == "required"})
		}
	}
	fieldCache.Store(t, fields)
	return fields
}

func listFields(fields []field) string {
	if len(fields) == 0 {
		return "there are none"
	}
	names := make([]string, len(fields))
	for i, f := range fields {
		names[i] = f.name
	}
	return "the fields are " + strings.Join(names, ", ")
}

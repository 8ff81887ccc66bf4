package game

import (
	"bytes"
	"encoding/json"
	"fmt"
	"reflect"
)

// EventVersion is the format of the events that this program writes. It is stored with each.
const EventVersion = 1

// Terse is a pointer to an event so frequent that it is stored as a list of its values, without
// their names: [[2,2,3,2,5],1]. The API and exports show it like any other.
// No further event may be Terse: a new one is stored with named fields.
type Terse interface {
	// Parts points to each field. Their order is part of the stored format, so add only at the end.
	// A flag that comes last is stored only if it is set.
	Parts() []any
}

// Encode writes an event as the log stores it, secrets included.
func Encode(e Event) ([]byte, error) {
	copied := reflect.New(reflect.TypeOf(e))
	copied.Elem().Set(reflect.ValueOf(e))
	if terse, ok := reflect.TypeAssert[Terse](copied); ok {
		parts := terse.Parts()
		if flag, ok := parts[len(parts)-1].(*bool); ok && !*flag {
			parts = parts[:len(parts)-1]
		}
		return json.Marshal(parts)
	}
	return json.Marshal(e)
}

// Decode reads an event from what Encode wrote, or from its own JSON.
func (c *Catalog) Decode(eventType string, version int, data []byte) (Event, error) {
	zero := c.events[eventType]
	if zero == nil || version != EventVersion {
		return nil, fmt.Errorf("unknown event %q, version %d", eventType, version)
	}
	target := reflect.New(reflect.TypeOf(zero))
	into := target.Interface()
	if terse, ok := into.(Terse); ok && bytes.HasPrefix(data, []byte("[")) {
		into = new(terse.Parts()) // each value is read through the pointer in its place
	}
	if err := json.Unmarshal(data, into); err != nil {
		return nil, fmt.Errorf("read event %s: %w", eventType, err)
	}
	e, _ := reflect.TypeAssert[Event](target.Elem())
	return e, nil
}

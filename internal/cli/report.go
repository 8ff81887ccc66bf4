package cli

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"reflect"
	"strings"
	"text/tabwriter"
	"time"
	"unicode"
	"unicode/utf16"

	"parlor/internal/platform/input"
)

// report is what an admin command found or did.
type report struct {
	value any           // for --json
	text  func(printer) // for a person
}

// message is a report of one sentence.
func message(value any, format string, args ...any) report {
	return report{value, func(p printer) { p.line(format, args...) }}
}

func (r report) print(out io.Writer, asJSON bool) error {
	if !asJSON {
		columns := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
		r.text(printer{columns})
		return columns.Flush()
	}
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	err := encoder.Encode(r.value)
	for line := range strings.Lines(text.String()) {
		if err == nil {
			_, err = fmt.Fprintln(out, escape(strings.TrimSuffix(line, "\n")))
		}
	}
	return err
}

// printer is the only way for a report to reach a person, so no text in one can steer their terminal.
type printer struct{ out io.Writer }

func (p printer) line(format string, args ...any) {
	fmt.Fprintln(p.out, escape(fmt.Sprintf(format, args...)))
}

// row writes a line in columns. Users' text belongs in the last, where no script's width or direction can shift another.
func (p printer) row(values ...any) {
	cells := make([]string, len(values))
	for i, value := range values {
		cells[i] = escape(cell(value))
	}
	fmt.Fprintln(p.out, strings.Join(cells, "\t"))
}

// heading is a row after an empty line.
func (p printer) heading(titles ...any) {
	p.line("")
	p.row(titles...)
}

// fields writes a row for each field of a struct, but for its lists, under the name that --json gives it.
func (p printer) fields(of any) {
	v := reflect.ValueOf(of)
	for _, field := range reflect.VisibleFields(v.Type()) {
		if name, _, _ := strings.Cut(field.Tag.Get("json"), ","); name != "" && field.Type.Kind() != reflect.Slice {
			p.row(name, v.FieldByIndex(field.Index).Interface())
		}
	}
}

func cell(value any) string {
	if v := reflect.ValueOf(value); v.Kind() == reflect.Pointer && !v.IsNil() {
		return cell(v.Elem().Interface())
	} else if v.Kind() == reflect.Pointer || value == "" {
		return "-"
	}
	switch v := value.(type) {
	case time.Time:
		return v.UTC().Format(time.RFC3339)
	case bool:
		return map[bool]string{true: "yes", false: "no"}[v]
	}
	return fmt.Sprint(value)
}

// escape spells out each character that does not show, as JSON would.
func escape(text string) string {
	var shown strings.Builder
	for _, r := range text {
		if r == ' ' || (unicode.IsGraphic(r) && input.Seen(string(r)) != "") {
			shown.WriteRune(r)
			continue
		}
		for _, unit := range utf16.AppendRune(nil, r) {
			fmt.Fprintf(&shown, `\u%04x`, unit)
		}
	}
	return shown.String()
}

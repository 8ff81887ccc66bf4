package postgres

import (
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// statement is SQL whose parameters name fields of its Args, as in @TableID or @Rest.Seq. A field
// of rows in a slice is an array, for the statement to unnest: running a statement costs PostgreSQL
// far more than adding a row to it. Unlike pgx.NamedArgs the SQL is read only once, which spares a
// move on a quiet server 7% of its CPU.
type statement[Args any] struct {
	sql    string // with $1, $2…
	params [][]reflect.StructField
}

// statementOf panics, and so stops the program at its start, if a name leads to no field.
func statementOf[Args any](sql string) (s statement[Args]) {
	var names []string
	s.sql, names = numberParams(sql, 0)
	for _, name := range names {
		s.params = append(s.params, pathTo(reflect.TypeFor[Args](), name))
	}
	return s
}

var parameter = regexp.MustCompile(`@[\w.]+`)

// numberParams gives each name the next number after some that are taken, and lists the names in that order.
func numberParams(sql string, taken int) (numbered string, names []string) {
	numbered = parameter.ReplaceAllStringFunc(sql, func(param string) string {
		if !slices.Contains(names, param[1:]) {
			names = append(names, param[1:])
		}
		return "$" + strconv.Itoa(taken+slices.Index(names, param[1:])+1)
	})
	return numbered, names
}

func pathTo(t reflect.Type, names string) (path []reflect.StructField) {
	for name := range strings.SplitSeq(names, ".") {
		if t.Kind() == reflect.Slice {
			t = t.Elem()
		}
		field, ok := t.FieldByName(name)
		if !ok {
			panic("postgres: " + t.String() + " has no field " + name)
		}
		path, t = append(path, field), field.Type
	}
	return path
}

// forRows is a statement whose parameters are arrays, with an element for each row.
type forRows[Row any] struct{ statement[[]Row] }

func forRowsOf[Row any](sql string) forRows[Row] { return forRows[Row]{statementOf[[]Row](sql)} }

// queue does nothing if there is no row.
func (s forRows[Row]) queue(tx *transaction, rows []Row) {
	if len(rows) > 0 {
		tx.Queue(s.sql, s.args(rows)...)
	}
}

func (s statement[Args]) args(from Args) []any {
	args, root := make([]any, len(s.params)), reflect.ValueOf(from)
	for i, path := range s.params {
		value := root
		for _, field := range path {
			value = fieldOf(value, field)
		}
		args[i] = value.Interface()
	}
	return args
}

// fieldOf is a field of a struct, or a slice of that field from a slice of them.
func fieldOf(v reflect.Value, field reflect.StructField) reflect.Value {
	if v.Kind() != reflect.Slice {
		return v.FieldByIndex(field.Index)
	}
	column := reflect.MakeSlice(reflect.SliceOf(field.Type), v.Len(), v.Len())
	for row := range v.Len() {
		column.Index(row).Set(v.Index(row).FieldByIndex(field.Index))
	}
	return column
}

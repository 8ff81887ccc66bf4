package postgres

import (
	"reflect"
	"regexp"
	"slices"
	"strconv"
)

// statement is SQL whose parameters are named for the fields of a Row, as in @TableID. Unlike
// pgx.NamedArgs it is read only once, which spares a move on a quiet server 7% of its CPU.
type statement[Row any] struct {
	sql    string // with $1, $2…
	params []reflect.StructField
}

var parameter = regexp.MustCompile(`@\w+`)

// statementOf panics, and so stops the program at its start, if a name is no field of Row.
func statementOf[Row any](sql string) (s statement[Row]) {
	s.sql = parameter.ReplaceAllStringFunc(sql, func(name string) string {
		field, ok := reflect.TypeFor[Row]().FieldByName(name[1:])
		if !ok {
			panic("postgres: " + reflect.TypeFor[Row]().String() + " has no field for " + name)
		}
		i := slices.IndexFunc(s.params, func(p reflect.StructField) bool { return p.Name == field.Name })
		if i < 0 {
			i, s.params = len(s.params), append(s.params, field)
		}
		return "$" + strconv.Itoa(i+1)
	})
	return s
}

// fields are the arguments for one row.
func (s statement[Row]) fields(row Row) []any {
	args, from := make([]any, len(s.params)), reflect.ValueOf(row)
	for i, p := range s.params {
		args[i] = from.FieldByIndex(p.Index).Interface()
	}
	return args
}

// columns are the arguments for many rows: an array for each parameter, which the statement
// unnests. Running a statement costs PostgreSQL far more than adding a row to it.
func (s statement[Row]) columns(rows []Row) []any {
	args, from := make([]any, len(s.params)), reflect.ValueOf(rows)
	for i, p := range s.params {
		column := reflect.MakeSlice(reflect.SliceOf(p.Type), len(rows), len(rows))
		for row := range rows {
			column.Index(row).Set(from.Index(row).FieldByIndex(p.Index))
		}
		args[i] = column.Interface()
	}
	return args
}

// queue adds the statement to a transaction, unless there is no row for it.
func (s statement[Row]) queue(tx *transaction, rows []Row) {
	if len(rows) > 0 {
		tx.Queue(s.sql, s.columns(rows)...)
	}
}

package postgres

import (
	"reflect"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"
)

// fields gives a statement each field of a struct as the parameter of that name, as in @TableID.
// Those of an embedded struct count too.
func fields[Row any](row Row) pgx.StrictNamedArgs {
	return named[Row](reflect.ValueOf(row).FieldByIndex)
}

// columns is fields for many rows: each parameter is an array, for the statement to unnest. Running
// a statement costs PostgreSQL far more than adding a row to it.
func columns[Row any](rows []Row) pgx.StrictNamedArgs {
	all := reflect.ValueOf(rows)
	return named[Row](func(field []int) reflect.Value {
		column := reflect.MakeSlice(reflect.SliceOf(reflect.TypeFor[Row]().FieldByIndex(field).Type), len(rows), len(rows))
		for i := range rows {
			column.Index(i).Set(all.Index(i).FieldByIndex(field))
		}
		return column
	})
}

func named[Row any](value func(field []int) reflect.Value) pgx.StrictNamedArgs {
	args := pgx.StrictNamedArgs{}
	for _, field := range reflect.VisibleFields(reflect.TypeFor[Row]()) {
		if !field.Anonymous {
			args[field.Name] = value(field.Index).Interface()
		}
	}
	return args
}

// encodeUUIDs spares pgx a round trip through text for each id that it sends.
func encodeUUIDs(m *pgtype.Map) {
	wrap := func(value any) (pgtype.WrappedEncodePlanNextSetter, any, bool) {
		_, ok := value.(uuid.UUID)
		return &uuidPlan{}, pgtype.UUID{}, ok
	}
	m.TryWrapEncodePlanFuncs = append([]pgtype.TryWrapEncodePlanFunc{wrap}, m.TryWrapEncodePlanFuncs...)
}

type uuidPlan struct{ next pgtype.EncodePlan }

func (p *uuidPlan) SetNext(next pgtype.EncodePlan) { p.next = next }

func (p *uuidPlan) Encode(value any, buf []byte) ([]byte, error) {
	return p.next.Encode(pgtype.UUID{Bytes: value.(uuid.UUID), Valid: true}, buf)
}

package postgres

import (
	"strings"
)

// insert is an INSERT whose one row of VALUES, with parameters as in a statement, stands for any
// number. Citus sends each such row straight to its shard, as it cannot those of an unnest.
type insert[Row any] struct {
	row statement[Row]
	sql map[int]string // by the number of rows
}

// insertSizes are few, since each is prepared on every connection.
var insertSizes = []int{64, 16, 4, 1}

func insertOf[Row any](sql string) insert[Row] {
	in := insert[Row]{row: statementOf[Row](sql), sql: map[int]string{}}
	head, rest, _ := strings.Cut(sql, "VALUES")
	values, _, _ := strings.Cut(rest, "ON CONFLICT")
	for _, size := range insertSizes {
		rows := make([]string, size)
		for i := range rows {
			rows[i], _ = numberParams(values, i*len(in.row.params))
		}
		in.sql[size] = head + "VALUES" + strings.Join(rows, ",") + rest[len(values):]
	}
	return in
}

func (in insert[Row]) queue(tx *transaction, rows []Row) {
	for _, size := range insertSizes {
		for ; len(rows) >= size; rows = rows[size:] {
			args := make([]any, 0, size*len(in.row.params))
			for _, row := range rows[:size] {
				args = append(args, in.row.args(row)...)
			}
			tx.Queue(in.sql[size], args...)
		}
	}
}

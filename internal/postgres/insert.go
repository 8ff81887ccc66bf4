package postgres

import (
	"regexp"
	"strconv"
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

var (
	valuesRow = regexp.MustCompile(`(?s)^(.*VALUES )(\(.*?\))(\s+ON CONFLICT.*)?$`)
	numbered  = regexp.MustCompile(`\$\d+`)
)

func insertOf[Row any](sql string) insert[Row] {
	in := insert[Row]{row: statementOf[Row](sql), sql: map[int]string{}}
	parts := valuesRow.FindStringSubmatch(in.row.sql)
	for _, size := range insertSizes {
		rows := make([]string, size)
		for i := range rows {
			rows[i] = numbered.ReplaceAllStringFunc(parts[2], func(param string) string {
				n, _ := strconv.Atoi(param[1:]) // the pattern has matched
				return "$" + strconv.Itoa(n+i*len(in.row.params))
			})
		}
		in.sql[size] = parts[1] + strings.Join(rows, ", ") + parts[3]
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

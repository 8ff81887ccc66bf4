package postgres

import "github.com/jackc/pgx/v5"

// bulk gathers rows for a statement that unnests one array for each column. Running a statement
// costs PostgreSQL far more than adding a row to it.
type bulk struct{ columns [][]any }

func (b *bulk) add(row ...any) {
	if b.columns == nil {
		b.columns = make([][]any, len(row))
	}
	for i, value := range row {
		b.columns[i] = append(b.columns[i], value)
	}
}

// queue adds the statement to a batch, unless there is no row for it.
func (b *bulk) queue(batch *pgx.Batch, sql string) {
	if len(b.columns) == 0 {
		return
	}
	args := make([]any, len(b.columns))
	for i, column := range b.columns {
		args[i] = column
	}
	batch.Queue(sql, args...)
}

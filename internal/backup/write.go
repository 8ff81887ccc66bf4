package backup

import (
	"bufio"
	"compress/gzip"
	"context"
	"crypto/sha256"
	"fmt"
	"io"
)

// Write writes a backup of source.
func Write(ctx context.Context, out io.Writer, source Source, report func(Progress)) (Summary, error) {
	file, sum := bufio.NewWriterSize(out, bufferSize), sha256.New()
	text, err := gzip.NewWriterLevel(io.MultiWriter(file, sum), gzip.BestSpeed)
	if err != nil {
		return Summary{}, err
	}
	text.ModTime = source.Taken() // in gzip's header, for a restore to print
	copied := &meter{ctx: ctx, report: report}
	rows := bufio.NewWriterSize(io.MultiWriter(text, copied), bufferSize)

	// Each of these writers keeps its first error, for Flush or Close to return.
	version, tables := source.Schema()
	fmt.Fprintf(text, heading, format, version)
	for _, table := range tables {
		fmt.Fprintln(text, blockStart(table))
		if err := source.Copy(ctx, table, rows); err != nil {
			return Summary{}, err
		}
		if err := rows.Flush(); err != nil {
			return Summary{}, err
		}
		fmt.Fprintln(text, blockEnd)
	}
	if err := text.Close(); err != nil {
		return Summary{}, err
	}
	_, _ = file.Write(seal(sum))
	return Summary{Version: version, Rows: copied.rows, Taken: text.ModTime}, file.Flush()
}

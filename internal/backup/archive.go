package backup

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"

	"parlor/internal/platform/localpg"
	"parlor/migrations"
)

// archiveMagic begins what pg_dump --format=custom writes, which was the first release's backup.
const archiveMagic = "PGDMP"

// archive is such a file, and the pg_restore that reads it.
type archive struct {
	file    *os.File
	program string
}

// openArchive reads the file twice, since the schema's version lies among the tables that depend on it.
func openArchive(ctx context.Context, in io.Reader) (Dump, error) {
	file, ok := in.(*os.File)
	if !ok {
		return Dump{}, errors.New("it is an archive of pg_dump's, which cannot come through a pipe: save it, and name the file")
	}
	program, err := localpg.Program(ctx, "", "pg_restore")
	if err != nil {
		return Dump{}, fmt.Errorf("it is an archive of pg_dump's, and %w", err)
	}
	a := archive{file, program}
	d, err := a.findParlor(ctx)
	if err == nil {
		d.text = a.text(ctx)
	}
	return d, err
}

func (a archive) findParlor(ctx context.Context) (Dump, error) {
	text := a.text(ctx, "--table="+migrations.VersionTable)
	defer text.Close()
	var found []Dump
	err := eachBlock(text, func(b *block) error {
		version, err := latestVersion(b)
		if version > 0 {
			found = append(found, Dump{version: version, namespace: b.namespace})
		}
		return err
	})
	switch {
	case err != nil:
		return Dump{}, err
	case len(found) == 0:
		return Dump{}, errors.New("it is an archive of pg_dump's, but holds no rows of a Parlor's")
	case len(found) > 1:
		return Dump{}, fmt.Errorf("it holds a Parlor in the schema %q and another in %q: "+
			"load it with pg_restore, and run parlor backup on the one that you want", found[0].namespace, found[1].namespace)
	}
	return found[0], nil
}

// latestVersion reads the version table. It gives 0 for someone else's table of that name.
func latestVersion(b *block) (latest int64, err error) {
	column := slices.Index(b.Columns, "version_id")
	if column < 0 {
		return 0, nil
	}
	rows := bufio.NewScanner(b)
	for rows.Scan() {
		if values := strings.Split(rows.Text(), "\t"); column < len(values) {
			version, _ := strconv.ParseInt(values[column], 10, 64)
			latest = max(latest, version)
		}
	}
	return latest, rows.Err()
}

// text has pg_restore print the archive's rows; it connects to nothing. Its failure is the reader's
// error, and closing the reader ends it.
func (a archive) text(ctx context.Context, args ...string) io.ReadCloser {
	text, out := io.Pipe()
	go func() { out.CloseWithError(a.print(ctx, out, args)) }()
	return text
}

func (a archive) print(ctx context.Context, out io.Writer, args []string) error {
	if _, err := a.file.Seek(0, io.SeekStart); err != nil {
		return err
	}
	var said strings.Builder
	cmd := exec.CommandContext(ctx, a.program, append(args, "--data-only", "--file=-")...) //nolint:gosec // PostgreSQL's own program, with no shell
	cmd.Stdin, cmd.Stdout, cmd.Stderr = a.file, out, &said
	cmd.Env = append(os.Environ(), "LC_ALL=C")
	if err := cmd.Run(); err != nil {
		return fmt.Errorf("%s cannot read it (%s): either it is cut or damaged, or it needs a PostgreSQL at least as new as the pg_dump that made it",
			a.program, cmp.Or(strings.TrimSpace(said.String()), err.Error()))
	}
	return nil
}

package backup

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"io"
	"strings"
	"testing"

	"parlor/migrations"
)

// maxFuzzInput keeps what gzip can make of a file under 10 MB.
const maxFuzzInput = 8 << 10

// smallDump is the text of a backup with one row in each table.
func smallDump(version int64) string {
	text := fmt.Sprintf(heading, format, version)
	for _, name := range migrations.Tables(version) {
		text += blockStart(Table{name, []string{"id", "version_id"}}) + "\n1\t1\n" + blockEnd + "\n"
	}
	return text
}

func withSeal(file []byte) []byte {
	sum := sha256.New()
	sum.Write(file)
	return append(bytes.Clone(file), seal(sum)...)
}

// zipped writes to a buffer, which cannot fail.
func zipped(text string) []byte {
	var file bytes.Buffer
	zipper, _ := gzip.NewWriterLevel(&file, gzip.HuffmanOnly)
	_, _ = io.WriteString(zipper, text)
	_ = zipper.Close()
	return file.Bytes()
}

func checkFile(t *testing.T, file []byte) (Summary, error) {
	summary, err := Check(t.Context(), bytes.NewReader(file), func(Progress) {})
	if err != nil && strings.ContainsAny(err.Error(), "\n\x1b") {
		t.Fatalf("the error is not one plain line: %q", err)
	}
	return summary, err
}

// FuzzFile checks that only a sealed file passes. The file is no *os.File, so pg_restore never runs.
func FuzzFile(f *testing.F) {
	body := zipped(smallDump(migrations.Latest()))
	good := withSeal(body)
	for _, file := range [][]byte{good, body, good[:len(good)/2], append(withSeal(body), '\n'), []byte(archiveMagic), []byte(gzipMagic), nil} {
		f.Add(file)
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		if len(file) > maxFuzzInput {
			t.Skip()
		}
		sealed := bytes.Equal(file, withSeal(file[:max(0, len(file)-sealSize)]))
		if _, err := checkFile(t, file); (err == nil && !sealed) || (err != nil && bytes.Equal(file, good)) {
			t.Fatalf("the file is sealed: %v, but the error is %v", sealed, err)
		}
		_, _ = checkFile(t, withSeal(file))
	})
}

// FuzzDump reads any text from inside a sound file. Its blocks must read the same once they are written again.
func FuzzDump(f *testing.F) {
	latest := smallDump(migrations.Latest())
	for _, text := range []string{
		latest, smallDump(1), smallDump(migrations.Latest() + 1), latest[:len(latest)-3], smallDump(1) + smallDump(1),
		"SET x = 1;\nCOPY public.schema_versions (id, version_id) FROM stdin;\r\n1\t2\r\n\\\\.\r\n\\.\r\n",
		`COPY "a.b"."c""d" ("e, f", g) FROM stdin;` + "\n\\.\n",
	} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if len(text) > maxFuzzInput {
			t.Skip()
		}
		written, err := rewrite(text)
		if again, errAgain := rewrite(written); err == nil && (errAgain != nil || again != written) {
			t.Fatalf("%q reads back as %q, %v", written, again, errAgain)
		}
		summary, refused := checkFile(t, withSeal(zipped(text)))
		if refused == nil && (summary.Version > migrations.Latest() || summary.Rows > int64(strings.Count(text, "\n"))) {
			t.Fatalf("it passes as %+v", summary)
		}
	})
}

// rewrite writes a dump's blocks as a backup would.
func rewrite(dump string) (string, error) {
	var out strings.Builder
	err := eachBlock(strings.NewReader(dump), func(b *block) error {
		fmt.Fprintln(&out, blockStart(b.Table))
		_, err := io.Copy(&out, b)
		fmt.Fprintln(&out, blockEnd)
		return err
	})
	return out.String(), err
}

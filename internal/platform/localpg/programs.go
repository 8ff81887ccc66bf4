package localpg

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"

	embedded "github.com/fergusstrange/embedded-postgres/v2"
)

const (
	anyVersion    = 0
	oldestVersion = 15
	newestVersion = 18
)

// releases are the builds that can be downloaded. The library pins the
// checksum of each.
var releases = map[int]embedded.PostgresVersion{15: embedded.V15, 16: embedded.V16, 17: embedded.V17, 18: embedded.V18}

// usualDirs are where packages put PostgreSQL without adding it to PATH.
var usualDirs = []string{
	"/usr/lib/postgresql/*/bin",         // Debian, Ubuntu
	"/usr/pgsql-*/bin",                  // Fedora, RHEL
	"/usr/libexec/postgresql*",          // Alpine
	"/opt/homebrew/opt/postgresql*/bin", // Homebrew
	"/usr/local/opt/postgresql*/bin",    // Homebrew on Intel
	"/usr/local/pgsql/bin",              // built from source
	`C:\Program Files\PostgreSQL\*\bin`, // the Windows installer
	"/Applications/Postgres.app/Contents/Versions/*/bin",
}

// source is where PostgreSQL's programs come from.
type source struct {
	dirs     []string // may hold an installation
	cache    string   // receives downloads
	download embedded.BinaryProvider
}

func machineSource(ctx context.Context) *source {
	s := &source{cache: cacheDir(), dirs: filepath.SplitList(os.Getenv("PATH"))}
	s.download = embedded.DownloadProvider{CacheDir: s.cache}
	if out, err := exec.CommandContext(ctx, "pg_config", "--bindir").Output(); err == nil {
		s.dirs = append(s.dirs, strings.TrimSpace(string(out)))
	}
	for _, pattern := range usualDirs {
		dirs, _ := filepath.Glob(pattern) // the patterns are well formed
		s.dirs = append(s.dirs, dirs...)
	}
	if s.cache != "" {
		dirs, _ := filepath.Glob(filepath.Join(s.cache, "postgresql-*", "*", "bin"))
		s.dirs = append(s.dirs, dirs...)
	}
	return s
}

// cacheDir is empty if the user has no place for a cache.
func cacheDir() string {
	if os.Geteuid() == 0 {
		return "/var/cache/parlor" // the account cannot run programs from root's home
	}
	dir, err := os.UserCacheDir()
	if err != nil {
		return ""
	}
	return filepath.Join(dir, "parlor")
}

// Program returns the path of a PostgreSQL program, such as pg_dump, psql or
// pg_restore, in the version of the data in dir. Where dir is empty or holds no
// data, it is the newest. It needs no server beside it, and never downloads.
func Program(ctx context.Context, dir, name string) (string, error) {
	want := anyVersion
	if dir != "" {
		want = dataVersion(dir)
	}
	bin, ok := machineSource(ctx).installed(ctx, want, nil, name)
	if !ok {
		return "", fmt.Errorf("%s was not found: install %s", name, describe(want))
	}
	return filepath.Join(bin, name+exeSuffix), nil
}

// dataVersion is the major version that wrote the data in dir, if there is any.
func dataVersion(dir string) int {
	text, _ := os.ReadFile(filepath.Join(dir, homeDir, dataDir, "PG_VERSION")) //nolint:gosec // the operator chooses dir
	return majorVersion(text)
}

var firstNumber = regexp.MustCompile(`\d+`)

func majorVersion(text []byte) int {
	major, _ := strconv.Atoi(string(firstNumber.Find(text))) // zero is anyVersion
	return major
}

// describe names the PostgreSQL to install.
func describe(version int) string {
	const where = " (see https://www.postgresql.org/download/)"
	if version == anyVersion {
		return fmt.Sprintf("PostgreSQL %d or later", oldestVersion) + where
	}
	return fmt.Sprintf("PostgreSQL %d, which wrote this data", version) + where
}

// versionIn runs a program in bin. An error gives its first words, such as the
// loader's about a C library that is too old.
func versionIn(ctx context.Context, bin, program string, as *account) (int, error) {
	out, err := command(ctx, as, filepath.Join(bin, program), "--version").Output()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok && len(exit.Stderr) > 0 {
		first, _, _ := strings.Cut(string(exit.Stderr), "\n")
		err = errors.New(first)
	}
	return majorVersion(out), err
}

// installed finds the first directory of the version wanted, or of the newest for
// anyVersion, that has all the programs and whose first the account can run.
func (s *source) installed(ctx context.Context, want int, as *account, programs ...string) (bin string, ok bool) {
	best := oldestVersion - 1
	for _, dir := range s.dirs {
		lacks := func(program string) bool {
			_, err := os.Stat(filepath.Join(dir, program+exeSuffix))
			return err != nil
		}
		if !filepath.IsAbs(dir) || slices.ContainsFunc(programs, lacks) {
			continue
		}
		version, err := versionIn(ctx, dir, programs[0], as)
		if err == nil && version > best && (want == anyVersion || want == version) {
			bin, best = dir, version
		}
	}
	return bin, bin != ""
}

// provide returns the directory of a server's programs, and downloads them if
// the machine has none of the version wanted.
func (s *source) provide(ctx context.Context, log *slog.Logger, want int, as *account) (string, error) {
	if bin, ok := s.installed(ctx, want, as, "postgres", "initdb"); ok {
		return bin, nil
	}
	if err := ctx.Err(); err != nil {
		return "", err
	}
	advice := "install " + describe(want) + ", or set DATABASE_URL"
	release, ok := releases[cmp.Or(want, newestVersion)]
	if !ok || s.cache == "" {
		return "", fmt.Errorf("found no PostgreSQL to run: %s", advice)
	}
	log.InfoContext(ctx, "downloading PostgreSQL, once", "release", release, "to", s.cache)
	bin, err := s.fetch(ctx, release, as)
	if err != nil {
		return "", fmt.Errorf("found no PostgreSQL to run, and the download failed (%w): %s", err, advice)
	}
	if _, err := versionIn(ctx, bin, "postgres", as); err != nil {
		return "", fmt.Errorf("the downloaded PostgreSQL does not run on this system (%w): %s", err, advice)
	}
	return bin, nil
}

func (s *source) fetch(ctx context.Context, release embedded.PostgresVersion, as *account) (string, error) {
	got, err := s.download.Acquire(ctx, embedded.BinaryRequest{Version: release, GOOS: runtime.GOOS, GOARCH: runtime.GOARCH})
	if err != nil {
		return "", err
	}
	if got.Release != nil {
		_ = got.Release() // the lease guards against pruning, which Parlor never does
	}
	if as != nil {
		err = makeReadable(s.cache)
	}
	return filepath.Join(got.Dir, "bin"), err
}

// makeReadable lets the account run what root downloaded. The cache is
// Parlor's own, and holds only public programs.
func makeReadable(cache string) error {
	root, err := os.OpenRoot(cache)
	if err != nil {
		return err
	}
	defer root.Close()
	return fs.WalkDir(root.FS(), ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.Type()&fs.ModeSymlink != 0 {
			return err
		}
		return root.Chmod(path, 0o755)
	})
}

package localpg

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"maps"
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

var serverPrograms = []string{"postgres", "initdb"}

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
// pgbench, in the version of the data in dir. Where dir is empty or holds no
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

// Versions lists the major versions that Start can run with no download, oldest first.
func Versions(ctx context.Context) []int {
	return slices.Sorted(maps.Keys(machineSource(ctx).installations(ctx, nil, serverPrograms)))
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

// describe names the PostgreSQL to install, and the way to on this system.
func describe(version int) string {
	what := fmt.Sprintf("PostgreSQL %d, which wrote this data", version)
	if version == anyVersion {
		what, version = fmt.Sprintf("PostgreSQL %d or later", oldestVersion), newestVersion
	}
	how := "see https://www.postgresql.org/download/"
	if runtime.GOOS == "darwin" {
		how = fmt.Sprint("brew install postgresql@", version)
	} else if _, err := exec.LookPath("apt-get"); err == nil {
		// A release of Debian or Ubuntu has one version, and that of Ubuntu 22.04
		// is too old. The script adds PostgreSQL's own repository, which has all.
		how = fmt.Sprint("sudo apt install postgresql-common && sudo /usr/share/postgresql-common/pgdg/apt.postgresql.org.sh",
			" && sudo apt install postgresql-", version)
	}
	return what + " (" + how + ")"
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

// installations gives, for each supported version, the first directory that has
// all the programs and whose first the account can run.
func (s *source) installations(ctx context.Context, as *account, programs []string) map[int]string {
	found := map[int]string{}
	for _, dir := range s.dirs {
		lacks := func(program string) bool {
			_, err := os.Stat(filepath.Join(dir, program+exeSuffix))
			return err != nil
		}
		if !filepath.IsAbs(dir) || slices.ContainsFunc(programs, lacks) {
			continue
		}
		if version, err := versionIn(ctx, dir, programs[0], as); err == nil && version >= oldestVersion {
			found[version] = cmp.Or(found[version], dir)
		}
	}
	return found
}

// installed finds the installation of the version wanted, or the newest for anyVersion.
func (s *source) installed(ctx context.Context, want int, as *account, programs ...string) (bin string, ok bool) {
	found := s.installations(ctx, as, programs)
	if want == anyVersion && len(found) > 0 {
		want = slices.Max(slices.Collect(maps.Keys(found)))
	}
	bin, ok = found[want]
	return bin, ok
}

// provide returns the directory of a server's programs, and downloads them if
// the machine has none of the version wanted.
func (s *source) provide(ctx context.Context, log *slog.Logger, want int, as *account) (string, error) {
	if bin, ok := s.installed(ctx, want, as, serverPrograms...); ok {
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

//go:build citus

package pgtest

func init() { OnCitus = true } //nolint:gochecknoinits // a constant would need a second file, which no linter would see

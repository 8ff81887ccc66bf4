package postgres

import (
	"errors"
	"fmt"
	"io"
	"net"
	"strconv"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"parlor/internal/platform/refusal"
)

var (
	errUnavailable = refusal.Later(refusal.Unavailable, time.Second,
		"The database is not answering. Send the request again, with the same Idempotency-Key if it is a write.")
	errBadURL = errors.New("the database URL cannot be read: write it as postgres://user:password@host:5432/database")
)

const (
	uniqueViolation = "23505"
	readOnly        = "25006"
	abandoned       = "25P03"
	deadlock        = "40P01"
	lockTimeout     = "55P03"
	noSuchDatabase  = "3D000"
)

func sqlState(err error) string {
	if e, ok := errors.AsType[*pgconn.PgError](err); ok {
		return e.Code
	}
	return ""
}

// classify marks transient errors as unavailable. The rest are faults.
func (s *Store) classify(err error) error {
	if err == nil || refusal.CodeOf(err) != "" || !transient(err) {
		return err
	}
	if state := sqlState(err); state == readOnly || state == "57P01" || state == "57P02" {
		s.pool.Reset() // the server restarted or was demoted, so the other connections are no better
	}
	return fmt.Errorf("%w (%w)", errUnavailable, err)
}

// transient reports whether waiting may cure an error.
func transient(err error) bool {
	if _, ok := errors.AsType[*pgconn.ConnectError](err); ok {
		return true
	}
	if state := sqlState(err); state != "" {
		// The classes are: connection, rollback, resources, operator intervention, system.
		class := state[:2]
		return class == "08" || class == "40" || class == "53" || class == "57" || class == "58" ||
			state == readOnly || state == abandoned || state == lockTimeout
	}
	_, network := errors.AsType[net.Error](err) // deadlines too
	return network || pgconn.SafeToRetry(err) || pgconn.Timeout(err) ||
		errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, pgconn.ErrConnClosed)
}

// explainConnect says in one line, and without the password, what to do about a failed first connection.
func explainConnect(config *pgx.ConnConfig, err error) error {
	address := net.JoinHostPort(config.Host, strconv.Itoa(int(config.Port)))
	refused, _ := errors.AsType[*pgconn.PgError](err)
	switch {
	case refused == nil:
		return fmt.Errorf("cannot reach PostgreSQL at %s (%w): start it, or correct the database URL", address, rootCause(err))
	case refused.Code == noSuchDatabase:
		return fmt.Errorf("PostgreSQL at %s has no database %q: create it, or correct the database URL", address, config.Database)
	}
	return fmt.Errorf("PostgreSQL at %s refused user %q (%s): correct the database URL", address, config.User, refused.Message)
}

// rootCause digs out the last of pgx's attempts, whose own message runs over several lines.
func rootCause(err error) error {
	for {
		var inner error
		switch e := err.(type) { //nolint:errorlint // this is the unwrapping
		case interface{ Unwrap() error }:
			inner = e.Unwrap()
		case interface{ Unwrap() []error }:
			inner = e.Unwrap()[len(e.Unwrap())-1]
		}
		if inner == nil {
			return err
		}
		err = inner
	}
}

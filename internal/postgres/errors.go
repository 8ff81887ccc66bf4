package postgres

import (
	"errors"
	"fmt"
	"io"
	"net"
	"time"

	"github.com/jackc/pgx/v5/pgconn"

	"parlor/internal/platform/refusal"
)

var (
	errUnavailable = refusal.Later(refusal.Unavailable, time.Second,
		"The database is not answering. Send the request again, with the same Idempotency-Key if it is a write.")
	errOutdated = refusal.Later(refusal.Unavailable, time.Second,
		"The database has been upgraded, and this node has not, so it saves nothing. Send the request again once a newer one runs.")
)

const (
	noWarning          = "00000"
	uniqueViolation    = "23505"
	readOnly           = "25006"
	abandoned          = "25P03"
	notSerializable    = "40001"
	deadlock           = "40P01"
	tooManyConnections = "53300"
	lockTimeout        = "55P03"
	cannotConnectNow   = "57P03"
	internalError      = "XX000"
	noSuchDatabase     = "3D000"
	newerSchema        = "PL001" // from require_schema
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
	switch sqlState(err) {
	case newerSchema:
		return fmt.Errorf("%w (%w)", errOutdated, err)
	case readOnly, "57P01", "57P02":
		s.pool.Reset() // the server restarted or was demoted, so the other connections are no better
	}
	return fmt.Errorf("%w (%w)", errUnavailable, err)
}

// lostWorker reports whether Citus lost a worker in the middle of a statement, for which it has no code of its own.
func lostWorker(err error) bool {
	e, ok := errors.AsType[*pgconn.PgError](err)
	return ok && e.Code == internalError && (e.File == "remote_commands.c" || e.File == "remote_transaction.c")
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
			state == readOnly || state == abandoned || state == lockTimeout || state == newerSchema || lostWorker(err)
	}
	_, network := errors.AsType[net.Error](err) // deadlines too
	return network || pgconn.SafeToRetry(err) || pgconn.Timeout(err) || errors.Is(err, errUnconfirmed) ||
		errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, pgconn.ErrConnClosed)
}

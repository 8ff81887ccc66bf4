package postgres

import (
	"context"
	"errors"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
)

// A commit that gives up waiting for its standby stands on the primary all the same, where others
// see it. So to find a thing done does not prove it durable. Only a commit proves that, which wrote
// WAL and waited to the end, and it does so for all that its server committed before it.

const (
	// witnessSQL makes a transaction write WAL, as locking any row does. Without that, its commit waits for nothing.
	witnessSQL = `SELECT FROM schema_versions ORDER BY id LIMIT 1 FOR KEY SHARE`

	probeLock = migrationLock + 1

	unconfirmed = "unconfirmed" // a key of a connection's CustomData
)

var errUnconfirmed = errors.New("the commit was not confirmed by a synchronous standby or a worker")

// Confirm returns once all that has been read so far is durable. Whoever answers a write as a
// success, with no commit of its own, calls it first.
func (s *Store) Confirm(ctx context.Context) error {
	return s.save(ctx, func(context.Context, *transaction) error { return nil })
}

// save is a transaction whose success proves it durable, even if it changed no row.
func (s *Store) save(ctx context.Context, work func(ctx context.Context, tx *transaction) error) error {
	ctx, cancel := bounded(ctx)
	defer cancel()
	return s.transact(ctx, queryTimeout, func(tx *transaction) error {
		defer tx.Queue(witnessSQL)
		return work(ctx, tx)
	})
}

// Ping reports whether the database takes writes, and has confirmed a commit since one failed.
func (s *Store) Ping(ctx context.Context) error {
	return s.inOneTrip(ctx, func(tx *transaction) {
		tx.Queue(`SELECT FROM schema_versions WHERE false FOR KEY SHARE`) // writes nothing, but needs the right to
	})
}

// dispelDoubt holds writes back after a commit has failed, until an empty one gets through. A
// commit that waits for its standby outlives its client, so otherwise they would fill the server.
// It keeps its locks too, so that of all the nodes' probes only one waits.
func (s *Store) dispelDoubt(ctx context.Context, conn *pgx.Conn) error {
	if !s.inDoubt.Load() {
		return nil
	}
	err := runTransaction(ctx, conn, sharedLockWait, func(tx *transaction) error {
		tx.Queue(`SELECT pg_advisory_xact_lock($1)`, int64(probeLock))
		tx.Queue(witnessSQL)
		return nil
	})
	if sqlState(err) == lockTimeout {
		return errUnconfirmed
	}
	if err == nil {
		s.inDoubt.Store(false)
	}
	return err
}

// noteUnconfirmed catches the warnings that are the only sign of a commit which did not go well.
// Their code is a general one, and their text may be translated.
func noteUnconfirmed(conn *pgconn.PgConn, notice *pgconn.Notice) {
	if notice.Code == noWarning {
		return
	}
	switch notice.Routine {
	case "SyncRepWaitForLSN", // its wait for the standby was cancelled
		"DefaultCitusNoticeReceiver",    // a worker had such a thing to say
		"FinishRemoteTransactionCommit": // a worker failed to commit, and may never do so
		conn.CustomData()[unconfirmed] = true
	}
}

// checkConfirmed fails a commit that PostgreSQL has reported as a success with such a notice.
func checkConfirmed(conn *pgconn.PgConn) error {
	if conn.CustomData()[unconfirmed] == nil {
		return nil
	}
	delete(conn.CustomData(), unconfirmed)
	return errUnconfirmed
}

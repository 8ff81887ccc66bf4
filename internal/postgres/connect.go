package postgres

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"syscall"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/jackc/pgx/v5/stdlib"
)

// intent is what a connection is for.
type intent bool

const toRead, toWrite intent = false, true

// parseURL reads a database URL, and adds what every connection of Parlor's needs.
func parseURL(url string, purpose intent) (*pgxpool.Config, error) {
	pool, err := pgxpool.ParseConfig(url)
	if err != nil {
		return nil, explainURL(err)
	}
	config := pool.ConnConfig
	config.ConnectTimeout = cmp.Or(config.ConnectTimeout, queryTimeout)
	config.RuntimeParams["client_encoding"] = "UTF8"
	config.OnNotice, config.OnPgError = noteUnconfirmed, noteError
	switch {
	case strings.Contains(url, "target_session_attrs") || config.ValidateConnect != nil:
	case len(addresses(config)) > 1: // even to read, since a standby may lag
		config.ValidateConnect = pgconn.ValidateConnectTargetSessionAttrsReadWrite
	case purpose == toWrite: // a lone primary that turns read-only, as when its disk is full, can still serve reads
		config.ValidateConnect = pgconn.ValidateConnectTargetSessionAttrsPrimary
	}
	return pool, nil
}

// inspect makes a first connection, and tells a pooler by the process id that it makes up for its
// clients. For one, it sets config to prepare no statements.
func inspect(ctx context.Context, config *pgx.ConnConfig) (pooled bool, err error) {
	first, err := connect(ctx, config)
	if err != nil {
		return false, err
	}
	defer first.Close()
	err = first.conn.QueryRow(ctx, `SELECT pg_backend_pid() <> $1::bigint`, first.conn.PgConn().PID()).Scan(&pooled)
	if pooled {
		config.DefaultQueryExecMode = pgx.QueryExecModeCacheDescribe
	}
	return pooled, err
}

// connect opens a connection that prepares no statements, and so suits a pooler too.
func connect(ctx context.Context, config *pgx.ConnConfig) (bulk, error) {
	config = config.Copy()
	config.DefaultQueryExecMode = pgx.QueryExecModeCacheDescribe
	opened, err := stdlib.GetConnector(*config).Connect(ctx)
	if err != nil {
		return bulk{}, explainConnect(config, err)
	}
	driver := opened.(*stdlib.Conn)
	b := bulk{driver.Conn(), driver}
	encodeUUIDs(b.conn.TypeMap())
	if err := refuseUnfit(ctx, b.conn); err != nil {
		b.Close()
		return bulk{}, err
	}
	return b, nil
}

// refuseUnfit refuses a database that could not hold every name, and a worker of Citus.
func refuseUnfit(ctx context.Context, conn *pgx.Conn) error {
	var encoding string
	if err := conn.QueryRow(ctx, `SHOW server_encoding`).Scan(&encoding); err != nil {
		return explainConnect(conn.Config(), err)
	}
	if encoding != "UTF8" && encoding != "SQL_ASCII" { // which stores the bytes that it is given
		return fmt.Errorf("cannot use the database %q, since its encoding is %s: create it with ENCODING 'UTF8'", conn.Config().Database, encoding)
	}
	return refuseWorker(ctx, conn)
}

var urlSetting = regexp.MustCompile(
	`\b(ssl(mode|rootcert|certmode|cert|key|password)|target_session_attrs|channel_binding|require_auth|connect_timeout|service)\b`)

// explainURL names the setting at fault. It repeats nothing else that pgx says, since any part of
// a mistyped URL may be the password.
func explainURL(err error) error {
	if bad, ok := errors.AsType[*pgconn.ParseConfigError](err); ok {
		bad.ConnString = ""
	}
	fault := urlSetting.FindString(strings.NewReplacer(" CA ", " sslrootcert ", " cert: ", " sslcert ").Replace(err.Error()))
	if fault == "" {
		return errors.New("the database URL cannot be read: write it as postgres://user:password@host:5432/database")
	}
	if errno, ok := errors.AsType[syscall.Errno](err); ok {
		fault += " (" + errno.Error() + ")"
	}
	return fmt.Errorf("cannot use the database's %s: correct it in the database URL, or in its PG* variable", fault)
}

// explainConnect says in one line, and without the password, what to do about a failed first connection.
func explainConnect(config *pgx.ConnConfig, err error) error {
	address := strings.Join(addresses(config), ",")
	refused, _ := errors.AsType[*pgconn.PgError](err)
	switch {
	case errors.Is(err, pgconn.ErrReadOnlyConnection), errors.Is(err, pgconn.ErrStandbyConnection):
		return fmt.Errorf("PostgreSQL at %s is read-only where it answers: "+
			"start the primary and name it in the database URL, or turn default_transaction_read_only off", address)
	case refused == nil:
		return fmt.Errorf("cannot reach PostgreSQL at %s (%w): start it, or correct the database URL", address, rootCause(err))
	case refused.Code == cannotConnectNow, refused.Code == tooManyConnections:
		return fmt.Errorf("PostgreSQL at %s cannot take a connection now (%s): try again later", address, refused.Message)
	case refused.Code == noSuchDatabase:
		return fmt.Errorf("PostgreSQL at %s has no database %q: create it, or correct the database URL", address, config.Database)
	}
	return fmt.Errorf("PostgreSQL at %s refused user %q (%s): correct the database URL", address, config.User, refused.Message)
}

func addresses(config *pgx.ConnConfig) []string {
	all := []string{net.JoinHostPort(config.Host, strconv.Itoa(int(config.Port)))}
	for _, next := range config.Fallbacks {
		all = append(all, net.JoinHostPort(next.Host, strconv.Itoa(int(next.Port))))
	}
	return slices.Compact(all) // a host may be tried with TLS and without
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

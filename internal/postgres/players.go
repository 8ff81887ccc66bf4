package postgres

import (
	"context"
	"errors"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
)

// MaxTokens is how many devices a player is signed in on. One more signs out the oldest.
const MaxTokens = 100

// ErrUsernameTaken means that another player has that username.
var ErrUsernameTaken = errors.New("the username is taken")

// Player is a player's row. It is never changed once read.
type Player struct {
	ID          uuid.UUID
	Name        string // "" once erased
	Username    string // "" for a guest
	TokenHashes [][]byte
}

// Erased reports whether only the player's id is left.
func (p *Player) Erased() bool { return p.Name == "" }

// Login is how a player signs in on another device.
type Login struct {
	Player       uuid.UUID
	Username     string
	UsernameKey  string // what makes two usernames the same
	PasswordHash string
}

// CreatePlayer stores a guest.
func (s *Store) CreatePlayer(ctx context.Context, p *Player) error {
	_, err := s.exec(ctx, `INSERT INTO players (id, name, token_hashes) VALUES ($1, $2, $3)`, dbID(p.ID), p.Name, p.TokenHashes)
	return err
}

// Players reads those of the players who exist, erased or not.
func (s *Store) Players(ctx context.Context, ids []uuid.UUID) ([]*Player, error) {
	return queryAll(ctx, s, pgx.RowToAddrOfStructByPos[Player],
		`SELECT id, coalesce(name, ''), coalesce(username, ''), token_hashes FROM players WHERE id = ANY ($1::uuid[])`, dbIDs(ids))
}

// changePlayerSQL updates player $1 unless erased, and tells the other nodes.
func changePlayerSQL(assignments string) string {
	return `UPDATE players SET changed_at = clock_timestamp(), ` + assignments + ` WHERE id = $1 AND name IS NOT NULL`
}

// RenamePlayer changes a player's name.
func (s *Store) RenamePlayer(ctx context.Context, id uuid.UUID, name string) error {
	_, err := s.exec(ctx, changePlayerSQL(`name = $2`), dbID(id), name)
	return err
}

// AddToken signs a player in, or returns ErrNotFound if the login has changed since it was read.
func (s *Store) AddToken(ctx context.Context, l Login, hash []byte) error {
	changed, err := s.exec(ctx,
		changePlayerSQL(`token_hashes = token_hashes[cardinality(token_hashes) - $4 + 2:] || $2::bytea`)+` AND password_hash = $3`,
		dbID(l.Player), hash, l.PasswordHash, MaxTokens)
	if err == nil && changed == 0 {
		return ErrNotFound
	}
	return err
}

// RemoveToken signs one device out.
func (s *Store) RemoveToken(ctx context.Context, id uuid.UUID, hash []byte) error {
	_, err := s.exec(ctx, changePlayerSQL(`token_hashes = array_remove(token_hashes, $2)`), dbID(id), hash)
	return err
}

const selectLogin = `SELECT id, username, username_key, password_hash FROM players WHERE username_key IS NOT NULL`

// LoginByUsername finds a login by its UsernameKey, or ErrNotFound.
func (s *Store) LoginByUsername(ctx context.Context, key string) (Login, error) {
	return queryOne(ctx, s, pgx.RowToStructByPos[Login], selectLogin+` AND username_key = $1`, key)
}

// LoginOf finds a player's login, or ErrNotFound.
func (s *Store) LoginOf(ctx context.Context, id uuid.UUID) (Login, error) {
	return queryOne(ctx, s, pgx.RowToStructByPos[Login], selectLogin+` AND id = $1`, dbID(id))
}

// SetLogin gives a player a login, and with it their places on the leaderboards.
// If onlyToken is given, every other token is signed out.
func (s *Store) SetLogin(ctx context.Context, l Login, onlyToken []byte) error {
	var b pgx.Batch
	b.Queue(changePlayerSQL(`username = $2, username_key = $3, password_hash = $4,
		token_hashes = CASE WHEN $5::bytea IS NULL THEN token_hashes ELSE ARRAY[$5::bytea] END`),
		dbID(l.Player), l.Username, l.UsernameKey, l.PasswordHash, onlyToken)
	queueStandings(&b, l.Player)
	err := s.execBatch(ctx, &b)
	if sqlState(err) == uniqueViolation {
		return ErrUsernameTaken
	}
	return err
}

// ErasePlayer removes a player's name, login and tokens, and every name that they typed.
func (s *Store) ErasePlayer(ctx context.Context, id uuid.UUID) error {
	var b pgx.Batch
	b.Queue(changePlayerSQL(`name = NULL, username = NULL, username_key = NULL, password_hash = NULL, token_hashes = '{}'`), dbID(id))
	b.Queue(`DELETE FROM labels WHERE author_id = $1`, dbID(id))
	queueStandings(&b, id)
	return s.execBatch(ctx, &b)
}

// PlayerChange says that a player's row was changed.
type PlayerChange struct {
	ID uuid.UUID
	At time.Time
}

// PlayerChanges lists the latest change of each player who changed within that long, by the database's clock.
func (s *Store) PlayerChanges(ctx context.Context, within time.Duration) ([]PlayerChange, error) {
	return queryAll(ctx, s, pgx.RowToStructByPos[PlayerChange],
		`SELECT id, changed_at FROM players WHERE changed_at > now() - $1::interval`, within)
}

-- +goose Up

-- Beside the log.

ALTER TABLE players ADD COLUMN automated boolean NOT NULL DEFAULT false;

CREATE TABLE blocks (
    player_id  uuid NOT NULL,
    blocked_id uuid NOT NULL,
    PRIMARY KEY (player_id, blocked_id)
);

-- A player's rating after each rated game. It depends on the order in which games committed, which
-- no log records, so a rebuild reads these rows and never writes them.
CREATE TABLE ratings (
    player_id uuid             NOT NULL,
    game_id   uuid             NOT NULL,
    mu        double precision NOT NULL,
    sigma     double precision NOT NULL,
    games     integer          NOT NULL, -- the player's rated games of the kind, with this one
    change    integer          NOT NULL, -- of the value that is shown
    kind      text             NOT NULL,
    PRIMARY KEY (player_id, game_id)
);

-- Each table that a seek makes takes the next number of its pool. So of two seekers who both find
-- nobody waiting, one fails, looks again and finds the other.
CREATE TABLE seek_numbers (
    pool   text        NOT NULL,
    number bigint      NOT NULL,
    at     timestamptz NOT NULL,
    PRIMARY KEY (pool, number)
);

-- Derived.

ALTER TABLE stats ADD COLUMN rating json NOT NULL DEFAULT '{}';

-- Only in the row for all time, and only once the rating is established.
ALTER TABLE standings ADD COLUMN rating integer;
CREATE INDEX standings_by_rating ON standings (kind, period, since, rating, player_id) WHERE rating IS NOT NULL;

CREATE TABLE invitations (
    table_id  uuid    NOT NULL,
    player_id uuid    NOT NULL,
    sender_id uuid    NOT NULL,
    muted     boolean NOT NULL, -- the sender was blocked when it was sent
    PRIMARY KEY (table_id, player_id, sender_id)
);
CREATE INDEX invitations_by_player ON invitations (player_id);
CREATE INDEX invitations_by_sender ON invitations (sender_id);

-- A seek has a row until the game that it found has ended.
CREATE TABLE seeks (
    table_id     uuid        NOT NULL,
    player_id    uuid        NOT NULL,
    since        timestamptz NOT NULL,
    lapses_at    timestamptz,          -- null once that game has begun
    automated    boolean     NOT NULL,
    automated_ok boolean     NOT NULL,
    pool         text        NOT NULL, -- equal for equal seeks
    PRIMARY KEY (table_id, player_id)
);
CREATE INDEX seeks_by_player ON seeks (player_id, pool);
CREATE INDEX seeks_waiting ON seeks (pool, table_id) WHERE lapses_at IS NOT NULL;
CREATE INDEX seeks_by_lapse ON seeks (lapses_at) WHERE lapses_at IS NOT NULL;

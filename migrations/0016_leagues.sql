-- +goose Up

-- Beside the log. A league's name is a label, with the league's id for a table_id.

CREATE TABLE leagues (
    id          uuid        PRIMARY KEY,
    version     integer     NOT NULL,
    invite_code text        NOT NULL UNIQUE,
    players     uuid[]      NOT NULL, -- its members
    changed_at  timestamptz NOT NULL,
    due_at      timestamptz,          -- when a node next settles it
    state       json        NOT NULL
);
CREATE INDEX leagues_by_player ON leagues USING gin (players) WITH (fastupdate = off);
CREATE INDEX leagues_by_due ON leagues (due_at) WHERE due_at IS NOT NULL;

-- Each is written once, before its tables are made.
CREATE TABLE league_rounds (
    league_id  uuid    NOT NULL,
    season     integer NOT NULL,
    round      integer NOT NULL,
    bye        uuid,             -- these two repeat the pairing, so that standings need not read it
    bye_points integer NOT NULL,
    pairing    json    NOT NULL,
    PRIMARY KEY (league_id, season, round)
);
CREATE INDEX league_rounds_by_bye ON league_rounds (bye) WHERE bye IS NOT NULL;

-- What a player's decisions cost in one round. A missing row is worked out from the log.
CREATE TABLE league_costs (
    league_id uuid    NOT NULL,
    season    integer NOT NULL,
    round     integer NOT NULL,
    player_id uuid    NOT NULL,
    cards     integer NOT NULL,
    cost      double precision NOT NULL,
    PRIMARY KEY (league_id, season, round, player_id)
);

-- Derived.

-- How each round stands for each player. The outcome is empty until the table closes.
CREATE TABLE league_seats (
    league_id uuid        NOT NULL,
    season    integer     NOT NULL,
    round     integer     NOT NULL,
    player_id uuid        NOT NULL,
    table_id  uuid        NOT NULL,
    status    text        NOT NULL,
    game_id   uuid        NOT NULL,
    closed_at timestamptz NOT NULL,
    team      text        NOT NULL,
    ready     boolean     NOT NULL,
    gone      boolean     NOT NULL,
    score     integer     NOT NULL,
    place     integer     NOT NULL,
    outcome   text        NOT NULL,
    points    integer     NOT NULL,
    PRIMARY KEY (league_id, season, round, player_id)
);

-- +goose Up

-- The log: the truth. Its primary key is also the compare-and-swap, since two writers that
-- decided on the same state both try the same next seq. Wide columns come first to avoid padding.
CREATE TABLE events (
    table_id uuid        NOT NULL,
    at       timestamptz NOT NULL,
    seq      integer     NOT NULL,
    game     integer     NOT NULL, -- the game's number; 0 for an event of the table itself
    seat     smallint    NOT NULL, -- -1 for none
    version  smallint    NOT NULL,
    type     text        NOT NULL,
    data     json        NOT NULL,
    PRIMARY KEY (table_id, seq)
);

-- Beside the log: whatever must be erasable or may expire.

CREATE TABLE players (
    id            uuid PRIMARY KEY,
    name          text,                -- null once erased
    username      text,
    username_key  text UNIQUE,         -- the username, case-folded
    password_hash text,
    token_hashes  bytea[]     NOT NULL,
    created_at    timestamptz NOT NULL DEFAULT now(),
    changed_at    timestamptz          -- nodes poll this to drop what they have cached
);
CREATE INDEX players_changed ON players (changed_at) WHERE changed_at IS NOT NULL;

-- The names of tables, bots and local members.
CREATE TABLE labels (
    table_id  uuid NOT NULL,
    id        uuid NOT NULL,
    author_id uuid,
    text      text NOT NULL,
    PRIMARY KEY (table_id, id)
);
CREATE INDEX labels_by_author ON labels (author_id) WHERE author_id IS NOT NULL;

CREATE TABLE retry_keys (
    table_id uuid        NOT NULL,
    key      bigint      NOT NULL, -- a hash of the player and their Idempotency-Key
    at       timestamptz NOT NULL,
    request  integer     NOT NULL, -- a hash of the request
    seq      integer     NOT NULL, -- the last event that it recorded
    PRIMARY KEY (table_id, key)
);

-- The retry keys of requests that created a table, and so could name none.
CREATE TABLE creation_keys (
    player_id uuid        NOT NULL,
    key       bigint      NOT NULL,
    table_id  uuid        NOT NULL,
    at        timestamptz NOT NULL,
    request   integer     NOT NULL,
    seq       integer     NOT NULL,
    PRIMARY KEY (player_id, key)
);

-- Derived from the log in the same commit. `parlor rebuild` recomputes all of these.
-- Ids are UUIDv7, so their order is the order of creation.

CREATE TABLE tables (
    id          uuid PRIMARY KEY,
    kind        text NOT NULL,
    visibility  text NOT NULL,
    status      text NOT NULL,
    invite_code text NOT NULL UNIQUE,
    snapshot    json NOT NULL
);
CREATE INDEX tables_lobby ON tables (kind, status, id) WHERE visibility = 'public';

CREATE TABLE memberships (
    table_id  uuid NOT NULL,
    player_id uuid NOT NULL,
    PRIMARY KEY (table_id, player_id)
);
CREATE INDEX memberships_by_player ON memberships (player_id, table_id);

-- due_at is never later than the table's next deadline or bot move, but may be earlier: a move
-- that only postpones it writes nothing here.
CREATE TABLE timers (
    table_id uuid PRIMARY KEY,
    due_at   timestamptz NOT NULL
);
CREATE INDEX timers_by_due ON timers (due_at);

CREATE TABLE games (
    table_id uuid    NOT NULL,
    id       uuid    NOT NULL,
    number   integer NOT NULL,
    summary  json    NOT NULL,
    PRIMARY KEY (table_id, number)
);
CREATE INDEX games_by_id ON games (id);

-- One row for each player's own seat in each game.
CREATE TABLE history (
    player_id   uuid    NOT NULL,
    game_id     uuid    NOT NULL,
    finished_at timestamptz,
    points      integer,
    score       integer,          -- only if it counts toward a best and an average
    public      boolean NOT NULL,
    counted     boolean NOT NULL, -- toward stats
    ranked      boolean NOT NULL, -- toward leaderboards
    conceded    boolean NOT NULL, -- won by resignation
    kind        text    NOT NULL,
    team        text    NOT NULL, -- empty in a game without teams
    outcome     text,             -- null while the game runs
    PRIMARY KEY (player_id, game_id)
);
CREATE INDEX history_by_kind ON history (player_id, kind, game_id);
CREATE INDEX history_playing ON history (player_id, game_id) WHERE outcome IS NULL;
CREATE INDEX history_public ON history (player_id, game_id) WHERE public;

CREATE TABLE stats (
    player_id      uuid        NOT NULL,
    kind           text        NOT NULL,
    games          integer     NOT NULL,
    wins           integer     NOT NULL,
    draws          integer     NOT NULL,
    losses         integer     NOT NULL,
    points         bigint      NOT NULL,
    best           integer,
    scored_games   integer     NOT NULL,
    score_sum      bigint      NOT NULL,
    current_streak integer     NOT NULL,
    best_streak    integer     NOT NULL,
    last_at        timestamptz NOT NULL, -- when the latest of these games finished
    PRIMARY KEY (player_id, kind)
);

-- The leaderboards. Only players with a login have rows.
CREATE TABLE standings (
    player_id uuid    NOT NULL,
    kind      text    NOT NULL,
    period    text    NOT NULL,
    since     date    NOT NULL,
    games     integer NOT NULL,
    wins      integer NOT NULL,
    points    bigint  NOT NULL,
    best      integer,
    PRIMARY KEY (player_id, kind, period, since)
);
CREATE INDEX standings_by_wins ON standings (kind, period, since, wins, player_id);
CREATE INDEX standings_by_points ON standings (kind, period, since, points, player_id);
CREATE INDEX standings_by_best ON standings (kind, period, since, best, player_id) WHERE best IS NOT NULL;

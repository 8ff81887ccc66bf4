-- +goose Up

-- Beside the log.

CREATE TABLE apps (
    id            uuid PRIMARY KEY,
    name          text NOT NULL UNIQUE,
    keys          json NOT NULL, -- for each: its hash, the secret that signs webhooks, and when it expires
    webhook_url   text,
    last_error    text,          -- of a webhook
    last_error_at timestamptz
);

ALTER TABLE players ADD COLUMN app_id uuid, ADD COLUMN external_id text;
CREATE UNIQUE INDEX players_by_external_id ON players (app_id, external_id) WHERE app_id IS NOT NULL;

-- An app's player needs no token to return.
DROP INDEX players_gone;
CREATE INDEX players_gone ON players (id) WHERE token_hashes = '{}' AND username IS NULL AND app_id IS NULL;

-- The webhooks that have yet to arrive. Each is written in the commit that causes it, and holds no name.
CREATE TABLE webhooks (
    id            uuid        NOT NULL,
    table_id      uuid        NOT NULL,
    app_id        uuid        NOT NULL,
    due_at        timestamptz NOT NULL,
    failing_since timestamptz,
    notice        json        NOT NULL,
    PRIMARY KEY (id, table_id)
);
CREATE INDEX webhooks_by_due ON webhooks (app_id, due_at);

-- Derived.

-- Where one app has nearly all the players, a true n_distinct would have a small one's board read from the whole.
ALTER TABLE standings ADD COLUMN app_id uuid;
ALTER TABLE standings ALTER COLUMN app_id SET (n_distinct = 1000);
CREATE INDEX standings_of_app_by_wins ON standings (app_id, kind, period, since, wins, player_id) WHERE app_id IS NOT NULL;
CREATE INDEX standings_of_app_by_points ON standings (app_id, kind, period, since, points, player_id) WHERE app_id IS NOT NULL;
CREATE INDEX standings_of_app_by_best ON standings (app_id, kind, period, since, best, player_id) WHERE app_id IS NOT NULL AND best IS NOT NULL;
CREATE INDEX standings_of_app_by_rating ON standings (app_id, kind, period, since, rating, player_id) WHERE app_id IS NOT NULL AND rating IS NOT NULL;

-- +goose Up

-- What lets Citus spread the tables over several servers. One server works the same way.

-- Derived. A unique index cannot span shards, so the codes have a table that is sharded by them.
CREATE TABLE invite_codes (
    code     text PRIMARY KEY,
    table_id uuid NOT NULL
);
INSERT INTO invite_codes SELECT invite_code, id FROM tables;
ALTER TABLE tables DROP COLUMN invite_code;

-- Derived. It leads from a player or a game's id to the table, without asking every shard.
CREATE TABLE running_games (
    table_id  uuid NOT NULL,
    player_id uuid NOT NULL,
    game_id   uuid NOT NULL,
    PRIMARY KEY (table_id, player_id)
);
INSERT INTO running_games (game_id, player_id, table_id)
SELECT DISTINCT g.id, (seat ->> 'player_id')::uuid, t.id
FROM tables t, LATERAL (SELECT id, summary FROM games WHERE table_id = t.id ORDER BY number DESC LIMIT 1) g,
     json_array_elements(g.summary -> 'seats') seat
WHERE t.status = 'playing' AND seat ->> 'player_id' IS NOT NULL;
CREATE INDEX running_games_by_id ON running_games (game_id);
CREATE INDEX running_games_by_player ON running_games (player_id, game_id);

-- The last event of the append that set the timer, which a shard may show a moment later.
ALTER TABLE timers ADD COLUMN seq integer NOT NULL DEFAULT 0;

-- Always empty. On Citus, every transaction that may span servers first writes to it.
CREATE TABLE commit_gate (id integer PRIMARY KEY);

-- Appends to one table's log, and reports whether it did. It does not if the first seq or the retry
-- key is taken, or if the database went back in time and no longer holds the event that it follows.
-- Citus runs the whole call on the table's shard, in one round trip.
-- +goose StatementBegin
CREATE OR REPLACE FUNCTION append_events(
    to_table uuid, follows timestamptz, retry_key bigint, request_hash integer, event_version integer,
    times timestamptz[], seqs integer[], game_numbers integer[], seats integer[], types text[], payloads json[]
) RETURNS boolean LANGUAGE plpgsql AS $$
DECLARE
    last integer := cardinality(seqs);
BEGIN
    -- The caller's settings do not reach a shard. Its commit must wait for a standby, and warn if it could not.
    IF current_setting('synchronous_commit') NOT IN ('on', 'remote_apply') THEN
        PERFORM set_config('synchronous_commit', 'on', true);
    END IF;
    IF current_setting('client_min_messages') = 'error' THEN
        PERFORM set_config('client_min_messages', 'warning', true);
    END IF;
    IF seqs[1] > 1 THEN
        PERFORM FROM events WHERE table_id = to_table AND seq = seqs[1] - 1 AND at = follows;
        IF NOT FOUND THEN RETURN false; END IF;
    END IF;
    IF retry_key IS NOT NULL THEN
        PERFORM FROM retry_keys WHERE table_id = to_table AND key = retry_key;
        IF FOUND THEN RETURN false; END IF;
    END IF;
    FOR i IN 1 .. last LOOP
        INSERT INTO events (table_id, at, seq, game, seat, version, type, data)
        VALUES (to_table, times[i], seqs[i], game_numbers[i], seats[i], event_version, types[i], payloads[i])
        ON CONFLICT DO NOTHING;
        IF NOT FOUND AND i = 1 THEN RETURN false; END IF;
        IF NOT FOUND THEN RAISE unique_violation; END IF;
    END LOOP;
    IF retry_key IS NOT NULL THEN
        INSERT INTO retry_keys (table_id, key, at, request, seq) VALUES (to_table, retry_key, times[1], request_hash, seqs[last]);
    END IF;
    RETURN true;
END
$$;
-- +goose StatementEnd

-- +goose Up

-- Beside the log. A row goes in with a game's end, and is deleted once that commit is known to be
-- durable. Until then a failover may resume the game, so its seed and cards are kept back.
CREATE TABLE unconfirmed_ends (game_id uuid PRIMARY KEY);

-- When the app's receiver will take webhooks again, by its own word.
ALTER TABLE apps ADD COLUMN paused_until timestamptz;

-- Each transaction of a node begins with this, so that none writes by older rules than the schema's.
-- +goose StatementBegin
CREATE OR REPLACE FUNCTION require_schema(known bigint) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    latest bigint := (SELECT version_id FROM schema_versions ORDER BY id DESC LIMIT 1);
BEGIN
    IF latest > known THEN
        RAISE 'the schema is version %, and this parlor knows only up to %: run a newer parlor', latest, known USING ERRCODE = 'PL001';
    END IF;
END
$$;
-- +goose StatementEnd

-- +goose Up

-- Beside the log.

ALTER TABLE players
    ADD COLUMN banned      boolean NOT NULL DEFAULT false,
    ADD COLUMN name_locked boolean NOT NULL DEFAULT false, -- the operator chose the name
    ADD COLUMN renamed_at  timestamptz;                    -- the last changed_at at which others came to see another name

-- A banned player is taken from their tables as one who cannot return is.
DROP INDEX players_gone;
CREATE INDEX players_gone ON players (id) WHERE banned OR (token_hashes = '{}' AND username IS NULL AND app_id IS NULL);

-- Each parlor admin command.
CREATE TABLE audit (
    id       uuid PRIMARY KEY,
    at       timestamptz NOT NULL,
    subject  uuid,                 -- the player, table or app
    changes  boolean     NOT NULL, -- it does more than look
    operator text        NOT NULL,
    command  text        NOT NULL,
    outcome  text        NOT NULL,
    note     text,                 -- this and the reason are erased with a player who is the subject
    reason   text
);
CREATE INDEX audit_changes ON audit (id) WHERE changes;
CREATE INDEX audit_by_subject ON audit (subject, id) WHERE subject IS NOT NULL;

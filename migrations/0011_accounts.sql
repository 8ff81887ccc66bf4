-- +goose Up

-- Beside the log.

ALTER TABLE players
    ADD COLUMN sign_outs        integer NOT NULL DEFAULT 0, -- how often all their devices were signed out
    ADD COLUMN username_hash    bytea,                      -- once erased, and while banned
    ADD COLUMN external_id_hash bytea;                      -- once erased; only its first byte, unless banned

CREATE INDEX players_by_banned_username ON players (username_hash) WHERE banned;
CREATE INDEX players_by_banned_external_id ON players (external_id_hash) WHERE banned;

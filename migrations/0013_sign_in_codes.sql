-- +goose Up
-- Beside the log.
ALTER TABLE players
    ADD COLUMN code_hash        bytea,       -- of their one sign-in code; the next two count only with it
    ADD COLUMN code_expires_at  timestamptz,
    ADD COLUMN code_by_operator boolean,
    ADD COLUMN recovery_hash    bytea,       -- of the token that the operator's code gave, which may replace the password
    ADD COLUMN recovery_until   timestamptz;
CREATE INDEX players_by_code ON players (code_hash) WHERE code_hash IS NOT NULL;

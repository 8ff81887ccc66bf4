-- +goose Up

-- Usernames now fold further, so logins that were made apart may share a key.
ALTER TABLE players DROP CONSTRAINT players_username_key_key;

-- One word of ASCII keeps its key. The program makes the others again once it has migrated.
UPDATE players SET username_key = NULL WHERE username COLLATE "C" !~ '^[!-~]+$';

CREATE INDEX players_by_username ON players (username_key) WHERE username IS NOT NULL;

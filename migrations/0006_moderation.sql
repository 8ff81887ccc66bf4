-- +goose Up

-- Beside the log.

ALTER TABLE players ADD COLUMN banned boolean NOT NULL DEFAULT false;

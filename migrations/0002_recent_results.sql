-- +goose Up

-- The latest results, among which a game that commits late finds its place in the streaks.
ALTER TABLE stats ADD COLUMN recent json NOT NULL DEFAULT '{}';

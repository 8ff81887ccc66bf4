-- +goose Up

-- The event that ends a match holds all of it, so a table's matches are read from its log.
CREATE INDEX events_ending_matches ON events (table_id, seq) WHERE type = 'match_ended';

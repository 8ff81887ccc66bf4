-- +goose Up

-- How long a table with a free seat and no running game is listed as joinable; null for any other.
ALTER TABLE tables ADD COLUMN joinable_until timestamptz;

-- A seat that lost by resigning, and so brings no points to the leaderboards.
ALTER TABLE history ADD COLUMN quit boolean NOT NULL DEFAULT false;

-- The players who can never return: guests who signed out, and the erased.
CREATE INDEX players_gone ON players (id) WHERE token_hashes = '{}' AND username IS NULL;

-- The rest gives the stored rows what a rebuild would.

UPDATE tables
SET joinable_until = (snapshot ->> 'at')::timestamptz + greatest(1800, (snapshot #>> '{settings,move_seconds}')::int) * interval '1 second'
WHERE status = 'open'
  AND (SELECT count(*) FROM json_array_elements(snapshot -> 'members') m WHERE m -> 'left_at' IS NULL)
      < CASE kind WHEN 'yahtzee' THEN 4 WHEN 'ninety_nine' THEN 8 ELSE 100 END;

CREATE INDEX tables_joinable ON tables (joinable_until) INCLUDE (kind, id) WHERE visibility = 'public' AND joinable_until IS NOT NULL;

-- A player who joined after their table's latest game is ready.
UPDATE tables t SET snapshot = jsonb_set(snapshot::jsonb, '{members}', (
    SELECT jsonb_agg(m || jsonb_strip_nulls(jsonb_build_object('ready_at', joined.at)) ORDER BY n)
    FROM jsonb_array_elements(snapshot::jsonb -> 'members') WITH ORDINALITY members (m, n)
    LEFT JOIN (
        SELECT data ->> 'member_id' AS member_id, (to_json(max(at) AT TIME ZONE 'UTC') #>> '{}') || 'Z' AS at
        FROM events
        WHERE table_id = t.id AND type = 'member_joined' AND data ->> 'player_id' IS NOT NULL AND data ->> 'local' = 'false'
          AND seq > coalesce((SELECT (summary ->> 'last_seq')::int FROM games WHERE table_id = t.id ORDER BY number DESC LIMIT 1), 0)
        GROUP BY 1
    ) joined ON joined.member_id = m ->> 'member_id' AND m -> 'left_at' IS NULL
))::json
WHERE status = 'open';

-- A game that is not ranked says why.
UPDATE games g SET summary = (summary::jsonb || jsonb_build_object('unranked', CASE
    WHEN t.snapshot ->> 'practice' = 'true' THEN 'practice'
    WHEN t.visibility = 'private' THEN 'private'
    WHEN summary::jsonb @> '{"seats": [{"local": true}]}' THEN 'local_member'
    WHEN summary::jsonb @> '{"seats": [{"bot": {"level": "easy"}}]}' THEN 'easy_bot'
    ELSE 'house_rules'
END))::json
FROM tables t WHERE t.id = g.table_id AND summary -> 'ranked' IS NULL;

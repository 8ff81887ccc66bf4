-- +goose Up

-- Derived. The players for whom a table waits between games: to be ready, or to start the next.
CREATE TABLE awaited (
    table_id  uuid NOT NULL,
    player_id uuid NOT NULL,
    PRIMARY KEY (table_id, player_id)
);

-- The rest gives the stored rows what a rebuild would.
WITH members AS MATERIALIZED (
    SELECT id AS table_id, kind, (snapshot ->> 'host_id')::uuid AS host_id, (m ->> 'player_id')::uuid AS player_id,
           m ->> 'team' AS team, m -> 'sat_out' IS NULL AS seated, m -> 'ready_at' IS NOT NULL AS ready
    FROM tables, json_array_elements(snapshot -> 'members') m
    WHERE status = 'open' AND m -> 'left_at' IS NULL AND (snapshot -> 'by_seek' IS NULL OR snapshot -> 'games_played' IS NOT NULL)
), people AS (
    SELECT table_id, host_id, player_id, bool_or(ready) AS ready
    FROM members WHERE player_id IS NOT NULL GROUP BY 1, 2, 3 HAVING bool_or(seated)
), rows AS (
    SELECT table_id, player_id FROM people WHERE NOT ready AND table_id IN (SELECT table_id FROM people WHERE ready)
    UNION ALL (
        SELECT table_id, host_id FROM people GROUP BY 1, 2 HAVING bool_and(ready) AND bool_or(player_id <> host_id)
        INTERSECT
        SELECT table_id, host_id FROM members WHERE seated GROUP BY 1, 2, kind
        HAVING CASE kind WHEN 'blackjack' THEN count(DISTINCT team) = 2 WHEN 'ninety_nine' THEN count(*) >= 2 ELSE true END
    )
)
INSERT INTO awaited (table_id, player_id) SELECT * FROM rows;

CREATE INDEX awaited_by_player ON awaited (player_id, table_id);

-- A slow game now wakes before its deadline, for a reminder. A timer that fires early sets itself right.
UPDATE timers SET due_at = 'epoch' WHERE table_id IN (
    SELECT id FROM tables WHERE status = 'playing' AND (snapshot #>> '{settings,move_seconds}')::int >= 3600);

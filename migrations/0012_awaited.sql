-- +goose Up

-- Derived. The players for whom a table waits between games: to be ready, or to start the next.
CREATE TABLE awaited (
    table_id  uuid NOT NULL,
    player_id uuid NOT NULL,
    PRIMARY KEY (table_id, player_id)
);

-- An invitation is offered only while its table has a seat, and its host has not blocked its player.
ALTER TABLE invitations ADD COLUMN host_id uuid;

-- The rest gives the stored rows what a rebuild would.
WITH invited AS MATERIALIZED (
    SELECT id, (snapshot ->> 'host_id')::uuid AS host_id,
           (SELECT count(*) >= 200 OR count(*) FILTER (WHERE m -> 'sat_out' IS NULL)
                >= coalesce((snapshot #>> '{settings,max_seats}')::int, CASE kind WHEN 'yahtzee' THEN 4 WHEN 'ninety_nine' THEN 8 ELSE 100 END)
            FROM json_array_elements(snapshot -> 'members') m WHERE m -> 'left_at' IS NULL) AS is_full
    FROM tables WHERE id IN (SELECT DISTINCT table_id FROM invitations)
)
UPDATE invitations i SET host_id = t.host_id, muted = i.muted OR t.is_full FROM invited t WHERE t.id = i.table_id;

WITH members AS MATERIALIZED (
    SELECT id AS table_id, kind, (snapshot ->> 'host_id')::uuid AS host_id, snapshot -> 'games_played' IS NOT NULL AS played,
           snapshot #> '{settings,auto_start}' IS NOT NULL AS auto_start,
           n, (m ->> 'player_id')::uuid AS player_id, m ->> 'team' AS team, m -> 'sat_out' IS NULL AS seated, m -> 'ready_at' IS NOT NULL AS ready
    FROM tables, json_array_elements(snapshot -> 'members') WITH ORDINALITY e (m, n)
    WHERE status = 'open' AND m -> 'left_at' IS NULL AND (snapshot -> 'by_seek' IS NULL OR snapshot -> 'games_played' IS NOT NULL)
), people AS (
    SELECT table_id, host_id, played, auto_start, player_id, bool_or(ready) AS ready, min(n) FILTER (WHERE seated) AS n
    FROM members WHERE player_id IS NOT NULL GROUP BY 1, 2, 3, 4, 5 HAVING bool_or(seated)
), starters AS (
    SELECT table_id, array_agg(player_id) FILTER (WHERE ready) AS ready,
           CASE WHEN played AND NOT bool_or(player_id = host_id) THEN (array_agg(player_id ORDER BY n) FILTER (WHERE ready))[1] ELSE host_id END AS player_id
    FROM people GROUP BY table_id, host_id, played HAVING bool_and(ready OR NOT (auto_start OR player_id = host_id))
), waits AS (
    SELECT table_id, player_id FROM people WHERE NOT ready AND table_id IN (SELECT table_id FROM people WHERE ready)
    UNION ALL
    SELECT table_id, player_id FROM starters WHERE player_id <> ANY (ready) AND table_id IN (
        SELECT table_id FROM members WHERE seated GROUP BY table_id, kind
        HAVING CASE kind WHEN 'blackjack' THEN count(DISTINCT team) = 2 WHEN 'ninety_nine' THEN count(*) >= 2 ELSE true END)
)
INSERT INTO awaited (table_id, player_id) SELECT * FROM waits;

CREATE INDEX awaited_by_player ON awaited (player_id, table_id);

-- A slow game now wakes before its deadline, for a reminder. A timer that fires early sets itself right.
UPDATE timers SET due_at = 'epoch' WHERE table_id IN (
    SELECT id FROM tables WHERE status = 'playing' AND (snapshot #>> '{settings,move_seconds}')::int >= 3600);

-- +goose Up

-- Beside the log.

-- When the player's last device signed out.
ALTER TABLE players ADD COLUMN signed_out_at timestamptz;

-- Since and until when a player is known to have had a stream open, with no long break.
CREATE TABLE presence (
    player_id uuid PRIMARY KEY,
    since     timestamptz NOT NULL,
    at        timestamptz NOT NULL
);

-- Derived. Games that began earlier store none of this, so their rows are right as they are.

ALTER TABLE history
    ADD COLUMN engaged_at timestamptz,                    -- when it began, if it was quick and with another person
    ADD COLUMN rival_id   uuid,                           -- the other player of a rated duel
    ADD COLUMN strike     boolean NOT NULL DEFAULT false; -- the player had agreed to it, and was a no-show
CREATE INDEX history_engaged ON history (player_id, engaged_at) WHERE engaged_at IS NOT NULL;
CREATE INDEX history_duels ON history (player_id, rival_id, kind, coalesce(finished_at, 'infinity')) WHERE rival_id IS NOT NULL;
CREATE INDEX history_strikes ON history (player_id, finished_at) WHERE strike;

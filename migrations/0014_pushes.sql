-- +goose Up

-- Beside the log.

-- The key pair by which push services know this server. It has one row, from when a browser first asks for it.
CREATE TABLE push_keys (
    id          integer PRIMARY KEY DEFAULT 1,
    public_key  text NOT NULL,
    private_key text NOT NULL
);

-- Where one device takes pushes. The device is its token.
CREATE TABLE push_subscriptions (
    id         uuid  PRIMARY KEY,
    player_id  uuid  NOT NULL,
    token_hash bytea NOT NULL,
    endpoint   text  NOT NULL UNIQUE,
    p256dh     text  NOT NULL,
    auth       text  NOT NULL,
    site       text  NOT NULL,
    UNIQUE (player_id, token_hash)
);

-- A subscription ends with its token, in whichever way that ends.
-- +goose StatementBegin
CREATE OR REPLACE FUNCTION end_subscriptions() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM push_subscriptions WHERE player_id = NEW.id AND token_hash <> ALL (NEW.token_hashes);
    RETURN NULL;
END
$$;
-- +goose StatementEnd
CREATE TRIGGER tokens_ended AFTER UPDATE OF token_hashes ON players
FOR EACH ROW WHEN (NOT NEW.token_hashes @> OLD.token_hashes) EXECUTE FUNCTION end_subscriptions();

-- A push waits among the webhooks, under the nil app_id. A device has at most one for a table.
ALTER TABLE webhooks ADD COLUMN subscription_id uuid;
CREATE UNIQUE INDEX webhooks_by_subscription ON webhooks (subscription_id, table_id) WHERE subscription_id IS NOT NULL;

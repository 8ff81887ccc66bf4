SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

CREATE FUNCTION public.append_events(to_table uuid, follows timestamp with time zone, retry_key bigint, request_hash integer, event_version integer, times timestamp with time zone[], seqs integer[], game_numbers integer[], seats integer[], types text[], payloads json[]) RETURNS boolean
    LANGUAGE plpgsql
    AS $$
DECLARE
    last integer := cardinality(seqs);
BEGIN
    -- The caller's settings do not reach a shard. Its commit must wait for a standby, and warn if it could not.
    IF current_setting('synchronous_commit') NOT IN ('on', 'remote_apply') THEN
        PERFORM set_config('synchronous_commit', 'on', true);
    END IF;
    IF current_setting('client_min_messages') = 'error' THEN
        PERFORM set_config('client_min_messages', 'warning', true);
    END IF;
    IF seqs[1] > 1 THEN
        PERFORM FROM events WHERE table_id = to_table AND seq = seqs[1] - 1 AND at = follows;
        IF NOT FOUND THEN RETURN false; END IF;
    END IF;
    IF retry_key IS NOT NULL THEN
        PERFORM FROM retry_keys WHERE table_id = to_table AND key = retry_key;
        IF FOUND THEN RETURN false; END IF;
    END IF;
    FOR i IN 1 .. last LOOP
        INSERT INTO events (table_id, at, seq, game, seat, version, type, data)
        VALUES (to_table, times[i], seqs[i], game_numbers[i], seats[i], event_version, types[i], payloads[i])
        ON CONFLICT DO NOTHING;
        IF NOT FOUND AND i = 1 THEN RETURN false; END IF;
        IF NOT FOUND THEN RAISE unique_violation; END IF;
    END LOOP;
    IF retry_key IS NOT NULL THEN
        INSERT INTO retry_keys (table_id, key, at, request, seq) VALUES (to_table, retry_key, times[1], request_hash, seqs[last]);
    END IF;
    RETURN true;
END
$$;


CREATE FUNCTION public.end_subscriptions() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    DELETE FROM push_subscriptions WHERE player_id = NEW.id AND token_hash <> ALL (NEW.token_hashes);
    RETURN NULL;
END
$$;


CREATE FUNCTION public.require_schema(known bigint) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    latest bigint := (SELECT version_id FROM schema_versions ORDER BY id DESC LIMIT 1);
BEGIN
    IF latest > known THEN
        RAISE 'the schema is version %, and this parlor knows only up to %: run a newer parlor', latest, known USING ERRCODE = 'PL001';
    END IF;
END
$$;


SET default_tablespace = '';

SET default_table_access_method = heap;

CREATE TABLE public.apps (
    id uuid NOT NULL,
    name text NOT NULL,
    keys json NOT NULL,
    webhook_url text,
    last_error text,
    last_error_at timestamp with time zone,
    paused_until timestamp with time zone
);


CREATE TABLE public.audit (
    id uuid NOT NULL,
    at timestamp with time zone NOT NULL,
    subject uuid,
    changes boolean NOT NULL,
    operator text NOT NULL,
    command text NOT NULL,
    outcome text NOT NULL,
    note text,
    reason text
);


CREATE TABLE public.awaited (
    table_id uuid NOT NULL,
    player_id uuid NOT NULL
);


CREATE TABLE public.blocks (
    player_id uuid NOT NULL,
    blocked_id uuid NOT NULL
);


CREATE TABLE public.commit_gate (
    id integer NOT NULL
);


CREATE TABLE public.creation_keys (
    player_id uuid NOT NULL,
    key bigint NOT NULL,
    table_id uuid NOT NULL,
    at timestamp with time zone NOT NULL,
    request integer NOT NULL,
    seq integer NOT NULL
);


CREATE TABLE public.events (
    table_id uuid NOT NULL,
    at timestamp with time zone NOT NULL,
    seq integer NOT NULL,
    game integer NOT NULL,
    seat smallint NOT NULL,
    version smallint NOT NULL,
    type text NOT NULL,
    data json NOT NULL
);


CREATE TABLE public.games (
    table_id uuid NOT NULL,
    id uuid NOT NULL,
    number integer NOT NULL,
    summary json NOT NULL
);


CREATE TABLE public.history (
    player_id uuid NOT NULL,
    game_id uuid NOT NULL,
    finished_at timestamp with time zone,
    points integer,
    score integer,
    public boolean NOT NULL,
    counted boolean NOT NULL,
    ranked boolean NOT NULL,
    conceded boolean NOT NULL,
    kind text NOT NULL,
    team text NOT NULL,
    outcome text,
    quit boolean DEFAULT false NOT NULL,
    engaged_at timestamp with time zone,
    rival_id uuid,
    strike boolean DEFAULT false NOT NULL
);


CREATE TABLE public.invitations (
    table_id uuid NOT NULL,
    player_id uuid NOT NULL,
    sender_id uuid NOT NULL,
    muted boolean NOT NULL,
    host_id uuid
);


CREATE TABLE public.invite_codes (
    code text NOT NULL,
    table_id uuid NOT NULL
);


CREATE TABLE public.labels (
    table_id uuid NOT NULL,
    id uuid NOT NULL,
    author_id uuid,
    text text NOT NULL
);


CREATE TABLE public.league_costs (
    league_id uuid NOT NULL,
    season integer NOT NULL,
    round integer NOT NULL,
    player_id uuid NOT NULL,
    cards integer NOT NULL,
    cost double precision NOT NULL
);


CREATE TABLE public.league_rounds (
    league_id uuid NOT NULL,
    season integer NOT NULL,
    round integer NOT NULL,
    bye uuid,
    bye_points integer NOT NULL,
    pairing json NOT NULL
);


CREATE TABLE public.league_seats (
    league_id uuid NOT NULL,
    season integer NOT NULL,
    round integer NOT NULL,
    player_id uuid NOT NULL,
    table_id uuid NOT NULL,
    status text NOT NULL,
    game_id uuid NOT NULL,
    closed_at timestamp with time zone NOT NULL,
    team text NOT NULL,
    ready boolean NOT NULL,
    gone boolean NOT NULL,
    score integer NOT NULL,
    place integer NOT NULL,
    outcome text NOT NULL,
    points integer NOT NULL
);


CREATE TABLE public.leagues (
    id uuid NOT NULL,
    version integer NOT NULL,
    invite_code text NOT NULL,
    players uuid[] NOT NULL,
    changed_at timestamp with time zone NOT NULL,
    due_at timestamp with time zone,
    state json NOT NULL
);


CREATE TABLE public.memberships (
    table_id uuid NOT NULL,
    player_id uuid NOT NULL
);


CREATE TABLE public.players (
    id uuid NOT NULL,
    name text,
    username text,
    username_key text,
    password_hash text,
    token_hashes bytea[] NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    changed_at timestamp with time zone,
    automated boolean DEFAULT false NOT NULL,
    app_id uuid,
    external_id text,
    banned boolean DEFAULT false NOT NULL,
    name_locked boolean DEFAULT false NOT NULL,
    renamed_at timestamp with time zone,
    signed_out_at timestamp with time zone,
    sign_outs integer DEFAULT 0 NOT NULL,
    username_hash bytea,
    external_id_hash bytea,
    code_hash bytea,
    code_expires_at timestamp with time zone,
    code_by_operator boolean,
    recovery_hash bytea,
    recovery_until timestamp with time zone
);


CREATE TABLE public.presence (
    player_id uuid NOT NULL,
    since timestamp with time zone NOT NULL,
    at timestamp with time zone NOT NULL
);


CREATE TABLE public.push_keys (
    id integer DEFAULT 1 NOT NULL,
    public_key text NOT NULL,
    private_key text NOT NULL
);


CREATE TABLE public.push_subscriptions (
    id uuid NOT NULL,
    player_id uuid NOT NULL,
    token_hash bytea NOT NULL,
    endpoint text NOT NULL,
    p256dh text NOT NULL,
    auth text NOT NULL,
    site text NOT NULL
);


CREATE TABLE public.ratings (
    player_id uuid NOT NULL,
    game_id uuid NOT NULL,
    mu double precision NOT NULL,
    sigma double precision NOT NULL,
    games integer NOT NULL,
    change integer NOT NULL,
    kind text NOT NULL
);


CREATE TABLE public.retry_keys (
    table_id uuid NOT NULL,
    key bigint NOT NULL,
    at timestamp with time zone NOT NULL,
    request integer NOT NULL,
    seq integer NOT NULL
);


CREATE TABLE public.running_games (
    table_id uuid NOT NULL,
    player_id uuid NOT NULL,
    game_id uuid NOT NULL
);


CREATE TABLE public.schema_versions (
    id integer NOT NULL,
    version_id bigint NOT NULL,
    is_applied boolean NOT NULL,
    tstamp timestamp without time zone DEFAULT now() NOT NULL
);


ALTER TABLE public.schema_versions ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.schema_versions_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


CREATE TABLE public.seek_numbers (
    pool text NOT NULL,
    number bigint NOT NULL,
    at timestamp with time zone NOT NULL
);


CREATE TABLE public.seeks (
    table_id uuid NOT NULL,
    player_id uuid NOT NULL,
    since timestamp with time zone NOT NULL,
    lapses_at timestamp with time zone,
    automated boolean NOT NULL,
    automated_ok boolean NOT NULL,
    pool text NOT NULL
);


CREATE TABLE public.standings (
    player_id uuid NOT NULL,
    kind text NOT NULL,
    period text NOT NULL,
    since date NOT NULL,
    games integer NOT NULL,
    wins integer NOT NULL,
    points bigint NOT NULL,
    best integer,
    rating integer,
    app_id uuid
);
ALTER TABLE ONLY public.standings ALTER COLUMN app_id SET (n_distinct=1000);


CREATE TABLE public.stats (
    player_id uuid NOT NULL,
    kind text NOT NULL,
    games integer NOT NULL,
    wins integer NOT NULL,
    draws integer NOT NULL,
    losses integer NOT NULL,
    points bigint NOT NULL,
    best integer,
    scored_games integer NOT NULL,
    score_sum bigint NOT NULL,
    current_streak integer NOT NULL,
    best_streak integer NOT NULL,
    last_at timestamp with time zone NOT NULL,
    recent json DEFAULT '{}'::json NOT NULL,
    rating json DEFAULT '{}'::json NOT NULL
);


CREATE TABLE public.tables (
    id uuid NOT NULL,
    kind text NOT NULL,
    visibility text NOT NULL,
    status text NOT NULL,
    snapshot json NOT NULL,
    joinable_until timestamp with time zone
);


CREATE TABLE public.timers (
    table_id uuid NOT NULL,
    due_at timestamp with time zone NOT NULL,
    seq integer DEFAULT 0 NOT NULL
);


CREATE TABLE public.unconfirmed_ends (
    game_id uuid NOT NULL
);


CREATE TABLE public.webhooks (
    id uuid NOT NULL,
    table_id uuid NOT NULL,
    app_id uuid NOT NULL,
    due_at timestamp with time zone NOT NULL,
    failing_since timestamp with time zone,
    notice json NOT NULL,
    subscription_id uuid
);


COPY public.apps (id, name, keys, webhook_url, last_error, last_error_at, paused_until) FROM stdin;
01a2d592-1fe2-765f-929a-91f5cd72650e	Chat	[{"hash":"kIZtBaVY/hS65AqiQmFfcl46WanHGY45niT9J9akWkY=","webhook_secret":"whsec_/QFuEAqR0UwvJKVBZes9+VVXwKKN39p7U/VGO8EEzhA="}]	http://127.0.0.1:37665	status 503	2027-01-02 08:44:13.259231+00	\N
\.


COPY public.audit (id, at, subject, changes, operator, command, outcome, note, reason) FROM stdin;
01a2d592-204e-75b7-b428-2c9cac2de039	2027-01-02 08:44:13.262375+00	01a2d592-1fe3-71f8-8c14-5f3b5088f883	t	operator	player ban	done	\N	Insults
\.


COPY public.awaited (table_id, player_id) FROM stdin;
01a2d592-0bfe-797f-bacd-2b1dd2b96b72	01a2d592-0bfd-779b-b024-d5e2f3e601da
\.


COPY public.blocks (player_id, blocked_id) FROM stdin;
01a2d592-0b82-75a1-aa4d-393ad9c23816	01a2d592-1fe3-71f8-8c14-5f3b5088f883
\.


COPY public.commit_gate (id) FROM stdin;
\.


COPY public.creation_keys (player_id, key, table_id, at, request, seq) FROM stdin;
01a2d592-0b82-75a1-aa4d-393ad9c23816	7208102817276921419	01a2d592-2046-7b9d-8efa-4b5052082614	2027-01-02 08:44:13.254+00	-1642241844	2
\.


COPY public.events (table_id, at, seq, game, seat, version, type, data) FROM stdin;
01a2d592-0936-7e79-a4d8-6d12655042b8	2027-01-01 08:44:07.35+00	1	0	-1	1	table_created	{"kind":"yahtzee","visibility":"unlisted","practice":false,"host_id":"01a2d592-0925-7ad0-a6c2-3b5080f2c9e0","options":{"rules":"official","auto_yahtzee":false},"move_seconds":null,"bot_delay_ms":800,"next_commitment":"d7124d94f52571512a4ef33937b96b5c4d3563bcede4199f4f7a8592ae146504","invite_code":"KJEK-4B7V","next_seed":"bbb1d49330fb3d553ad460a6ad8c779ee8aa719183e962f342d0065744bdde3f"}
01a2d592-0936-7e79-a4d8-6d12655042b8	2027-01-01 08:44:07.35+00	2	0	-1	1	member_joined	{"member_id":"01a2d592-0937-7039-b6d1-de5e00dc04d5","player_id":"01a2d592-0925-7ad0-a6c2-3b5080f2c9e0","bot":null,"team":null,"local":false}
01a2d592-0936-7e79-a4d8-6d12655042b8	2027-01-01 08:44:07.354+00	3	0	-1	1	member_joined	{"member_id":"01a2d592-093a-7da7-ac1c-de963687388f","player_id":"01a2d592-0935-7dc5-b0d6-fe8f65d3eb6f","bot":null,"team":null,"local":false}
01a2d592-0936-7e79-a4d8-6d12655042b8	2027-01-01 08:44:07.357+00	4	1	-1	1	game_started	{"game_id":"01a2d592-093e-79a5-809c-68b87e778a95","kind":"yahtzee","number":1,"seats":[{"member_id":"01a2d592-0937-7039-b6d1-de5e00dc04d5","player_id":"01a2d592-0925-7ad0-a6c2-3b5080f2c9e0","bot":null,"team":null,"local":false},{"member_id":"01a2d592-093a-7da7-ac1c-de963687388f","player_id":"01a2d592-0935-7dc5-b0d6-fe8f65d3eb6f","bot":null,"team":null,"local":false}],"options":{"rules":"official","auto_yahtzee":false},"move_seconds":null,"ranked":true,"seeded":false,"commitment":"d7124d94f52571512a4ef33937b96b5c4d3563bcede4199f4f7a8592ae146504","client_seed":"","next_commitment":"e91050c0fe5d7424a079db83a46b7f01e945c59a0fa592e15c3868342bfde83c","seed":"bbb1d49330fb3d553ad460a6ad8c779ee8aa719183e962f342d0065744bdde3f","next_seed":"b038d9b025d38ac630d7a9a3f9c88d3f5a764149e7f9686085c8fb72eb5f58c9","unrated":"unrated_opponent"}
01a2d592-0942-70ec-ad04-2e58ae9954f2	2027-01-01 08:44:07.362+00	1	0	-1	1	table_created	{"kind":"yahtzee","visibility":"unlisted","practice":false,"host_id":"01a2d592-0925-7ad0-a6c2-3b5080f2c9e0","options":{"rules":"official","auto_yahtzee":false},"move_seconds":3600,"bot_delay_ms":800,"next_commitment":"7e1478d8e733cef37864c40fe4f419a2170e38ad2c95de11ebc1f7ccc0562085","invite_code":"MVDD-5MCT","next_seed":"577a10f845e9acd4b815c33adde493df626d7c92e7930f8ba004d7557cea7620"}
01a2d592-0942-70ec-ad04-2e58ae9954f2	2027-01-01 08:44:07.362+00	2	0	-1	1	member_joined	{"member_id":"01a2d592-0942-7126-acc6-52f5b53b4f89","player_id":"01a2d592-0925-7ad0-a6c2-3b5080f2c9e0","bot":null,"team":null,"local":false}
01a2d592-0942-70ec-ad04-2e58ae9954f2	2027-01-01 08:44:07.362+00	3	0	-1	1	member_joined	{"member_id":"01a2d592-0942-7d32-9030-c7802f55c679","player_id":"01a2d592-0935-7dc5-b0d6-fe8f65d3eb6f","bot":null,"team":null,"local":false}
01a2d592-0942-70ec-ad04-2e58ae9954f2	2027-01-01 08:44:07.363+00	4	1	-1	1	game_started	{"game_id":"01a2d592-0943-7bca-ada5-d341c5e1d824","kind":"yahtzee","number":1,"seats":[{"member_id":"01a2d592-0942-7126-acc6-52f5b53b4f89","player_id":"01a2d592-0925-7ad0-a6c2-3b5080f2c9e0","bot":null,"team":null,"local":false},{"member_id":"01a2d592-0942-7d32-9030-c7802f55c679","player_id":"01a2d592-0935-7dc5-b0d6-fe8f65d3eb6f","bot":null,"team":null,"local":false}],"options":{"rules":"official","auto_yahtzee":false},"move_seconds":3600,"ranked":true,"seeded":false,"commitment":"7e1478d8e733cef37864c40fe4f419a2170e38ad2c95de11ebc1f7ccc0562085","client_seed":"","next_commitment":"fe67ad5c591245fb02f9548f5d4f3276bdada43c757efc86a79ce843b1e3c897","seed":"577a10f845e9acd4b815c33adde493df626d7c92e7930f8ba004d7557cea7620","next_seed":"5c4d22b9f77e49452f53e345861f9478e81ea026d4daf7316fcdbe0215af86d2","unrated":"unrated_opponent"}
01a2d592-0936-7e79-a4d8-6d12655042b8	2027-01-01 08:47:07.364+00	5	1	1	1	clock_called	{"prompt":1,"deadline":"2027-01-01T08:48:07.364Z"}
01a2d592-0936-7e79-a4d8-6d12655042b8	2027-01-01 08:48:08.595+00	6	1	0	1	seat_timed_out	{"prompt":1}
01a2d592-0936-7e79-a4d8-6d12655042b8	2027-01-01 08:48:08.595+00	7	1	0	1	dice_rolled	[[2,4,2,6,6],2]
01a2d592-0936-7e79-a4d8-6d12655042b8	2027-01-01 08:48:08.595+00	8	1	0	1	dice_frozen	[[3,4]]
01a2d592-0936-7e79-a4d8-6d12655042b8	2027-01-01 08:48:08.595+00	9	1	0	1	dice_rolled	[[6,6,1,6,6],1]
01a2d592-0936-7e79-a4d8-6d12655042b8	2027-01-01 08:48:08.595+00	10	1	0	1	dice_frozen	[[0,1,3,4]]
01a2d592-0936-7e79-a4d8-6d12655042b8	2027-01-01 08:48:08.595+00	11	1	0	1	dice_rolled	[[6,6,5,6,6],0]
01a2d592-0936-7e79-a4d8-6d12655042b8	2027-01-01 08:48:08.595+00	12	1	0	1	category_scored	["four_of_a_kind",29,0,0]
01a2d592-0936-7e79-a4d8-6d12655042b8	2027-01-01 08:48:08.603+00	13	1	0	1	seat_returned	{}
01a2d592-0942-70ec-ad04-2e58ae9954f2	2027-01-01 09:33:08.848+00	5	0	-1	1	clock_running_out	{"deadline":"2027-01-01T09:44:07.363Z"}
01a2d592-0942-70ec-ad04-2e58ae9954f2	2027-01-01 10:33:08.891+00	6	1	-1	1	clock_restarted	{"deadline":"2027-01-01T11:33:08.891Z"}
01a2d592-0936-7e79-a4d8-6d12655042b8	2027-01-01 10:33:08.902+00	14	1	0	1	seat_resigned	{"cause":"gave_up"}
01a2d592-0936-7e79-a4d8-6d12655042b8	2027-01-01 10:33:08.902+00	15	1	-1	1	game_finished	{"result":{"reason":"resignation","seats":[{"seat":0,"outcome":"loss","points":29},{"seat":1,"outcome":"win","points":0}]},"server_seed":"bbb1d49330fb3d553ad460a6ad8c779ee8aa719183e962f342d0065744bdde3f","ruling":{"seats":[{"place":2,"outcome":"loss","points":29,"quit":true,"early":true},{"place":1,"outcome":"win","exclusion":"early_win"}]},"clock_moved":true}
01a2d592-0942-70ec-ad04-2e58ae9954f2	2027-01-01 10:33:08.909+00	7	1	0	1	seat_resigned	{"cause":"gave_up"}
01a2d592-0942-70ec-ad04-2e58ae9954f2	2027-01-01 10:33:08.909+00	8	1	-1	1	game_finished	{"result":{"reason":"resignation","seats":[{"seat":0,"outcome":"loss","points":0},{"seat":1,"outcome":"win","points":0}]},"server_seed":"577a10f845e9acd4b815c33adde493df626d7c92e7930f8ba004d7557cea7620","ruling":{"seats":[{"place":2,"outcome":"loss","quit":true,"early":true},{"place":1,"outcome":"win","exclusion":"early_win"}]},"clock_moved":true}
01a2d592-0936-7e79-a4d8-6d12655042b8	2027-01-01 10:33:08.911+00	16	0	-1	1	table_reseeded	{"next_commitment":"290f43271e04abd0d1655b275cb4635f919832e9bdbbed59db6ddd8045558dfa","next_seed":"ad13aabdc5daf637c527297a2725fd9175411687f5bb4288d747ccb51c31e5e3"}
01a2d592-0942-70ec-ad04-2e58ae9954f2	2027-01-01 10:33:08.911+00	9	0	-1	1	table_reseeded	{"next_commitment":"c39614c82326124cc3d14e4b1a9691521ae8337478e0a258912e36fb7f2cf4d7","next_seed":"7b033f2ea3fef259cc62ca71c3bb51e93038385ae12e8de54682c8f64234e918"}
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.002+00	1	0	-1	1	table_created	{"kind":"yahtzee","visibility":"public","practice":false,"host_id":"01a2d592-0b82-75a1-aa4d-393ad9c23816","options":{"rules":"official","auto_yahtzee":false},"move_seconds":604800,"bot_delay_ms":0,"next_commitment":"f6fb80eba182fc976131ee9d675a89444da58230ba6f400754b005676389181f","name_id":"01a2d592-0bc2-7318-9f3c-59e4f2649895","invite_code":"VQM7-E4AG","next_seed":"c4b4db8cba2a62ee5b411a44f7b4f9ea811ca2114e4ed711a58df5e84b0455fc"}
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.002+00	2	0	-1	1	member_joined	{"member_id":"01a2d592-0bc2-732c-9799-0e4425d727a8","player_id":"01a2d592-0b82-75a1-aa4d-393ad9c23816","bot":null,"team":null,"local":false}
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.002+00	3	0	-1	1	member_joined	{"member_id":"01a2d592-0bc2-7349-893b-df372e7e6bcc","player_id":null,"bot":{"level":"normal","personality":"smug"},"team":null,"local":false}
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.023+00	82	1	1	1	category_scored	["fives",10,0,0]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.024+00	83	1	0	1	dice_rolled	[[3,3,5,4,2],2]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.024+00	84	1	0	1	category_scored	["sixes",0,0,0]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.024+00	85	1	1	1	dice_rolled	[[3,1,1,6,4],2]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.024+00	86	1	1	1	dice_frozen	[[3]]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.024+00	87	1	1	1	dice_rolled	[[2,6,5,6,4],1]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.024+00	88	1	1	1	dice_frozen	[[1,3]]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.024+00	89	1	1	1	dice_rolled	[[5,6,3,6,4],0]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.004+00	4	1	-1	1	game_started	{"game_id":"01a2d592-0bc4-7e9e-a16c-f04992e5c99e","kind":"yahtzee","number":1,"seats":[{"member_id":"01a2d592-0bc2-732c-9799-0e4425d727a8","player_id":"01a2d592-0b82-75a1-aa4d-393ad9c23816","bot":null,"team":null,"local":false},{"member_id":"01a2d592-0bc2-7349-893b-df372e7e6bcc","player_id":null,"bot":{"level":"normal","personality":"smug"},"team":null,"local":false}],"options":{"rules":"official","auto_yahtzee":false},"move_seconds":604800,"ranked":true,"seeded":false,"commitment":"f6fb80eba182fc976131ee9d675a89444da58230ba6f400754b005676389181f","client_seed":"","next_commitment":"d557e1a1ca054341fcee13488b4774fe3c33468b99c0c7a074e9327f64f3bcd2","seed":"c4b4db8cba2a62ee5b411a44f7b4f9ea811ca2114e4ed711a58df5e84b0455fc","next_seed":"e7bc80622b665f84006e40855a957c3db1c48aba765d329fa66c33f99c27a078","unrated":"unrated_opponent"}
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.008+00	5	1	0	1	dice_rolled	[[3,1,1,6,1],2]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.01+00	6	1	0	1	category_scored	["ones",3,0,0]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.01+00	7	1	1	1	dice_rolled	[[6,1,1,4,2],2]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.01+00	8	1	1	1	dice_frozen	[[0]]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.01+00	9	1	1	1	dice_rolled	[[6,2,5,1,5],1]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.01+00	10	1	1	1	dice_frozen	[[0,2,4]]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.01+00	11	1	1	1	dice_rolled	[[6,6,5,1,5],0]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.01+00	12	1	1	1	category_scored	["chance",23,0,0]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.011+00	13	1	0	1	dice_rolled	[[4,3,5,5,3],2]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.011+00	14	1	0	1	category_scored	["four_of_a_kind",0,0,0]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.011+00	15	1	1	1	dice_rolled	[[3,4,3,2,3],2]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.011+00	16	1	1	1	dice_frozen	[[0,2,4]]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.011+00	17	1	1	1	dice_rolled	[[3,1,3,1,3],1]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.011+00	18	1	1	1	category_scored	["full_house",25,0,0]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.012+00	19	1	0	1	dice_rolled	[[4,3,1,3,2],2]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.012+00	20	1	0	1	dice_rolled	[[2,3,6,4,3],1]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.013+00	21	1	0	1	dice_rolled	[[1,1,6,4,5],0]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.013+00	22	1	0	1	category_scored	["large_straight",0,0,0]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.013+00	23	1	1	1	dice_rolled	[[6,2,2,1,2],2]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.013+00	24	1	1	1	dice_frozen	[[1,2,4]]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.013+00	25	1	1	1	dice_rolled	[[2,2,2,3,2],1]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.013+00	26	1	1	1	dice_frozen	[[0,1,2,4]]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.013+00	27	1	1	1	dice_rolled	[[2,2,2,1,2],0]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.013+00	28	1	1	1	category_scored	["twos",8,0,0]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.014+00	29	1	0	1	dice_rolled	[[6,1,2,4,1],2]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.014+00	30	1	0	1	dice_rolled	[[4,1,5,1,6],1]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.015+00	31	1	0	1	dice_rolled	[[5,3,4,3,1],0]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.015+00	32	1	0	1	category_scored	["yahtzee",0,0,0]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.015+00	33	1	1	1	dice_rolled	[[1,4,4,4,5],2]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.015+00	34	1	1	1	dice_frozen	[[1,2,3]]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.015+00	35	1	1	1	dice_rolled	[[5,4,4,4,4],1]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.015+00	36	1	1	1	dice_frozen	[[1,2,3,4]]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.015+00	37	1	1	1	dice_rolled	[[5,4,4,4,4],0]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.015+00	38	1	1	1	category_scored	["fours",16,0,0]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.016+00	39	1	0	1	dice_rolled	[[3,2,5,1,5],2]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.016+00	40	1	0	1	dice_rolled	[[1,3,2,5,1],1]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.017+00	41	1	0	1	category_scored	["full_house",0,0,0]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.017+00	42	1	1	1	dice_rolled	[[3,3,3,1,3],2]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.017+00	43	1	1	1	dice_frozen	[[0,1,2,4]]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.017+00	44	1	1	1	dice_rolled	[[3,3,3,4,3],1]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.017+00	45	1	1	1	dice_rolled	[[3,3,3,1,3],0]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.017+00	46	1	1	1	category_scored	["threes",12,0,0]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.017+00	47	1	0	1	dice_rolled	[[2,4,4,3,5],2]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.018+00	48	1	0	1	dice_rolled	[[5,6,5,1,1],1]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.018+00	49	1	0	1	dice_rolled	[[1,6,3,4,5],0]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.018+00	50	1	0	1	category_scored	["chance",19,0,0]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.018+00	51	1	1	1	dice_rolled	[[3,4,6,3,5],2]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.018+00	52	1	1	1	dice_frozen	[[0,1,2,4]]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.018+00	53	1	1	1	dice_rolled	[[3,4,6,5,5],1]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.018+00	54	1	1	1	dice_frozen	[[0,1,2,3]]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.018+00	55	1	1	1	dice_rolled	[[3,4,6,5,4],0]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.018+00	56	1	1	1	category_scored	["small_straight",30,0,0]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.019+00	57	1	0	1	dice_rolled	[[4,5,5,3,4],2]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.019+00	58	1	0	1	dice_rolled	[[4,2,5,1,1],1]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.02+00	59	1	0	1	dice_rolled	[[1,6,1,5,2],0]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.02+00	60	1	0	1	category_scored	["fives",5,0,0]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.02+00	61	1	1	1	dice_rolled	[[2,4,4,4,1],2]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.02+00	62	1	1	1	dice_frozen	[[1,2,3]]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.02+00	63	1	1	1	dice_rolled	[[6,4,4,4,5],1]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.02+00	64	1	1	1	category_scored	["three_of_a_kind",23,0,0]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.021+00	65	1	0	1	dice_rolled	[[1,2,6,5,2],2]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.021+00	66	1	0	1	dice_rolled	[[1,4,2,4,5],1]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.021+00	67	1	0	1	dice_rolled	[[5,1,2,1,4],0]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.022+00	68	1	0	1	category_scored	["three_of_a_kind",0,0,0]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.022+00	69	1	1	1	dice_rolled	[[4,2,6,4,3],2]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.022+00	70	1	1	1	dice_frozen	[[2]]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.022+00	71	1	1	1	dice_rolled	[[1,3,6,3,1],1]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.022+00	72	1	1	1	dice_frozen	[[0,4]]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.022+00	73	1	1	1	dice_rolled	[[1,2,3,4,1],0]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.022+00	74	1	1	1	category_scored	["ones",2,0,0]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.022+00	75	1	0	1	dice_rolled	[[2,2,3,6,6],2]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.023+00	76	1	0	1	dice_rolled	[[3,6,2,1,2],1]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.023+00	77	1	0	1	category_scored	["twos",4,0,0]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.023+00	78	1	1	1	dice_rolled	[[1,1,3,5,1],2]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.023+00	79	1	1	1	dice_frozen	[[3]]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.023+00	80	1	1	1	dice_rolled	[[2,4,2,5,4],1]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.023+00	81	1	1	1	dice_rolled	[[1,3,1,5,5],0]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.024+00	90	1	1	1	category_scored	["four_of_a_kind",0,0,0]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.025+00	91	1	0	1	dice_rolled	[[1,4,2,5,5],2]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.025+00	92	1	0	1	category_scored	["fours",4,0,0]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.025+00	93	1	1	1	dice_rolled	[[5,5,5,6,4],2]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.025+00	94	1	1	1	dice_frozen	[[3]]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.025+00	95	1	1	1	dice_rolled	[[2,3,3,6,5],1]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.025+00	96	1	1	1	dice_rolled	[[6,1,1,6,5],0]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.025+00	97	1	1	1	category_scored	["yahtzee",0,0,0]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.025+00	98	1	0	1	dice_rolled	[[6,3,1,4,5],2]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.026+00	99	1	0	1	dice_rolled	[[5,6,1,1,5],1]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.026+00	100	1	0	1	category_scored	["small_straight",0,0,0]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.026+00	101	1	1	1	dice_rolled	[[5,5,6,2,6],2]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.026+00	102	1	1	1	dice_frozen	[[2,4]]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.026+00	103	1	1	1	dice_rolled	[[6,2,6,3,6],1]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.026+00	104	1	1	1	dice_frozen	[[0,2,4]]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.026+00	105	1	1	1	dice_rolled	[[6,1,6,1,6],0]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.026+00	106	1	1	1	category_scored	["sixes",18,35,0]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.027+00	107	1	0	1	dice_rolled	[[3,2,5,4,3],2]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.027+00	108	1	0	1	category_scored	["threes",6,0,0]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.027+00	109	1	1	1	dice_rolled	[[4,6,2,4,3],2]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.027+00	110	1	1	1	dice_frozen	[[0,1,2,4]]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.027+00	111	1	1	1	dice_rolled	[[4,6,2,5,3],1]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.027+00	112	1	1	1	category_scored	["large_straight",40,0,0]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.027+00	113	1	1	1	bot_spoke	{"occasion":"won","text":"I'd call it luck, but luck takes lessons from me."}
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.027+00	114	1	-1	1	game_finished	{"result":{"reason":"completed","seats":[{"seat":0,"outcome":"loss","points":41},{"seat":1,"outcome":"win","points":242}]},"server_seed":"c4b4db8cba2a62ee5b411a44f7b4f9ea811ca2114e4ed711a58df5e84b0455fc","ruling":{"seats":[{"place":2,"outcome":"loss","points":41},{"place":1,"outcome":"win","points":242}]}}
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.033+00	115	2	-1	1	game_started	{"game_id":"01a2d592-0be1-7bd3-a827-74ecc5649698","kind":"yahtzee","number":2,"seats":[{"member_id":"01a2d592-0bc2-732c-9799-0e4425d727a8","player_id":"01a2d592-0b82-75a1-aa4d-393ad9c23816","bot":null,"team":null,"local":false},{"member_id":"01a2d592-0bc2-7349-893b-df372e7e6bcc","player_id":null,"bot":{"level":"normal","personality":"smug"},"team":null,"local":false}],"options":{"rules":"official","auto_yahtzee":false},"move_seconds":604800,"ranked":true,"seeded":false,"commitment":"d557e1a1ca054341fcee13488b4774fe3c33468b99c0c7a074e9327f64f3bcd2","client_seed":"","next_commitment":"42af4364ab8b9ba84e0c8b05aebb0a1baf21d68ad940495bbd2c8b3733360a82","seed":"e7bc80622b665f84006e40855a957c3db1c48aba765d329fa66c33f99c27a078","next_seed":"c11a9628649687964238f5db65a1b49f85cd73662b25f50ae65816ee3386294d","unrated":"unrated_opponent"}
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.033+00	116	2	1	1	dice_rolled	[[4,1,3,1,3],2]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.033+00	117	2	1	1	dice_frozen	[[2,4]]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.033+00	118	2	1	1	dice_rolled	[[3,6,3,1,3],1]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.033+00	119	2	1	1	dice_frozen	[[0,2,4]]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.033+00	120	2	1	1	dice_rolled	[[3,4,3,2,3],0]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.033+00	121	2	1	1	category_scored	["threes",9,0,0]
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.089+00	1	0	-1	1	table_created	{"kind":"ninety_nine","visibility":"unlisted","practice":false,"host_id":"01a2d592-0c19-7055-afcd-66049bcd30aa","options":{"extra_magic":{"7":"swap_hands","K":"skip"}},"move_seconds":null,"bot_delay_ms":0,"next_commitment":"dc6bb4fc0011b6414d5bc5416564f1705179486c70708cb9bbdf3de9ae26cf30","invite_code":"2ZDM-6NMR","next_seed":"26a306a95d2cdf852480cbda88e8b0eb1dc2a84de1404b6efa4930e590f81ed9"}
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.089+00	2	0	-1	1	member_joined	{"member_id":"01a2d592-0c19-79b7-b0d8-5e0f88b6b4ae","player_id":"01a2d592-0c19-7055-afcd-66049bcd30aa","bot":null,"team":null,"local":false}
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.089+00	3	0	-1	1	member_joined	{"member_id":"01a2d592-0c19-79f2-8cb4-5d683100fbb1","player_id":null,"bot":{"level":"normal","personality":"smug"},"team":null,"local":false}
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.089+00	4	0	-1	1	member_joined	{"member_id":"01a2d592-0c19-79fa-9a9b-3d9677ac0a10","player_id":null,"bot":{"level":"normal","personality":"smug"},"team":null,"local":false}
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.089+00	5	0	-1	1	member_joined	{"member_id":"01a2d592-0c19-7a03-9081-4380fe119b72","player_id":null,"bot":{"level":"normal","personality":"smug"},"team":null,"local":false}
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.089+00	6	0	-1	1	member_joined	{"member_id":"01a2d592-0c19-7a10-a8f3-536c9bb7e9c1","player_id":null,"bot":{"level":"normal","personality":"smug"},"team":null,"local":false}
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.089+00	7	0	-1	1	member_joined	{"member_id":"01a2d592-0c19-7a25-96ad-d9d3a8fd7090","player_id":null,"bot":{"level":"normal","personality":"smug"},"team":null,"local":false}
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.089+00	8	0	-1	1	member_joined	{"member_id":"01a2d592-0c19-7a41-b232-208096c1668c","player_id":null,"bot":{"level":"normal","personality":"smug"},"team":null,"local":false}
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.089+00	9	0	-1	1	member_joined	{"member_id":"01a2d592-0c19-7a4c-8455-304a64e6dc72","player_id":null,"bot":{"level":"normal","personality":"smug"},"team":null,"local":false}
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.095+00	74	1	6	1	seat_eliminated	{"cards":["2S","QS","2D"]}
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.095+00	75	1	5	1	card_played	["7D","swap_hands",99,"counterclockwise",null]
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.095+00	76	1	5	1	card_drawn	{"card":"10D"}
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.095+00	77	1	5	1	hands_swapped	{"other_seat":4,"cards":["AS","9C","QH"],"other_cards":["9H","2H","10D"]}
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.095+00	78	1	4	1	card_played	["9H","pass",99,"counterclockwise",null]
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.095+00	79	1	4	1	card_drawn	{"card":"JS"}
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.095+00	80	1	3	1	card_played	["10C","minus_ten",89,"counterclockwise",null]
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.095+00	81	1	3	1	card_drawn	{"card":"8C"}
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.095+00	82	1	2	1	card_played	["7C","swap_hands",89,"counterclockwise",null]
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.095+00	83	1	2	1	card_drawn	{"card":"QC"}
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.095+00	84	1	2	1	hands_swapped	{"other_seat":1,"cards":["KD","JH","8D"],"other_cards":["KS","9D","QC"]}
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.095+00	85	1	1	1	card_played	["QC","add",99,"counterclockwise",null]
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.095+00	86	1	1	1	card_drawn	{"card":"8S"}
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.096+00	87	1	0	1	card_played	["JC","ninety_nine",99,"counterclockwise",null]
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-02 08:44:08.035+00	122	2	0	1	dice_rolled	[[6,6,3,6,5],2]
01a2d592-0be4-7129-8973-ebbe6037c6a1	2027-01-02 08:44:08.036+00	1	0	-1	1	table_created	{"kind":"blackjack","visibility":"public","practice":false,"host_id":"01a2d592-0b82-75a1-aa4d-393ad9c23816","options":{"tie_break":"random"},"move_seconds":604800,"bot_delay_ms":0,"next_commitment":"cefa106d97b5c32bc2d20aeaaa396a5166206fc2340101b4821e7c61405d764e","name_id":"01a2d592-0be4-71ab-a7e5-b5c903f2b367","invite_code":"KQAQ-NWN6","next_seed":"c2a3990522eacc01675f75d1daa6df7193a7c0f69b98891b2e7c03c24a6a41d1"}
01a2d592-0be4-7129-8973-ebbe6037c6a1	2027-01-02 08:44:08.036+00	2	0	-1	1	member_joined	{"member_id":"01a2d592-0be4-71ea-82ea-7b37452fcdc8","player_id":"01a2d592-0b82-75a1-aa4d-393ad9c23816","bot":null,"team":"red","local":false}
01a2d592-0be4-7129-8973-ebbe6037c6a1	2027-01-02 08:44:08.036+00	3	0	-1	1	member_joined	{"member_id":"01a2d592-0be4-7203-a1ce-869b2fe3aa37","player_id":null,"bot":{"level":"normal","personality":"smug"},"team":"blue","local":false}
01a2d592-0be4-7129-8973-ebbe6037c6a1	2027-01-02 08:44:08.037+00	4	1	-1	1	game_started	{"game_id":"01a2d592-0be5-723f-94f1-996fe57a0d70","kind":"blackjack","number":1,"seats":[{"member_id":"01a2d592-0be4-71ea-82ea-7b37452fcdc8","player_id":"01a2d592-0b82-75a1-aa4d-393ad9c23816","bot":null,"team":"red","local":false},{"member_id":"01a2d592-0be4-7203-a1ce-869b2fe3aa37","player_id":null,"bot":{"level":"normal","personality":"smug"},"team":"blue","local":false}],"options":{"tie_break":"random"},"move_seconds":604800,"ranked":true,"seeded":false,"commitment":"cefa106d97b5c32bc2d20aeaaa396a5166206fc2340101b4821e7c61405d764e","client_seed":"","next_commitment":"93f206778dbd3bf78c4979c064148fd97e095e0baf291dbaed9daa894c111663","seed":"c2a3990522eacc01675f75d1daa6df7193a7c0f69b98891b2e7c03c24a6a41d1","next_seed":"3b88748c86bbc314889622b3125db28fbcecc4a08cb2a6bbd805c872fdfd7e0a","unrated":"unrated_opponent"}
01a2d592-0be4-7129-8973-ebbe6037c6a1	2027-01-02 08:44:08.037+00	5	1	-1	1	round_started	{"round":1}
01a2d592-0be4-7129-8973-ebbe6037c6a1	2027-01-02 08:44:08.037+00	6	1	-1	1	card_dealt	{"team":"red","card":"2H","face_up":true}
01a2d592-0be4-7129-8973-ebbe6037c6a1	2027-01-02 08:44:08.037+00	7	1	-1	1	card_dealt	{"team":"blue","card":"6H","face_up":true}
01a2d592-0be4-7129-8973-ebbe6037c6a1	2027-01-02 08:44:08.037+00	8	1	-1	1	card_dealt	{"team":"red","card":"KH","face_up":false}
01a2d592-0be4-7129-8973-ebbe6037c6a1	2027-01-02 08:44:08.037+00	9	1	-1	1	card_dealt	{"team":"blue","card":"9D","face_up":false}
01a2d592-0be4-7129-8973-ebbe6037c6a1	2027-01-02 08:44:08.037+00	10	1	-1	1	ballot_opened	{"prompt":1,"teams":["red","blue"],"deadline":"2027-01-09T08:44:08.037Z"}
01a2d592-0be4-7129-8973-ebbe6037c6a1	2027-01-02 08:44:08.037+00	11	1	1	1	vote_cast	{"team":"blue","choice":"hit"}
01a2d592-0be4-7129-8973-ebbe6037c6a1	2027-01-02 08:44:08.038+00	12	1	0	1	vote_cast	{"team":"red","choice":"hit"}
01a2d592-0be4-7129-8973-ebbe6037c6a1	2027-01-02 08:44:08.038+00	13	1	-1	1	ballot_closed	{"teams":[{"team":"red","decision":"hit","tally":{"hit":1,"stand":0}},{"team":"blue","decision":"hit","tally":{"hit":1,"stand":0}}]}
01a2d592-0be4-7129-8973-ebbe6037c6a1	2027-01-02 08:44:08.038+00	14	1	-1	1	card_dealt	{"team":"red","card":"7C","face_up":false}
01a2d592-0be4-7129-8973-ebbe6037c6a1	2027-01-02 08:44:08.038+00	15	1	-1	1	card_dealt	{"team":"blue","card":"4S","face_up":false}
01a2d592-0be4-7129-8973-ebbe6037c6a1	2027-01-02 08:44:08.038+00	16	1	-1	1	ballot_opened	{"prompt":2,"teams":["red","blue"],"deadline":"2027-01-09T08:44:08.038Z"}
01a2d592-0be4-7129-8973-ebbe6037c6a1	2027-01-02 08:44:08.038+00	17	1	1	1	vote_cast	{"team":"blue","choice":"stand"}
01a2d592-0be4-7129-8973-ebbe6037c6a1	2027-01-02 08:44:08.038+00	18	1	0	1	vote_cast	{"team":"red","choice":"hit"}
01a2d592-0be4-7129-8973-ebbe6037c6a1	2027-01-02 08:44:08.038+00	19	1	-1	1	ballot_closed	{"teams":[{"team":"red","decision":"hit","tally":{"hit":1,"stand":0}},{"team":"blue","decision":"stand","tally":{"hit":0,"stand":1}}]}
01a2d592-0be4-7129-8973-ebbe6037c6a1	2027-01-02 08:44:08.038+00	20	1	-1	1	card_dealt	{"team":"red","card":"6C","face_up":false}
01a2d592-0be4-7129-8973-ebbe6037c6a1	2027-01-02 08:44:08.038+00	21	1	-1	1	ballot_opened	{"prompt":3,"teams":["red"],"deadline":"2027-01-09T08:44:08.038Z"}
01a2d592-0be4-7129-8973-ebbe6037c6a1	2027-01-02 08:44:08.039+00	22	1	0	1	vote_cast	{"team":"red","choice":"stand"}
01a2d592-0be4-7129-8973-ebbe6037c6a1	2027-01-02 08:44:08.039+00	23	1	-1	1	ballot_closed	{"teams":[{"team":"red","decision":"stand","tally":{"hit":0,"stand":1}}]}
01a2d592-0be4-7129-8973-ebbe6037c6a1	2027-01-02 08:44:08.039+00	24	1	-1	1	round_finished	{"round":1,"teams":[{"team":"red","cards":["2H","KH","7C","6C"],"total":25},{"team":"blue","cards":["6H","9D","4S"],"total":19}],"winner":"blue"}
01a2d592-0be4-7129-8973-ebbe6037c6a1	2027-01-02 08:44:08.039+00	25	1	1	1	bot_spoke	{"occasion":"won","text":"Hold your applause. Higher, where I can see it."}
01a2d592-0be4-7129-8973-ebbe6037c6a1	2027-01-02 08:44:08.039+00	26	1	-1	1	game_finished	{"result":{"reason":"completed","seats":[{"seat":0,"outcome":"loss","points":0},{"seat":1,"outcome":"win","points":1}]},"server_seed":"c2a3990522eacc01675f75d1daa6df7193a7c0f69b98891b2e7c03c24a6a41d1","ruling":{"seats":[{"place":2,"outcome":"loss"},{"place":1,"outcome":"win","points":1}]}}
01a2d592-0be4-7129-8973-ebbe6037c6a1	2027-01-02 08:44:08.042+00	27	2	-1	1	game_started	{"game_id":"01a2d592-0bea-7d94-a291-b851e98a5994","kind":"blackjack","number":2,"seats":[{"member_id":"01a2d592-0be4-71ea-82ea-7b37452fcdc8","player_id":"01a2d592-0b82-75a1-aa4d-393ad9c23816","bot":null,"team":"red","local":false},{"member_id":"01a2d592-0be4-7203-a1ce-869b2fe3aa37","player_id":null,"bot":{"level":"normal","personality":"smug"},"team":"blue","local":false}],"options":{"tie_break":"random"},"move_seconds":604800,"ranked":true,"seeded":false,"commitment":"93f206778dbd3bf78c4979c064148fd97e095e0baf291dbaed9daa894c111663","client_seed":"","next_commitment":"65f206d536f5cf9438e39cebb2c6dcb0d4b74159d0437d450460af03a51e329a","seed":"3b88748c86bbc314889622b3125db28fbcecc4a08cb2a6bbd805c872fdfd7e0a","next_seed":"eb5b4199b1db3535ecbde9eb778194d07cad82ed32d067c9c7fc341a0e8ceb02","unrated":"unrated_opponent"}
01a2d592-0be4-7129-8973-ebbe6037c6a1	2027-01-02 08:44:08.042+00	28	2	-1	1	round_started	{"round":1}
01a2d592-0be4-7129-8973-ebbe6037c6a1	2027-01-02 08:44:08.042+00	29	2	-1	1	card_dealt	{"team":"red","card":"9H","face_up":true}
01a2d592-0be4-7129-8973-ebbe6037c6a1	2027-01-02 08:44:08.042+00	30	2	-1	1	card_dealt	{"team":"blue","card":"5S","face_up":true}
01a2d592-0be4-7129-8973-ebbe6037c6a1	2027-01-02 08:44:08.042+00	31	2	-1	1	card_dealt	{"team":"red","card":"7S","face_up":false}
01a2d592-0be4-7129-8973-ebbe6037c6a1	2027-01-02 08:44:08.042+00	32	2	-1	1	card_dealt	{"team":"blue","card":"10C","face_up":false}
01a2d592-0be4-7129-8973-ebbe6037c6a1	2027-01-02 08:44:08.042+00	33	2	-1	1	ballot_opened	{"prompt":1,"teams":["red","blue"],"deadline":"2027-01-09T08:44:08.042Z"}
01a2d592-0be4-7129-8973-ebbe6037c6a1	2027-01-02 08:44:08.042+00	34	2	1	1	vote_cast	{"team":"blue","choice":"hit"}
01a2d592-0be4-7129-8973-ebbe6037c6a1	2027-01-02 08:44:08.044+00	35	2	0	1	vote_cast	{"team":"red","choice":"stand"}
01a2d592-0be4-7129-8973-ebbe6037c6a1	2027-01-02 08:44:08.044+00	36	2	-1	1	ballot_closed	{"teams":[{"team":"red","decision":"stand","tally":{"hit":0,"stand":1}},{"team":"blue","decision":"hit","tally":{"hit":1,"stand":0}}]}
01a2d592-0be4-7129-8973-ebbe6037c6a1	2027-01-02 08:44:08.044+00	37	2	-1	1	card_dealt	{"team":"blue","card":"QD","face_up":false}
01a2d592-0be4-7129-8973-ebbe6037c6a1	2027-01-02 08:44:08.044+00	38	2	-1	1	ballot_opened	{"prompt":2,"teams":["blue"],"deadline":"2027-01-09T08:44:08.044Z"}
01a2d592-0be4-7129-8973-ebbe6037c6a1	2027-01-02 08:44:08.044+00	39	2	1	1	vote_cast	{"team":"blue","choice":"stand"}
01a2d592-0be4-7129-8973-ebbe6037c6a1	2027-01-02 08:44:08.044+00	40	2	-1	1	ballot_closed	{"teams":[{"team":"blue","decision":"stand","tally":{"hit":0,"stand":1}}]}
01a2d592-0be4-7129-8973-ebbe6037c6a1	2027-01-02 08:44:08.044+00	41	2	-1	1	round_finished	{"round":1,"teams":[{"team":"red","cards":["9H","7S"],"total":16},{"team":"blue","cards":["5S","10C","QD"],"total":25}],"winner":"red"}
01a2d592-0be4-7129-8973-ebbe6037c6a1	2027-01-02 08:44:08.044+00	42	2	1	1	bot_spoke	{"occasion":"lost","text":"Congratulations on the high point of your life."}
01a2d592-0be4-7129-8973-ebbe6037c6a1	2027-01-02 08:44:08.044+00	43	2	-1	1	game_finished	{"result":{"reason":"completed","seats":[{"seat":0,"outcome":"win","points":1},{"seat":1,"outcome":"loss","points":0}]},"server_seed":"3b88748c86bbc314889622b3125db28fbcecc4a08cb2a6bbd805c872fdfd7e0a","ruling":{"seats":[{"place":1,"outcome":"win","points":1},{"place":2,"outcome":"loss"}]}}
01a2d592-0be4-7129-8973-ebbe6037c6a1	2027-01-02 08:44:08.045+00	44	3	-1	1	game_started	{"game_id":"01a2d592-0bed-7c78-835c-a991437ba129","kind":"blackjack","number":3,"seats":[{"member_id":"01a2d592-0be4-71ea-82ea-7b37452fcdc8","player_id":"01a2d592-0b82-75a1-aa4d-393ad9c23816","bot":null,"team":"red","local":false},{"member_id":"01a2d592-0be4-7203-a1ce-869b2fe3aa37","player_id":null,"bot":{"level":"normal","personality":"smug"},"team":"blue","local":false}],"options":{"tie_break":"random"},"move_seconds":604800,"ranked":true,"seeded":false,"commitment":"65f206d536f5cf9438e39cebb2c6dcb0d4b74159d0437d450460af03a51e329a","client_seed":"","next_commitment":"b53e6ddf41e7d90e84db04211899a16d30d3ab520d1b64055fa162c8b4564969","seed":"eb5b4199b1db3535ecbde9eb778194d07cad82ed32d067c9c7fc341a0e8ceb02","next_seed":"4c9ab4ee53fac60250e6a5148de29ff89b873c3c824834835d8aca62ccdc8c9e","unrated":"unrated_opponent"}
01a2d592-0be4-7129-8973-ebbe6037c6a1	2027-01-02 08:44:08.045+00	45	3	-1	1	round_started	{"round":1}
01a2d592-0be4-7129-8973-ebbe6037c6a1	2027-01-02 08:44:08.045+00	46	3	-1	1	card_dealt	{"team":"red","card":"10C","face_up":true}
01a2d592-0be4-7129-8973-ebbe6037c6a1	2027-01-02 08:44:08.045+00	47	3	-1	1	card_dealt	{"team":"blue","card":"3D","face_up":true}
01a2d592-0be4-7129-8973-ebbe6037c6a1	2027-01-02 08:44:08.045+00	48	3	-1	1	card_dealt	{"team":"red","card":"JC","face_up":false}
01a2d592-0be4-7129-8973-ebbe6037c6a1	2027-01-02 08:44:08.045+00	49	3	-1	1	card_dealt	{"team":"blue","card":"QH","face_up":false}
01a2d592-0be4-7129-8973-ebbe6037c6a1	2027-01-02 08:44:08.045+00	50	3	-1	1	ballot_opened	{"prompt":1,"teams":["red","blue"],"deadline":"2027-01-09T08:44:08.045Z"}
01a2d592-0be4-7129-8973-ebbe6037c6a1	2027-01-02 08:44:08.045+00	51	3	1	1	vote_cast	{"team":"blue","choice":"hit"}
01a2d592-0be4-7129-8973-ebbe6037c6a1	2027-01-02 08:44:08.046+00	52	3	0	1	vote_cast	{"team":"red","choice":"hit"}
01a2d592-0be4-7129-8973-ebbe6037c6a1	2027-01-02 08:44:08.046+00	53	3	-1	1	ballot_closed	{"teams":[{"team":"red","decision":"hit","tally":{"hit":1,"stand":0}},{"team":"blue","decision":"hit","tally":{"hit":1,"stand":0}}]}
01a2d592-0be4-7129-8973-ebbe6037c6a1	2027-01-02 08:44:08.046+00	54	3	-1	1	card_dealt	{"team":"red","card":"3C","face_up":false}
01a2d592-0be4-7129-8973-ebbe6037c6a1	2027-01-02 08:44:08.046+00	55	3	-1	1	card_dealt	{"team":"blue","card":"5D","face_up":false}
01a2d592-0be4-7129-8973-ebbe6037c6a1	2027-01-02 08:44:08.046+00	56	3	-1	1	ballot_opened	{"prompt":2,"teams":["red","blue"],"deadline":"2027-01-09T08:44:08.046Z"}
01a2d592-0be4-7129-8973-ebbe6037c6a1	2027-01-02 08:44:08.046+00	57	3	1	1	vote_cast	{"team":"blue","choice":"stand"}
01a2d592-0bef-7672-8b44-f6cdca26e8d8	2027-01-02 08:44:08.047+00	1	0	-1	1	table_created	{"kind":"ninety_nine","visibility":"public","practice":false,"host_id":"01a2d592-0b82-75a1-aa4d-393ad9c23816","options":{"extra_magic":{}},"move_seconds":604800,"bot_delay_ms":0,"next_commitment":"3282aad0942e98f38094fdb8fb5b732a7eb0c0140b941c16049cea211c673de7","name_id":"01a2d592-0bef-7709-8596-0bfb773057e3","invite_code":"2EZG-5NAJ","next_seed":"cf2db7deab70399af8c8aceaaef2cde3a77188978db675bcaf63a970b160ff66"}
01a2d592-0bef-7672-8b44-f6cdca26e8d8	2027-01-02 08:44:08.047+00	2	0	-1	1	member_joined	{"member_id":"01a2d592-0bef-7719-ac7f-d15ccd3f8fd8","player_id":"01a2d592-0b82-75a1-aa4d-393ad9c23816","bot":null,"team":null,"local":false}
01a2d592-0bef-7672-8b44-f6cdca26e8d8	2027-01-02 08:44:08.047+00	3	0	-1	1	member_joined	{"member_id":"01a2d592-0bef-772d-a672-466a795fb157","player_id":null,"bot":{"level":"normal","personality":"smug"},"team":null,"local":false}
01a2d592-0bef-7672-8b44-f6cdca26e8d8	2027-01-02 08:44:08.048+00	4	1	-1	1	game_started	{"game_id":"01a2d592-0bf0-7567-a3fb-d3b3011d383d","kind":"ninety_nine","number":1,"seats":[{"member_id":"01a2d592-0bef-7719-ac7f-d15ccd3f8fd8","player_id":"01a2d592-0b82-75a1-aa4d-393ad9c23816","bot":null,"team":null,"local":false},{"member_id":"01a2d592-0bef-772d-a672-466a795fb157","player_id":null,"bot":{"level":"normal","personality":"smug"},"team":null,"local":false}],"options":{"extra_magic":{}},"move_seconds":604800,"ranked":true,"seeded":false,"commitment":"3282aad0942e98f38094fdb8fb5b732a7eb0c0140b941c16049cea211c673de7","client_seed":"","next_commitment":"11ed6df5e5a8de6409104f57ce99aace314f380ea7a285dc4d99c86f46c33df7","seed":"cf2db7deab70399af8c8aceaaef2cde3a77188978db675bcaf63a970b160ff66","next_seed":"4905144a11915698d4c4ba6de0c3f429a418d822a45515e531a4b2f80e70e884","unrated":"unrated_opponent"}
01a2d592-0bef-7672-8b44-f6cdca26e8d8	2027-01-02 08:44:08.048+00	5	1	0	1	card_drawn	{"card":"6H"}
01a2d592-0bef-7672-8b44-f6cdca26e8d8	2027-01-02 08:44:08.048+00	6	1	1	1	card_drawn	{"card":"5D"}
01a2d592-0bef-7672-8b44-f6cdca26e8d8	2027-01-02 08:44:08.048+00	7	1	0	1	card_drawn	{"card":"10C"}
01a2d592-0bef-7672-8b44-f6cdca26e8d8	2027-01-02 08:44:08.048+00	8	1	1	1	card_drawn	{"card":"3H"}
01a2d592-0bef-7672-8b44-f6cdca26e8d8	2027-01-02 08:44:08.048+00	9	1	0	1	card_drawn	{"card":"8D"}
01a2d592-0bef-7672-8b44-f6cdca26e8d8	2027-01-02 08:44:08.048+00	10	1	1	1	card_drawn	{"card":"QC"}
01a2d592-0bef-7672-8b44-f6cdca26e8d8	2027-01-02 08:44:08.049+00	11	1	0	1	card_played	["10C","minus_ten",-10,"clockwise",null]
01a2d592-0bef-7672-8b44-f6cdca26e8d8	2027-01-02 08:44:08.049+00	12	1	0	1	card_drawn	{"card":"3S"}
01a2d592-0bef-7672-8b44-f6cdca26e8d8	2027-01-02 08:44:08.049+00	13	1	1	1	card_played	["QC","add",0,"clockwise",null]
01a2d592-0bef-7672-8b44-f6cdca26e8d8	2027-01-02 08:44:08.049+00	14	1	1	1	card_drawn	{"card":"2H"}
01a2d592-0bef-7672-8b44-f6cdca26e8d8	2027-01-02 08:44:08.049+00	15	1	0	1	card_played	["3S","add",3,"clockwise",null]
01a2d592-0bef-7672-8b44-f6cdca26e8d8	2027-01-02 08:44:08.049+00	16	1	0	1	card_drawn	{"card":"8H"}
01a2d592-0bef-7672-8b44-f6cdca26e8d8	2027-01-02 08:44:08.049+00	17	1	1	1	card_played	["5D","add",8,"clockwise",null]
01a2d592-0bef-7672-8b44-f6cdca26e8d8	2027-01-02 08:44:08.049+00	18	1	1	1	card_drawn	{"card":"3C"}
01a2d592-0bef-7672-8b44-f6cdca26e8d8	2027-01-02 08:44:08.05+00	19	1	0	1	card_played	["6H","add",14,"clockwise",null]
01a2d592-0bef-7672-8b44-f6cdca26e8d8	2027-01-02 08:44:08.05+00	20	1	0	1	card_drawn	{"card":"KH"}
01a2d592-0bef-7672-8b44-f6cdca26e8d8	2027-01-02 08:44:08.05+00	21	1	1	1	card_played	["3H","add",17,"clockwise",null]
01a2d592-0bef-7672-8b44-f6cdca26e8d8	2027-01-02 08:44:08.05+00	22	1	1	1	card_drawn	{"card":"7H"}
01a2d592-0bef-7672-8b44-f6cdca26e8d8	2027-01-02 08:44:08.05+00	23	1	0	1	card_played	["KH","add",27,"clockwise",null]
01a2d592-0bef-7672-8b44-f6cdca26e8d8	2027-01-02 08:44:08.05+00	24	1	0	1	card_drawn	{"card":"10S"}
01a2d592-0bef-7672-8b44-f6cdca26e8d8	2027-01-02 08:44:08.05+00	25	1	1	1	card_played	["7H","add",34,"clockwise",null]
01a2d592-0bef-7672-8b44-f6cdca26e8d8	2027-01-02 08:44:08.05+00	26	1	1	1	card_drawn	{"card":"5S"}
01a2d592-0bef-7672-8b44-f6cdca26e8d8	2027-01-02 08:44:08.051+00	27	1	0	1	card_played	["10S","minus_ten",24,"clockwise",null]
01a2d592-0bef-7672-8b44-f6cdca26e8d8	2027-01-02 08:44:08.051+00	28	1	0	1	card_drawn	{"card":"2D"}
01a2d592-0bef-7672-8b44-f6cdca26e8d8	2027-01-02 08:44:08.051+00	29	1	1	1	card_played	["5S","add",29,"clockwise",null]
01a2d592-0bef-7672-8b44-f6cdca26e8d8	2027-01-02 08:44:08.051+00	30	1	1	1	card_drawn	{"card":"AH"}
01a2d592-0bef-7672-8b44-f6cdca26e8d8	2027-01-02 08:44:08.051+00	31	1	0	1	card_played	["2D","add",31,"clockwise",null]
01a2d592-0bef-7672-8b44-f6cdca26e8d8	2027-01-02 08:44:08.051+00	32	1	0	1	card_drawn	{"card":"AC"}
01a2d592-0bef-7672-8b44-f6cdca26e8d8	2027-01-02 08:44:08.051+00	33	1	1	1	card_played	["3C","add",34,"clockwise",null]
01a2d592-0bef-7672-8b44-f6cdca26e8d8	2027-01-02 08:44:08.051+00	34	1	1	1	card_drawn	{"card":"2C"}
01a2d592-0bef-7672-8b44-f6cdca26e8d8	2027-01-02 08:44:08.052+00	35	1	0	1	card_played	["8D","add",42,"clockwise",null]
01a2d592-0bef-7672-8b44-f6cdca26e8d8	2027-01-02 08:44:08.052+00	36	1	0	1	card_drawn	{"card":"2S"}
01a2d592-0bef-7672-8b44-f6cdca26e8d8	2027-01-02 08:44:08.052+00	37	1	1	1	card_played	["2H","add",44,"clockwise",null]
01a2d592-0bef-7672-8b44-f6cdca26e8d8	2027-01-02 08:44:08.052+00	38	1	1	1	card_drawn	{"card":"AD"}
01a2d592-0bef-7672-8b44-f6cdca26e8d8	2027-01-02 08:44:08.052+00	39	1	0	1	card_played	["AC","add",45,"clockwise",null]
01a2d592-0bef-7672-8b44-f6cdca26e8d8	2027-01-02 08:44:08.052+00	40	1	0	1	card_drawn	{"card":"4H"}
01a2d592-0bef-7672-8b44-f6cdca26e8d8	2027-01-02 08:44:08.052+00	41	1	1	1	card_played	["2C","add",47,"clockwise",null]
01a2d592-0bef-7672-8b44-f6cdca26e8d8	2027-01-02 08:44:08.052+00	42	1	1	1	card_drawn	{"card":"KC"}
01a2d592-0bef-7672-8b44-f6cdca26e8d8	2027-01-02 08:44:08.053+00	43	1	0	1	card_played	["4H","reverse",47,"counterclockwise",null]
01a2d592-0bef-7672-8b44-f6cdca26e8d8	2027-01-02 08:44:08.053+00	44	1	0	1	card_drawn	{"card":"7S"}
01a2d592-0bef-7672-8b44-f6cdca26e8d8	2027-01-02 08:44:08.053+00	45	1	1	1	card_played	["KC","add",57,"counterclockwise",null]
01a2d592-0bef-7672-8b44-f6cdca26e8d8	2027-01-02 08:44:08.053+00	46	1	1	1	card_drawn	{"card":"7D"}
01a2d592-0bef-7672-8b44-f6cdca26e8d8	2027-01-02 08:44:08.053+00	47	1	0	1	card_played	["8H","add",65,"counterclockwise",null]
01a2d592-0bef-7672-8b44-f6cdca26e8d8	2027-01-02 08:44:08.053+00	48	1	0	1	card_drawn	{"card":"JC"}
01a2d592-0bef-7672-8b44-f6cdca26e8d8	2027-01-02 08:44:08.053+00	49	1	1	1	card_played	["7D","add",72,"counterclockwise",null]
01a2d592-0bef-7672-8b44-f6cdca26e8d8	2027-01-02 08:44:08.053+00	50	1	1	1	card_drawn	{"card":"9C"}
01a2d592-0bef-7672-8b44-f6cdca26e8d8	2027-01-02 08:44:08.054+00	51	1	0	1	card_played	["7S","add",79,"counterclockwise",null]
01a2d592-0bef-7672-8b44-f6cdca26e8d8	2027-01-02 08:44:08.054+00	52	1	0	1	card_drawn	{"card":"6D"}
01a2d592-0bef-7672-8b44-f6cdca26e8d8	2027-01-02 08:44:08.054+00	53	1	1	1	card_played	["AH","add",80,"counterclockwise",null]
01a2d592-0bef-7672-8b44-f6cdca26e8d8	2027-01-02 08:44:08.054+00	54	1	1	1	card_drawn	{"card":"8C"}
01a2d592-0bef-7672-8b44-f6cdca26e8d8	2027-01-02 08:44:08.054+00	55	1	0	1	card_played	["2S","add",82,"counterclockwise",null]
01a2d592-0bef-7672-8b44-f6cdca26e8d8	2027-01-02 08:44:08.054+00	56	1	0	1	card_drawn	{"card":"4C"}
01a2d592-0bef-7672-8b44-f6cdca26e8d8	2027-01-02 08:44:08.054+00	57	1	1	1	card_played	["8C","add",90,"counterclockwise",null]
01a2d592-0bef-7672-8b44-f6cdca26e8d8	2027-01-02 08:44:08.054+00	58	1	1	1	card_drawn	{"card":"8S"}
01a2d592-0bef-7672-8b44-f6cdca26e8d8	2027-01-02 08:44:08.055+00	59	1	0	1	card_played	["6D","add",96,"counterclockwise",null]
01a2d592-0bef-7672-8b44-f6cdca26e8d8	2027-01-02 08:44:08.055+00	60	1	0	1	card_drawn	{"card":"6S"}
01a2d592-0bef-7672-8b44-f6cdca26e8d8	2027-01-02 08:44:08.055+00	61	1	1	1	card_played	["AD","add",97,"counterclockwise",null]
01a2d592-0bef-7672-8b44-f6cdca26e8d8	2027-01-02 08:44:08.055+00	62	1	1	1	card_drawn	{"card":"10D"}
01a2d592-0bef-7672-8b44-f6cdca26e8d8	2027-01-02 08:44:08.055+00	63	1	0	1	card_played	["4C","reverse",97,"clockwise",null]
01a2d592-0bef-7672-8b44-f6cdca26e8d8	2027-01-02 08:44:08.055+00	64	1	0	1	card_drawn	{"card":"JH"}
01a2d592-0bef-7672-8b44-f6cdca26e8d8	2027-01-02 08:44:08.055+00	65	1	1	1	card_played	["9C","pass",97,"clockwise",null]
01a2d592-0bef-7672-8b44-f6cdca26e8d8	2027-01-02 08:44:08.055+00	66	1	1	1	card_drawn	{"card":"9H"}
01a2d592-0bef-7672-8b44-f6cdca26e8d8	2027-01-02 08:44:08.056+00	67	1	0	1	card_played	["JC","ninety_nine",99,"clockwise",null]
01a2d592-0bef-7672-8b44-f6cdca26e8d8	2027-01-02 08:44:08.056+00	68	1	0	1	card_drawn	{"card":"7C"}
01a2d592-0bef-7672-8b44-f6cdca26e8d8	2027-01-02 08:44:08.056+00	69	1	1	1	card_played	["10D","minus_ten",89,"clockwise",null]
01a2d592-0bef-7672-8b44-f6cdca26e8d8	2027-01-02 08:44:08.056+00	70	1	1	1	card_drawn	{"card":"QD"}
01a2d592-0bef-7672-8b44-f6cdca26e8d8	2027-01-02 08:44:08.056+00	71	1	0	1	card_played	["7C","add",96,"clockwise",null]
01a2d592-0bef-7672-8b44-f6cdca26e8d8	2027-01-02 08:44:08.056+00	72	1	0	1	card_drawn	{"card":"JD"}
01a2d592-0bef-7672-8b44-f6cdca26e8d8	2027-01-02 08:44:08.056+00	73	1	1	1	card_played	["9H","pass",96,"clockwise",null]
01a2d592-0bef-7672-8b44-f6cdca26e8d8	2027-01-02 08:44:08.056+00	74	1	1	1	card_drawn	{"card":"4S"}
01a2d592-0bef-7672-8b44-f6cdca26e8d8	2027-01-02 08:44:08.057+00	75	1	0	1	card_played	["JH","ninety_nine",99,"clockwise",null]
01a2d592-0bef-7672-8b44-f6cdca26e8d8	2027-01-02 08:44:08.057+00	76	1	0	1	card_drawn	{"card":"QH"}
01a2d592-0bef-7672-8b44-f6cdca26e8d8	2027-01-02 08:44:08.057+00	77	1	1	1	card_played	["4S","reverse",99,"counterclockwise",null]
01a2d592-0bef-7672-8b44-f6cdca26e8d8	2027-01-02 08:44:08.057+00	78	1	1	1	card_drawn	{"card":"4D"}
01a2d592-0bef-7672-8b44-f6cdca26e8d8	2027-01-02 08:44:08.057+00	79	1	0	1	card_played	["JD","ninety_nine",99,"counterclockwise",null]
01a2d592-0bef-7672-8b44-f6cdca26e8d8	2027-01-02 08:44:08.057+00	80	1	0	1	card_drawn	{"card":"3D"}
01a2d592-0bef-7672-8b44-f6cdca26e8d8	2027-01-02 08:44:08.057+00	81	1	1	1	card_played	["4D","reverse",99,"clockwise",null]
01a2d592-0bef-7672-8b44-f6cdca26e8d8	2027-01-02 08:44:08.057+00	82	1	1	1	card_drawn	{"card":"9D"}
01a2d592-0bef-7672-8b44-f6cdca26e8d8	2027-01-02 08:44:08.057+00	83	1	0	1	seat_eliminated	{"cards":["6S","QH","3D"]}
01a2d592-0bef-7672-8b44-f6cdca26e8d8	2027-01-02 08:44:08.057+00	84	1	1	1	bot_spoke	{"occasion":"mock_loser","text":"I've got ninety-nine reasons to smile, and you're all of them."}
01a2d592-0bef-7672-8b44-f6cdca26e8d8	2027-01-02 08:44:08.057+00	85	1	-1	1	game_finished	{"result":{"reason":"completed","seats":[{"seat":0,"outcome":"loss","points":0},{"seat":1,"outcome":"win","points":1}]},"server_seed":"cf2db7deab70399af8c8aceaaef2cde3a77188978db675bcaf63a970b160ff66","ruling":{"seats":[{"place":2,"outcome":"loss"},{"place":1,"outcome":"win","points":1}]}}
01a2d592-0bef-7672-8b44-f6cdca26e8d8	2027-01-02 08:44:08.059+00	86	2	-1	1	game_started	{"game_id":"01a2d592-0bfb-758c-8ead-b3eb6dde0f3a","kind":"ninety_nine","number":2,"seats":[{"member_id":"01a2d592-0bef-7719-ac7f-d15ccd3f8fd8","player_id":"01a2d592-0b82-75a1-aa4d-393ad9c23816","bot":null,"team":null,"local":false},{"member_id":"01a2d592-0bef-772d-a672-466a795fb157","player_id":null,"bot":{"level":"normal","personality":"smug"},"team":null,"local":false}],"options":{"extra_magic":{}},"move_seconds":604800,"ranked":true,"seeded":false,"commitment":"11ed6df5e5a8de6409104f57ce99aace314f380ea7a285dc4d99c86f46c33df7","client_seed":"","next_commitment":"2e03b0866002ce50956030a2c6521ce86643879c969404a9ecd5b26acf61fa9b","seed":"4905144a11915698d4c4ba6de0c3f429a418d822a45515e531a4b2f80e70e884","next_seed":"9b6c8de53793b5237f40463820b3a8ef055155d534a95853e928b65687e618fc","unrated":"unrated_opponent"}
01a2d592-0bef-7672-8b44-f6cdca26e8d8	2027-01-02 08:44:08.059+00	87	2	0	1	card_drawn	{"card":"9H"}
01a2d592-0bef-7672-8b44-f6cdca26e8d8	2027-01-02 08:44:08.059+00	88	2	1	1	card_drawn	{"card":"4D"}
01a2d592-0bef-7672-8b44-f6cdca26e8d8	2027-01-02 08:44:08.059+00	89	2	0	1	card_drawn	{"card":"3C"}
01a2d592-0bef-7672-8b44-f6cdca26e8d8	2027-01-02 08:44:08.059+00	90	2	1	1	card_drawn	{"card":"6C"}
01a2d592-0bef-7672-8b44-f6cdca26e8d8	2027-01-02 08:44:08.059+00	91	2	0	1	card_drawn	{"card":"QC"}
01a2d592-0bef-7672-8b44-f6cdca26e8d8	2027-01-02 08:44:08.059+00	92	2	1	1	card_drawn	{"card":"8D"}
01a2d592-0bef-7672-8b44-f6cdca26e8d8	2027-01-02 08:44:08.059+00	93	2	1	1	card_played	["8D","add",8,"clockwise",null]
01a2d592-0bef-7672-8b44-f6cdca26e8d8	2027-01-02 08:44:08.059+00	94	2	1	1	card_drawn	{"card":"7C"}
01a2d592-0bef-7672-8b44-f6cdca26e8d8	2027-01-02 08:44:08.06+00	95	2	0	1	card_played	["QC","add",18,"clockwise",null]
01a2d592-0bef-7672-8b44-f6cdca26e8d8	2027-01-02 08:44:08.06+00	96	2	0	1	card_drawn	{"card":"4H"}
01a2d592-0bef-7672-8b44-f6cdca26e8d8	2027-01-02 08:44:08.06+00	97	2	1	1	card_played	["7C","add",25,"clockwise",null]
01a2d592-0bef-7672-8b44-f6cdca26e8d8	2027-01-02 08:44:08.06+00	98	2	1	1	card_drawn	{"card":"5S"}
01a2d592-0bfe-797f-bacd-2b1dd2b96b72	2027-01-02 08:44:08.062+00	1	0	-1	1	table_created	{"kind":"blackjack","visibility":"unlisted","practice":false,"host_id":"01a2d592-0bfc-7f07-bb5a-bedb7a9d9a01","options":{"tie_break":"random"},"move_seconds":604800,"bot_delay_ms":800,"match":{"wins":1},"next_commitment":"6c391c6b16e122d5342be39d92237d87b864b71357b9b150e12a5f4d31d51405","invite_code":"T6JM-5CWA","next_seed":"64638eab5e2507e7d94ad5059b845282b9b442f9ca8c152767f29c3cdc3a98f5"}
01a2d592-0bfe-797f-bacd-2b1dd2b96b72	2027-01-02 08:44:08.062+00	2	0	-1	1	member_joined	{"member_id":"01a2d592-0bfe-79bc-bee0-9a357c8dec7d","player_id":"01a2d592-0bfc-7f07-bb5a-bedb7a9d9a01","bot":null,"team":"red","local":false}
01a2d592-0bfe-797f-bacd-2b1dd2b96b72	2027-01-02 08:44:08.063+00	3	0	-1	1	member_joined	{"member_id":"01a2d592-0bff-7dc1-b121-2ee02dd7fce7","player_id":"01a2d592-0bfd-779b-b024-d5e2f3e601da","bot":null,"team":"blue","local":false}
01a2d592-0bfe-797f-bacd-2b1dd2b96b72	2027-01-02 08:44:08.065+00	4	0	-1	1	member_joined	{"member_id":"01a2d592-0c01-718c-9eb2-72cdd82b67f2","player_id":"01a2d592-0bfe-718b-80d1-725e3d003eff","bot":null,"team":"red","local":false}
01a2d592-0bfe-797f-bacd-2b1dd2b96b72	2027-01-02 08:44:08.065+00	5	1	-1	1	game_started	{"game_id":"01a2d592-0c02-79cb-b306-bc6a5801dd7f","kind":"blackjack","number":1,"seats":[{"member_id":"01a2d592-0bfe-79bc-bee0-9a357c8dec7d","player_id":"01a2d592-0bfc-7f07-bb5a-bedb7a9d9a01","bot":null,"team":"red","local":false},{"member_id":"01a2d592-0bff-7dc1-b121-2ee02dd7fce7","player_id":"01a2d592-0bfd-779b-b024-d5e2f3e601da","bot":null,"team":"blue","local":false},{"member_id":"01a2d592-0c01-718c-9eb2-72cdd82b67f2","player_id":"01a2d592-0bfe-718b-80d1-725e3d003eff","bot":null,"team":"red","local":false}],"options":{"tie_break":"random"},"move_seconds":604800,"ranked":true,"seeded":false,"commitment":"6c391c6b16e122d5342be39d92237d87b864b71357b9b150e12a5f4d31d51405","client_seed":"","next_commitment":"a6c55401f07800e12724e34127d2f785b419fdec04c9bb125557f34cbafcd169","seed":"64638eab5e2507e7d94ad5059b845282b9b442f9ca8c152767f29c3cdc3a98f5","next_seed":"72fbf768afe4f881e90522df707deadfc8fb847611fd2f8ef95d0aefea25df86","unrated":"unrated_opponent"}
01a2d592-0bfe-797f-bacd-2b1dd2b96b72	2027-01-02 08:44:08.065+00	6	1	-1	1	round_started	{"round":1}
01a2d592-0bfe-797f-bacd-2b1dd2b96b72	2027-01-02 08:44:08.065+00	7	1	-1	1	card_dealt	{"team":"red","card":"7D","face_up":true}
01a2d592-0bfe-797f-bacd-2b1dd2b96b72	2027-01-02 08:44:08.065+00	8	1	-1	1	card_dealt	{"team":"blue","card":"3H","face_up":true}
01a2d592-0bfe-797f-bacd-2b1dd2b96b72	2027-01-02 08:44:08.065+00	9	1	-1	1	card_dealt	{"team":"red","card":"JC","face_up":false}
01a2d592-0bfe-797f-bacd-2b1dd2b96b72	2027-01-02 08:44:08.065+00	10	1	-1	1	card_dealt	{"team":"blue","card":"QD","face_up":false}
01a2d592-0bfe-797f-bacd-2b1dd2b96b72	2027-01-02 08:44:08.065+00	11	1	-1	1	ballot_opened	{"prompt":1,"teams":["red","blue"],"deadline":"2027-01-09T08:44:08.065Z"}
01a2d592-0bfe-797f-bacd-2b1dd2b96b72	2027-01-02 08:44:08.068+00	12	0	-1	1	member_leaving	{"member_id":"01a2d592-0c01-718c-9eb2-72cdd82b67f2","removed":true}
01a2d592-0bfe-797f-bacd-2b1dd2b96b72	2027-01-02 08:44:08.069+00	13	1	1	1	seat_resigned	{"cause":"gave_up"}
01a2d592-0bfe-797f-bacd-2b1dd2b96b72	2027-01-02 08:44:08.069+00	14	1	-1	1	game_finished	{"result":{"reason":"resignation","seats":[{"seat":0,"outcome":"win","points":1},{"seat":1,"outcome":"loss","points":0},{"seat":2,"outcome":"win","points":1}]},"server_seed":"64638eab5e2507e7d94ad5059b845282b9b442f9ca8c152767f29c3cdc3a98f5","ruling":{"seats":[{"place":1,"outcome":"win","points":1,"exclusion":"early_win"},{"place":2,"outcome":"loss","quit":true,"early":true},{"place":1,"outcome":"win","points":1,"exclusion":"early_win"}]}}
01a2d592-0bfe-797f-bacd-2b1dd2b96b72	2027-01-02 08:44:08.069+00	15	0	-1	1	member_left	{"member_id":"01a2d592-0c01-718c-9eb2-72cdd82b67f2","removed":true,"host_id":"01a2d592-0bfc-7f07-bb5a-bedb7a9d9a01","invite_code":"9DPG-EWB8"}
01a2d592-0bfe-797f-bacd-2b1dd2b96b72	2027-01-02 08:44:08.069+00	16	0	-1	1	match_ended	{"number":1,"status":"decided","games_played":1,"winners":["01a2d592-0bfe-79bc-bee0-9a357c8dec7d"],"goal":{"wins":1},"scores":[{"member_id":"01a2d592-0bfe-79bc-bee0-9a357c8dec7d","player_id":"01a2d592-0bfc-7f07-bb5a-bedb7a9d9a01","bot":null,"team":"red","local":false,"score":{"games":1,"wins":1,"draws":0,"losses":0,"points":1}},{"member_id":"01a2d592-0bff-7dc1-b121-2ee02dd7fce7","player_id":"01a2d592-0bfd-779b-b024-d5e2f3e601da","bot":null,"team":"blue","local":false,"score":{"games":1,"wins":0,"draws":0,"losses":1,"points":0}},{"member_id":"01a2d592-0c01-718c-9eb2-72cdd82b67f2","player_id":"01a2d592-0bfe-718b-80d1-725e3d003eff","bot":null,"team":"red","local":false,"score":{"games":1,"wins":1,"draws":0,"losses":0,"points":1}}],"team_points":{"blue":0,"red":1}}
01a2d592-0bfe-797f-bacd-2b1dd2b96b72	2027-01-02 08:44:08.071+00	17	0	-1	1	member_reacted	{"member_id":"01a2d592-0bff-7dc1-b121-2ee02dd7fce7","reaction":"good_game","text":null,"player":"01a2d592-0bfd-779b-b024-d5e2f3e601da"}
01a2d592-0bfe-797f-bacd-2b1dd2b96b72	2027-01-02 08:44:08.071+00	18	0	-1	1	match_begun	{"number":2}
01a2d592-0bfe-797f-bacd-2b1dd2b96b72	2027-01-02 08:44:08.074+00	19	0	-1	1	player_invited	{"from":"01a2d592-0bfc-7f07-bb5a-bedb7a9d9a01","expires_at":"2027-01-09T08:44:08.074Z","to":"01a2d592-0c08-7934-a4e6-cb59b708c29d"}
01a2d592-0bfe-797f-bacd-2b1dd2b96b72	2027-01-02 08:44:08.075+00	20	0	-1	1	invitation_ended	{"from":"01a2d592-0bfc-7f07-bb5a-bedb7a9d9a01","cause":"declined","to":"01a2d592-0c08-7934-a4e6-cb59b708c29d"}
01a2d592-0bfe-797f-bacd-2b1dd2b96b72	2027-01-02 08:44:08.076+00	21	0	-1	1	table_changed	{"options":{"tie_break":"random"},"move_seconds":604800,"bot_delay_ms":800,"match":{"games":6},"clears_ready":true}
01a2d592-0bfe-797f-bacd-2b1dd2b96b72	2027-01-02 08:44:08.076+00	22	0	-1	1	host_changed	{"host_id":"01a2d592-0bfd-779b-b024-d5e2f3e601da"}
01a2d592-0bfe-797f-bacd-2b1dd2b96b72	2027-01-02 08:44:08.078+00	23	0	-1	1	member_changed	{"member_id":"01a2d592-0bfe-79bc-bee0-9a357c8dec7d","team":"blue"}
01a2d592-0bfe-797f-bacd-2b1dd2b96b72	2027-01-02 08:44:08.079+00	24	0	-1	1	member_changed	{"member_id":"01a2d592-0bfe-79bc-bee0-9a357c8dec7d","team":"red"}
01a2d592-0bfe-797f-bacd-2b1dd2b96b72	2027-01-02 08:44:08.08+00	25	0	-1	1	member_sat_out	{"member_id":"01a2d592-0bfe-79bc-bee0-9a357c8dec7d","cause":"choice"}
01a2d592-0bfe-797f-bacd-2b1dd2b96b72	2027-01-02 08:44:08.081+00	26	0	-1	1	member_sat_in	{"member_id":"01a2d592-0bfe-79bc-bee0-9a357c8dec7d"}
01a2d592-0bfe-797f-bacd-2b1dd2b96b72	2027-01-02 08:44:08.082+00	27	0	-1	1	member_ready	{"member_id":"01a2d592-0bfe-79bc-bee0-9a357c8dec7d","ready":true}
01a2d592-0c23-77fc-b247-67d81592ba3d	2027-01-02 08:44:08.111+00	29	1	0	1	category_scored	["small_straight",0,0,0]
01a2d592-0c23-77fc-b247-67d81592ba3d	2027-01-02 08:44:08.112+00	30	1	0	1	dice_rolled	[[2,2,3,2,5],0,true]
01a2d592-0c23-77fc-b247-67d81592ba3d	2027-01-02 08:44:08.112+00	31	1	0	1	category_scored	["full_house",0,0,0]
01a2d592-0c23-77fc-b247-67d81592ba3d	2027-01-02 08:44:08.112+00	32	1	-1	1	game_finished	{"result":{"reason":"completed","seats":[{"seat":0,"outcome":"solo","points":42}]},"server_seed":"1064a75302fde658671000036345176010051892ba43814b3c67cbca31d97f12","ruling":{"seats":[{"place":1,"outcome":"solo","points":42}]}}
01a2d592-0c23-77fc-b247-67d81592ba3d	2027-01-02 08:44:08.113+00	33	0	-1	1	member_joined	{"member_id":"01a2d592-0c31-7e70-a679-eeda07435dba","player_id":"01a2d592-0c19-7055-afcd-66049bcd30aa","bot":null,"team":null,"local":true}
01a2d592-0c23-77fc-b247-67d81592ba3d	2027-01-02 08:44:08.114+00	34	0	-1	1	member_renamed	{"member_id":"01a2d592-0c31-7e70-a679-eeda07435dba"}
01a2d592-0c3a-72c9-9eda-8914212fd685	2027-01-02 08:44:08.123+00	1	0	-1	1	table_created	{"kind":"yahtzee","visibility":"private","practice":false,"host_id":"01a2d592-0c34-7b22-9126-e5aee594705b","round":{"league_id":"01a2d592-0c33-7bef-96cb-5aa4f13e4ca5","season":1,"number":1,"sides":2,"deadline":"2027-01-09T08:44:08.121Z"},"options":{"rules":"official","auto_yahtzee":false},"move_seconds":null,"bot_delay_ms":800,"max_seats":2,"auto_start":true,"next_commitment":"6387d987cfc2e86c4022262a53a551525684ca81785c791986600373a4d2d62d","name_id":"01a2d592-0c3b-7523-aa11-a75683fea031","invite_code":"3XAR-PZBV","next_seed":"6655d1ade43a040e3f70d1ec0c2197eb6d3f532b9cae4ffa277188e9006bda6c"}
01a2d592-0c3a-72c9-9eda-8914212fd685	2027-01-02 08:44:08.123+00	2	0	-1	1	member_joined	{"member_id":"01a2d592-0c3b-752b-9330-0843cbb219ef","player_id":"01a2d592-0c34-7b22-9126-e5aee594705b","bot":null,"team":null,"local":false}
01a2d592-0c3a-72c9-9eda-8914212fd685	2027-01-02 08:44:08.205+00	80	1	1	1	dice_rolled	[[2,4,4,5,2],0]
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.091+00	10	1	-1	1	game_started	{"game_id":"01a2d592-0c1b-7a4f-b3c8-b1cc09efa9c5","kind":"ninety_nine","number":1,"seats":[{"member_id":"01a2d592-0c19-79b7-b0d8-5e0f88b6b4ae","player_id":"01a2d592-0c19-7055-afcd-66049bcd30aa","bot":null,"team":null,"local":false},{"member_id":"01a2d592-0c19-79f2-8cb4-5d683100fbb1","player_id":null,"bot":{"level":"normal","personality":"smug"},"team":null,"local":false},{"member_id":"01a2d592-0c19-79fa-9a9b-3d9677ac0a10","player_id":null,"bot":{"level":"normal","personality":"smug"},"team":null,"local":false},{"member_id":"01a2d592-0c19-7a03-9081-4380fe119b72","player_id":null,"bot":{"level":"normal","personality":"smug"},"team":null,"local":false},{"member_id":"01a2d592-0c19-7a10-a8f3-536c9bb7e9c1","player_id":null,"bot":{"level":"normal","personality":"smug"},"team":null,"local":false},{"member_id":"01a2d592-0c19-7a25-96ad-d9d3a8fd7090","player_id":null,"bot":{"level":"normal","personality":"smug"},"team":null,"local":false},{"member_id":"01a2d592-0c19-7a41-b232-208096c1668c","player_id":null,"bot":{"level":"normal","personality":"smug"},"team":null,"local":false},{"member_id":"01a2d592-0c19-7a4c-8455-304a64e6dc72","player_id":null,"bot":{"level":"normal","personality":"smug"},"team":null,"local":false}],"options":{"extra_magic":{"7":"swap_hands","K":"skip"}},"move_seconds":null,"ranked":false,"seeded":false,"commitment":"dc6bb4fc0011b6414d5bc5416564f1705179486c70708cb9bbdf3de9ae26cf30","client_seed":"","next_commitment":"299ed9521f201359b4094f3f3e1481062bbc31b17ff06fefa5f89cc4f95c5cdb","seed":"26a306a95d2cdf852480cbda88e8b0eb1dc2a84de1404b6efa4930e590f81ed9","next_seed":"eb69f7a3d55a0b6516f2c19c2e3a19e1f4769e54e880c7aaa586df38c7eb8062"}
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.091+00	11	1	0	1	card_drawn	{"card":"3C"}
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.091+00	12	1	1	1	card_drawn	{"card":"6H"}
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.091+00	13	1	2	1	card_drawn	{"card":"4D"}
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.091+00	14	1	3	1	card_drawn	{"card":"4H"}
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.091+00	15	1	4	1	card_drawn	{"card":"4S"}
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.091+00	16	1	5	1	card_drawn	{"card":"AH"}
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.091+00	17	1	6	1	card_drawn	{"card":"3D"}
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.091+00	18	1	7	1	card_drawn	{"card":"2C"}
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.091+00	19	1	0	1	card_drawn	{"card":"AC"}
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.091+00	20	1	1	1	card_drawn	{"card":"KD"}
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.091+00	21	1	2	1	card_drawn	{"card":"6S"}
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.091+00	22	1	3	1	card_drawn	{"card":"3S"}
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.091+00	23	1	4	1	card_drawn	{"card":"QD"}
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.091+00	24	1	5	1	card_drawn	{"card":"7D"}
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.091+00	25	1	6	1	card_drawn	{"card":"10S"}
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.091+00	26	1	7	1	card_drawn	{"card":"2S"}
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.091+00	27	1	0	1	card_drawn	{"card":"KH"}
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.091+00	28	1	1	1	card_drawn	{"card":"JH"}
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.091+00	29	1	2	1	card_drawn	{"card":"7C"}
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.091+00	30	1	3	1	card_drawn	{"card":"JD"}
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.091+00	31	1	4	1	card_drawn	{"card":"AS"}
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.091+00	32	1	5	1	card_drawn	{"card":"9H"}
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.091+00	33	1	6	1	card_drawn	{"card":"5H"}
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.091+00	34	1	7	1	card_drawn	{"card":"7S"}
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.094+00	35	1	0	1	card_played	["3C","add",3,"clockwise",null]
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.094+00	36	1	0	1	card_drawn	{"card":"9S"}
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.094+00	37	1	1	1	card_played	["6H","add",9,"clockwise",null]
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.094+00	38	1	1	1	card_drawn	{"card":"5D"}
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.094+00	39	1	2	1	card_played	["6S","add",15,"clockwise",null]
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.094+00	40	1	2	1	card_drawn	{"card":"6C"}
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.094+00	41	1	3	1	card_played	["3S","add",18,"clockwise",null]
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.094+00	42	1	3	1	card_drawn	{"card":"10H"}
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.094+00	43	1	4	1	card_played	["QD","add",28,"clockwise",null]
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.094+00	44	1	4	1	card_drawn	{"card":"9C"}
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.094+00	45	1	5	1	card_played	["AH","add",29,"clockwise",null]
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.094+00	46	1	5	1	card_drawn	{"card":"2H"}
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.094+00	47	1	6	1	card_played	["5H","add",34,"clockwise",null]
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.094+00	48	1	6	1	card_drawn	{"card":"4C"}
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.094+00	49	1	7	1	card_played	["2C","add",36,"clockwise",null]
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.094+00	50	1	7	1	card_drawn	{"card":"QS"}
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.094+00	51	1	0	1	card_played	["KH","skip",36,"clockwise",1]
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.094+00	52	1	0	1	card_drawn	{"card":"JC"}
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.094+00	53	1	2	1	card_played	["6C","add",42,"clockwise",null]
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.094+00	54	1	2	1	card_drawn	{"card":"KS"}
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.094+00	55	1	3	1	card_played	["4H","reverse",42,"counterclockwise",null]
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.094+00	56	1	3	1	card_drawn	{"card":"10C"}
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.094+00	57	1	2	1	card_played	["4D","reverse",42,"clockwise",null]
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.094+00	58	1	2	1	card_drawn	{"card":"5C"}
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.094+00	59	1	3	1	card_played	["JD","ninety_nine",99,"clockwise",null]
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.094+00	60	1	3	1	card_drawn	{"card":"KC"}
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.094+00	61	1	4	1	card_played	["4S","reverse",99,"counterclockwise",null]
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.094+00	62	1	4	1	card_drawn	{"card":"QH"}
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.094+00	63	1	3	1	card_played	["10H","minus_ten",89,"counterclockwise",null]
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.094+00	64	1	3	1	card_drawn	{"card":"3H"}
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.094+00	65	1	2	1	card_played	["5C","add",94,"counterclockwise",null]
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.094+00	66	1	2	1	card_drawn	{"card":"9D"}
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.094+00	67	1	1	1	card_played	["5D","add",99,"counterclockwise",null]
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.094+00	68	1	1	1	card_drawn	{"card":"8D"}
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.095+00	69	1	0	1	card_played	["9S","pass",99,"counterclockwise",null]
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.095+00	70	1	0	1	card_drawn	{"card":"8H"}
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.095+00	71	1	7	1	card_played	["7S","swap_hands",99,"counterclockwise",null]
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.095+00	72	1	7	1	card_drawn	{"card":"2D"}
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.095+00	73	1	7	1	hands_swapped	{"other_seat":6,"cards":["3D","10S","4C"],"other_cards":["2S","QS","2D"]}
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.096+00	88	1	0	1	card_drawn	{"card":"6D"}
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.096+00	89	1	7	1	card_played	["10S","minus_ten",89,"counterclockwise",null]
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.096+00	90	1	7	1	card_drawn	{"card":"7H"}
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.096+00	91	1	5	1	card_played	["QH","add",99,"counterclockwise",null]
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.096+00	92	1	5	1	card_drawn	{"card":"AD"}
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.096+00	93	1	4	1	card_played	["10D","minus_ten",89,"counterclockwise",null]
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.096+00	94	1	4	1	card_drawn	{"card":"5S"}
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.096+00	95	1	3	1	card_played	["8C","add",97,"counterclockwise",null]
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.096+00	96	1	-1	1	pile_refilled	{"size":31}
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.096+00	97	1	3	1	card_drawn	{"card":"7S"}
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.096+00	98	1	2	1	card_played	["KD","skip",97,"counterclockwise",1]
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.096+00	99	1	2	1	card_drawn	{"card":"7D"}
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.097+00	100	1	0	1	card_played	["AC","add",98,"counterclockwise",null]
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.097+00	101	1	0	1	card_drawn	{"card":"2D"}
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.097+00	102	1	7	1	card_played	["4C","reverse",98,"clockwise",null]
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.097+00	103	1	7	1	card_drawn	{"card":"JD"}
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.097+00	104	1	0	1	seat_eliminated	{"cards":["8H","6D","2D"]}
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.097+00	105	1	1	1	card_played	["KS","skip",98,"clockwise",2]
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.097+00	106	1	1	1	card_drawn	{"card":"5D"}
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.097+00	107	1	3	1	card_played	["KC","skip",98,"clockwise",4]
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.097+00	108	1	3	1	card_drawn	{"card":"QD"}
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.097+00	109	1	5	1	card_played	["AS","add",99,"clockwise",null]
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.097+00	110	1	5	1	card_drawn	{"card":"JC"}
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.097+00	111	1	7	1	card_played	["7H","swap_hands",99,"clockwise",null]
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.097+00	112	1	7	1	card_drawn	{"card":"4S"}
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.097+00	113	1	7	1	hands_swapped	{"other_seat":1,"cards":["9D","8S","5D"],"other_cards":["3D","JD","4S"]}
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.097+00	114	1	1	1	card_played	["JD","ninety_nine",99,"clockwise",null]
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.097+00	115	1	1	1	card_drawn	{"card":"QS"}
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.097+00	116	1	2	1	card_played	["JH","ninety_nine",99,"clockwise",null]
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.097+00	117	1	2	1	card_drawn	{"card":"9H"}
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.097+00	118	1	3	1	card_played	["7S","swap_hands",99,"clockwise",null]
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.097+00	119	1	3	1	card_drawn	{"card":"AH"}
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.097+00	120	1	3	1	hands_swapped	{"other_seat":4,"cards":["2H","JS","5S"],"other_cards":["3H","QD","AH"]}
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.097+00	121	1	4	1	seat_eliminated	{"cards":["3H","QD","AH"]}
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.097+00	122	1	5	1	card_played	["9C","pass",99,"clockwise",null]
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.097+00	123	1	5	1	card_drawn	{"card":"2C"}
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.097+00	124	1	7	1	card_played	["9D","pass",99,"clockwise",null]
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.097+00	125	1	7	1	card_drawn	{"card":"6S"}
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.097+00	126	1	1	1	card_played	["4S","reverse",99,"counterclockwise",null]
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.097+00	127	1	1	1	card_drawn	{"card":"5C"}
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.097+00	128	1	7	1	seat_eliminated	{"cards":["8S","5D","6S"]}
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.097+00	129	1	5	1	card_played	["JC","ninety_nine",99,"counterclockwise",null]
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.097+00	130	1	5	1	card_drawn	{"card":"3S"}
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.097+00	131	1	3	1	card_played	["JS","ninety_nine",99,"counterclockwise",null]
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.097+00	132	1	3	1	card_drawn	{"card":"9S"}
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.097+00	133	1	2	1	card_played	["7D","swap_hands",99,"counterclockwise",null]
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.097+00	134	1	2	1	card_drawn	{"card":"4D"}
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.097+00	135	1	2	1	hands_swapped	{"other_seat":1,"cards":["3D","QS","5C"],"other_cards":["8D","9H","4D"]}
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.097+00	136	1	1	1	card_played	["9H","pass",99,"counterclockwise",null]
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.097+00	137	1	1	1	card_drawn	{"card":"10D"}
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.097+00	138	1	5	1	seat_eliminated	{"cards":["AD","2C","3S"]}
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.097+00	139	1	3	1	card_played	["9S","pass",99,"counterclockwise",null]
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.097+00	140	1	3	1	card_drawn	{"card":"6C"}
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.097+00	141	1	2	1	seat_eliminated	{"cards":["3D","QS","5C"]}
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.097+00	142	1	1	1	card_played	["4D","reverse",99,"clockwise",null]
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.097+00	143	1	1	1	card_drawn	{"card":"5H"}
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.097+00	144	1	3	1	seat_eliminated	{"cards":["2H","5S","6C"]}
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.097+00	145	1	1	1	bot_spoke	{"occasion":"mock_loser","text":"Last one standing, and I didn't even get up."}
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.097+00	146	1	2	1	bot_spoke	{"occasion":"lost","text":"Best of three? Five? I can keep going until I'm right."}
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.097+00	147	1	3	1	bot_spoke	{"occasion":"lost","text":"I shall have my butler feel dreadful about this."}
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.097+00	148	1	4	1	bot_spoke	{"occasion":"lost","text":"Even the moon has an off night, and it's far less gifted."}
01a2d592-0c19-78df-b269-b5e36bffa681	2027-01-02 08:44:08.097+00	149	1	-1	1	game_finished	{"result":{"reason":"completed","seats":[{"seat":0,"outcome":"loss","points":0},{"seat":1,"outcome":"win","points":1},{"seat":2,"outcome":"loss","points":0},{"seat":3,"outcome":"loss","points":0},{"seat":4,"outcome":"loss","points":0},{"seat":5,"outcome":"loss","points":0},{"seat":6,"outcome":"loss","points":0},{"seat":7,"outcome":"loss","points":0}]},"server_seed":"26a306a95d2cdf852480cbda88e8b0eb1dc2a84de1404b6efa4930e590f81ed9","ruling":{"seats":[{"place":7,"outcome":"loss"},{"place":1,"outcome":"win","points":1},{"place":3,"outcome":"loss"},{"place":2,"outcome":"loss"},{"place":6,"outcome":"loss"},{"place":4,"outcome":"loss"},{"place":8,"outcome":"loss"},{"place":5,"outcome":"loss"}]}}
01a2d592-0c23-77fc-b247-67d81592ba3d	2027-01-02 08:44:08.099+00	1	0	-1	1	table_created	{"kind":"yahtzee","visibility":"unlisted","practice":false,"host_id":"01a2d592-0c19-7055-afcd-66049bcd30aa","options":{"rules":"official","auto_yahtzee":false,"real_dice":true},"move_seconds":null,"bot_delay_ms":800,"next_commitment":"19ba86c94fb374a7dd91ee2430f8902b1c9ac85414f52620683103a037d1c30b","invite_code":"4EBG-TPEW","next_seed":"1064a75302fde658671000036345176010051892ba43814b3c67cbca31d97f12"}
01a2d592-0c3a-72c9-9eda-8914212fd685	2027-01-02 08:44:08.206+00	81	1	1	1	category_scored	["chance",17,0,0]
01a2d592-0c23-77fc-b247-67d81592ba3d	2027-01-02 08:44:08.099+00	2	0	-1	1	member_joined	{"member_id":"01a2d592-0c23-787b-8423-3ec0d3d4bccd","player_id":"01a2d592-0c19-7055-afcd-66049bcd30aa","bot":null,"team":null,"local":false}
01a2d592-0c23-77fc-b247-67d81592ba3d	2027-01-02 08:44:08.1+00	3	1	-1	1	game_started	{"game_id":"01a2d592-0c24-739d-8dc5-262fa2da0399","kind":"yahtzee","number":1,"seats":[{"member_id":"01a2d592-0c23-787b-8423-3ec0d3d4bccd","player_id":"01a2d592-0c19-7055-afcd-66049bcd30aa","bot":null,"team":null,"local":false}],"options":{"rules":"official","auto_yahtzee":false,"real_dice":true},"move_seconds":null,"ranked":false,"seeded":false,"commitment":"19ba86c94fb374a7dd91ee2430f8902b1c9ac85414f52620683103a037d1c30b","client_seed":"","next_commitment":"e5dd12296d4d5745fb4e4a83b64d283de49b5b5b598ac786e9b52e3792b34e96","real_dice":true,"seed":"1064a75302fde658671000036345176010051892ba43814b3c67cbca31d97f12","next_seed":"4a6d45d98c2a6b4055a3935b34cb5f691d39f0e29dc4919c7d175c871a7df961"}
01a2d592-0c23-77fc-b247-67d81592ba3d	2027-01-02 08:44:08.101+00	4	1	0	1	dice_rolled	[[2,2,3,2,5],0,true]
01a2d592-0c23-77fc-b247-67d81592ba3d	2027-01-02 08:44:08.101+00	5	1	0	1	entry_taken_back	{"prompt":1}
01a2d592-0c23-77fc-b247-67d81592ba3d	2027-01-02 08:44:08.102+00	6	1	0	1	dice_rolled	[[2,2,3,2,5],0,true]
01a2d592-0c23-77fc-b247-67d81592ba3d	2027-01-02 08:44:08.102+00	7	1	0	1	category_scored	["four_of_a_kind",0,0,0]
01a2d592-0c23-77fc-b247-67d81592ba3d	2027-01-02 08:44:08.102+00	8	1	0	1	dice_rolled	[[2,2,3,2,5],0,true]
01a2d592-0c23-77fc-b247-67d81592ba3d	2027-01-02 08:44:08.103+00	9	1	0	1	category_scored	["sixes",0,0,0]
01a2d592-0c23-77fc-b247-67d81592ba3d	2027-01-02 08:44:08.103+00	10	1	0	1	dice_rolled	[[2,2,3,2,5],0,true]
01a2d592-0c23-77fc-b247-67d81592ba3d	2027-01-02 08:44:08.104+00	11	1	0	1	category_scored	["ones",0,0,0]
01a2d592-0c23-77fc-b247-67d81592ba3d	2027-01-02 08:44:08.104+00	12	1	0	1	dice_rolled	[[2,2,3,2,5],0,true]
01a2d592-0c23-77fc-b247-67d81592ba3d	2027-01-02 08:44:08.105+00	13	1	0	1	category_scored	["large_straight",0,0,0]
01a2d592-0c23-77fc-b247-67d81592ba3d	2027-01-02 08:44:08.105+00	14	1	0	1	dice_rolled	[[2,2,3,2,5],0,true]
01a2d592-0c23-77fc-b247-67d81592ba3d	2027-01-02 08:44:08.106+00	15	1	0	1	category_scored	["yahtzee",0,0,0]
01a2d592-0c23-77fc-b247-67d81592ba3d	2027-01-02 08:44:08.106+00	16	1	0	1	dice_rolled	[[2,2,3,2,5],0,true]
01a2d592-0c23-77fc-b247-67d81592ba3d	2027-01-02 08:44:08.106+00	17	1	0	1	category_scored	["twos",6,0,0]
01a2d592-0c23-77fc-b247-67d81592ba3d	2027-01-02 08:44:08.107+00	18	1	0	1	dice_rolled	[[2,2,3,2,5],0,true]
01a2d592-0c23-77fc-b247-67d81592ba3d	2027-01-02 08:44:08.107+00	19	1	0	1	category_scored	["fives",5,0,0]
01a2d592-0c23-77fc-b247-67d81592ba3d	2027-01-02 08:44:08.108+00	20	1	0	1	dice_rolled	[[2,2,3,2,5],0,true]
01a2d592-0c23-77fc-b247-67d81592ba3d	2027-01-02 08:44:08.108+00	21	1	0	1	category_scored	["chance",14,0,0]
01a2d592-0c23-77fc-b247-67d81592ba3d	2027-01-02 08:44:08.109+00	22	1	0	1	dice_rolled	[[2,2,3,2,5],0,true]
01a2d592-0c23-77fc-b247-67d81592ba3d	2027-01-02 08:44:08.109+00	23	1	0	1	category_scored	["threes",3,0,0]
01a2d592-0c23-77fc-b247-67d81592ba3d	2027-01-02 08:44:08.109+00	24	1	0	1	dice_rolled	[[2,2,3,2,5],0,true]
01a2d592-0c23-77fc-b247-67d81592ba3d	2027-01-02 08:44:08.11+00	25	1	0	1	category_scored	["fours",0,0,0]
01a2d592-0c23-77fc-b247-67d81592ba3d	2027-01-02 08:44:08.11+00	26	1	0	1	dice_rolled	[[2,2,3,2,5],0,true]
01a2d592-0c23-77fc-b247-67d81592ba3d	2027-01-02 08:44:08.111+00	27	1	0	1	category_scored	["three_of_a_kind",14,0,0]
01a2d592-0c23-77fc-b247-67d81592ba3d	2027-01-02 08:44:08.111+00	28	1	0	1	dice_rolled	[[2,2,3,2,5],0,true]
01a2d592-0c3a-72c9-9eda-8914212fd685	2027-01-02 08:44:08.196+00	72	1	1	1	dice_rolled	[[3,3,1,5,2],2]
01a2d592-0c3a-72c9-9eda-8914212fd685	2027-01-02 08:44:08.197+00	73	1	1	1	category_scored	["fives",5,0,0]
01a2d592-0c3a-72c9-9eda-8914212fd685	2027-01-02 08:44:08.198+00	74	1	0	1	dice_rolled	[[6,2,3,2,4],2]
01a2d592-1fe7-7a37-91ad-c71e12d761b0	2027-01-02 08:44:13.171+00	12	1	1	1	dice_rolled	[[5,3,5,6,1],1]
01a2d592-1fe7-7a37-91ad-c71e12d761b0	2027-01-02 08:44:13.172+00	13	1	1	1	dice_rolled	[[3,3,4,6,5],0]
01a2d592-1fe7-7a37-91ad-c71e12d761b0	2027-01-02 08:44:13.173+00	14	1	1	1	category_scored	["fours",4,0,0]
01a2d592-1fe7-7a37-91ad-c71e12d761b0	2027-01-02 08:44:13.174+00	15	1	0	1	dice_rolled	[[3,4,6,2,1],2]
01a2d592-1fe7-7a37-91ad-c71e12d761b0	2027-01-02 08:44:13.175+00	16	1	0	1	category_scored	["chance",16,0,0]
01a2d592-1fe7-7a37-91ad-c71e12d761b0	2027-01-02 08:44:13.178+00	18	1	1	1	dice_rolled	[[4,3,6,2,1],1]
01a2d592-1fe7-7a37-91ad-c71e12d761b0	2027-01-02 08:44:13.179+00	19	1	1	1	category_scored	["yahtzee",0,0,0]
01a2d592-1fe7-7a37-91ad-c71e12d761b0	2027-01-02 08:44:13.18+00	20	1	0	1	dice_rolled	[[2,6,3,5,1],2]
01a2d592-1fe7-7a37-91ad-c71e12d761b0	2027-01-02 08:44:13.181+00	21	1	0	1	dice_rolled	[[2,3,4,3,5],1]
01a2d592-1fe7-7a37-91ad-c71e12d761b0	2027-01-02 08:44:13.182+00	22	1	0	1	category_scored	["threes",6,0,0]
01a2d592-1fe7-7a37-91ad-c71e12d761b0	2027-01-02 08:44:13.187+00	27	1	1	1	dice_rolled	[[1,4,4,5,5],2]
01a2d592-1fe7-7a37-91ad-c71e12d761b0	2027-01-02 08:44:13.188+00	28	1	1	1	category_scored	["large_straight",0,0,0]
01a2d592-1fe7-7a37-91ad-c71e12d761b0	2027-01-02 08:44:13.189+00	29	1	0	1	dice_rolled	[[5,6,4,1,1],2]
01a2d592-1fe7-7a37-91ad-c71e12d761b0	2027-01-02 08:44:13.19+00	30	1	0	1	dice_rolled	[[5,3,4,5,5],1]
01a2d592-1fe7-7a37-91ad-c71e12d761b0	2027-01-02 08:44:13.191+00	31	1	0	1	dice_rolled	[[3,1,6,5,6],0]
01a2d592-1fe7-7a37-91ad-c71e12d761b0	2027-01-02 08:44:13.193+00	32	1	0	1	category_scored	["yahtzee",0,0,0]
01a2d592-1fe7-7a37-91ad-c71e12d761b0	2027-01-02 08:44:13.195+00	34	1	1	1	category_scored	["threes",0,0,0]
01a2d592-1fe7-7a37-91ad-c71e12d761b0	2027-01-02 08:44:13.196+00	35	1	0	1	dice_rolled	[[3,6,2,2,6],2]
01a2d592-1fe7-7a37-91ad-c71e12d761b0	2027-01-02 08:44:13.197+00	36	1	0	1	dice_rolled	[[1,6,2,1,5],1]
01a2d592-1fe7-7a37-91ad-c71e12d761b0	2027-01-02 08:44:13.198+00	37	1	0	1	dice_rolled	[[3,2,5,5,4],0]
01a2d592-1fe7-7a37-91ad-c71e12d761b0	2027-01-02 08:44:13.199+00	38	1	0	1	category_scored	["full_house",0,0,0]
01a2d592-1fe7-7a37-91ad-c71e12d761b0	2027-01-02 08:44:13.201+00	40	1	1	1	dice_rolled	[[4,4,5,2,1],1]
01a2d592-1fe7-7a37-91ad-c71e12d761b0	2027-01-02 08:44:13.202+00	41	1	1	1	category_scored	["small_straight",0,0,0]
01a2d592-1fe7-7a37-91ad-c71e12d761b0	2027-01-02 08:44:13.203+00	42	1	0	1	dice_rolled	[[3,6,3,3,6],2]
01a2d592-1fe7-7a37-91ad-c71e12d761b0	2027-01-02 08:44:13.204+00	43	1	0	1	category_scored	["twos",0,0,0]
01a2d592-1fe7-7a37-91ad-c71e12d761b0	2027-01-02 08:44:13.206+00	45	1	1	1	category_scored	["sixes",6,0,0]
01a2d592-1fe7-7a37-91ad-c71e12d761b0	2027-01-02 08:44:13.207+00	46	1	0	1	dice_rolled	[[5,1,4,3,5],2]
01a2d592-1fe7-7a37-91ad-c71e12d761b0	2027-01-02 08:44:13.208+00	47	1	0	1	category_scored	["sixes",0,0,0]
01a2d592-1fe7-7a37-91ad-c71e12d761b0	2027-01-02 08:44:13.21+00	49	1	1	1	dice_rolled	[[6,2,5,1,2],1]
01a2d592-1fe7-7a37-91ad-c71e12d761b0	2027-01-02 08:44:13.211+00	50	1	1	1	dice_rolled	[[6,2,2,4,2],0]
01a2d592-1fe7-7a37-91ad-c71e12d761b0	2027-01-02 08:44:13.212+00	51	1	1	1	category_scored	["ones",0,0,0]
01a2d592-1fe7-7a37-91ad-c71e12d761b0	2027-01-02 08:44:13.213+00	52	1	0	1	dice_rolled	[[1,1,4,1,5],2]
01a2d592-1fe7-7a37-91ad-c71e12d761b0	2027-01-02 08:44:13.214+00	53	1	0	1	dice_rolled	[[4,6,3,5,4],1]
01a2d592-1fe7-7a37-91ad-c71e12d761b0	2027-01-02 08:44:13.215+00	54	1	0	1	category_scored	["fours",8,0,0]
01a2d592-1fe7-7a37-91ad-c71e12d761b0	2027-01-02 08:44:13.216+00	55	1	1	1	dice_rolled	[[2,2,4,5,5],2]
01a2d592-1fe7-7a37-91ad-c71e12d761b0	2027-01-02 08:44:13.217+00	56	1	1	1	dice_rolled	[[4,4,3,6,5],1]
01a2d592-1fe7-7a37-91ad-c71e12d761b0	2027-01-02 08:44:13.219+00	57	1	1	1	dice_rolled	[[3,6,3,4,3],0]
01a2d592-1fe7-7a37-91ad-c71e12d761b0	2027-01-02 08:44:13.219+00	58	1	1	1	category_scored	["full_house",0,0,0]
01a2d592-1fe7-7a37-91ad-c71e12d761b0	2027-01-02 08:44:13.22+00	59	1	0	1	dice_rolled	[[3,6,5,1,5],2]
01a2d592-1fe7-7a37-91ad-c71e12d761b0	2027-01-02 08:44:13.221+00	60	1	0	1	category_scored	["three_of_a_kind",0,0,0]
01a2d592-1fe7-7a37-91ad-c71e12d761b0	2027-01-02 08:44:13.224+00	62	1	1	1	dice_rolled	[[1,2,1,3,2],1]
01a2d592-1fe7-7a37-91ad-c71e12d761b0	2027-01-02 08:44:13.225+00	63	1	1	1	category_scored	["three_of_a_kind",0,0,0]
01a2d592-1fe7-7a37-91ad-c71e12d761b0	2027-01-02 08:44:13.226+00	64	1	0	1	dice_rolled	[[6,3,5,1,3],2]
01a2d592-1fe7-7a37-91ad-c71e12d761b0	2027-01-02 08:44:13.227+00	65	1	0	1	category_scored	["large_straight",0,0,0]
01a2d592-1fe7-7a37-91ad-c71e12d761b0	2027-01-02 08:44:13.231+00	67	1	1	1	dice_rolled	[[6,2,2,1,4],1]
01a2d592-0c3a-72c9-9eda-8914212fd685	2027-01-02 08:44:08.123+00	3	0	-1	1	member_joined	{"member_id":"01a2d592-0c3b-7536-9ad1-be8219bac3c3","player_id":"01a2d592-0c35-715a-b226-478297bf4d0d","bot":null,"team":null,"local":false}
01a2d592-0c3a-72c9-9eda-8914212fd685	2027-01-02 08:44:08.127+00	4	0	-1	1	member_ready	{"member_id":"01a2d592-0c3b-752b-9330-0843cbb219ef","ready":true}
01a2d592-0c3a-72c9-9eda-8914212fd685	2027-01-02 08:44:08.128+00	5	0	-1	1	member_ready	{"member_id":"01a2d592-0c3b-7536-9ad1-be8219bac3c3","ready":true}
01a2d592-0c3a-72c9-9eda-8914212fd685	2027-01-02 08:44:08.128+00	6	1	-1	1	game_started	{"game_id":"01a2d592-0c41-70c1-80be-19ff759e5a28","kind":"yahtzee","number":1,"seats":[{"member_id":"01a2d592-0c3b-752b-9330-0843cbb219ef","player_id":"01a2d592-0c34-7b22-9126-e5aee594705b","bot":null,"team":null,"local":false},{"member_id":"01a2d592-0c3b-7536-9ad1-be8219bac3c3","player_id":"01a2d592-0c35-715a-b226-478297bf4d0d","bot":null,"team":null,"local":false}],"options":{"rules":"official","auto_yahtzee":false},"move_seconds":null,"ranked":false,"seeded":false,"commitment":"6387d987cfc2e86c4022262a53a551525684ca81785c791986600373a4d2d62d","client_seed":"","next_commitment":"1dabe18d770ced22c5e3740e2ebe91c9248ad777b93536959fd324de3bc8aca0","seed":"6655d1ade43a040e3f70d1ec0c2197eb6d3f532b9cae4ffa277188e9006bda6c","next_seed":"33da778af342415261896e3dd815a63525d515502ae4cba9571ac5f9ea595dbc"}
01a2d592-0c3a-72c9-9eda-8914212fd685	2027-01-02 08:44:08.131+00	7	1	0	1	dice_rolled	[[3,6,1,6,5],2]
01a2d592-0c3a-72c9-9eda-8914212fd685	2027-01-02 08:44:08.132+00	8	1	0	1	dice_rolled	[[5,3,1,1,6],1]
01a2d592-0c3a-72c9-9eda-8914212fd685	2027-01-02 08:44:08.133+00	9	1	0	1	dice_rolled	[[2,2,3,1,5],0]
01a2d592-0c3a-72c9-9eda-8914212fd685	2027-01-02 08:44:08.134+00	10	1	0	1	category_scored	["ones",1,0,0]
01a2d592-0c3a-72c9-9eda-8914212fd685	2027-01-02 08:44:08.135+00	11	1	1	1	dice_rolled	[[5,6,2,3,5],2]
01a2d592-0c3a-72c9-9eda-8914212fd685	2027-01-02 08:44:08.136+00	12	1	1	1	dice_rolled	[[2,2,1,1,3],1]
01a2d592-0c3a-72c9-9eda-8914212fd685	2027-01-02 08:44:08.137+00	13	1	1	1	dice_rolled	[[5,3,1,5,1],0]
01a2d592-0c3a-72c9-9eda-8914212fd685	2027-01-02 08:44:08.138+00	14	1	1	1	category_scored	["fours",0,0,0]
01a2d592-0c3a-72c9-9eda-8914212fd685	2027-01-02 08:44:08.139+00	15	1	0	1	dice_rolled	[[4,4,2,4,2],2]
01a2d592-0c3a-72c9-9eda-8914212fd685	2027-01-02 08:44:08.14+00	16	1	0	1	category_scored	["chance",16,0,0]
01a2d592-0c3a-72c9-9eda-8914212fd685	2027-01-02 08:44:08.141+00	17	1	1	1	dice_rolled	[[4,4,5,3,1],2]
01a2d592-0c3a-72c9-9eda-8914212fd685	2027-01-02 08:44:08.142+00	18	1	1	1	dice_rolled	[[2,2,5,4,3],1]
01a2d592-0c3a-72c9-9eda-8914212fd685	2027-01-02 08:44:08.143+00	19	1	1	1	category_scored	["yahtzee",0,0,0]
01a2d592-0c3a-72c9-9eda-8914212fd685	2027-01-02 08:44:08.144+00	20	1	0	1	dice_rolled	[[1,3,3,4,5],2]
01a2d592-0c3a-72c9-9eda-8914212fd685	2027-01-02 08:44:08.145+00	21	1	0	1	dice_rolled	[[3,6,6,1,2],1]
01a2d592-0c3a-72c9-9eda-8914212fd685	2027-01-02 08:44:08.146+00	22	1	0	1	category_scored	["threes",3,0,0]
01a2d592-0c3a-72c9-9eda-8914212fd685	2027-01-02 08:44:08.147+00	23	1	1	1	dice_rolled	[[2,1,2,5,3],2]
01a2d592-0c3a-72c9-9eda-8914212fd685	2027-01-02 08:44:08.148+00	24	1	1	1	category_scored	["four_of_a_kind",0,0,0]
01a2d592-0c3a-72c9-9eda-8914212fd685	2027-01-02 08:44:08.149+00	25	1	0	1	dice_rolled	[[4,3,2,6,4],2]
01a2d592-0c3a-72c9-9eda-8914212fd685	2027-01-02 08:44:08.15+00	26	1	0	1	category_scored	["small_straight",0,0,0]
01a2d592-0c3a-72c9-9eda-8914212fd685	2027-01-02 08:44:08.151+00	27	1	1	1	dice_rolled	[[2,3,1,2,6],2]
01a2d592-0c3a-72c9-9eda-8914212fd685	2027-01-02 08:44:08.152+00	28	1	1	1	category_scored	["large_straight",0,0,0]
01a2d592-0c3a-72c9-9eda-8914212fd685	2027-01-02 08:44:08.153+00	29	1	0	1	dice_rolled	[[5,2,6,4,4],2]
01a2d592-0c3a-72c9-9eda-8914212fd685	2027-01-02 08:44:08.154+00	30	1	0	1	dice_rolled	[[1,3,3,4,3],1]
01a2d592-0c3a-72c9-9eda-8914212fd685	2027-01-02 08:44:08.155+00	31	1	0	1	dice_rolled	[[3,2,4,5,4],0]
01a2d592-0c3a-72c9-9eda-8914212fd685	2027-01-02 08:44:08.156+00	32	1	0	1	category_scored	["yahtzee",0,0,0]
01a2d592-0c3a-72c9-9eda-8914212fd685	2027-01-02 08:44:08.157+00	33	1	1	1	dice_rolled	[[2,5,2,6,1],2]
01a2d592-0c3a-72c9-9eda-8914212fd685	2027-01-02 08:44:08.158+00	34	1	1	1	category_scored	["threes",0,0,0]
01a2d592-0c3a-72c9-9eda-8914212fd685	2027-01-02 08:44:08.159+00	35	1	0	1	dice_rolled	[[6,6,4,1,4],2]
01a2d592-0c3a-72c9-9eda-8914212fd685	2027-01-02 08:44:08.16+00	36	1	0	1	dice_rolled	[[1,1,4,6,2],1]
01a2d592-0c3a-72c9-9eda-8914212fd685	2027-01-02 08:44:08.161+00	37	1	0	1	dice_rolled	[[5,5,3,6,5],0]
01a2d592-0c3a-72c9-9eda-8914212fd685	2027-01-02 08:44:08.162+00	38	1	0	1	category_scored	["full_house",0,0,0]
01a2d592-0c3a-72c9-9eda-8914212fd685	2027-01-02 08:44:08.163+00	39	1	1	1	dice_rolled	[[3,1,5,6,1],2]
01a2d592-0c3a-72c9-9eda-8914212fd685	2027-01-02 08:44:08.164+00	40	1	1	1	dice_rolled	[[2,4,3,5,2],1]
01a2d592-0c3a-72c9-9eda-8914212fd685	2027-01-02 08:44:08.165+00	41	1	1	1	category_scored	["small_straight",30,0,0]
01a2d592-0c3a-72c9-9eda-8914212fd685	2027-01-02 08:44:08.166+00	42	1	0	1	dice_rolled	[[3,3,1,5,4],2]
01a2d592-0c3a-72c9-9eda-8914212fd685	2027-01-02 08:44:08.167+00	43	1	0	1	category_scored	["twos",0,0,0]
01a2d592-0c3a-72c9-9eda-8914212fd685	2027-01-02 08:44:08.168+00	44	1	1	1	dice_rolled	[[5,5,6,4,3],2]
01a2d592-0c3a-72c9-9eda-8914212fd685	2027-01-02 08:44:08.169+00	45	1	1	1	category_scored	["sixes",6,0,0]
01a2d592-0c3a-72c9-9eda-8914212fd685	2027-01-02 08:44:08.17+00	46	1	0	1	dice_rolled	[[5,6,3,4,3],2]
01a2d592-0c3a-72c9-9eda-8914212fd685	2027-01-02 08:44:08.171+00	47	1	0	1	category_scored	["sixes",6,0,0]
01a2d592-0c3a-72c9-9eda-8914212fd685	2027-01-02 08:44:08.171+00	48	1	1	1	dice_rolled	[[5,2,5,3,4],2]
01a2d592-0c3a-72c9-9eda-8914212fd685	2027-01-02 08:44:08.172+00	49	1	1	1	dice_rolled	[[1,2,6,1,2],1]
01a2d592-0c3a-72c9-9eda-8914212fd685	2027-01-02 08:44:08.174+00	50	1	1	1	dice_rolled	[[2,6,6,3,6],0]
01a2d592-0c3a-72c9-9eda-8914212fd685	2027-01-02 08:44:08.175+00	51	1	1	1	category_scored	["ones",0,0,0]
01a2d592-0c3a-72c9-9eda-8914212fd685	2027-01-02 08:44:08.175+00	52	1	0	1	dice_rolled	[[2,3,1,2,2],2]
01a2d592-0c3a-72c9-9eda-8914212fd685	2027-01-02 08:44:08.177+00	53	1	0	1	dice_rolled	[[6,3,1,5,2],1]
01a2d592-0c3a-72c9-9eda-8914212fd685	2027-01-02 08:44:08.178+00	54	1	0	1	category_scored	["fours",0,0,0]
01a2d592-0c3a-72c9-9eda-8914212fd685	2027-01-02 08:44:08.179+00	55	1	1	1	dice_rolled	[[4,3,2,3,6],2]
01a2d592-0c3a-72c9-9eda-8914212fd685	2027-01-02 08:44:08.18+00	56	1	1	1	dice_rolled	[[6,2,5,6,1],1]
01a2d592-0c3a-72c9-9eda-8914212fd685	2027-01-02 08:44:08.181+00	57	1	1	1	dice_rolled	[[3,6,4,2,2],0]
01a2d592-0c3a-72c9-9eda-8914212fd685	2027-01-02 08:44:08.182+00	58	1	1	1	category_scored	["full_house",0,0,0]
01a2d592-0c3a-72c9-9eda-8914212fd685	2027-01-02 08:44:08.183+00	59	1	0	1	dice_rolled	[[3,5,3,4,1],2]
01a2d592-0c3a-72c9-9eda-8914212fd685	2027-01-02 08:44:08.184+00	60	1	0	1	category_scored	["three_of_a_kind",0,0,0]
01a2d592-0c3a-72c9-9eda-8914212fd685	2027-01-02 08:44:08.184+00	61	1	1	1	dice_rolled	[[5,1,5,3,4],2]
01a2d592-0c3a-72c9-9eda-8914212fd685	2027-01-02 08:44:08.185+00	62	1	1	1	dice_rolled	[[3,1,6,1,4],1]
01a2d592-0c3a-72c9-9eda-8914212fd685	2027-01-02 08:44:08.186+00	63	1	1	1	category_scored	["three_of_a_kind",0,0,0]
01a2d592-0c3a-72c9-9eda-8914212fd685	2027-01-02 08:44:08.187+00	64	1	0	1	dice_rolled	[[5,2,2,1,3],2]
01a2d592-0c3a-72c9-9eda-8914212fd685	2027-01-02 08:44:08.188+00	65	1	0	1	category_scored	["large_straight",0,0,0]
01a2d592-0c3a-72c9-9eda-8914212fd685	2027-01-02 08:44:08.189+00	66	1	1	1	dice_rolled	[[6,6,1,2,3],2]
01a2d592-0c3a-72c9-9eda-8914212fd685	2027-01-02 08:44:08.19+00	67	1	1	1	dice_rolled	[[4,6,5,2,6],1]
01a2d592-0c3a-72c9-9eda-8914212fd685	2027-01-02 08:44:08.192+00	68	1	1	1	dice_rolled	[[4,2,3,6,1],0]
01a2d592-0c3a-72c9-9eda-8914212fd685	2027-01-02 08:44:08.193+00	69	1	1	1	category_scored	["twos",2,0,0]
01a2d592-0c3a-72c9-9eda-8914212fd685	2027-01-02 08:44:08.193+00	70	1	0	1	dice_rolled	[[4,3,4,1,1],2]
01a2d592-0c3a-72c9-9eda-8914212fd685	2027-01-02 08:44:08.195+00	71	1	0	1	category_scored	["fives",0,0,0]
01a2d592-0c3a-72c9-9eda-8914212fd685	2027-01-02 08:44:08.199+00	75	1	0	1	dice_rolled	[[3,2,4,1,1],1]
01a2d592-0c3a-72c9-9eda-8914212fd685	2027-01-02 08:44:08.2+00	76	1	0	1	dice_rolled	[[4,5,6,2,6],0]
01a2d592-0c3a-72c9-9eda-8914212fd685	2027-01-02 08:44:08.201+00	77	1	0	1	category_scored	["four_of_a_kind",0,0,0]
01a2d592-0c3a-72c9-9eda-8914212fd685	2027-01-02 08:44:08.202+00	78	1	1	1	dice_rolled	[[6,4,1,4,1],2]
01a2d592-0c3a-72c9-9eda-8914212fd685	2027-01-02 08:44:08.203+00	79	1	1	1	dice_rolled	[[3,2,6,1,2],1]
01a2d592-0c3a-72c9-9eda-8914212fd685	2027-01-02 08:44:08.206+00	82	1	-1	1	game_finished	{"result":{"reason":"completed","seats":[{"seat":0,"outcome":"loss","points":26},{"seat":1,"outcome":"win","points":60}]},"server_seed":"6655d1ade43a040e3f70d1ec0c2197eb6d3f532b9cae4ffa277188e9006bda6c","ruling":{"seats":[{"place":2,"outcome":"loss","points":26},{"place":1,"outcome":"win","points":60}]}}
01a2d592-0c3a-72c9-9eda-8914212fd685	2027-01-02 08:44:08.206+00	83	0	-1	1	table_closed	{"placings":[{"member_id":"01a2d592-0c3b-752b-9330-0843cbb219ef","place":2,"outcome":"loss","points":0},{"member_id":"01a2d592-0c3b-7536-9ad1-be8219bac3c3","place":1,"outcome":"win","points":2}]}
01a2d592-0c92-78e3-b69d-ee59b951fc8f	2027-01-02 08:44:08.21+00	1	0	-1	1	table_created	{"kind":"yahtzee","visibility":"private","practice":false,"host_id":"01a2d592-0c35-77e3-b6e1-9035c0f41455","round":{"league_id":"01a2d592-0c33-7bef-96cb-5aa4f13e4ca5","season":2,"number":1,"sides":2,"deadline":"2027-01-09T08:44:08.21Z"},"options":{"rules":"official","auto_yahtzee":false},"move_seconds":null,"bot_delay_ms":800,"max_seats":2,"auto_start":true,"next_commitment":"9ce45f69388b7f23872d9c219c130582816fc3b301d53313744adb08feeee744","name_id":"01a2d592-0c93-70a6-b457-11844b8087f3","invite_code":"TYK8-DG55","next_seed":"a830055c12098dc87f91795e68751c7d0ce7aaedb47d7ad31e6fe2b6863f578d"}
01a2d592-0c92-78e3-b69d-ee59b951fc8f	2027-01-02 08:44:08.21+00	2	0	-1	1	member_joined	{"member_id":"01a2d592-0c93-70bf-bbe7-9ae12c337ad3","player_id":"01a2d592-0c35-77e3-b6e1-9035c0f41455","bot":null,"team":null,"local":false}
01a2d592-0c92-78e3-b69d-ee59b951fc8f	2027-01-02 08:44:08.21+00	3	0	-1	1	member_joined	{"member_id":"01a2d592-0c93-70cc-85a1-f7b3d93ee4a8","player_id":"01a2d592-0c34-7b22-9126-e5aee594705b","bot":null,"team":null,"local":false}
01a2d592-0c92-78e3-b69d-ee59b951fc8f	2027-01-02 08:44:08.213+00	4	0	-1	1	member_ready	{"member_id":"01a2d592-0c93-70cc-85a1-f7b3d93ee4a8","ready":true}
01a2d592-0c92-78e3-b69d-ee59b951fc8f	2027-01-02 08:44:08.215+00	5	0	-1	1	member_ready	{"member_id":"01a2d592-0c93-70bf-bbe7-9ae12c337ad3","ready":true}
01a2d592-0c92-78e3-b69d-ee59b951fc8f	2027-01-02 08:44:08.215+00	6	1	-1	1	game_started	{"game_id":"01a2d592-0c97-7c66-b08c-6d4fb3bc841c","kind":"yahtzee","number":1,"seats":[{"member_id":"01a2d592-0c93-70bf-bbe7-9ae12c337ad3","player_id":"01a2d592-0c35-77e3-b6e1-9035c0f41455","bot":null,"team":null,"local":false},{"member_id":"01a2d592-0c93-70cc-85a1-f7b3d93ee4a8","player_id":"01a2d592-0c34-7b22-9126-e5aee594705b","bot":null,"team":null,"local":false}],"options":{"rules":"official","auto_yahtzee":false},"move_seconds":null,"ranked":false,"seeded":false,"commitment":"9ce45f69388b7f23872d9c219c130582816fc3b301d53313744adb08feeee744","client_seed":"","next_commitment":"f06ebfbf816d949d9d9192e8f62c49061ad36d280b1db8038dee57b3cbb8dd9f","seed":"a830055c12098dc87f91795e68751c7d0ce7aaedb47d7ad31e6fe2b6863f578d","next_seed":"3b9abf70d1e3b5f04ec8d0dd9d39dcae6566f2c2f027aa43ab212a4cc75c0274"}
01a2d592-0c92-78e3-b69d-ee59b951fc8f	2027-01-02 08:44:08.217+00	7	1	-1	1	game_finished	{"result":{"reason":"completed","seats":[{"seat":0,"outcome":"draw","points":0},{"seat":1,"outcome":"draw","points":0}],"called_off":true},"server_seed":"a830055c12098dc87f91795e68751c7d0ce7aaedb47d7ad31e6fe2b6863f578d","ruling":{"called_off":true}}
01a2d592-0c92-78e3-b69d-ee59b951fc8f	2027-01-02 08:44:08.217+00	8	0	-1	1	table_closed	{"placings":[{"member_id":"01a2d592-0c93-70bf-bbe7-9ae12c337ad3","place":1,"outcome":"draw","points":1},{"member_id":"01a2d592-0c93-70cc-85a1-f7b3d93ee4a8","place":1,"outcome":"draw","points":1}]}
01a2d592-0c9c-73b3-8b35-ff064169c084	2027-01-02 08:44:08.22+00	1	0	-1	1	table_created	{"kind":"yahtzee","visibility":"private","practice":false,"host_id":"01a2d592-0c35-77e3-b6e1-9035c0f41455","round":{"league_id":"01a2d592-0c33-7bef-96cb-5aa4f13e4ca5","season":2,"number":2,"sides":2,"deadline":"2027-01-09T08:44:08.22Z"},"options":{"rules":"official","auto_yahtzee":false},"move_seconds":null,"bot_delay_ms":800,"max_seats":2,"auto_start":true,"next_commitment":"4a76fad5c247d4e2567f4f2ff29876e87ba6169ddd1bced2690f7046b17d587d","name_id":"01a2d592-0c9c-7a53-9e12-7cf550a727f1","invite_code":"VSR5-E9YW","next_seed":"e858248facf24ca7c9b7aa52645c6ab9af2af98e066cea4b8ca4e173e46ebc54"}
01a2d592-0c9c-73b3-8b35-ff064169c084	2027-01-02 08:44:08.22+00	2	0	-1	1	member_joined	{"member_id":"01a2d592-0c9c-7a5d-bd70-e6b1693e1c14","player_id":"01a2d592-0c35-77e3-b6e1-9035c0f41455","bot":null,"team":null,"local":false}
01a2d592-0c9c-73b3-8b35-ff064169c084	2027-01-02 08:44:08.22+00	3	0	-1	1	member_joined	{"member_id":"01a2d592-0c9c-7a66-9827-83c5d0451314","player_id":"01a2d592-0c35-715a-b226-478297bf4d0d","bot":null,"team":null,"local":false}
01a2d592-0c9c-73b3-8b35-ff064169c084	2027-01-02 08:44:08.223+00	4	0	-1	1	member_ready	{"member_id":"01a2d592-0c9c-7a66-9827-83c5d0451314","ready":true}
01a2d592-0c9c-73b3-8b35-ff064169c084	2027-01-02 08:44:08.224+00	5	0	-1	1	member_ready	{"member_id":"01a2d592-0c9c-7a5d-bd70-e6b1693e1c14","ready":true}
01a2d592-0c9c-73b3-8b35-ff064169c084	2027-01-02 08:44:08.224+00	6	1	-1	1	game_started	{"game_id":"01a2d592-0ca0-7bd9-a577-d2f802a18053","kind":"yahtzee","number":1,"seats":[{"member_id":"01a2d592-0c9c-7a5d-bd70-e6b1693e1c14","player_id":"01a2d592-0c35-77e3-b6e1-9035c0f41455","bot":null,"team":null,"local":false},{"member_id":"01a2d592-0c9c-7a66-9827-83c5d0451314","player_id":"01a2d592-0c35-715a-b226-478297bf4d0d","bot":null,"team":null,"local":false}],"options":{"rules":"official","auto_yahtzee":false},"move_seconds":null,"ranked":false,"seeded":false,"commitment":"4a76fad5c247d4e2567f4f2ff29876e87ba6169ddd1bced2690f7046b17d587d","client_seed":"","next_commitment":"fa10cb5c17cf21bb4fa1d388bd67e27771a70ad7d634d9210180a9dacc3d6bd3","seed":"e858248facf24ca7c9b7aa52645c6ab9af2af98e066cea4b8ca4e173e46ebc54","next_seed":"e41e31c9038be364d2206310a620ea420a9961cea691c8d532167f6304632c4c"}
01a2d592-1fe7-7a37-91ad-c71e12d761b0	2027-01-02 08:44:13.159+00	1	0	-1	1	table_created	{"kind":"yahtzee","visibility":"unlisted","practice":false,"host_id":"01a2d592-0b82-75a1-aa4d-393ad9c23816","by_seek":true,"options":{"rules":"official","auto_yahtzee":false},"move_seconds":120,"bot_delay_ms":800,"max_seats":2,"auto_start":true,"next_commitment":"606a4658a17abe379e634fbe997cb0f8bb55e156b7f663a53c5a342fe9fea61f","invite_code":"BCYK-WKR5","next_seed":"014f7396a457589c5b35916ccfdeeb2e1952781909241d769090bae51a461356"}
01a2d592-1fe7-7a37-91ad-c71e12d761b0	2027-01-02 08:44:13.159+00	2	0	-1	1	member_joined	{"member_id":"01a2d592-1fe7-7a9b-815c-c7b878bcf797","player_id":"01a2d592-0b82-75a1-aa4d-393ad9c23816","bot":null,"team":null,"local":false}
01a2d592-1fe7-7a37-91ad-c71e12d761b0	2027-01-02 08:44:13.159+00	3	0	-1	1	seek_made	{"member_id":"01a2d592-1fe7-7a9b-815c-c7b878bcf797","bots_after_seconds":null,"automated":false,"automated_ok":false}
01a2d592-1fe7-7a37-91ad-c71e12d761b0	2027-01-02 08:44:13.161+00	4	0	-1	1	member_joined	{"member_id":"01a2d592-1fe9-7c75-a1af-e6d14ba8c7f3","player_id":"01a2d592-1fe3-793d-8d87-bb74ec1e975d","bot":null,"team":null,"local":false}
01a2d592-1fe7-7a37-91ad-c71e12d761b0	2027-01-02 08:44:13.161+00	5	0	-1	1	seek_made	{"member_id":"01a2d592-1fe9-7c75-a1af-e6d14ba8c7f3","bots_after_seconds":null,"automated":false,"automated_ok":false}
01a2d592-1fe7-7a37-91ad-c71e12d761b0	2027-01-02 08:44:13.232+00	68	1	1	1	dice_rolled	[[2,3,1,4,2],0]
01a2d592-1fe7-7a37-91ad-c71e12d761b0	2027-01-02 08:44:13.234+00	69	1	1	1	category_scored	["twos",4,0,0]
01a2d592-1fe7-7a37-91ad-c71e12d761b0	2027-01-02 08:44:13.234+00	70	1	0	1	dice_rolled	[[3,6,2,2,6],2]
01a2d592-1fe7-7a37-91ad-c71e12d761b0	2027-01-02 08:44:13.235+00	71	1	0	1	category_scored	["fives",0,0,0]
01a2d592-1fe7-7a37-91ad-c71e12d761b0	2027-01-02 08:44:13.243+00	78	1	1	1	dice_rolled	[[3,5,3,3,1],2]
01a2d592-1fe7-7a37-91ad-c71e12d761b0	2027-01-02 08:44:13.161+00	6	1	-1	1	game_started	{"game_id":"01a2d592-1fea-71b3-9de2-014ffb2cd788","kind":"yahtzee","number":1,"seats":[{"member_id":"01a2d592-1fe7-7a9b-815c-c7b878bcf797","player_id":"01a2d592-0b82-75a1-aa4d-393ad9c23816","bot":null,"team":null,"local":false},{"member_id":"01a2d592-1fe9-7c75-a1af-e6d14ba8c7f3","player_id":"01a2d592-1fe3-793d-8d87-bb74ec1e975d","bot":null,"team":null,"local":false}],"options":{"rules":"official","auto_yahtzee":false},"move_seconds":120,"ranked":true,"seeded":false,"commitment":"606a4658a17abe379e634fbe997cb0f8bb55e156b7f663a53c5a342fe9fea61f","client_seed":"","next_commitment":"66277f2d7e8ecaf610a9dba20b5b93f477f362897bc46429a4ef6eb38f9b9808","seed":"014f7396a457589c5b35916ccfdeeb2e1952781909241d769090bae51a461356","next_seed":"07d8bbbe38fd8688080bcf2d9b3b5d4aee1215a8c048c502c6ed4739d9460100","rated":true,"duel":true,"engaged":[0,1]}
01a2d592-1fe7-7a37-91ad-c71e12d761b0	2027-01-02 08:44:13.164+00	7	1	0	1	dice_rolled	[[6,2,2,6,4],2]
01a2d592-1fe7-7a37-91ad-c71e12d761b0	2027-01-02 08:44:13.165+00	8	1	0	1	dice_rolled	[[2,4,1,1,4],1]
01a2d592-1fe7-7a37-91ad-c71e12d761b0	2027-01-02 08:44:13.166+00	9	1	0	1	dice_rolled	[[6,5,6,2,3],0]
01a2d592-1fe7-7a37-91ad-c71e12d761b0	2027-01-02 08:44:13.167+00	10	1	0	1	category_scored	["ones",0,0,0]
01a2d592-1fe7-7a37-91ad-c71e12d761b0	2027-01-02 08:44:13.169+00	11	1	1	1	dice_rolled	[[6,6,5,5,3],2]
01a2d592-1fe7-7a37-91ad-c71e12d761b0	2027-01-02 08:44:13.176+00	17	1	1	1	dice_rolled	[[6,1,6,5,4],2]
01a2d592-1fe7-7a37-91ad-c71e12d761b0	2027-01-02 08:44:13.183+00	23	1	1	1	dice_rolled	[[3,1,4,4,5],2]
01a2d592-1fe7-7a37-91ad-c71e12d761b0	2027-01-02 08:44:13.184+00	24	1	1	1	category_scored	["four_of_a_kind",0,0,0]
01a2d592-1fe7-7a37-91ad-c71e12d761b0	2027-01-02 08:44:13.185+00	25	1	0	1	dice_rolled	[[1,5,6,1,5],2]
01a2d592-1fe7-7a37-91ad-c71e12d761b0	2027-01-02 08:44:13.186+00	26	1	0	1	category_scored	["small_straight",0,0,0]
01a2d592-1fe7-7a37-91ad-c71e12d761b0	2027-01-02 08:44:13.194+00	33	1	1	1	dice_rolled	[[2,6,4,1,2],2]
01a2d592-1fe7-7a37-91ad-c71e12d761b0	2027-01-02 08:44:13.2+00	39	1	1	1	dice_rolled	[[2,5,1,5,6],2]
01a2d592-1fe7-7a37-91ad-c71e12d761b0	2027-01-02 08:44:13.205+00	44	1	1	1	dice_rolled	[[5,1,2,6,3],2]
01a2d592-1fe7-7a37-91ad-c71e12d761b0	2027-01-02 08:44:13.209+00	48	1	1	1	dice_rolled	[[2,2,4,6,6],2]
01a2d592-1fe7-7a37-91ad-c71e12d761b0	2027-01-02 08:44:13.222+00	61	1	1	1	dice_rolled	[[3,4,4,4,1],2]
01a2d592-1fe7-7a37-91ad-c71e12d761b0	2027-01-02 08:44:13.229+00	66	1	1	1	dice_rolled	[[1,2,3,6,3],2]
01a2d592-1fe7-7a37-91ad-c71e12d761b0	2027-01-02 08:44:13.237+00	72	1	1	1	dice_rolled	[[4,4,3,6,4],2]
01a2d592-1fe7-7a37-91ad-c71e12d761b0	2027-01-02 08:44:13.238+00	73	1	1	1	category_scored	["fives",0,0,0]
01a2d592-1fe7-7a37-91ad-c71e12d761b0	2027-01-02 08:44:13.239+00	74	1	0	1	dice_rolled	[[1,4,3,1,1],2]
01a2d592-1fe7-7a37-91ad-c71e12d761b0	2027-01-02 08:44:13.24+00	75	1	0	1	dice_rolled	[[3,4,3,2,4],1]
01a2d592-1fe7-7a37-91ad-c71e12d761b0	2027-01-02 08:44:13.241+00	76	1	0	1	dice_rolled	[[4,6,6,2,4],0]
01a2d592-1fe7-7a37-91ad-c71e12d761b0	2027-01-02 08:44:13.242+00	77	1	0	1	category_scored	["four_of_a_kind",0,0,0]
01a2d592-1fe7-7a37-91ad-c71e12d761b0	2027-01-02 08:44:13.244+00	79	1	1	1	dice_rolled	[[4,2,1,5,1],1]
01a2d592-1fe7-7a37-91ad-c71e12d761b0	2027-01-02 08:44:13.245+00	80	1	1	1	dice_rolled	[[1,3,3,1,1],0]
01a2d592-1fe7-7a37-91ad-c71e12d761b0	2027-01-02 08:44:13.246+00	81	1	1	1	category_scored	["chance",9,0,0]
01a2d592-1fe7-7a37-91ad-c71e12d761b0	2027-01-02 08:44:13.246+00	82	1	-1	1	game_finished	{"result":{"reason":"completed","seats":[{"seat":0,"outcome":"win","points":30},{"seat":1,"outcome":"loss","points":23}]},"server_seed":"014f7396a457589c5b35916ccfdeeb2e1952781909241d769090bae51a461356","ruling":{"seats":[{"place":1,"outcome":"win","points":30},{"place":2,"outcome":"loss","points":23}]}}
01a2d592-2043-7959-90a5-8ad28f5bcbac	2027-01-02 08:44:13.251+00	1	0	-1	1	table_created	{"kind":"ninety_nine","visibility":"unlisted","practice":false,"host_id":"01a2d592-1fe3-793d-8d87-bb74ec1e975d","by_seek":true,"options":{"extra_magic":{}},"move_seconds":120,"bot_delay_ms":800,"max_seats":3,"auto_start":true,"next_commitment":"06ee1b8892cd82cd81387b14c9619f07adbf256fc506fff0f124961d2c5731da","invite_code":"8CBX-RQ5F","next_seed":"0a00f0f84f92aed5694507b3db8c4aae7326774bd3310d4fdc8778320a9daa2d"}
01a2d592-2043-7959-90a5-8ad28f5bcbac	2027-01-02 08:44:13.251+00	2	0	-1	1	member_joined	{"member_id":"01a2d592-2043-79b4-b458-80afe5c1d13f","player_id":"01a2d592-1fe3-793d-8d87-bb74ec1e975d","bot":null,"team":null,"local":false}
01a2d592-2043-7959-90a5-8ad28f5bcbac	2027-01-02 08:44:13.251+00	3	0	-1	1	seek_made	{"member_id":"01a2d592-2043-79b4-b458-80afe5c1d13f","bots_after_seconds":null,"automated":false,"automated_ok":false}
01a2d592-2044-7b63-bbb4-c2317329f5bd	2027-01-02 08:44:13.252+00	1	0	-1	1	table_created	{"kind":"yahtzee","visibility":"public","practice":false,"host_id":"01a2d592-1fe3-793d-8d87-bb74ec1e975d","options":{"rules":"official","auto_yahtzee":false},"move_seconds":604800,"bot_delay_ms":0,"next_commitment":"ac99b485f8f2990c853e568cfe04721be507e1287ab813b7a56a26e90e3c4946","name_id":"01a2d592-2044-7b94-906e-6d753a55f5af","invite_code":"K8FY-73QW","next_seed":"9ef280cf7ea073bd23d01a62b7c64012ba981c213d06ef7d30f20bee77bcf4ce"}
01a2d592-2044-7b63-bbb4-c2317329f5bd	2027-01-02 08:44:13.252+00	2	0	-1	1	member_joined	{"member_id":"01a2d592-2044-7ba7-a367-4a61fd020307","player_id":"01a2d592-1fe3-793d-8d87-bb74ec1e975d","bot":null,"team":null,"local":false}
01a2d592-2044-7b63-bbb4-c2317329f5bd	2027-01-02 08:44:13.252+00	3	0	-1	1	member_joined	{"member_id":"01a2d592-2044-7bbe-a024-36b579dfd3af","player_id":null,"bot":{"level":"normal","personality":"smug"},"team":null,"local":false}
01a2d592-2044-7b63-bbb4-c2317329f5bd	2027-01-02 08:44:13.253+00	4	1	-1	1	game_started	{"game_id":"01a2d592-2045-7af0-8c79-aa1e43b92bf3","kind":"yahtzee","number":1,"seats":[{"member_id":"01a2d592-2044-7ba7-a367-4a61fd020307","player_id":"01a2d592-1fe3-793d-8d87-bb74ec1e975d","bot":null,"team":null,"local":false},{"member_id":"01a2d592-2044-7bbe-a024-36b579dfd3af","player_id":null,"bot":{"level":"normal","personality":"smug"},"team":null,"local":false}],"options":{"rules":"official","auto_yahtzee":false},"move_seconds":604800,"ranked":true,"seeded":false,"commitment":"ac99b485f8f2990c853e568cfe04721be507e1287ab813b7a56a26e90e3c4946","client_seed":"","next_commitment":"7fba6116e76c40e48d4b041b494527be22300eefd5a797f7e96e27b9c9d7507d","seed":"9ef280cf7ea073bd23d01a62b7c64012ba981c213d06ef7d30f20bee77bcf4ce","next_seed":"62af95d43ad0d4ef1d6d8d876fab5fc7b0b95453e4867966f28192be1f816643","unrated":"unrated_opponent"}
01a2d592-2046-7b9d-8efa-4b5052082614	2027-01-02 08:44:13.254+00	1	0	-1	1	table_created	{"kind":"blackjack","visibility":"private","practice":false,"host_id":"01a2d592-0b82-75a1-aa4d-393ad9c23816","options":{"tie_break":"random"},"move_seconds":30,"bot_delay_ms":800,"next_commitment":"7124557ba8e998ee8e7397e15f590829a00ccf1048e6f29f92eaca21c1d39b17","invite_code":"WKW6-9BFA","next_seed":"dcf3d8eff2a0f169cd5d91e4957929e18234be60036681e97270fadba5b356ba"}
01a2d592-2046-7b9d-8efa-4b5052082614	2027-01-02 08:44:13.254+00	2	0	-1	1	member_joined	{"member_id":"01a2d592-2046-7bd1-805a-95f73dee8f8c","player_id":"01a2d592-0b82-75a1-aa4d-393ad9c23816","bot":null,"team":"red","local":false}
01a2d592-2046-7b9d-8efa-4b5052082614	2027-01-02 08:44:13.257+00	3	0	-1	1	player_invited	{"from":"01a2d592-0b82-75a1-aa4d-393ad9c23816","expires_at":"2027-01-09T08:44:13.257Z","to":"01a2d592-1fe3-793d-8d87-bb74ec1e975d"}
\.


COPY public.games (table_id, id, number, summary) FROM stdin;
01a2d592-0936-7e79-a4d8-6d12655042b8	01a2d592-093e-79a5-809c-68b87e778a95	1	{"id":"01a2d592-093e-79a5-809c-68b87e778a95","table_id":"01a2d592-0936-7e79-a4d8-6d12655042b8","kind":"yahtzee","number":1,"seats":[{"member_id":"01a2d592-0937-7039-b6d1-de5e00dc04d5","player_id":"01a2d592-0925-7ad0-a6c2-3b5080f2c9e0","bot":null,"team":null,"local":false},{"member_id":"01a2d592-093a-7da7-ac1c-de963687388f","player_id":"01a2d592-0935-7dc5-b0d6-fe8f65d3eb6f","bot":null,"team":null,"local":false}],"ranked":true,"unrated":"unrated_opponent","first_seq":4,"last_seq":15,"started_at":"2027-01-01T08:44:07.357Z","finished_at":"2027-01-01T10:33:08.902Z","result":{"reason":"resignation","seats":[{"seat":0,"outcome":"loss","points":29},{"seat":1,"outcome":"win","points":0}]},"ruling":{"seats":[{"place":2,"outcome":"loss","points":29,"quit":true,"early":true},{"place":1,"outcome":"win","exclusion":"early_win"}]}}
01a2d592-0942-70ec-ad04-2e58ae9954f2	01a2d592-0943-7bca-ada5-d341c5e1d824	1	{"id":"01a2d592-0943-7bca-ada5-d341c5e1d824","table_id":"01a2d592-0942-70ec-ad04-2e58ae9954f2","kind":"yahtzee","number":1,"seats":[{"member_id":"01a2d592-0942-7126-acc6-52f5b53b4f89","player_id":"01a2d592-0925-7ad0-a6c2-3b5080f2c9e0","bot":null,"team":null,"local":false},{"member_id":"01a2d592-0942-7d32-9030-c7802f55c679","player_id":"01a2d592-0935-7dc5-b0d6-fe8f65d3eb6f","bot":null,"team":null,"local":false}],"ranked":true,"unrated":"unrated_opponent","first_seq":4,"last_seq":8,"started_at":"2027-01-01T08:44:07.363Z","finished_at":"2027-01-01T10:33:08.909Z","result":{"reason":"resignation","seats":[{"seat":0,"outcome":"loss","points":0},{"seat":1,"outcome":"win","points":0}]},"ruling":{"seats":[{"place":2,"outcome":"loss","quit":true,"early":true},{"place":1,"outcome":"win","exclusion":"early_win"}]}}
01a2d592-0bc2-72d4-9026-8b91edf481e4	01a2d592-0bc4-7e9e-a16c-f04992e5c99e	1	{"id":"01a2d592-0bc4-7e9e-a16c-f04992e5c99e","table_id":"01a2d592-0bc2-72d4-9026-8b91edf481e4","kind":"yahtzee","number":1,"seats":[{"member_id":"01a2d592-0bc2-732c-9799-0e4425d727a8","player_id":"01a2d592-0b82-75a1-aa4d-393ad9c23816","bot":null,"team":null,"local":false},{"member_id":"01a2d592-0bc2-7349-893b-df372e7e6bcc","player_id":null,"bot":{"level":"normal","personality":"smug"},"team":null,"local":false}],"ranked":true,"unrated":"unrated_opponent","first_seq":4,"last_seq":114,"started_at":"2027-01-02T08:44:08.004Z","finished_at":"2027-01-02T08:44:08.027Z","result":{"reason":"completed","seats":[{"seat":0,"outcome":"loss","points":41},{"seat":1,"outcome":"win","points":242}]},"ruling":{"seats":[{"place":2,"outcome":"loss","points":41},{"place":1,"outcome":"win","points":242}]}}
01a2d592-0bc2-72d4-9026-8b91edf481e4	01a2d592-0be1-7bd3-a827-74ecc5649698	2	{"id":"01a2d592-0be1-7bd3-a827-74ecc5649698","table_id":"01a2d592-0bc2-72d4-9026-8b91edf481e4","kind":"yahtzee","number":2,"seats":[{"member_id":"01a2d592-0bc2-732c-9799-0e4425d727a8","player_id":"01a2d592-0b82-75a1-aa4d-393ad9c23816","bot":null,"team":null,"local":false},{"member_id":"01a2d592-0bc2-7349-893b-df372e7e6bcc","player_id":null,"bot":{"level":"normal","personality":"smug"},"team":null,"local":false}],"ranked":true,"unrated":"unrated_opponent","first_seq":115,"started_at":"2027-01-02T08:44:08.033Z"}
01a2d592-0be4-7129-8973-ebbe6037c6a1	01a2d592-0be5-723f-94f1-996fe57a0d70	1	{"id":"01a2d592-0be5-723f-94f1-996fe57a0d70","table_id":"01a2d592-0be4-7129-8973-ebbe6037c6a1","kind":"blackjack","number":1,"seats":[{"member_id":"01a2d592-0be4-71ea-82ea-7b37452fcdc8","player_id":"01a2d592-0b82-75a1-aa4d-393ad9c23816","bot":null,"team":"red","local":false},{"member_id":"01a2d592-0be4-7203-a1ce-869b2fe3aa37","player_id":null,"bot":{"level":"normal","personality":"smug"},"team":"blue","local":false}],"ranked":true,"unrated":"unrated_opponent","first_seq":4,"last_seq":26,"started_at":"2027-01-02T08:44:08.037Z","finished_at":"2027-01-02T08:44:08.039Z","result":{"reason":"completed","seats":[{"seat":0,"outcome":"loss","points":0},{"seat":1,"outcome":"win","points":1}]},"ruling":{"seats":[{"place":2,"outcome":"loss"},{"place":1,"outcome":"win","points":1}]}}
01a2d592-0be4-7129-8973-ebbe6037c6a1	01a2d592-0bea-7d94-a291-b851e98a5994	2	{"id":"01a2d592-0bea-7d94-a291-b851e98a5994","table_id":"01a2d592-0be4-7129-8973-ebbe6037c6a1","kind":"blackjack","number":2,"seats":[{"member_id":"01a2d592-0be4-71ea-82ea-7b37452fcdc8","player_id":"01a2d592-0b82-75a1-aa4d-393ad9c23816","bot":null,"team":"red","local":false},{"member_id":"01a2d592-0be4-7203-a1ce-869b2fe3aa37","player_id":null,"bot":{"level":"normal","personality":"smug"},"team":"blue","local":false}],"ranked":true,"unrated":"unrated_opponent","first_seq":27,"last_seq":43,"started_at":"2027-01-02T08:44:08.042Z","finished_at":"2027-01-02T08:44:08.044Z","result":{"reason":"completed","seats":[{"seat":0,"outcome":"win","points":1},{"seat":1,"outcome":"loss","points":0}]},"ruling":{"seats":[{"place":1,"outcome":"win","points":1},{"place":2,"outcome":"loss"}]}}
01a2d592-0be4-7129-8973-ebbe6037c6a1	01a2d592-0bed-7c78-835c-a991437ba129	3	{"id":"01a2d592-0bed-7c78-835c-a991437ba129","table_id":"01a2d592-0be4-7129-8973-ebbe6037c6a1","kind":"blackjack","number":3,"seats":[{"member_id":"01a2d592-0be4-71ea-82ea-7b37452fcdc8","player_id":"01a2d592-0b82-75a1-aa4d-393ad9c23816","bot":null,"team":"red","local":false},{"member_id":"01a2d592-0be4-7203-a1ce-869b2fe3aa37","player_id":null,"bot":{"level":"normal","personality":"smug"},"team":"blue","local":false}],"ranked":true,"unrated":"unrated_opponent","first_seq":44,"started_at":"2027-01-02T08:44:08.045Z"}
01a2d592-0bef-7672-8b44-f6cdca26e8d8	01a2d592-0bf0-7567-a3fb-d3b3011d383d	1	{"id":"01a2d592-0bf0-7567-a3fb-d3b3011d383d","table_id":"01a2d592-0bef-7672-8b44-f6cdca26e8d8","kind":"ninety_nine","number":1,"seats":[{"member_id":"01a2d592-0bef-7719-ac7f-d15ccd3f8fd8","player_id":"01a2d592-0b82-75a1-aa4d-393ad9c23816","bot":null,"team":null,"local":false},{"member_id":"01a2d592-0bef-772d-a672-466a795fb157","player_id":null,"bot":{"level":"normal","personality":"smug"},"team":null,"local":false}],"ranked":true,"unrated":"unrated_opponent","first_seq":4,"last_seq":85,"started_at":"2027-01-02T08:44:08.048Z","finished_at":"2027-01-02T08:44:08.057Z","result":{"reason":"completed","seats":[{"seat":0,"outcome":"loss","points":0},{"seat":1,"outcome":"win","points":1}]},"ruling":{"seats":[{"place":2,"outcome":"loss"},{"place":1,"outcome":"win","points":1}]}}
01a2d592-0bef-7672-8b44-f6cdca26e8d8	01a2d592-0bfb-758c-8ead-b3eb6dde0f3a	2	{"id":"01a2d592-0bfb-758c-8ead-b3eb6dde0f3a","table_id":"01a2d592-0bef-7672-8b44-f6cdca26e8d8","kind":"ninety_nine","number":2,"seats":[{"member_id":"01a2d592-0bef-7719-ac7f-d15ccd3f8fd8","player_id":"01a2d592-0b82-75a1-aa4d-393ad9c23816","bot":null,"team":null,"local":false},{"member_id":"01a2d592-0bef-772d-a672-466a795fb157","player_id":null,"bot":{"level":"normal","personality":"smug"},"team":null,"local":false}],"ranked":true,"unrated":"unrated_opponent","first_seq":86,"started_at":"2027-01-02T08:44:08.059Z"}
01a2d592-0bfe-797f-bacd-2b1dd2b96b72	01a2d592-0c02-79cb-b306-bc6a5801dd7f	1	{"id":"01a2d592-0c02-79cb-b306-bc6a5801dd7f","table_id":"01a2d592-0bfe-797f-bacd-2b1dd2b96b72","kind":"blackjack","number":1,"seats":[{"member_id":"01a2d592-0bfe-79bc-bee0-9a357c8dec7d","player_id":"01a2d592-0bfc-7f07-bb5a-bedb7a9d9a01","bot":null,"team":"red","local":false},{"member_id":"01a2d592-0bff-7dc1-b121-2ee02dd7fce7","player_id":"01a2d592-0bfd-779b-b024-d5e2f3e601da","bot":null,"team":"blue","local":false},{"member_id":"01a2d592-0c01-718c-9eb2-72cdd82b67f2","player_id":"01a2d592-0bfe-718b-80d1-725e3d003eff","bot":null,"team":"red","local":false}],"ranked":true,"unrated":"unrated_opponent","first_seq":5,"last_seq":14,"started_at":"2027-01-02T08:44:08.065Z","finished_at":"2027-01-02T08:44:08.069Z","result":{"reason":"resignation","seats":[{"seat":0,"outcome":"win","points":1},{"seat":1,"outcome":"loss","points":0},{"seat":2,"outcome":"win","points":1}]},"ruling":{"seats":[{"place":1,"outcome":"win","points":1,"exclusion":"early_win"},{"place":2,"outcome":"loss","quit":true,"early":true},{"place":1,"outcome":"win","points":1,"exclusion":"early_win"}]}}
01a2d592-0c3a-72c9-9eda-8914212fd685	01a2d592-0c41-70c1-80be-19ff759e5a28	1	{"id":"01a2d592-0c41-70c1-80be-19ff759e5a28","table_id":"01a2d592-0c3a-72c9-9eda-8914212fd685","kind":"yahtzee","number":1,"seats":[{"member_id":"01a2d592-0c3b-752b-9330-0843cbb219ef","player_id":"01a2d592-0c34-7b22-9126-e5aee594705b","bot":null,"team":null,"local":false},{"member_id":"01a2d592-0c3b-7536-9ad1-be8219bac3c3","player_id":"01a2d592-0c35-715a-b226-478297bf4d0d","bot":null,"team":null,"local":false}],"unranked":"private","first_seq":6,"last_seq":82,"started_at":"2027-01-02T08:44:08.128Z","finished_at":"2027-01-02T08:44:08.206Z","result":{"reason":"completed","seats":[{"seat":0,"outcome":"loss","points":26},{"seat":1,"outcome":"win","points":60}]},"ruling":{"seats":[{"place":2,"outcome":"loss","points":26},{"place":1,"outcome":"win","points":60}]}}
01a2d592-0c92-78e3-b69d-ee59b951fc8f	01a2d592-0c97-7c66-b08c-6d4fb3bc841c	1	{"id":"01a2d592-0c97-7c66-b08c-6d4fb3bc841c","table_id":"01a2d592-0c92-78e3-b69d-ee59b951fc8f","kind":"yahtzee","number":1,"seats":[{"member_id":"01a2d592-0c93-70bf-bbe7-9ae12c337ad3","player_id":"01a2d592-0c35-77e3-b6e1-9035c0f41455","bot":null,"team":null,"local":false},{"member_id":"01a2d592-0c93-70cc-85a1-f7b3d93ee4a8","player_id":"01a2d592-0c34-7b22-9126-e5aee594705b","bot":null,"team":null,"local":false}],"unranked":"private","first_seq":6,"last_seq":7,"started_at":"2027-01-02T08:44:08.215Z","finished_at":"2027-01-02T08:44:08.217Z","result":{"reason":"completed","seats":[{"seat":0,"outcome":"draw","points":0},{"seat":1,"outcome":"draw","points":0}],"called_off":true},"ruling":{"called_off":true}}
01a2d592-0c9c-73b3-8b35-ff064169c084	01a2d592-0ca0-7bd9-a577-d2f802a18053	1	{"id":"01a2d592-0ca0-7bd9-a577-d2f802a18053","table_id":"01a2d592-0c9c-73b3-8b35-ff064169c084","kind":"yahtzee","number":1,"seats":[{"member_id":"01a2d592-0c9c-7a5d-bd70-e6b1693e1c14","player_id":"01a2d592-0c35-77e3-b6e1-9035c0f41455","bot":null,"team":null,"local":false},{"member_id":"01a2d592-0c9c-7a66-9827-83c5d0451314","player_id":"01a2d592-0c35-715a-b226-478297bf4d0d","bot":null,"team":null,"local":false}],"unranked":"private","first_seq":6,"started_at":"2027-01-02T08:44:08.224Z"}
01a2d592-1fe7-7a37-91ad-c71e12d761b0	01a2d592-1fea-71b3-9de2-014ffb2cd788	1	{"id":"01a2d592-1fea-71b3-9de2-014ffb2cd788","table_id":"01a2d592-1fe7-7a37-91ad-c71e12d761b0","kind":"yahtzee","number":1,"seats":[{"member_id":"01a2d592-1fe7-7a9b-815c-c7b878bcf797","player_id":"01a2d592-0b82-75a1-aa4d-393ad9c23816","bot":null,"team":null,"local":false},{"member_id":"01a2d592-1fe9-7c75-a1af-e6d14ba8c7f3","player_id":"01a2d592-1fe3-793d-8d87-bb74ec1e975d","bot":null,"team":null,"local":false}],"ranked":true,"rated":true,"duel":true,"engaged":[0,1],"first_seq":6,"last_seq":82,"started_at":"2027-01-02T08:44:13.161Z","finished_at":"2027-01-02T08:44:13.246Z","result":{"reason":"completed","seats":[{"seat":0,"outcome":"win","points":30},{"seat":1,"outcome":"loss","points":23}]},"ruling":{"seats":[{"place":1,"outcome":"win","points":30},{"place":2,"outcome":"loss","points":23}]}}
01a2d592-0c19-78df-b269-b5e36bffa681	01a2d592-0c1b-7a4f-b3c8-b1cc09efa9c5	1	{"id":"01a2d592-0c1b-7a4f-b3c8-b1cc09efa9c5","table_id":"01a2d592-0c19-78df-b269-b5e36bffa681","kind":"ninety_nine","number":1,"seats":[{"member_id":"01a2d592-0c19-79b7-b0d8-5e0f88b6b4ae","player_id":"01a2d592-0c19-7055-afcd-66049bcd30aa","bot":null,"team":null,"local":false},{"member_id":"01a2d592-0c19-79f2-8cb4-5d683100fbb1","player_id":null,"bot":{"level":"normal","personality":"smug"},"team":null,"local":false},{"member_id":"01a2d592-0c19-79fa-9a9b-3d9677ac0a10","player_id":null,"bot":{"level":"normal","personality":"smug"},"team":null,"local":false},{"member_id":"01a2d592-0c19-7a03-9081-4380fe119b72","player_id":null,"bot":{"level":"normal","personality":"smug"},"team":null,"local":false},{"member_id":"01a2d592-0c19-7a10-a8f3-536c9bb7e9c1","player_id":null,"bot":{"level":"normal","personality":"smug"},"team":null,"local":false},{"member_id":"01a2d592-0c19-7a25-96ad-d9d3a8fd7090","player_id":null,"bot":{"level":"normal","personality":"smug"},"team":null,"local":false},{"member_id":"01a2d592-0c19-7a41-b232-208096c1668c","player_id":null,"bot":{"level":"normal","personality":"smug"},"team":null,"local":false},{"member_id":"01a2d592-0c19-7a4c-8455-304a64e6dc72","player_id":null,"bot":{"level":"normal","personality":"smug"},"team":null,"local":false}],"unranked":"house_rules","first_seq":10,"last_seq":149,"started_at":"2027-01-02T08:44:08.091Z","finished_at":"2027-01-02T08:44:08.097Z","result":{"reason":"completed","seats":[{"seat":0,"outcome":"loss","points":0},{"seat":1,"outcome":"win","points":1},{"seat":2,"outcome":"loss","points":0},{"seat":3,"outcome":"loss","points":0},{"seat":4,"outcome":"loss","points":0},{"seat":5,"outcome":"loss","points":0},{"seat":6,"outcome":"loss","points":0},{"seat":7,"outcome":"loss","points":0}]},"ruling":{"seats":[{"place":7,"outcome":"loss"},{"place":1,"outcome":"win","points":1},{"place":3,"outcome":"loss"},{"place":2,"outcome":"loss"},{"place":6,"outcome":"loss"},{"place":4,"outcome":"loss"},{"place":8,"outcome":"loss"},{"place":5,"outcome":"loss"}]}}
01a2d592-0c23-77fc-b247-67d81592ba3d	01a2d592-0c24-739d-8dc5-262fa2da0399	1	{"id":"01a2d592-0c24-739d-8dc5-262fa2da0399","table_id":"01a2d592-0c23-77fc-b247-67d81592ba3d","kind":"yahtzee","number":1,"seats":[{"member_id":"01a2d592-0c23-787b-8423-3ec0d3d4bccd","player_id":"01a2d592-0c19-7055-afcd-66049bcd30aa","bot":null,"team":null,"local":false}],"unranked":"practice","first_seq":3,"last_seq":32,"started_at":"2027-01-02T08:44:08.1Z","finished_at":"2027-01-02T08:44:08.112Z","result":{"reason":"completed","seats":[{"seat":0,"outcome":"solo","points":42}]},"ruling":{"seats":[{"place":1,"outcome":"solo","points":42}]}}
01a2d592-2044-7b63-bbb4-c2317329f5bd	01a2d592-2045-7af0-8c79-aa1e43b92bf3	1	{"id":"01a2d592-2045-7af0-8c79-aa1e43b92bf3","table_id":"01a2d592-2044-7b63-bbb4-c2317329f5bd","kind":"yahtzee","number":1,"seats":[{"member_id":"01a2d592-2044-7ba7-a367-4a61fd020307","player_id":"01a2d592-1fe3-793d-8d87-bb74ec1e975d","bot":null,"team":null,"local":false},{"member_id":"01a2d592-2044-7bbe-a024-36b579dfd3af","player_id":null,"bot":{"level":"normal","personality":"smug"},"team":null,"local":false}],"ranked":true,"unrated":"unrated_opponent","first_seq":4,"started_at":"2027-01-02T08:44:13.253Z"}
\.


COPY public.history (player_id, game_id, finished_at, points, score, public, counted, ranked, conceded, kind, team, outcome, quit, engaged_at, rival_id, strike) FROM stdin;
01a2d592-0925-7ad0-a6c2-3b5080f2c9e0	01a2d592-093e-79a5-809c-68b87e778a95	2027-01-01 10:33:08.902+00	29	\N	f	t	t	f	yahtzee		loss	t	\N	\N	f
01a2d592-0935-7dc5-b0d6-fe8f65d3eb6f	01a2d592-093e-79a5-809c-68b87e778a95	2027-01-01 10:33:08.902+00	0	\N	f	t	t	t	yahtzee		win	f	\N	\N	f
01a2d592-0925-7ad0-a6c2-3b5080f2c9e0	01a2d592-0943-7bca-ada5-d341c5e1d824	2027-01-01 10:33:08.909+00	0	\N	f	t	t	f	yahtzee		loss	t	\N	\N	f
01a2d592-0935-7dc5-b0d6-fe8f65d3eb6f	01a2d592-0943-7bca-ada5-d341c5e1d824	2027-01-01 10:33:08.909+00	0	\N	f	t	t	t	yahtzee		win	f	\N	\N	f
01a2d592-0b82-75a1-aa4d-393ad9c23816	01a2d592-0bc4-7e9e-a16c-f04992e5c99e	2027-01-02 08:44:08.027+00	41	41	t	t	t	f	yahtzee		loss	f	\N	\N	f
01a2d592-0b82-75a1-aa4d-393ad9c23816	01a2d592-0be1-7bd3-a827-74ecc5649698	\N	\N	\N	t	t	t	f	yahtzee		\N	f	\N	\N	f
01a2d592-0b82-75a1-aa4d-393ad9c23816	01a2d592-0be5-723f-94f1-996fe57a0d70	2027-01-02 08:44:08.039+00	0	\N	t	t	t	f	blackjack	red	loss	f	\N	\N	f
01a2d592-0b82-75a1-aa4d-393ad9c23816	01a2d592-0bea-7d94-a291-b851e98a5994	2027-01-02 08:44:08.044+00	1	\N	t	t	t	f	blackjack	red	win	f	\N	\N	f
01a2d592-0b82-75a1-aa4d-393ad9c23816	01a2d592-0bed-7c78-835c-a991437ba129	\N	\N	\N	t	t	t	f	blackjack	red	\N	f	\N	\N	f
01a2d592-0b82-75a1-aa4d-393ad9c23816	01a2d592-0bf0-7567-a3fb-d3b3011d383d	2027-01-02 08:44:08.057+00	0	\N	t	t	t	f	ninety_nine		loss	f	\N	\N	f
01a2d592-0b82-75a1-aa4d-393ad9c23816	01a2d592-0bfb-758c-8ead-b3eb6dde0f3a	\N	\N	\N	t	t	t	f	ninety_nine		\N	f	\N	\N	f
01a2d592-0bfc-7f07-bb5a-bedb7a9d9a01	01a2d592-0c02-79cb-b306-bc6a5801dd7f	2027-01-02 08:44:08.069+00	1	\N	f	t	t	t	blackjack	red	win	f	\N	\N	f
01a2d592-0bfd-779b-b024-d5e2f3e601da	01a2d592-0c02-79cb-b306-bc6a5801dd7f	2027-01-02 08:44:08.069+00	0	\N	f	t	t	f	blackjack	blue	loss	t	\N	\N	f
01a2d592-0bfe-718b-80d1-725e3d003eff	01a2d592-0c02-79cb-b306-bc6a5801dd7f	2027-01-02 08:44:08.069+00	1	\N	f	t	t	t	blackjack	red	win	f	\N	\N	f
01a2d592-0c19-7055-afcd-66049bcd30aa	01a2d592-0c1b-7a4f-b3c8-b1cc09efa9c5	2027-01-02 08:44:08.097+00	0	\N	f	t	f	f	ninety_nine		loss	f	\N	\N	f
01a2d592-0c19-7055-afcd-66049bcd30aa	01a2d592-0c24-739d-8dc5-262fa2da0399	2027-01-02 08:44:08.112+00	42	42	f	f	f	f	yahtzee		solo	f	\N	\N	f
01a2d592-0c34-7b22-9126-e5aee594705b	01a2d592-0c41-70c1-80be-19ff759e5a28	2027-01-02 08:44:08.206+00	26	26	f	t	f	f	yahtzee		loss	f	\N	\N	f
01a2d592-0c35-715a-b226-478297bf4d0d	01a2d592-0c41-70c1-80be-19ff759e5a28	2027-01-02 08:44:08.206+00	60	60	f	t	f	f	yahtzee		win	f	\N	\N	f
01a2d592-0c35-77e3-b6e1-9035c0f41455	01a2d592-0c97-7c66-b08c-6d4fb3bc841c	2027-01-02 08:44:08.217+00	0	\N	f	f	f	f	yahtzee		draw	f	\N	\N	f
01a2d592-0c34-7b22-9126-e5aee594705b	01a2d592-0c97-7c66-b08c-6d4fb3bc841c	2027-01-02 08:44:08.217+00	0	\N	f	f	f	f	yahtzee		draw	f	\N	\N	f
01a2d592-0c35-77e3-b6e1-9035c0f41455	01a2d592-0ca0-7bd9-a577-d2f802a18053	\N	\N	\N	f	t	f	f	yahtzee		\N	f	\N	\N	f
01a2d592-0c35-715a-b226-478297bf4d0d	01a2d592-0ca0-7bd9-a577-d2f802a18053	\N	\N	\N	f	t	f	f	yahtzee		\N	f	\N	\N	f
01a2d592-0b82-75a1-aa4d-393ad9c23816	01a2d592-1fea-71b3-9de2-014ffb2cd788	2027-01-02 08:44:13.246+00	30	30	f	t	t	f	yahtzee		win	f	2027-01-02 08:44:13.161+00	01a2d592-1fe3-793d-8d87-bb74ec1e975d	f
01a2d592-1fe3-793d-8d87-bb74ec1e975d	01a2d592-1fea-71b3-9de2-014ffb2cd788	2027-01-02 08:44:13.246+00	23	23	f	t	t	f	yahtzee		loss	f	2027-01-02 08:44:13.161+00	01a2d592-0b82-75a1-aa4d-393ad9c23816	f
01a2d592-1fe3-793d-8d87-bb74ec1e975d	01a2d592-2045-7af0-8c79-aa1e43b92bf3	\N	\N	\N	t	t	t	f	yahtzee		\N	f	\N	\N	f
\.


COPY public.invitations (table_id, player_id, sender_id, muted, host_id) FROM stdin;
01a2d592-2046-7b9d-8efa-4b5052082614	01a2d592-1fe3-793d-8d87-bb74ec1e975d	01a2d592-0b82-75a1-aa4d-393ad9c23816	f	01a2d592-0b82-75a1-aa4d-393ad9c23816
\.


COPY public.invite_codes (code, table_id) FROM stdin;
KJEK-4B7V	01a2d592-0936-7e79-a4d8-6d12655042b8
MVDD-5MCT	01a2d592-0942-70ec-ad04-2e58ae9954f2
VQM7-E4AG	01a2d592-0bc2-72d4-9026-8b91edf481e4
KQAQ-NWN6	01a2d592-0be4-7129-8973-ebbe6037c6a1
2EZG-5NAJ	01a2d592-0bef-7672-8b44-f6cdca26e8d8
9DPG-EWB8	01a2d592-0bfe-797f-bacd-2b1dd2b96b72
2ZDM-6NMR	01a2d592-0c19-78df-b269-b5e36bffa681
4EBG-TPEW	01a2d592-0c23-77fc-b247-67d81592ba3d
3XAR-PZBV	01a2d592-0c3a-72c9-9eda-8914212fd685
TYK8-DG55	01a2d592-0c92-78e3-b69d-ee59b951fc8f
VSR5-E9YW	01a2d592-0c9c-73b3-8b35-ff064169c084
BCYK-WKR5	01a2d592-1fe7-7a37-91ad-c71e12d761b0
8CBX-RQ5F	01a2d592-2043-7959-90a5-8ad28f5bcbac
K8FY-73QW	01a2d592-2044-7b63-bbb4-c2317329f5bd
WKW6-9BFA	01a2d592-2046-7b9d-8efa-4b5052082614
\.


COPY public.labels (table_id, id, author_id, text) FROM stdin;
01a2d592-0bc2-72d4-9026-8b91edf481e4	01a2d592-0bc2-7318-9f3c-59e4f2649895	01a2d592-0b82-75a1-aa4d-393ad9c23816	Zoë's 卓
01a2d592-0bc2-72d4-9026-8b91edf481e4	01a2d592-0bc2-7349-893b-df372e7e6bcc	\N	Baron Toldyouso
01a2d592-0be4-7129-8973-ebbe6037c6a1	01a2d592-0be4-71ab-a7e5-b5c903f2b367	01a2d592-0b82-75a1-aa4d-393ad9c23816	Zoë's 卓
01a2d592-0be4-7129-8973-ebbe6037c6a1	01a2d592-0be4-7203-a1ce-869b2fe3aa37	\N	Baron Toldyouso
01a2d592-0bef-7672-8b44-f6cdca26e8d8	01a2d592-0bef-7709-8596-0bfb773057e3	01a2d592-0b82-75a1-aa4d-393ad9c23816	Zoë's 卓
01a2d592-0bef-7672-8b44-f6cdca26e8d8	01a2d592-0bef-772d-a672-466a795fb157	\N	Baron Toldyouso
01a2d592-0c19-78df-b269-b5e36bffa681	01a2d592-0c19-79f2-8cb4-5d683100fbb1	\N	Baron Toldyouso
01a2d592-0c19-78df-b269-b5e36bffa681	01a2d592-0c19-79fa-9a9b-3d9677ac0a10	\N	Duchess Peacock
01a2d592-0c19-78df-b269-b5e36bffa681	01a2d592-0c19-7a03-9081-4380fe119b72	\N	Professor Knowall
01a2d592-0c19-78df-b269-b5e36bffa681	01a2d592-0c19-7a10-a8f3-536c9bb7e9c1	\N	Countess Highbrow
01a2d592-0c19-78df-b269-b5e36bffa681	01a2d592-0c19-7a25-96ad-d9d3a8fd7090	\N	Sir Preen
01a2d592-0c19-78df-b269-b5e36bffa681	01a2d592-0c19-7a41-b232-208096c1668c	\N	Baron Monocle
01a2d592-0c19-78df-b269-b5e36bffa681	01a2d592-0c19-7a4c-8455-304a64e6dc72	\N	Duchess Swagger
01a2d592-0c23-77fc-b247-67d81592ba3d	01a2d592-0c31-7e70-a679-eeda07435dba	01a2d592-0c19-7055-afcd-66049bcd30aa	Grandma
01a2d592-0c33-7bef-96cb-5aa4f13e4ca5	01a2d592-0c33-7bfb-9db5-2c560d92fde1	01a2d592-0b82-75a1-aa4d-393ad9c23816	Zoë's 卓
01a2d592-0c3a-72c9-9eda-8914212fd685	01a2d592-0c3b-7523-aa11-a75683fea031	01a2d592-0b82-75a1-aa4d-393ad9c23816	Zoë's 卓: Round 1, table 1
01a2d592-0c92-78e3-b69d-ee59b951fc8f	01a2d592-0c93-70a6-b457-11844b8087f3	01a2d592-0b82-75a1-aa4d-393ad9c23816	Zoë's 卓: Round 1, table 1
01a2d592-0c9c-73b3-8b35-ff064169c084	01a2d592-0c9c-7a53-9e12-7cf550a727f1	01a2d592-0b82-75a1-aa4d-393ad9c23816	Zoë's 卓: Round 2, table 1
01a2d592-2044-7b63-bbb4-c2317329f5bd	01a2d592-2044-7b94-906e-6d753a55f5af	01a2d592-1fe3-793d-8d87-bb74ec1e975d	Zoë's 卓
01a2d592-2044-7b63-bbb4-c2317329f5bd	01a2d592-2044-7bbe-a024-36b579dfd3af	\N	Baron Toldyouso
\.


COPY public.league_costs (league_id, season, round, player_id, cards, cost) FROM stdin;
01a2d592-0c33-7bef-96cb-5aa4f13e4ca5	2	1	01a2d592-0c34-7b22-9126-e5aee594705b	0	0
01a2d592-0c33-7bef-96cb-5aa4f13e4ca5	2	1	01a2d592-0c35-77e3-b6e1-9035c0f41455	0	0
01a2d592-0c33-7bef-96cb-5aa4f13e4ca5	1	1	01a2d592-0c34-7b22-9126-e5aee594705b	1	202.69229302652911
01a2d592-0c33-7bef-96cb-5aa4f13e4ca5	1	1	01a2d592-0c35-715a-b226-478297bf4d0d	1	182.3082134965025
\.


COPY public.league_rounds (league_id, season, round, bye, bye_points, pairing) FROM stdin;
01a2d592-0c33-7bef-96cb-5aa4f13e4ca5	1	1	01a2d592-0c35-77e3-b6e1-9035c0f41455	1	{"league_id":"01a2d592-0c33-7bef-96cb-5aa4f13e4ca5","season":1,"number":1,"sides":2,"deadline":"2027-01-09T08:44:08.121Z","started_at":"2027-01-02T08:44:08.121Z","settings":{"options":{"rules":"official","auto_yahtzee":false},"move_seconds":null,"bot_delay_ms":800,"max_seats":2},"tables":[{"table_id":"01a2d592-0c3a-72c9-9eda-8914212fd685","players":["01a2d592-0c34-7b22-9126-e5aee594705b","01a2d592-0c35-715a-b226-478297bf4d0d"]}],"bye":"01a2d592-0c35-77e3-b6e1-9035c0f41455"}
01a2d592-0c33-7bef-96cb-5aa4f13e4ca5	2	1	01a2d592-0c35-715a-b226-478297bf4d0d	1	{"league_id":"01a2d592-0c33-7bef-96cb-5aa4f13e4ca5","season":2,"number":1,"sides":2,"deadline":"2027-01-09T08:44:08.21Z","started_at":"2027-01-02T08:44:08.21Z","settings":{"options":{"rules":"official","auto_yahtzee":false},"move_seconds":null,"bot_delay_ms":800,"max_seats":2},"tables":[{"table_id":"01a2d592-0c92-78e3-b69d-ee59b951fc8f","players":["01a2d592-0c35-77e3-b6e1-9035c0f41455","01a2d592-0c34-7b22-9126-e5aee594705b"]}],"bye":"01a2d592-0c35-715a-b226-478297bf4d0d"}
01a2d592-0c33-7bef-96cb-5aa4f13e4ca5	2	2	01a2d592-0c34-7b22-9126-e5aee594705b	1	{"league_id":"01a2d592-0c33-7bef-96cb-5aa4f13e4ca5","season":2,"number":2,"sides":2,"deadline":"2027-01-09T08:44:08.22Z","started_at":"2027-01-02T08:44:08.22Z","settings":{"options":{"rules":"official","auto_yahtzee":false},"move_seconds":null,"bot_delay_ms":800,"max_seats":2},"tables":[{"table_id":"01a2d592-0c9c-73b3-8b35-ff064169c084","players":["01a2d592-0c35-77e3-b6e1-9035c0f41455","01a2d592-0c35-715a-b226-478297bf4d0d"]}],"bye":"01a2d592-0c34-7b22-9126-e5aee594705b"}
\.


COPY public.league_seats (league_id, season, round, player_id, table_id, status, game_id, closed_at, team, ready, gone, score, place, outcome, points) FROM stdin;
01a2d592-0c33-7bef-96cb-5aa4f13e4ca5	1	1	01a2d592-0c34-7b22-9126-e5aee594705b	01a2d592-0c3a-72c9-9eda-8914212fd685	closed	01a2d592-0c41-70c1-80be-19ff759e5a28	2027-01-02 08:44:08.206+00		f	f	26	2	loss	0
01a2d592-0c33-7bef-96cb-5aa4f13e4ca5	1	1	01a2d592-0c35-715a-b226-478297bf4d0d	01a2d592-0c3a-72c9-9eda-8914212fd685	closed	01a2d592-0c41-70c1-80be-19ff759e5a28	2027-01-02 08:44:08.206+00		f	f	60	1	win	2
01a2d592-0c33-7bef-96cb-5aa4f13e4ca5	2	1	01a2d592-0c35-77e3-b6e1-9035c0f41455	01a2d592-0c92-78e3-b69d-ee59b951fc8f	closed	01a2d592-0c97-7c66-b08c-6d4fb3bc841c	2027-01-02 08:44:08.217+00		f	f	0	1	draw	1
01a2d592-0c33-7bef-96cb-5aa4f13e4ca5	2	1	01a2d592-0c34-7b22-9126-e5aee594705b	01a2d592-0c92-78e3-b69d-ee59b951fc8f	closed	01a2d592-0c97-7c66-b08c-6d4fb3bc841c	2027-01-02 08:44:08.217+00		f	f	0	1	draw	1
01a2d592-0c33-7bef-96cb-5aa4f13e4ca5	2	2	01a2d592-0c35-77e3-b6e1-9035c0f41455	01a2d592-0c9c-73b3-8b35-ff064169c084	playing	01a2d592-0ca0-7bd9-a577-d2f802a18053	0001-01-01 00:00:00+00		f	f	0	0		0
01a2d592-0c33-7bef-96cb-5aa4f13e4ca5	2	2	01a2d592-0c35-715a-b226-478297bf4d0d	01a2d592-0c9c-73b3-8b35-ff064169c084	playing	01a2d592-0ca0-7bd9-a577-d2f802a18053	0001-01-01 00:00:00+00		f	f	0	0		0
\.


COPY public.leagues (id, version, invite_code, players, changed_at, due_at, state) FROM stdin;
01a2d592-0c33-7bef-96cb-5aa4f13e4ca5	14	E89-QX5-YXR	{01a2d592-0b82-75a1-aa4d-393ad9c23816,01a2d592-0c34-7b22-9126-e5aee594705b,01a2d592-0c35-715a-b226-478297bf4d0d,01a2d592-0c35-77e3-b6e1-9035c0f41455}	2027-01-02 08:44:08.221+00	2027-01-02 08:45:08.471684+00	{"id":"01a2d592-0c33-7bef-96cb-5aa4f13e4ca5","version":14,"kind":"yahtzee","name_id":"01a2d592-0c33-7bfb-9db5-2c560d92fde1","invite_code":"E89-QX5-YXR","organizer":"01a2d592-0b82-75a1-aa4d-393ad9c23816","members":[{"player":"01a2d592-0b82-75a1-aa4d-393ad9c23816","sitting_out":true},{"player":"01a2d592-0c34-7b22-9126-e5aee594705b"},{"player":"01a2d592-0c35-715a-b226-478297bf4d0d"},{"player":"01a2d592-0c35-77e3-b6e1-9035c0f41455"}],"settings":{"options":{"rules":"official","auto_yahtzee":false},"move_seconds":null,"bot_delay_ms":800,"max_seats":2},"seasons":[{"started_at":"2027-01-02T08:44:08.115Z","rounds":1},{"started_at":"2027-01-02T08:44:08.209Z","rounds":2}],"stage":"running"}
\.


COPY public.memberships (table_id, player_id) FROM stdin;
01a2d592-0936-7e79-a4d8-6d12655042b8	01a2d592-0925-7ad0-a6c2-3b5080f2c9e0
01a2d592-0936-7e79-a4d8-6d12655042b8	01a2d592-0935-7dc5-b0d6-fe8f65d3eb6f
01a2d592-0942-70ec-ad04-2e58ae9954f2	01a2d592-0925-7ad0-a6c2-3b5080f2c9e0
01a2d592-0942-70ec-ad04-2e58ae9954f2	01a2d592-0935-7dc5-b0d6-fe8f65d3eb6f
01a2d592-0bc2-72d4-9026-8b91edf481e4	01a2d592-0b82-75a1-aa4d-393ad9c23816
01a2d592-0be4-7129-8973-ebbe6037c6a1	01a2d592-0b82-75a1-aa4d-393ad9c23816
01a2d592-0bef-7672-8b44-f6cdca26e8d8	01a2d592-0b82-75a1-aa4d-393ad9c23816
01a2d592-0bfe-797f-bacd-2b1dd2b96b72	01a2d592-0bfc-7f07-bb5a-bedb7a9d9a01
01a2d592-0bfe-797f-bacd-2b1dd2b96b72	01a2d592-0bfd-779b-b024-d5e2f3e601da
01a2d592-0c19-78df-b269-b5e36bffa681	01a2d592-0c19-7055-afcd-66049bcd30aa
01a2d592-0c23-77fc-b247-67d81592ba3d	01a2d592-0c19-7055-afcd-66049bcd30aa
01a2d592-0c3a-72c9-9eda-8914212fd685	01a2d592-0c34-7b22-9126-e5aee594705b
01a2d592-0c3a-72c9-9eda-8914212fd685	01a2d592-0c35-715a-b226-478297bf4d0d
01a2d592-0c92-78e3-b69d-ee59b951fc8f	01a2d592-0c35-77e3-b6e1-9035c0f41455
01a2d592-0c92-78e3-b69d-ee59b951fc8f	01a2d592-0c34-7b22-9126-e5aee594705b
01a2d592-0c9c-73b3-8b35-ff064169c084	01a2d592-0c35-77e3-b6e1-9035c0f41455
01a2d592-0c9c-73b3-8b35-ff064169c084	01a2d592-0c35-715a-b226-478297bf4d0d
01a2d592-1fe7-7a37-91ad-c71e12d761b0	01a2d592-0b82-75a1-aa4d-393ad9c23816
01a2d592-1fe7-7a37-91ad-c71e12d761b0	01a2d592-1fe3-793d-8d87-bb74ec1e975d
01a2d592-2043-7959-90a5-8ad28f5bcbac	01a2d592-1fe3-793d-8d87-bb74ec1e975d
01a2d592-2044-7b63-bbb4-c2317329f5bd	01a2d592-1fe3-793d-8d87-bb74ec1e975d
01a2d592-2046-7b9d-8efa-4b5052082614	01a2d592-0b82-75a1-aa4d-393ad9c23816
\.


COPY public.players (id, name, username, username_key, password_hash, token_hashes, created_at, changed_at, automated, app_id, external_id, banned, name_locked, renamed_at, signed_out_at, sign_outs, username_hash, external_id_hash, code_hash, code_expires_at, code_by_operator, recovery_hash, recovery_until) FROM stdin;
01a2d592-0925-7ad0-a6c2-3b5080f2c9e0	Eve	\N	\N	\N	{"\\\\x46b5817109e7fe2af2dafff88d53630cf6a07903f5f51ffedaf75c237ea3b82f"}	2027-01-02 08:44:07.34759+00	\N	f	\N	\N	f	f	\N	\N	0	\N	\N	\N	\N	\N	\N	\N
01a2d592-0935-7dc5-b0d6-fe8f65d3eb6f	Fay	\N	\N	\N	{"\\\\xdee455510415e53543bbc0e4cd27c2cb683647bfe6c7e20df5a30554a7d3e366"}	2027-01-02 08:44:07.349958+00	\N	f	\N	\N	f	f	\N	\N	0	\N	\N	\N	\N	\N	\N	\N
01a2d592-0b82-75a1-aa4d-393ad9c23816	Ada	ada	ada	$argon2id$v=19$m=19456,t=2,p=1$UGFzb4fVfDoTFwGAGfx4JA$Gt+czq8ddfMmg9ke1k7LrdAOmP7C/azdiUdqYpJdETQ	{"\\\\xac8243fad099cadcfec23d31b487ce0cd90758e27c561ab835f4dc38cf95a865"}	2027-01-02 08:44:07.947181+00	2027-01-02 08:44:07.9992+00	f	\N	\N	f	f	\N	\N	0	\N	\N	\N	\N	\N	\N	\N
01a2d592-0bfc-7f07-bb5a-bedb7a9d9a01	Gus	\N	\N	\N	{"\\\\xadcc14b2809a6add99bc8e9da5c0cf15ae3aa3b069bff71503b46c70b1fd84d5"}	2027-01-02 08:44:08.061041+00	\N	f	\N	\N	f	f	\N	\N	0	\N	\N	\N	\N	\N	\N	\N
01a2d592-0bfe-718b-80d1-725e3d003eff	Ivy	\N	\N	\N	{"\\\\x2ba28bce7d2fe27247fa969f0e13013e09e641bfe316039e83c7a80d1cd6e47c"}	2027-01-02 08:44:08.062154+00	\N	f	\N	\N	f	f	\N	\N	0	\N	\N	\N	\N	\N	\N	\N
01a2d592-0c08-7934-a4e6-cb59b708c29d	Jo	\N	\N	\N	{"\\\\x361a6701436e0cba992b262f1d6341b2bf21d0f455e07eb2209a15040e6ea37e"}	2027-01-02 08:44:08.072667+00	\N	f	\N	\N	f	f	\N	\N	0	\N	\N	\N	\N	\N	\N	\N
01a2d592-0bfd-779b-b024-d5e2f3e601da	Hal	\N	\N	\N	{"\\\\x5cbe0f39edc79b140ec8629375def65a48048cafb821f568e4d7dbb2c244c1a7"}	2027-01-02 08:44:08.061691+00	2027-01-02 08:44:08.083112+00	f	\N	\N	f	f	\N	\N	0	\N	\N	\\xbf23e869cdb4c82b26a3f8f29b1dbb74dd460bfe32c10879d3d8229b51b93fc4	2027-01-02 08:54:08.082747+00	f	\N	\N
01a2d592-0c19-7055-afcd-66049bcd30aa	Kim	\N	\N	\N	{"\\\\x8e8a5b6a6526887d98be4484982602ec60c0b9167b452806451757d4dcfca18c"}	2027-01-02 08:44:08.089088+00	\N	f	\N	\N	f	f	\N	\N	0	\N	\N	\N	\N	\N	\N	\N
01a2d592-0c34-7b22-9126-e5aee594705b	Lee	\N	\N	\N	{"\\\\xa384fbf2cf7be5d0e6bd30b7567d396042b84e91269e6cfd566f829cbe986802"}	2027-01-02 08:44:08.116773+00	\N	f	\N	\N	f	f	\N	\N	0	\N	\N	\N	\N	\N	\N	\N
01a2d592-0c35-715a-b226-478297bf4d0d	Max	\N	\N	\N	{"\\\\x690d746e26815a6200f30c4318b9bb25095a141d4975a50999b4d44a8dd7f7a7"}	2027-01-02 08:44:08.117126+00	\N	f	\N	\N	f	f	\N	\N	0	\N	\N	\N	\N	\N	\N	\N
01a2d592-0c35-77e3-b6e1-9035c0f41455	Nat	\N	\N	\N	{"\\\\xfb3a3539731ff38c895e18a81120defef182b70bdc125942ef2aa1c473036a8c"}	2027-01-02 08:44:08.117581+00	\N	f	\N	\N	f	f	\N	\N	0	\N	\N	\N	\N	\N	\N	\N
01a2d592-1fe3-793d-8d87-bb74ec1e975d	Bob	\N	\N	\N	{}	2027-01-02 08:44:13.155903+00	\N	f	01a2d592-1fe2-765f-929a-91f5cd72650e	user-1	f	f	\N	\N	0	\N	\N	\N	\N	\N	\N	\N
01a2d592-1fe3-71f8-8c14-5f3b5088f883	Troll	\N	\N	\N	{"\\\\xbca6de1b9f6de381b3b0ae70c5e5235f2b873f91ee73a6b57947085134dd7f78"}	2027-01-02 08:44:13.155164+00	2027-01-02 08:44:13.263562+00	f	\N	\N	t	f	2027-01-02 08:44:13.263562+00	\N	0	\N	\N	\N	\N	\N	\N	\N
01a2d592-262e-7e4c-ae27-9627a1980d8b	Pat	\N	\N	\N	{"\\\\x24fdfebd403fcd3fc149c502614551cba16c898743cabccc6d9adec76c76f52c"}	2027-01-02 08:44:14.767123+00	2027-01-02 08:44:14.769119+00	f	\N	\N	f	f	\N	\N	0	\N	\N	\N	\N	\N	\N	\N
\.


COPY public.presence (player_id, since, at) FROM stdin;
01a2d592-0b82-75a1-aa4d-393ad9c23816	2027-01-02 08:44:13.157231+00	2027-01-02 08:44:13.157232+00
\.


COPY public.push_keys (id, public_key, private_key) FROM stdin;
1	BOfTijyudQ659DTHvCWzVsmAdaOHwsGLR7klNAtlUDcFsLTErfdrMThruSGLo6o-ePMKzhlqsZc_Hz0po8Cg310	XztHFkMncId6AMQjFO_95Dc9lY6eVI-HQ2l1yY2I3cI
\.


COPY public.push_subscriptions (id, player_id, token_hash, endpoint, p256dh, auth, site) FROM stdin;
01a2d592-262f-7b29-8058-2ea9fa6b7460	01a2d592-262e-7e4c-ae27-9627a1980d8b	\\x24fdfebd403fcd3fc149c502614551cba16c898743cabccc6d9adec76c76f52c	https://127.0.0.1/fixture	BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4	BTBZMqHH6r4Tts7J_aSIgg	https://127.0.0.1:36491
\.


COPY public.ratings (player_id, game_id, mu, sigma, games, change, kind) FROM stdin;
01a2d592-0b82-75a1-aa4d-393ad9c23816	01a2d592-1fea-71b3-9de2-014ffb2cd788	27.635389493140497	8.065901413543681	1	79	yahtzee
01a2d592-1fe3-793d-8d87-bb74ec1e975d	01a2d592-1fea-71b3-9de2-014ffb2cd788	22.364610506859503	8.065901413543681	1	-79	yahtzee
\.


COPY public.retry_keys (table_id, key, at, request, seq) FROM stdin;
01a2d592-0bc2-72d4-9026-8b91edf481e4	-2562499927056527369	2027-01-02 08:44:08.033+00	953173752	121
01a2d592-0be4-7129-8973-ebbe6037c6a1	-7195294274258959262	2027-01-02 08:44:08.042+00	-1908395335	34
01a2d592-0be4-7129-8973-ebbe6037c6a1	-4808393615844879132	2027-01-02 08:44:08.045+00	-1908395335	51
01a2d592-0bef-7672-8b44-f6cdca26e8d8	421725146987069542	2027-01-02 08:44:08.059+00	458394591	94
01a2d592-2046-7b9d-8efa-4b5052082614	7208102817276921419	2027-01-02 08:44:13.254+00	-1642241844	2
\.


COPY public.running_games (table_id, player_id, game_id) FROM stdin;
01a2d592-0bc2-72d4-9026-8b91edf481e4	01a2d592-0b82-75a1-aa4d-393ad9c23816	01a2d592-0be1-7bd3-a827-74ecc5649698
01a2d592-0be4-7129-8973-ebbe6037c6a1	01a2d592-0b82-75a1-aa4d-393ad9c23816	01a2d592-0bed-7c78-835c-a991437ba129
01a2d592-0bef-7672-8b44-f6cdca26e8d8	01a2d592-0b82-75a1-aa4d-393ad9c23816	01a2d592-0bfb-758c-8ead-b3eb6dde0f3a
01a2d592-0c9c-73b3-8b35-ff064169c084	01a2d592-0c35-77e3-b6e1-9035c0f41455	01a2d592-0ca0-7bd9-a577-d2f802a18053
01a2d592-0c9c-73b3-8b35-ff064169c084	01a2d592-0c35-715a-b226-478297bf4d0d	01a2d592-0ca0-7bd9-a577-d2f802a18053
01a2d592-2044-7b63-bbb4-c2317329f5bd	01a2d592-1fe3-793d-8d87-bb74ec1e975d	01a2d592-2045-7af0-8c79-aa1e43b92bf3
\.


COPY public.schema_versions (id, version_id, is_applied, tstamp) FROM stdin;
1	0	t	2027-01-02 08:44:07.260721
2	1	t	2027-01-02 08:44:07.260721
3	2	t	2027-01-02 08:44:07.260721
4	3	t	2027-01-02 08:44:07.260721
5	4	t	2027-01-02 08:44:07.260721
6	5	t	2027-01-02 08:44:07.260721
7	6	t	2027-01-02 08:44:07.260721
8	7	t	2027-01-02 08:44:07.260721
9	8	t	2027-01-02 08:44:07.260721
10	9	t	2027-01-02 08:44:07.260721
11	10	t	2027-01-02 08:44:07.260721
12	11	t	2027-01-02 08:44:07.260721
13	12	t	2027-01-02 08:44:07.260721
14	13	t	2027-01-02 08:44:07.260721
15	14	t	2027-01-02 08:44:07.260721
16	15	t	2027-01-02 08:44:07.260721
17	16	t	2027-01-02 08:44:07.260721
\.


COPY public.seek_numbers (pool, number, at) FROM stdin;
yahtzee 2 120	1	2027-01-02 08:44:13.159+00
ninety_nine 3 120	1	2027-01-02 08:44:13.251+00
\.


COPY public.seeks (table_id, player_id, since, lapses_at, automated, automated_ok, pool) FROM stdin;
01a2d592-2043-7959-90a5-8ad28f5bcbac	01a2d592-1fe3-793d-8d87-bb74ec1e975d	2027-01-02 08:44:13.251+00	2027-01-02 08:46:13.251+00	f	f	ninety_nine 3 120
\.


COPY public.standings (player_id, kind, period, since, games, wins, points, best, rating, app_id) FROM stdin;
01a2d592-0b82-75a1-aa4d-393ad9c23816	blackjack	week	2026-12-28	2	1	1	\N	\N	\N
01a2d592-0b82-75a1-aa4d-393ad9c23816	blackjack	all	1970-01-01	2	1	1	\N	\N	\N
01a2d592-0b82-75a1-aa4d-393ad9c23816	blackjack	month	2027-01-01	2	1	1	\N	\N	\N
01a2d592-0b82-75a1-aa4d-393ad9c23816	ninety_nine	all	1970-01-01	1	0	0	\N	\N	\N
01a2d592-0b82-75a1-aa4d-393ad9c23816	ninety_nine	month	2027-01-01	1	0	0	\N	\N	\N
01a2d592-0b82-75a1-aa4d-393ad9c23816	ninety_nine	week	2026-12-28	1	0	0	\N	\N	\N
01a2d592-0b82-75a1-aa4d-393ad9c23816	yahtzee	all	1970-01-01	2	1	71	41	\N	\N
01a2d592-0b82-75a1-aa4d-393ad9c23816	yahtzee	month	2027-01-01	2	1	71	41	\N	\N
01a2d592-0b82-75a1-aa4d-393ad9c23816	yahtzee	week	2026-12-28	2	1	71	41	\N	\N
01a2d592-1fe3-793d-8d87-bb74ec1e975d	yahtzee	all	1970-01-01	1	0	23	23	\N	01a2d592-1fe2-765f-929a-91f5cd72650e
01a2d592-1fe3-793d-8d87-bb74ec1e975d	yahtzee	month	2027-01-01	1	0	23	23	\N	01a2d592-1fe2-765f-929a-91f5cd72650e
01a2d592-1fe3-793d-8d87-bb74ec1e975d	yahtzee	week	2026-12-28	1	0	23	23	\N	01a2d592-1fe2-765f-929a-91f5cd72650e
\.


COPY public.stats (player_id, kind, games, wins, draws, losses, points, best, scored_games, score_sum, current_streak, best_streak, last_at, recent, rating) FROM stdin;
01a2d592-0925-7ad0-a6c2-3b5080f2c9e0	yahtzee	2	0	0	2	29	\N	0	0	0	0	2027-01-01 10:33:08.909+00	{"games":2,"results":[{"at":"2027-01-01T10:33:08.902Z","id":"01a2d592-093e-79a5-809c-68b87e778a95"},{"at":"2027-01-01T10:33:08.909Z","id":"01a2d592-0943-7bca-ada5-d341c5e1d824"}]}	{}
01a2d592-0935-7dc5-b0d6-fe8f65d3eb6f	yahtzee	2	2	0	0	0	\N	0	0	2	2	2027-01-01 10:33:08.909+00	{"games":2,"results":[{"at":"2027-01-01T10:33:08.902Z","id":"01a2d592-093e-79a5-809c-68b87e778a95","won":true},{"at":"2027-01-01T10:33:08.909Z","id":"01a2d592-0943-7bca-ada5-d341c5e1d824","won":true}]}	{}
01a2d592-0b82-75a1-aa4d-393ad9c23816	blackjack	2	1	0	1	1	\N	0	0	1	1	2027-01-02 08:44:08.044+00	{"games":2,"results":[{"at":"2027-01-02T08:44:08.039Z","id":"01a2d592-0be5-723f-94f1-996fe57a0d70"},{"at":"2027-01-02T08:44:08.044Z","id":"01a2d592-0bea-7d94-a291-b851e98a5994","won":true}]}	{}
01a2d592-0b82-75a1-aa4d-393ad9c23816	ninety_nine	1	0	0	1	0	\N	0	0	0	0	2027-01-02 08:44:08.057+00	{"games":1,"results":[{"at":"2027-01-02T08:44:08.057Z","id":"01a2d592-0bf0-7567-a3fb-d3b3011d383d"}]}	{}
01a2d592-0bfc-7f07-bb5a-bedb7a9d9a01	blackjack	1	1	0	0	1	\N	0	0	1	1	2027-01-02 08:44:08.069+00	{"games":1,"results":[{"at":"2027-01-02T08:44:08.069Z","id":"01a2d592-0c02-79cb-b306-bc6a5801dd7f","won":true}]}	{}
01a2d592-0bfd-779b-b024-d5e2f3e601da	blackjack	1	0	0	1	0	\N	0	0	0	0	2027-01-02 08:44:08.069+00	{"games":1,"results":[{"at":"2027-01-02T08:44:08.069Z","id":"01a2d592-0c02-79cb-b306-bc6a5801dd7f"}]}	{}
01a2d592-0bfe-718b-80d1-725e3d003eff	blackjack	1	1	0	0	1	\N	0	0	1	1	2027-01-02 08:44:08.069+00	{"games":1,"results":[{"at":"2027-01-02T08:44:08.069Z","id":"01a2d592-0c02-79cb-b306-bc6a5801dd7f","won":true}]}	{}
01a2d592-0c19-7055-afcd-66049bcd30aa	ninety_nine	1	0	0	1	0	\N	0	0	0	0	2027-01-02 08:44:08.097+00	{"games":1,"results":[{"at":"2027-01-02T08:44:08.097Z","id":"01a2d592-0c1b-7a4f-b3c8-b1cc09efa9c5"}]}	{}
01a2d592-0c34-7b22-9126-e5aee594705b	yahtzee	1	0	0	1	26	26	1	26	0	0	2027-01-02 08:44:08.206+00	{"games":1,"results":[{"at":"2027-01-02T08:44:08.206Z","id":"01a2d592-0c41-70c1-80be-19ff759e5a28"}]}	{}
01a2d592-0c35-715a-b226-478297bf4d0d	yahtzee	1	1	0	0	60	60	1	60	1	1	2027-01-02 08:44:08.206+00	{"games":1,"results":[{"at":"2027-01-02T08:44:08.206Z","id":"01a2d592-0c41-70c1-80be-19ff759e5a28","won":true}]}	{}
01a2d592-0b82-75a1-aa4d-393ad9c23816	yahtzee	2	1	0	1	71	41	2	71	1	1	2027-01-02 08:44:13.246+00	{"games":2,"results":[{"at":"2027-01-02T08:44:08.027Z","id":"01a2d592-0bc4-7e9e-a16c-f04992e5c99e"},{"at":"2027-01-02T08:44:13.246Z","id":"01a2d592-1fea-71b3-9de2-014ffb2cd788","won":true}]}	{"mu":27.635389493140497,"sigma":8.065901413543681,"games":1,"change":79}
01a2d592-1fe3-793d-8d87-bb74ec1e975d	yahtzee	1	0	0	1	23	23	1	23	0	0	2027-01-02 08:44:13.246+00	{"games":1,"results":[{"at":"2027-01-02T08:44:13.246Z","id":"01a2d592-1fea-71b3-9de2-014ffb2cd788"}]}	{"mu":22.364610506859503,"sigma":8.065901413543681,"games":1,"change":-79}
\.


COPY public.tables (id, kind, visibility, status, snapshot, joinable_until) FROM stdin;
01a2d592-0936-7e79-a4d8-6d12655042b8	yahtzee	unlisted	open	{"id":"01a2d592-0936-7e79-a4d8-6d12655042b8","kind":"yahtzee","visibility":"unlisted","settings":{"options":{"rules":"official","auto_yahtzee":false},"move_seconds":null,"bot_delay_ms":800},"created_at":"2027-01-01T08:44:07.35Z","invite_code":"KJEK-4B7V","host_id":"01a2d592-0925-7ad0-a6c2-3b5080f2c9e0","members":[{"member_id":"01a2d592-0937-7039-b6d1-de5e00dc04d5","player_id":"01a2d592-0925-7ad0-a6c2-3b5080f2c9e0","bot":null,"team":null,"local":false,"score":{"games":1,"wins":0,"draws":0,"losses":1,"points":29}},{"member_id":"01a2d592-093a-7da7-ac1c-de963687388f","player_id":"01a2d592-0935-7dc5-b0d6-fe8f65d3eb6f","bot":null,"team":null,"local":false,"score":{"games":1,"wins":1,"draws":0,"losses":0,"points":0}}],"games_played":1,"next_seed":"ad13aabdc5daf637c527297a2725fd9175411687f5bb4288d747ccb51c31e5e3","idle_since":"2027-01-01T10:33:08.902Z","seq":16,"at":"2027-01-01T10:33:08.911Z"}	2027-01-01 11:03:08.902+00
01a2d592-0942-70ec-ad04-2e58ae9954f2	yahtzee	unlisted	open	{"id":"01a2d592-0942-70ec-ad04-2e58ae9954f2","kind":"yahtzee","visibility":"unlisted","settings":{"options":{"rules":"official","auto_yahtzee":false},"move_seconds":3600,"bot_delay_ms":800},"created_at":"2027-01-01T08:44:07.362Z","invite_code":"MVDD-5MCT","host_id":"01a2d592-0925-7ad0-a6c2-3b5080f2c9e0","members":[{"member_id":"01a2d592-0942-7126-acc6-52f5b53b4f89","player_id":"01a2d592-0925-7ad0-a6c2-3b5080f2c9e0","bot":null,"team":null,"local":false,"score":{"games":1,"wins":0,"draws":0,"losses":1,"points":0}},{"member_id":"01a2d592-0942-7d32-9030-c7802f55c679","player_id":"01a2d592-0935-7dc5-b0d6-fe8f65d3eb6f","bot":null,"team":null,"local":false,"score":{"games":1,"wins":1,"draws":0,"losses":0,"points":0}}],"games_played":1,"next_seed":"7b033f2ea3fef259cc62ca71c3bb51e93038385ae12e8de54682c8f64234e918","reminded_at":"2027-01-01T09:33:08.848Z","idle_since":"2027-01-01T10:33:08.909Z","seq":9,"at":"2027-01-01T10:33:08.911Z"}	2027-01-01 11:33:08.909+00
01a2d592-0bc2-72d4-9026-8b91edf481e4	yahtzee	public	playing	{"id":"01a2d592-0bc2-72d4-9026-8b91edf481e4","kind":"yahtzee","visibility":"public","settings":{"options":{"rules":"official","auto_yahtzee":false},"move_seconds":604800,"bot_delay_ms":0},"created_at":"2027-01-02T08:44:08.002Z","name_id":"01a2d592-0bc2-7318-9f3c-59e4f2649895","invite_code":"VQM7-E4AG","host_id":"01a2d592-0b82-75a1-aa4d-393ad9c23816","members":[{"member_id":"01a2d592-0bc2-732c-9799-0e4425d727a8","player_id":"01a2d592-0b82-75a1-aa4d-393ad9c23816","bot":null,"team":null,"local":false,"score":{"games":1,"wins":0,"draws":0,"losses":1,"points":41}},{"member_id":"01a2d592-0bc2-7349-893b-df372e7e6bcc","player_id":null,"bot":{"level":"normal","personality":"smug"},"team":null,"local":false,"score":{"games":1,"wins":1,"draws":0,"losses":0,"points":242}}],"games_played":1,"remarks":{"smug won":1},"next_seed":"c11a9628649687964238f5db65a1b49f85cd73662b25f50ae65816ee3386294d","seq":121,"at":"2027-01-02T08:44:08.033Z"}	\N
01a2d592-0be4-7129-8973-ebbe6037c6a1	blackjack	public	playing	{"id":"01a2d592-0be4-7129-8973-ebbe6037c6a1","kind":"blackjack","visibility":"public","settings":{"options":{"tie_break":"random"},"move_seconds":604800,"bot_delay_ms":0},"created_at":"2027-01-02T08:44:08.036Z","name_id":"01a2d592-0be4-71ab-a7e5-b5c903f2b367","invite_code":"KQAQ-NWN6","host_id":"01a2d592-0b82-75a1-aa4d-393ad9c23816","members":[{"member_id":"01a2d592-0be4-71ea-82ea-7b37452fcdc8","player_id":"01a2d592-0b82-75a1-aa4d-393ad9c23816","bot":null,"team":"red","local":false,"score":{"games":2,"wins":1,"draws":0,"losses":1,"points":1}},{"member_id":"01a2d592-0be4-7203-a1ce-869b2fe3aa37","player_id":null,"bot":{"level":"normal","personality":"smug"},"team":"blue","local":false,"score":{"games":2,"wins":1,"draws":0,"losses":1,"points":1}}],"games_played":2,"team_points":{"blue":1,"red":1},"remarks":{"smug lost":1,"smug won":1},"next_seed":"4c9ab4ee53fac60250e6a5148de29ff89b873c3c824834835d8aca62ccdc8c9e","seq":51,"at":"2027-01-02T08:44:08.045Z"}	\N
01a2d592-0bef-7672-8b44-f6cdca26e8d8	ninety_nine	public	playing	{"id":"01a2d592-0bef-7672-8b44-f6cdca26e8d8","kind":"ninety_nine","visibility":"public","settings":{"options":{"extra_magic":{}},"move_seconds":604800,"bot_delay_ms":0},"created_at":"2027-01-02T08:44:08.047Z","name_id":"01a2d592-0bef-7709-8596-0bfb773057e3","invite_code":"2EZG-5NAJ","host_id":"01a2d592-0b82-75a1-aa4d-393ad9c23816","members":[{"member_id":"01a2d592-0bef-7719-ac7f-d15ccd3f8fd8","player_id":"01a2d592-0b82-75a1-aa4d-393ad9c23816","bot":null,"team":null,"local":false,"score":{"games":1,"wins":0,"draws":0,"losses":1,"points":0}},{"member_id":"01a2d592-0bef-772d-a672-466a795fb157","player_id":null,"bot":{"level":"normal","personality":"smug"},"team":null,"local":false,"score":{"games":1,"wins":1,"draws":0,"losses":0,"points":1}}],"games_played":1,"remarks":{"smug mock_loser":1},"next_seed":"9b6c8de53793b5237f40463820b3a8ef055155d534a95853e928b65687e618fc","seq":94,"at":"2027-01-02T08:44:08.059Z"}	\N
01a2d592-2043-7959-90a5-8ad28f5bcbac	ninety_nine	unlisted	open	{"id":"01a2d592-2043-7959-90a5-8ad28f5bcbac","kind":"ninety_nine","visibility":"unlisted","settings":{"options":{"extra_magic":{}},"move_seconds":120,"bot_delay_ms":800,"max_seats":3,"auto_start":true},"created_at":"2027-01-02T08:44:13.251Z","by_seek":true,"invite_code":"8CBX-RQ5F","host_id":"01a2d592-1fe3-793d-8d87-bb74ec1e975d","members":[{"member_id":"01a2d592-2043-79b4-b458-80afe5c1d13f","player_id":"01a2d592-1fe3-793d-8d87-bb74ec1e975d","bot":null,"team":null,"local":false,"score":{"games":0,"wins":0,"draws":0,"losses":0,"points":0},"seek":{"bots_after_seconds":null,"automated":false,"automated_ok":false,"since":"2027-01-02T08:44:13.251Z","at":"2027-01-02T08:44:13.251Z"},"ready_at":"2027-01-02T08:44:13.251Z"}],"next_seed":"0a00f0f84f92aed5694507b3db8c4aae7326774bd3310d4fdc8778320a9daa2d","auto_start_at":"2027-01-02T08:44:13.251Z","ready_wait":{"since":"2027-01-02T08:44:13.251Z"},"seq":3,"at":"2027-01-02T08:44:13.251Z"}	\N
01a2d592-2044-7b63-bbb4-c2317329f5bd	yahtzee	public	playing	{"id":"01a2d592-2044-7b63-bbb4-c2317329f5bd","kind":"yahtzee","visibility":"public","settings":{"options":{"rules":"official","auto_yahtzee":false},"move_seconds":604800,"bot_delay_ms":0},"created_at":"2027-01-02T08:44:13.252Z","name_id":"01a2d592-2044-7b94-906e-6d753a55f5af","invite_code":"K8FY-73QW","host_id":"01a2d592-1fe3-793d-8d87-bb74ec1e975d","members":[{"member_id":"01a2d592-2044-7ba7-a367-4a61fd020307","player_id":"01a2d592-1fe3-793d-8d87-bb74ec1e975d","bot":null,"team":null,"local":false,"score":{"games":0,"wins":0,"draws":0,"losses":0,"points":0}},{"member_id":"01a2d592-2044-7bbe-a024-36b579dfd3af","player_id":null,"bot":{"level":"normal","personality":"smug"},"team":null,"local":false,"score":{"games":0,"wins":0,"draws":0,"losses":0,"points":0}}],"next_seed":"62af95d43ad0d4ef1d6d8d876fab5fc7b0b95453e4867966f28192be1f816643","seq":4,"at":"2027-01-02T08:44:13.253Z"}	\N
01a2d592-2046-7b9d-8efa-4b5052082614	blackjack	private	open	{"id":"01a2d592-2046-7b9d-8efa-4b5052082614","kind":"blackjack","visibility":"private","settings":{"options":{"tie_break":"random"},"move_seconds":30,"bot_delay_ms":800},"created_at":"2027-01-02T08:44:13.254Z","invite_code":"WKW6-9BFA","host_id":"01a2d592-0b82-75a1-aa4d-393ad9c23816","members":[{"member_id":"01a2d592-2046-7bd1-805a-95f73dee8f8c","player_id":"01a2d592-0b82-75a1-aa4d-393ad9c23816","bot":null,"team":"red","local":false,"score":{"games":0,"wins":0,"draws":0,"losses":0,"points":0},"ready_at":"2027-01-02T08:44:13.254Z"}],"invitations":[{"from":"01a2d592-0b82-75a1-aa4d-393ad9c23816","expires_at":"2027-01-09T08:44:13.257Z","to":"01a2d592-1fe3-793d-8d87-bb74ec1e975d"}],"next_seed":"dcf3d8eff2a0f169cd5d91e4957929e18234be60036681e97270fadba5b356ba","seq":3,"at":"2027-01-02T08:44:13.257Z"}	2027-01-02 09:14:13.257+00
01a2d592-0bfe-797f-bacd-2b1dd2b96b72	blackjack	unlisted	open	{"id":"01a2d592-0bfe-797f-bacd-2b1dd2b96b72","kind":"blackjack","visibility":"unlisted","settings":{"options":{"tie_break":"random"},"move_seconds":604800,"bot_delay_ms":800,"match":{"games":6}},"created_at":"2027-01-02T08:44:08.062Z","invite_code":"9DPG-EWB8","host_id":"01a2d592-0bfd-779b-b024-d5e2f3e601da","members":[{"member_id":"01a2d592-0bfe-79bc-bee0-9a357c8dec7d","player_id":"01a2d592-0bfc-7f07-bb5a-bedb7a9d9a01","bot":null,"team":"red","local":false,"score":{"games":0,"wins":0,"draws":0,"losses":0,"points":0},"ready_at":"2027-01-02T08:44:08.082Z"},{"member_id":"01a2d592-0bff-7dc1-b121-2ee02dd7fce7","player_id":"01a2d592-0bfd-779b-b024-d5e2f3e601da","bot":null,"team":"blue","local":false,"score":{"games":0,"wins":0,"draws":0,"losses":0,"points":0}},{"member_id":"01a2d592-0c01-718c-9eb2-72cdd82b67f2","player_id":"01a2d592-0bfe-718b-80d1-725e3d003eff","bot":null,"team":"red","local":false,"left_at":15,"score":{"games":0,"wins":0,"draws":0,"losses":0,"points":0}}],"barred":["01a2d592-0bfe-718b-80d1-725e3d003eff"],"declined":[{"from":"01a2d592-0bfc-7f07-bb5a-bedb7a9d9a01","expires_at":"2027-01-09T08:44:08.074Z","to":"01a2d592-0c08-7934-a4e6-cb59b708c29d"}],"games_played":1,"match":{"earlier":1,"games_before":1},"next_seed":"72fbf768afe4f881e90522df707deadfc8fb847611fd2f8ef95d0aefea25df86","seq":27,"at":"2027-01-02T08:44:08.082Z"}	2027-01-09 08:44:08.082+00
01a2d592-0c19-78df-b269-b5e36bffa681	ninety_nine	unlisted	open	{"id":"01a2d592-0c19-78df-b269-b5e36bffa681","kind":"ninety_nine","visibility":"unlisted","settings":{"options":{"extra_magic":{"7":"swap_hands","K":"skip"}},"move_seconds":null,"bot_delay_ms":0},"created_at":"2027-01-02T08:44:08.089Z","invite_code":"2ZDM-6NMR","host_id":"01a2d592-0c19-7055-afcd-66049bcd30aa","members":[{"member_id":"01a2d592-0c19-79b7-b0d8-5e0f88b6b4ae","player_id":"01a2d592-0c19-7055-afcd-66049bcd30aa","bot":null,"team":null,"local":false,"score":{"games":1,"wins":0,"draws":0,"losses":1,"points":0}},{"member_id":"01a2d592-0c19-79f2-8cb4-5d683100fbb1","player_id":null,"bot":{"level":"normal","personality":"smug"},"team":null,"local":false,"score":{"games":1,"wins":1,"draws":0,"losses":0,"points":1}},{"member_id":"01a2d592-0c19-79fa-9a9b-3d9677ac0a10","player_id":null,"bot":{"level":"normal","personality":"smug"},"team":null,"local":false,"score":{"games":1,"wins":0,"draws":0,"losses":1,"points":0}},{"member_id":"01a2d592-0c19-7a03-9081-4380fe119b72","player_id":null,"bot":{"level":"normal","personality":"smug"},"team":null,"local":false,"score":{"games":1,"wins":0,"draws":0,"losses":1,"points":0}},{"member_id":"01a2d592-0c19-7a10-a8f3-536c9bb7e9c1","player_id":null,"bot":{"level":"normal","personality":"smug"},"team":null,"local":false,"score":{"games":1,"wins":0,"draws":0,"losses":1,"points":0}},{"member_id":"01a2d592-0c19-7a25-96ad-d9d3a8fd7090","player_id":null,"bot":{"level":"normal","personality":"smug"},"team":null,"local":false,"score":{"games":1,"wins":0,"draws":0,"losses":1,"points":0}},{"member_id":"01a2d592-0c19-7a41-b232-208096c1668c","player_id":null,"bot":{"level":"normal","personality":"smug"},"team":null,"local":false,"score":{"games":1,"wins":0,"draws":0,"losses":1,"points":0}},{"member_id":"01a2d592-0c19-7a4c-8455-304a64e6dc72","player_id":null,"bot":{"level":"normal","personality":"smug"},"team":null,"local":false,"score":{"games":1,"wins":0,"draws":0,"losses":1,"points":0}}],"games_played":1,"remarks":{"smug lost":3,"smug mock_loser":1},"next_seed":"eb69f7a3d55a0b6516f2c19c2e3a19e1f4769e54e880c7aaa586df38c7eb8062","seq":149,"at":"2027-01-02T08:44:08.097Z"}	\N
01a2d592-0c23-77fc-b247-67d81592ba3d	yahtzee	unlisted	open	{"id":"01a2d592-0c23-77fc-b247-67d81592ba3d","kind":"yahtzee","visibility":"unlisted","settings":{"options":{"rules":"official","auto_yahtzee":false,"real_dice":true},"move_seconds":null,"bot_delay_ms":800},"created_at":"2027-01-02T08:44:08.099Z","invite_code":"4EBG-TPEW","host_id":"01a2d592-0c19-7055-afcd-66049bcd30aa","members":[{"member_id":"01a2d592-0c23-787b-8423-3ec0d3d4bccd","player_id":"01a2d592-0c19-7055-afcd-66049bcd30aa","bot":null,"team":null,"local":false,"score":{"games":1,"wins":0,"draws":0,"losses":0,"points":42}},{"member_id":"01a2d592-0c31-7e70-a679-eeda07435dba","player_id":"01a2d592-0c19-7055-afcd-66049bcd30aa","bot":null,"team":null,"local":true,"score":{"games":0,"wins":0,"draws":0,"losses":0,"points":0}}],"games_played":1,"next_seed":"4a6d45d98c2a6b4055a3935b34cb5f691d39f0e29dc4919c7d175c871a7df961","seq":34,"at":"2027-01-02T08:44:08.114Z"}	2027-01-02 09:14:08.114+00
01a2d592-0c3a-72c9-9eda-8914212fd685	yahtzee	private	closed	{"id":"01a2d592-0c3a-72c9-9eda-8914212fd685","kind":"yahtzee","visibility":"private","settings":{"options":{"rules":"official","auto_yahtzee":false},"move_seconds":null,"bot_delay_ms":800,"max_seats":2,"auto_start":true},"created_at":"2027-01-02T08:44:08.123Z","closed":true,"closed_at":"2027-01-02T08:44:08.206Z","round":{"league_id":"01a2d592-0c33-7bef-96cb-5aa4f13e4ca5","season":1,"number":1,"sides":2,"deadline":"2027-01-09T08:44:08.121Z"},"name_id":"01a2d592-0c3b-7523-aa11-a75683fea031","invite_code":"3XAR-PZBV","host_id":"01a2d592-0c34-7b22-9126-e5aee594705b","members":[{"member_id":"01a2d592-0c3b-752b-9330-0843cbb219ef","player_id":"01a2d592-0c34-7b22-9126-e5aee594705b","bot":null,"team":null,"local":false,"score":{"games":1,"wins":0,"draws":0,"losses":1,"points":26},"came":true,"placing":{"member_id":"01a2d592-0c3b-752b-9330-0843cbb219ef","place":2,"outcome":"loss","points":0}},{"member_id":"01a2d592-0c3b-7536-9ad1-be8219bac3c3","player_id":"01a2d592-0c35-715a-b226-478297bf4d0d","bot":null,"team":null,"local":false,"score":{"games":1,"wins":1,"draws":0,"losses":0,"points":60},"came":true,"placing":{"member_id":"01a2d592-0c3b-7536-9ad1-be8219bac3c3","place":1,"outcome":"win","points":2}}],"games_played":1,"next_seed":"33da778af342415261896e3dd815a63525d515502ae4cba9571ac5f9ea595dbc","auto_start_at":"2027-01-02T08:44:08.123Z","ready_wait":{"since":"2027-01-02T08:44:08.206Z"},"seq":83,"at":"2027-01-02T08:44:08.206Z"}	\N
01a2d592-0c9c-73b3-8b35-ff064169c084	yahtzee	private	playing	{"id":"01a2d592-0c9c-73b3-8b35-ff064169c084","kind":"yahtzee","visibility":"private","settings":{"options":{"rules":"official","auto_yahtzee":false},"move_seconds":null,"bot_delay_ms":800,"max_seats":2,"auto_start":true},"created_at":"2027-01-02T08:44:08.22Z","round":{"league_id":"01a2d592-0c33-7bef-96cb-5aa4f13e4ca5","season":2,"number":2,"sides":2,"deadline":"2027-01-09T08:44:08.22Z"},"name_id":"01a2d592-0c9c-7a53-9e12-7cf550a727f1","invite_code":"VSR5-E9YW","host_id":"01a2d592-0c35-77e3-b6e1-9035c0f41455","members":[{"member_id":"01a2d592-0c9c-7a5d-bd70-e6b1693e1c14","player_id":"01a2d592-0c35-77e3-b6e1-9035c0f41455","bot":null,"team":null,"local":false,"score":{"games":0,"wins":0,"draws":0,"losses":0,"points":0},"came":true},{"member_id":"01a2d592-0c9c-7a66-9827-83c5d0451314","player_id":"01a2d592-0c35-715a-b226-478297bf4d0d","bot":null,"team":null,"local":false,"score":{"games":0,"wins":0,"draws":0,"losses":0,"points":0},"came":true}],"next_seed":"e41e31c9038be364d2206310a620ea420a9961cea691c8d532167f6304632c4c","auto_start_at":"2027-01-02T08:44:08.22Z","ready_wait":{"since":"2027-01-02T08:44:08.224Z"},"seq":6,"at":"2027-01-02T08:44:08.224Z"}	\N
01a2d592-0c92-78e3-b69d-ee59b951fc8f	yahtzee	private	closed	{"id":"01a2d592-0c92-78e3-b69d-ee59b951fc8f","kind":"yahtzee","visibility":"private","settings":{"options":{"rules":"official","auto_yahtzee":false},"move_seconds":null,"bot_delay_ms":800,"max_seats":2,"auto_start":true},"created_at":"2027-01-02T08:44:08.21Z","closed":true,"closed_at":"2027-01-02T08:44:08.217Z","round":{"league_id":"01a2d592-0c33-7bef-96cb-5aa4f13e4ca5","season":2,"number":1,"sides":2,"deadline":"2027-01-09T08:44:08.21Z"},"name_id":"01a2d592-0c93-70a6-b457-11844b8087f3","invite_code":"TYK8-DG55","host_id":"01a2d592-0c35-77e3-b6e1-9035c0f41455","members":[{"member_id":"01a2d592-0c93-70bf-bbe7-9ae12c337ad3","player_id":"01a2d592-0c35-77e3-b6e1-9035c0f41455","bot":null,"team":null,"local":false,"score":{"games":0,"wins":0,"draws":0,"losses":0,"points":0},"came":true,"placing":{"member_id":"01a2d592-0c93-70bf-bbe7-9ae12c337ad3","place":1,"outcome":"draw","points":1}},{"member_id":"01a2d592-0c93-70cc-85a1-f7b3d93ee4a8","player_id":"01a2d592-0c34-7b22-9126-e5aee594705b","bot":null,"team":null,"local":false,"score":{"games":0,"wins":0,"draws":0,"losses":0,"points":0},"came":true,"placing":{"member_id":"01a2d592-0c93-70cc-85a1-f7b3d93ee4a8","place":1,"outcome":"draw","points":1}}],"games_played":1,"next_seed":"3b9abf70d1e3b5f04ec8d0dd9d39dcae6566f2c2f027aa43ab212a4cc75c0274","auto_start_at":"2027-01-02T08:44:08.21Z","ready_wait":{"since":"2027-01-02T08:44:08.217Z"},"seq":8,"at":"2027-01-02T08:44:08.217Z"}	\N
01a2d592-1fe7-7a37-91ad-c71e12d761b0	yahtzee	unlisted	open	{"id":"01a2d592-1fe7-7a37-91ad-c71e12d761b0","kind":"yahtzee","visibility":"unlisted","settings":{"options":{"rules":"official","auto_yahtzee":false},"move_seconds":120,"bot_delay_ms":800,"max_seats":2,"auto_start":true},"created_at":"2027-01-02T08:44:13.159Z","by_seek":true,"invite_code":"BCYK-WKR5","host_id":"01a2d592-0b82-75a1-aa4d-393ad9c23816","members":[{"member_id":"01a2d592-1fe7-7a9b-815c-c7b878bcf797","player_id":"01a2d592-0b82-75a1-aa4d-393ad9c23816","bot":null,"team":null,"local":false,"score":{"games":1,"wins":1,"draws":0,"losses":0,"points":30}},{"member_id":"01a2d592-1fe9-7c75-a1af-e6d14ba8c7f3","player_id":"01a2d592-1fe3-793d-8d87-bb74ec1e975d","bot":null,"team":null,"local":false,"score":{"games":1,"wins":0,"draws":0,"losses":1,"points":23}}],"games_played":1,"next_seed":"07d8bbbe38fd8688080bcf2d9b3b5d4aee1215a8c048c502c6ed4739d9460100","auto_start_at":"2027-01-02T08:44:13.159Z","ready_wait":{"since":"2027-01-02T08:44:13.246Z"},"seq":82,"at":"2027-01-02T08:44:13.246Z"}	\N
\.


COPY public.timers (table_id, due_at, seq) FROM stdin;
01a2d592-0bc2-72d4-9026-8b91edf481e4	2027-01-07 14:44:08.033+00	121
01a2d592-0be4-7129-8973-ebbe6037c6a1	2027-01-07 14:44:08.045+00	51
01a2d592-0bef-7672-8b44-f6cdca26e8d8	2027-01-07 14:44:08.059+00	94
01a2d592-0bfe-797f-bacd-2b1dd2b96b72	2027-01-09 08:44:08.074+00	19
01a2d592-0c9c-73b3-8b35-ff064169c084	2027-01-09 08:44:08.22+00	6
01a2d592-2043-7959-90a5-8ad28f5bcbac	2027-01-02 08:46:13.251+00	3
01a2d592-2044-7b63-bbb4-c2317329f5bd	2027-01-07 14:44:13.253+00	4
01a2d592-2046-7b9d-8efa-4b5052082614	2027-01-09 08:44:13.257+00	3
\.


COPY public.unconfirmed_ends (game_id) FROM stdin;
\.


COPY public.webhooks (id, table_id, app_id, due_at, failing_since, notice, subscription_id) FROM stdin;
01a2d592-1fef-7ba4-83d5-4a86b583f45f	01a2d592-1fe7-7a37-91ad-c71e12d761b0	01a2d592-1fe2-765f-929a-91f5cd72650e	2027-01-02 08:44:16.24011+00	2027-01-02 08:44:13.169608+00	{"table_id":"01a2d592-1fe7-7a37-91ad-c71e12d761b0","kind":"yahtzee","at":"2027-01-02T08:44:13.167Z","seq":10,"player":"01a2d592-1fe3-793d-8d87-bb74ec1e975d","turn":{"game_id":"01a2d592-1fea-71b3-9de2-014ffb2cd788","number":2,"seat":1,"prompt":5,"deadline":"2027-01-02T08:46:13.167Z"}}	\N
01a2d592-1ff7-7856-bff0-f77f4640e905	01a2d592-1fe7-7a37-91ad-c71e12d761b0	01a2d592-1fe2-765f-929a-91f5cd72650e	2027-01-02 08:44:16.725855+00	2027-01-02 08:44:13.177184+00	{"table_id":"01a2d592-1fe7-7a37-91ad-c71e12d761b0","kind":"yahtzee","at":"2027-01-02T08:44:13.175Z","seq":16,"player":"01a2d592-1fe3-793d-8d87-bb74ec1e975d","turn":{"game_id":"01a2d592-1fea-71b3-9de2-014ffb2cd788","number":4,"seat":1,"prompt":11,"deadline":"2027-01-02T08:46:13.175Z"}}	\N
01a2d592-1ffe-77f6-b532-4d5392999033	01a2d592-1fe7-7a37-91ad-c71e12d761b0	01a2d592-1fe2-765f-929a-91f5cd72650e	2027-01-02 08:44:16.54956+00	2027-01-02 08:44:13.183317+00	{"table_id":"01a2d592-1fe7-7a37-91ad-c71e12d761b0","kind":"yahtzee","at":"2027-01-02T08:44:13.182Z","seq":22,"player":"01a2d592-1fe3-793d-8d87-bb74ec1e975d","turn":{"game_id":"01a2d592-1fea-71b3-9de2-014ffb2cd788","number":6,"seat":1,"prompt":17,"deadline":"2027-01-02T08:46:13.182Z"}}	\N
01a2d592-2002-77f6-9b31-76281c80d7e7	01a2d592-1fe7-7a37-91ad-c71e12d761b0	01a2d592-1fe2-765f-929a-91f5cd72650e	2027-01-02 08:44:16.500058+00	2027-01-02 08:44:13.187534+00	{"table_id":"01a2d592-1fe7-7a37-91ad-c71e12d761b0","kind":"yahtzee","at":"2027-01-02T08:44:13.186Z","seq":26,"player":"01a2d592-1fe3-793d-8d87-bb74ec1e975d","turn":{"game_id":"01a2d592-1fea-71b3-9de2-014ffb2cd788","number":8,"seat":1,"prompt":21,"deadline":"2027-01-02T08:46:13.186Z"}}	\N
01a2d592-2009-712d-8966-556926a88586	01a2d592-1fe7-7a37-91ad-c71e12d761b0	01a2d592-1fe2-765f-929a-91f5cd72650e	2027-01-02 08:44:16.626688+00	2027-01-02 08:44:13.193915+00	{"table_id":"01a2d592-1fe7-7a37-91ad-c71e12d761b0","kind":"yahtzee","at":"2027-01-02T08:44:13.193Z","seq":32,"player":"01a2d592-1fe3-793d-8d87-bb74ec1e975d","turn":{"game_id":"01a2d592-1fea-71b3-9de2-014ffb2cd788","number":10,"seat":1,"prompt":27,"deadline":"2027-01-02T08:46:13.193Z"}}	\N
01a2d592-200f-7453-bc14-8b728e1e0a1b	01a2d592-1fe7-7a37-91ad-c71e12d761b0	01a2d592-1fe2-765f-929a-91f5cd72650e	2027-01-02 08:44:16.34058+00	2027-01-02 08:44:13.200255+00	{"table_id":"01a2d592-1fe7-7a37-91ad-c71e12d761b0","kind":"yahtzee","at":"2027-01-02T08:44:13.199Z","seq":38,"player":"01a2d592-1fe3-793d-8d87-bb74ec1e975d","turn":{"game_id":"01a2d592-1fea-71b3-9de2-014ffb2cd788","number":12,"seat":1,"prompt":33,"deadline":"2027-01-02T08:46:13.199Z"}}	\N
01a2d592-2014-770b-9bcc-b19fb6541e72	01a2d592-1fe7-7a37-91ad-c71e12d761b0	01a2d592-1fe2-765f-929a-91f5cd72650e	2027-01-02 08:44:16.599557+00	2027-01-02 08:44:13.205414+00	{"table_id":"01a2d592-1fe7-7a37-91ad-c71e12d761b0","kind":"yahtzee","at":"2027-01-02T08:44:13.204Z","seq":43,"player":"01a2d592-1fe3-793d-8d87-bb74ec1e975d","turn":{"game_id":"01a2d592-1fea-71b3-9de2-014ffb2cd788","number":14,"seat":1,"prompt":38,"deadline":"2027-01-02T08:46:13.204Z"}}	\N
01a2d592-2018-76e5-855d-84f4a707ad4d	01a2d592-1fe7-7a37-91ad-c71e12d761b0	01a2d592-1fe2-765f-929a-91f5cd72650e	2027-01-02 08:44:16.340293+00	2027-01-02 08:44:13.209359+00	{"table_id":"01a2d592-1fe7-7a37-91ad-c71e12d761b0","kind":"yahtzee","at":"2027-01-02T08:44:13.208Z","seq":47,"player":"01a2d592-1fe3-793d-8d87-bb74ec1e975d","turn":{"game_id":"01a2d592-1fea-71b3-9de2-014ffb2cd788","number":16,"seat":1,"prompt":42,"deadline":"2027-01-02T08:46:13.208Z"}}	\N
01a2d592-201f-76af-866a-719d3aa893cc	01a2d592-1fe7-7a37-91ad-c71e12d761b0	01a2d592-1fe2-765f-929a-91f5cd72650e	2027-01-02 08:44:16.247801+00	2027-01-02 08:44:13.216353+00	{"table_id":"01a2d592-1fe7-7a37-91ad-c71e12d761b0","kind":"yahtzee","at":"2027-01-02T08:44:13.215Z","seq":54,"player":"01a2d592-1fe3-793d-8d87-bb74ec1e975d","turn":{"game_id":"01a2d592-1fea-71b3-9de2-014ffb2cd788","number":18,"seat":1,"prompt":49,"deadline":"2027-01-02T08:46:13.215Z"}}	\N
01a2d592-2025-7d74-9258-85822f772b9e	01a2d592-1fe7-7a37-91ad-c71e12d761b0	01a2d592-1fe2-765f-929a-91f5cd72650e	2027-01-02 08:44:16.471401+00	2027-01-02 08:44:13.223214+00	{"table_id":"01a2d592-1fe7-7a37-91ad-c71e12d761b0","kind":"yahtzee","at":"2027-01-02T08:44:13.221Z","seq":60,"player":"01a2d592-1fe3-793d-8d87-bb74ec1e975d","turn":{"game_id":"01a2d592-1fea-71b3-9de2-014ffb2cd788","number":20,"seat":1,"prompt":55,"deadline":"2027-01-02T08:46:13.221Z"}}	\N
01a2d592-202b-7c4b-8e98-abfb5c638299	01a2d592-1fe7-7a37-91ad-c71e12d761b0	01a2d592-1fe2-765f-929a-91f5cd72650e	2027-01-02 08:44:16.420236+00	2027-01-02 08:44:13.230008+00	{"table_id":"01a2d592-1fe7-7a37-91ad-c71e12d761b0","kind":"yahtzee","at":"2027-01-02T08:44:13.227Z","seq":65,"player":"01a2d592-1fe3-793d-8d87-bb74ec1e975d","turn":{"game_id":"01a2d592-1fea-71b3-9de2-014ffb2cd788","number":22,"seat":1,"prompt":60,"deadline":"2027-01-02T08:46:13.227Z"}}	\N
01a2d592-2033-7e5e-baa6-34f02f2d74c5	01a2d592-1fe7-7a37-91ad-c71e12d761b0	01a2d592-1fe2-765f-929a-91f5cd72650e	2027-01-02 08:44:16.455005+00	2027-01-02 08:44:13.236706+00	{"table_id":"01a2d592-1fe7-7a37-91ad-c71e12d761b0","kind":"yahtzee","at":"2027-01-02T08:44:13.235Z","seq":71,"player":"01a2d592-1fe3-793d-8d87-bb74ec1e975d","turn":{"game_id":"01a2d592-1fea-71b3-9de2-014ffb2cd788","number":24,"seat":1,"prompt":66,"deadline":"2027-01-02T08:46:13.235Z"}}	\N
01a2d592-203a-7aff-a9d5-4ba1b45ad450	01a2d592-1fe7-7a37-91ad-c71e12d761b0	01a2d592-1fe2-765f-929a-91f5cd72650e	2027-01-02 08:44:16.280923+00	2027-01-02 08:44:13.243833+00	{"table_id":"01a2d592-1fe7-7a37-91ad-c71e12d761b0","kind":"yahtzee","at":"2027-01-02T08:44:13.242Z","seq":77,"player":"01a2d592-1fe3-793d-8d87-bb74ec1e975d","turn":{"game_id":"01a2d592-1fea-71b3-9de2-014ffb2cd788","number":26,"seat":1,"prompt":72,"deadline":"2027-01-02T08:46:13.242Z"}}	\N
01a2d592-2045-7b7a-acab-0b90e90c7e66	01a2d592-2044-7b63-bbb4-c2317329f5bd	01a2d592-1fe2-765f-929a-91f5cd72650e	2027-01-02 08:44:16.695985+00	2027-01-02 08:44:13.255061+00	{"table_id":"01a2d592-2044-7b63-bbb4-c2317329f5bd","kind":"yahtzee","at":"2027-01-02T08:44:13.253Z","seq":4,"player":"01a2d592-1fe3-793d-8d87-bb74ec1e975d","turn":{"game_id":"01a2d592-2045-7af0-8c79-aa1e43b92bf3","number":1,"seat":0,"prompt":1,"deadline":"2027-01-09T08:44:13.253Z"}}	\N
01a2d592-2049-7ae8-890b-51ad591bb06f	01a2d592-2046-7b9d-8efa-4b5052082614	01a2d592-1fe2-765f-929a-91f5cd72650e	2027-01-02 08:44:16.76974+00	2027-01-02 08:44:13.258954+00	{"table_id":"01a2d592-2046-7b9d-8efa-4b5052082614","kind":"blackjack","at":"2027-01-02T08:44:13.257Z","seq":3,"player":"01a2d592-1fe3-793d-8d87-bb74ec1e975d","invitation":{"from":"01a2d592-0b82-75a1-aa4d-393ad9c23816","expires_at":"2027-01-09T08:44:13.257Z","to":"01a2d592-1fe3-793d-8d87-bb74ec1e975d"}}	\N
01a2d592-203e-7e61-bcd9-4af6870fc481	01a2d592-1fe7-7a37-91ad-c71e12d761b0	01a2d592-1fe2-765f-929a-91f5cd72650e	2027-01-02 08:44:16.444664+00	2027-01-02 08:44:13.249767+00	{"table_id":"01a2d592-1fe7-7a37-91ad-c71e12d761b0","kind":"yahtzee","at":"2027-01-02T08:44:13.246Z","seq":82,"player":"01a2d592-1fe3-793d-8d87-bb74ec1e975d","finished":{"id":"01a2d592-1fea-71b3-9de2-014ffb2cd788","table_id":"01a2d592-1fe7-7a37-91ad-c71e12d761b0","kind":"yahtzee","number":1,"seats":[{"member_id":"01a2d592-1fe7-7a9b-815c-c7b878bcf797","player_id":"01a2d592-0b82-75a1-aa4d-393ad9c23816","bot":null,"team":null,"local":false},{"member_id":"01a2d592-1fe9-7c75-a1af-e6d14ba8c7f3","player_id":"01a2d592-1fe3-793d-8d87-bb74ec1e975d","bot":null,"team":null,"local":false}],"ranked":true,"rated":true,"duel":true,"engaged":[0,1],"first_seq":6,"last_seq":82,"started_at":"2027-01-02T08:44:13.161Z","finished_at":"2027-01-02T08:44:13.246Z","result":{"reason":"completed","seats":[{"seat":0,"outcome":"win","points":30},{"seat":1,"outcome":"loss","points":23}]},"ruling":{"seats":[{"place":1,"outcome":"win","points":30},{"place":2,"outcome":"loss","points":23}]}}}	\N
\.


SELECT pg_catalog.setval('public.schema_versions_id_seq', 17, true);


ALTER TABLE ONLY public.apps
    ADD CONSTRAINT apps_name_key UNIQUE (name);


ALTER TABLE ONLY public.apps
    ADD CONSTRAINT apps_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.audit
    ADD CONSTRAINT audit_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.awaited
    ADD CONSTRAINT awaited_pkey PRIMARY KEY (table_id, player_id);


ALTER TABLE ONLY public.blocks
    ADD CONSTRAINT blocks_pkey PRIMARY KEY (player_id, blocked_id);


ALTER TABLE ONLY public.commit_gate
    ADD CONSTRAINT commit_gate_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.creation_keys
    ADD CONSTRAINT creation_keys_pkey PRIMARY KEY (player_id, key);


ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (table_id, seq);


ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (table_id, number);


ALTER TABLE ONLY public.history
    ADD CONSTRAINT history_pkey PRIMARY KEY (player_id, game_id);


ALTER TABLE ONLY public.invitations
    ADD CONSTRAINT invitations_pkey PRIMARY KEY (table_id, player_id, sender_id);


ALTER TABLE ONLY public.invite_codes
    ADD CONSTRAINT invite_codes_pkey PRIMARY KEY (code);


ALTER TABLE ONLY public.labels
    ADD CONSTRAINT labels_pkey PRIMARY KEY (table_id, id);


ALTER TABLE ONLY public.league_costs
    ADD CONSTRAINT league_costs_pkey PRIMARY KEY (league_id, season, round, player_id);


ALTER TABLE ONLY public.league_rounds
    ADD CONSTRAINT league_rounds_pkey PRIMARY KEY (league_id, season, round);


ALTER TABLE ONLY public.league_seats
    ADD CONSTRAINT league_seats_pkey PRIMARY KEY (league_id, season, round, player_id);


ALTER TABLE ONLY public.leagues
    ADD CONSTRAINT leagues_invite_code_key UNIQUE (invite_code);


ALTER TABLE ONLY public.leagues
    ADD CONSTRAINT leagues_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.memberships
    ADD CONSTRAINT memberships_pkey PRIMARY KEY (table_id, player_id);


ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.presence
    ADD CONSTRAINT presence_pkey PRIMARY KEY (player_id);


ALTER TABLE ONLY public.push_keys
    ADD CONSTRAINT push_keys_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.push_subscriptions
    ADD CONSTRAINT push_subscriptions_endpoint_key UNIQUE (endpoint);


ALTER TABLE ONLY public.push_subscriptions
    ADD CONSTRAINT push_subscriptions_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.push_subscriptions
    ADD CONSTRAINT push_subscriptions_player_id_token_hash_key UNIQUE (player_id, token_hash);


ALTER TABLE ONLY public.ratings
    ADD CONSTRAINT ratings_pkey PRIMARY KEY (player_id, game_id);


ALTER TABLE ONLY public.retry_keys
    ADD CONSTRAINT retry_keys_pkey PRIMARY KEY (table_id, key);


ALTER TABLE ONLY public.running_games
    ADD CONSTRAINT running_games_pkey PRIMARY KEY (table_id, player_id);


ALTER TABLE ONLY public.schema_versions
    ADD CONSTRAINT schema_versions_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.seek_numbers
    ADD CONSTRAINT seek_numbers_pkey PRIMARY KEY (pool, number);


ALTER TABLE ONLY public.seeks
    ADD CONSTRAINT seeks_pkey PRIMARY KEY (table_id, player_id);


ALTER TABLE ONLY public.standings
    ADD CONSTRAINT standings_pkey PRIMARY KEY (player_id, kind, period, since);


ALTER TABLE ONLY public.stats
    ADD CONSTRAINT stats_pkey PRIMARY KEY (player_id, kind);


ALTER TABLE ONLY public.tables
    ADD CONSTRAINT tables_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.timers
    ADD CONSTRAINT timers_pkey PRIMARY KEY (table_id);


ALTER TABLE ONLY public.unconfirmed_ends
    ADD CONSTRAINT unconfirmed_ends_pkey PRIMARY KEY (game_id);


ALTER TABLE ONLY public.webhooks
    ADD CONSTRAINT webhooks_pkey PRIMARY KEY (id, table_id);


CREATE INDEX audit_by_subject ON public.audit USING btree (subject, id) WHERE (subject IS NOT NULL);


CREATE INDEX audit_changes ON public.audit USING btree (id) WHERE changes;


CREATE INDEX awaited_by_player ON public.awaited USING btree (player_id, table_id);


CREATE INDEX events_ending_matches ON public.events USING btree (table_id, seq) WHERE (type = 'match_ended'::text);


CREATE INDEX games_by_id ON public.games USING btree (id);


CREATE INDEX history_by_kind ON public.history USING btree (player_id, kind, game_id);


CREATE INDEX history_duels ON public.history USING btree (player_id, rival_id, kind, COALESCE(finished_at, 'infinity'::timestamp with time zone)) WHERE (rival_id IS NOT NULL);


CREATE INDEX history_engaged ON public.history USING btree (player_id, engaged_at) WHERE (engaged_at IS NOT NULL);


CREATE INDEX history_playing ON public.history USING btree (player_id, game_id) WHERE (outcome IS NULL);


CREATE INDEX history_public ON public.history USING btree (player_id, game_id) WHERE public;


CREATE INDEX history_strikes ON public.history USING btree (player_id, finished_at) WHERE strike;


CREATE INDEX invitations_by_player ON public.invitations USING btree (player_id);


CREATE INDEX invitations_by_sender ON public.invitations USING btree (sender_id);


CREATE INDEX labels_by_author ON public.labels USING btree (author_id) WHERE (author_id IS NOT NULL);


CREATE INDEX league_rounds_by_bye ON public.league_rounds USING btree (bye) WHERE (bye IS NOT NULL);


CREATE INDEX leagues_by_due ON public.leagues USING btree (due_at) WHERE (due_at IS NOT NULL);


CREATE INDEX leagues_by_player ON public.leagues USING gin (players) WITH (fastupdate=off);


CREATE INDEX memberships_by_player ON public.memberships USING btree (player_id, table_id);


CREATE INDEX players_by_banned_external_id ON public.players USING btree (external_id_hash) WHERE banned;


CREATE INDEX players_by_banned_username ON public.players USING btree (username_hash) WHERE banned;


CREATE INDEX players_by_code ON public.players USING btree (code_hash) WHERE (code_hash IS NOT NULL);


CREATE UNIQUE INDEX players_by_external_id ON public.players USING btree (app_id, external_id) WHERE (app_id IS NOT NULL);


CREATE INDEX players_by_username ON public.players USING btree (username_key) WHERE (username IS NOT NULL);


CREATE INDEX players_changed ON public.players USING btree (changed_at) WHERE (changed_at IS NOT NULL);


CREATE INDEX players_gone ON public.players USING btree (id) WHERE (banned OR ((token_hashes = '{}'::bytea[]) AND (username IS NULL) AND (app_id IS NULL)));


CREATE INDEX running_games_by_id ON public.running_games USING btree (game_id);


CREATE INDEX running_games_by_player ON public.running_games USING btree (player_id, game_id);


CREATE INDEX seeks_by_lapse ON public.seeks USING btree (lapses_at) WHERE (lapses_at IS NOT NULL);


CREATE INDEX seeks_by_player ON public.seeks USING btree (player_id, pool);


CREATE INDEX seeks_waiting ON public.seeks USING btree (pool, table_id) WHERE (lapses_at IS NOT NULL);


CREATE INDEX standings_by_best ON public.standings USING btree (kind, period, since, best, player_id) WHERE (best IS NOT NULL);


CREATE INDEX standings_by_points ON public.standings USING btree (kind, period, since, points, player_id);


CREATE INDEX standings_by_rating ON public.standings USING btree (kind, period, since, rating, player_id) WHERE (rating IS NOT NULL);


CREATE INDEX standings_by_wins ON public.standings USING btree (kind, period, since, wins, player_id);


CREATE INDEX standings_of_app_by_best ON public.standings USING btree (app_id, kind, period, since, best, player_id) WHERE ((app_id IS NOT NULL) AND (best IS NOT NULL));


CREATE INDEX standings_of_app_by_points ON public.standings USING btree (app_id, kind, period, since, points, player_id) WHERE (app_id IS NOT NULL);


CREATE INDEX standings_of_app_by_rating ON public.standings USING btree (app_id, kind, period, since, rating, player_id) WHERE ((app_id IS NOT NULL) AND (rating IS NOT NULL));


CREATE INDEX standings_of_app_by_wins ON public.standings USING btree (app_id, kind, period, since, wins, player_id) WHERE (app_id IS NOT NULL);


CREATE INDEX tables_joinable ON public.tables USING btree (joinable_until) INCLUDE (kind, id) WHERE ((visibility = 'public'::text) AND (joinable_until IS NOT NULL));


CREATE INDEX tables_lobby ON public.tables USING btree (kind, status, id) WHERE (visibility = 'public'::text);


CREATE INDEX timers_by_due ON public.timers USING btree (due_at);


CREATE INDEX webhooks_by_due ON public.webhooks USING btree (app_id, due_at);


CREATE UNIQUE INDEX webhooks_by_subscription ON public.webhooks USING btree (subscription_id, table_id) WHERE (subscription_id IS NOT NULL);


CREATE TRIGGER tokens_ended AFTER UPDATE OF token_hashes ON public.players FOR EACH ROW WHEN ((NOT (new.token_hashes @> old.token_hashes))) EXECUTE FUNCTION public.end_subscriptions();



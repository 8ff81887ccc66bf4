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


SET default_tablespace = '';

SET default_table_access_method = heap;

CREATE TABLE public.apps (
    id uuid NOT NULL,
    name text NOT NULL,
    keys json NOT NULL,
    webhook_url text,
    last_error text,
    last_error_at timestamp with time zone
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
    quit boolean DEFAULT false NOT NULL
);


CREATE TABLE public.invitations (
    table_id uuid NOT NULL,
    player_id uuid NOT NULL,
    sender_id uuid NOT NULL,
    muted boolean NOT NULL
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
    renamed_at timestamp with time zone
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


CREATE TABLE public.webhooks (
    id uuid NOT NULL,
    table_id uuid NOT NULL,
    app_id uuid NOT NULL,
    due_at timestamp with time zone NOT NULL,
    failing_since timestamp with time zone,
    notice json NOT NULL
);


COPY public.apps (id, name, keys, webhook_url, last_error, last_error_at) FROM stdin;
01a2c311-3e3d-773f-91d6-398c7ad81c87	Chat	[{"hash":"Ht4NPShg/KcjP/Bes6P5c5w1a+xpLxrkNyMptCvCuXw=","webhook_secret":"whsec_Yllqjq1X/WyWma8XqqSH3qiD5EW9CLu6lhjdKk6Qb9Y="}]	http://127.0.0.1:44563	status 503	2026-12-29 18:30:17.065133+00
\.


COPY public.audit (id, at, subject, changes, operator, command, outcome, note, reason) FROM stdin;
01a2c311-3ee9-7bba-985e-b981371a1933	2026-12-29 18:30:17.065769+00	01a2c311-3e3e-7825-b3f0-1f4fad0f3e01	t	operator	player ban	done	\N	Insults
\.


COPY public.blocks (player_id, blocked_id) FROM stdin;
01a2c311-3db3-79cb-89b5-68664f03aa90	01a2c311-3e3e-7825-b3f0-1f4fad0f3e01
\.


COPY public.commit_gate (id) FROM stdin;
\.


COPY public.creation_keys (player_id, key, table_id, at, request, seq) FROM stdin;
01a2c311-3db3-79cb-89b5-68664f03aa90	-3461492439170639284	01a2c311-3ed8-785f-b403-08b3e680360c	2026-12-29 18:30:17.048+00	-1642241844	2
\.


COPY public.events (table_id, at, seq, game, seat, version, type, data) FROM stdin;
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.819+00	1	0	-1	1	table_created	{"kind":"yahtzee","visibility":"public","practice":false,"host_id":"01a2c311-3db3-79cb-89b5-68664f03aa90","options":{"rules":"official","auto_yahtzee":false},"move_seconds":604800,"bot_delay_ms":0,"next_commitment":"8c2c2988311d9d26cce83a12f12c33b2728e57b596538cd4463f8acb49e2728a","name_id":"01a2c311-3df3-74f9-8c8d-5c1a3b022340","invite_code":"DRJ4-EZZX","next_seed":"b223777d1717f2903c110421068dbc5d5491ce3163ad0da33a6ed6746283d750"}
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.819+00	2	0	-1	1	member_joined	{"member_id":"01a2c311-3df3-7510-afac-7657240a9b1b","player_id":"01a2c311-3db3-79cb-89b5-68664f03aa90","bot":null,"team":null,"local":false}
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.819+00	3	0	-1	1	member_joined	{"member_id":"01a2c311-3df3-7529-b3e8-b182db01dfc2","player_id":null,"bot":{"level":"normal","personality":"smug"},"team":null,"local":false}
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.825+00	4	1	-1	1	game_started	{"game_id":"01a2c311-3df9-765f-ad47-14b6dbbd78ab","kind":"yahtzee","number":1,"seats":[{"member_id":"01a2c311-3df3-7510-afac-7657240a9b1b","player_id":"01a2c311-3db3-79cb-89b5-68664f03aa90","bot":null,"team":null,"local":false},{"member_id":"01a2c311-3df3-7529-b3e8-b182db01dfc2","player_id":null,"bot":{"level":"normal","personality":"smug"},"team":null,"local":false}],"options":{"rules":"official","auto_yahtzee":false},"move_seconds":604800,"ranked":true,"seeded":false,"commitment":"8c2c2988311d9d26cce83a12f12c33b2728e57b596538cd4463f8acb49e2728a","client_seed":"","next_commitment":"0a9e561d62529eb14ea76d422bf53bf7aedd715e347a5e192ec2c65fe9167aa0","seed":"b223777d1717f2903c110421068dbc5d5491ce3163ad0da33a6ed6746283d750","next_seed":"999a3b75d3949a75f4a568ec3049b4b98cd52e3c469aaa2c6dccdaaae5bec54e"}
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.829+00	5	1	0	1	dice_rolled	[[1,2,2,6,1],2]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.83+00	6	1	0	1	category_scored	["ones",2,0,0]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.83+00	7	1	1	1	dice_rolled	[[3,3,6,6,6],2]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.83+00	8	1	1	1	dice_frozen	[[2,3,4]]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.83+00	9	1	1	1	dice_rolled	[[4,4,6,6,6],1]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.83+00	10	1	1	1	dice_rolled	[[3,2,6,6,6],0]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.83+00	11	1	1	1	category_scored	["three_of_a_kind",23,0,0]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.831+00	12	1	0	1	dice_rolled	[[3,5,5,2,1],2]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.832+00	13	1	0	1	dice_rolled	[[2,6,2,2,6],1]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.832+00	14	1	0	1	category_scored	["four_of_a_kind",0,0,0]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.832+00	15	1	1	1	dice_rolled	[[2,2,2,6,4],2]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.832+00	16	1	1	1	dice_frozen	[[0,1,2]]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.832+00	17	1	1	1	dice_rolled	[[2,2,2,2,6],1]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.832+00	18	1	1	1	dice_frozen	[[0,1,2,3]]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.832+00	19	1	1	1	dice_rolled	[[2,2,2,2,6],0]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.832+00	20	1	1	1	category_scored	["twos",8,0,0]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.833+00	21	1	0	1	dice_rolled	[[4,5,6,4,4],2]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.834+00	22	1	0	1	category_scored	["threes",0,0,0]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.834+00	23	1	1	1	dice_rolled	[[2,2,5,5,4],2]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.834+00	24	1	1	1	dice_frozen	[[2,3]]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.834+00	25	1	1	1	dice_rolled	[[2,4,5,5,3],1]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.834+00	26	1	1	1	dice_frozen	[[0,1,2,4]]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.834+00	27	1	1	1	dice_rolled	[[2,4,5,1,3],0]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.834+00	28	1	1	1	category_scored	["large_straight",40,0,0]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.834+00	29	1	0	1	dice_rolled	[[6,3,2,4,1],2]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.835+00	30	1	0	1	dice_rolled	[[6,2,2,3,6],1]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.836+00	31	1	0	1	dice_rolled	[[2,1,2,1,2],0]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.836+00	32	1	0	1	category_scored	["yahtzee",0,0,0]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.836+00	33	1	1	1	dice_rolled	[[5,4,1,4,4],2]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.836+00	34	1	1	1	dice_frozen	[[1,3,4]]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.836+00	35	1	1	1	dice_rolled	[[4,4,3,4,4],1]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.836+00	36	1	1	1	dice_frozen	[[0,1,3,4]]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.836+00	37	1	1	1	dice_rolled	[[4,4,3,4,4],0]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.836+00	38	1	1	1	category_scored	["fours",16,0,0]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.837+00	39	1	0	1	dice_rolled	[[2,1,6,2,2],2]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.838+00	40	1	0	1	dice_rolled	[[2,6,3,1,4],1]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.838+00	41	1	0	1	category_scored	["full_house",0,0,0]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.838+00	42	1	1	1	dice_rolled	[[1,3,2,2,4],2]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.838+00	43	1	1	1	category_scored	["small_straight",30,0,0]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.839+00	44	1	0	1	dice_rolled	[[2,5,1,4,2],2]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.84+00	45	1	0	1	category_scored	["large_straight",0,0,0]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.84+00	46	1	1	1	dice_rolled	[[5,2,2,2,6],2]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.84+00	47	1	1	1	dice_frozen	[[1,2,3]]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.84+00	48	1	1	1	dice_rolled	[[3,2,2,2,1],1]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.84+00	49	1	1	1	dice_rolled	[[5,2,2,2,2],0]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.84+00	50	1	1	1	category_scored	["four_of_a_kind",13,0,0]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.841+00	51	1	0	1	dice_rolled	[[5,4,2,1,6],2]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.841+00	52	1	0	1	dice_rolled	[[4,6,3,3,2],1]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.842+00	53	1	0	1	dice_rolled	[[6,5,3,5,3],0]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.842+00	54	1	0	1	category_scored	["sixes",6,0,0]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.842+00	55	1	1	1	dice_rolled	[[2,3,4,2,6],2]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.842+00	56	1	1	1	dice_frozen	[[4]]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.842+00	57	1	1	1	dice_rolled	[[1,2,3,5,6],1]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.842+00	58	1	1	1	dice_frozen	[[3,4]]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.842+00	59	1	1	1	dice_rolled	[[5,6,5,5,6],0]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.842+00	60	1	1	1	category_scored	["full_house",25,0,0]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.843+00	61	1	0	1	dice_rolled	[[4,2,6,5,3],2]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.844+00	62	1	0	1	dice_rolled	[[1,5,6,1,3],1]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.844+00	63	1	0	1	category_scored	["small_straight",0,0,0]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.844+00	64	1	1	1	dice_rolled	[[6,3,4,3,2],2]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.844+00	65	1	1	1	dice_frozen	[[1,3]]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.844+00	66	1	1	1	dice_rolled	[[1,3,4,3,3],1]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.844+00	67	1	1	1	dice_frozen	[[1,3,4]]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.844+00	68	1	1	1	dice_rolled	[[1,3,1,3,3],0]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.844+00	69	1	1	1	category_scored	["threes",9,0,0]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.845+00	70	1	0	1	dice_rolled	[[5,4,4,1,2],2]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.846+00	71	1	0	1	category_scored	["three_of_a_kind",0,0,0]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.846+00	72	1	1	1	dice_rolled	[[1,2,2,3,5],2]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.846+00	73	1	1	1	dice_frozen	[[4]]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.846+00	74	1	1	1	dice_rolled	[[5,2,2,4,5],1]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.846+00	75	1	1	1	dice_frozen	[[0,4]]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.846+00	76	1	1	1	dice_rolled	[[5,3,1,6,5],0]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.846+00	77	1	1	1	category_scored	["chance",20,0,0]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.847+00	78	1	0	1	dice_rolled	[[1,2,4,4,6],2]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.847+00	79	1	0	1	dice_rolled	[[6,2,5,6,4],1]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.848+00	80	1	0	1	dice_rolled	[[3,3,1,1,5],0]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.849+00	81	1	0	1	category_scored	["twos",0,0,0]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.849+00	82	1	1	1	dice_rolled	[[3,1,1,5,1],2]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.849+00	83	1	1	1	dice_frozen	[[1,2,4]]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.849+00	84	1	1	1	dice_rolled	[[3,1,1,1,1],1]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.849+00	85	1	1	1	dice_frozen	[[1,2,3,4]]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.849+00	86	1	1	1	dice_rolled	[[2,1,1,1,1],0]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.849+00	87	1	1	1	category_scored	["ones",4,0,0]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.849+00	88	1	0	1	dice_rolled	[[4,4,2,4,1],2]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.85+00	89	1	0	1	category_scored	["fours",12,0,0]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.85+00	90	1	1	1	dice_rolled	[[2,3,4,6,4],2]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.85+00	91	1	1	1	dice_frozen	[[3]]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.85+00	92	1	1	1	dice_rolled	[[4,3,4,6,5],1]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.85+00	93	1	1	1	dice_frozen	[[3,4]]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.85+00	94	1	1	1	dice_rolled	[[2,1,6,6,5],0]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.85+00	95	1	1	1	category_scored	["sixes",12,0,0]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.851+00	96	1	0	1	dice_rolled	[[6,2,1,3,2],2]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.851+00	97	1	0	1	dice_rolled	[[2,3,2,4,1],1]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.852+00	98	1	0	1	category_scored	["fives",0,0,0]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.852+00	99	1	1	1	dice_rolled	[[4,6,2,3,1],2]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.852+00	100	1	1	1	dice_rolled	[[2,1,1,4,2],1]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.852+00	101	1	1	1	dice_rolled	[[4,2,1,2,3],0]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.852+00	102	1	1	1	category_scored	["yahtzee",0,0,0]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.853+00	103	1	0	1	dice_rolled	[[1,2,2,2,5],2]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.853+00	104	1	0	1	category_scored	["chance",12,0,0]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.853+00	105	1	1	1	dice_rolled	[[6,3,3,3,5],2]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.853+00	106	1	1	1	dice_frozen	[[4]]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.853+00	107	1	1	1	dice_rolled	[[5,2,3,6,5],1]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.853+00	108	1	1	1	dice_frozen	[[0,4]]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.853+00	109	1	1	1	dice_rolled	[[5,1,4,3,5],0]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.853+00	110	1	1	1	category_scored	["fives",10,0,0]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.853+00	111	1	1	1	bot_spoke	{"occasion":"won","text":"Hold your applause. Higher, where I can see it."}
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.853+00	112	1	-1	1	game_finished	{"result":{"reason":"completed","seats":[{"seat":0,"outcome":"loss","points":32},{"seat":1,"outcome":"win","points":210}]},"server_seed":"b223777d1717f2903c110421068dbc5d5491ce3163ad0da33a6ed6746283d750"}
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.859+00	113	2	-1	1	game_started	{"game_id":"01a2c311-3e1b-7543-9c6b-3c135b4b5e20","kind":"yahtzee","number":2,"seats":[{"member_id":"01a2c311-3df3-7510-afac-7657240a9b1b","player_id":"01a2c311-3db3-79cb-89b5-68664f03aa90","bot":null,"team":null,"local":false},{"member_id":"01a2c311-3df3-7529-b3e8-b182db01dfc2","player_id":null,"bot":{"level":"normal","personality":"smug"},"team":null,"local":false}],"options":{"rules":"official","auto_yahtzee":false},"move_seconds":604800,"ranked":true,"seeded":false,"commitment":"0a9e561d62529eb14ea76d422bf53bf7aedd715e347a5e192ec2c65fe9167aa0","client_seed":"","next_commitment":"08d832ec58b431ca5248c9b00bfc13a11df8e300fdc099e9f8692a71678b1863","seed":"999a3b75d3949a75f4a568ec3049b4b98cd52e3c469aaa2c6dccdaaae5bec54e","next_seed":"144ca04a7944e2c37f7bb652b0473937abb35b52af3012a74c48a653e07510a4"}
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.859+00	114	2	1	1	dice_rolled	[[3,2,6,5,6],2]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.859+00	115	2	1	1	dice_frozen	[[2,4]]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.859+00	116	2	1	1	dice_rolled	[[2,1,6,4,6],1]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.859+00	117	2	1	1	dice_rolled	[[5,2,6,6,6],0]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.859+00	118	2	1	1	category_scored	["three_of_a_kind",25,0,0]
01a2c311-3df3-7471-8bf0-8f07703dbc39	2026-12-29 18:30:16.861+00	119	2	0	1	dice_rolled	[[6,6,4,4,6],2]
01a2c311-3e1e-7567-964f-7b3efec9d6de	2026-12-29 18:30:16.862+00	1	0	-1	1	table_created	{"kind":"blackjack","visibility":"public","practice":false,"host_id":"01a2c311-3db3-79cb-89b5-68664f03aa90","options":{"tie_break":"random"},"move_seconds":604800,"bot_delay_ms":0,"next_commitment":"7ce0fd3e72703729ab341ef46fabc6e3587b2a98918f2b56784892cbae58c89f","name_id":"01a2c311-3e1e-75e1-9a31-61b12edffe83","invite_code":"GBME-YP5X","next_seed":"2ad6e73cfea359ebc3011c24c88806b5633e2f5b712f5dee0ec482aaaaa1555f"}
01a2c311-3e1e-7567-964f-7b3efec9d6de	2026-12-29 18:30:16.862+00	2	0	-1	1	member_joined	{"member_id":"01a2c311-3e1e-75f4-9b78-340cb39238f8","player_id":"01a2c311-3db3-79cb-89b5-68664f03aa90","bot":null,"team":"red","local":false}
01a2c311-3e1e-7567-964f-7b3efec9d6de	2026-12-29 18:30:16.862+00	3	0	-1	1	member_joined	{"member_id":"01a2c311-3e1e-760b-bdf6-ecf2411420c1","player_id":null,"bot":{"level":"normal","personality":"smug"},"team":"blue","local":false}
01a2c311-3e1e-7567-964f-7b3efec9d6de	2026-12-29 18:30:16.863+00	4	1	-1	1	game_started	{"game_id":"01a2c311-3e1f-7ae7-8187-37317ab4d1d7","kind":"blackjack","number":1,"seats":[{"member_id":"01a2c311-3e1e-75f4-9b78-340cb39238f8","player_id":"01a2c311-3db3-79cb-89b5-68664f03aa90","bot":null,"team":"red","local":false},{"member_id":"01a2c311-3e1e-760b-bdf6-ecf2411420c1","player_id":null,"bot":{"level":"normal","personality":"smug"},"team":"blue","local":false}],"options":{"tie_break":"random"},"move_seconds":604800,"ranked":true,"seeded":false,"commitment":"7ce0fd3e72703729ab341ef46fabc6e3587b2a98918f2b56784892cbae58c89f","client_seed":"","next_commitment":"073a564cd3c15989ea77e6c23b9f9f15589bd0fce0088aa30de8324f4bc607d9","seed":"2ad6e73cfea359ebc3011c24c88806b5633e2f5b712f5dee0ec482aaaaa1555f","next_seed":"b7fedeff11de34fead56de2d23d17de2b36bd31a6319784a316459611a19c40a"}
01a2c311-3e1e-7567-964f-7b3efec9d6de	2026-12-29 18:30:16.863+00	5	1	-1	1	round_started	{"round":1}
01a2c311-3e1e-7567-964f-7b3efec9d6de	2026-12-29 18:30:16.863+00	6	1	-1	1	card_dealt	{"team":"red","card":"2C","face_up":true}
01a2c311-3e1e-7567-964f-7b3efec9d6de	2026-12-29 18:30:16.863+00	7	1	-1	1	card_dealt	{"team":"blue","card":"QH","face_up":true}
01a2c311-3e1e-7567-964f-7b3efec9d6de	2026-12-29 18:30:16.863+00	8	1	-1	1	card_dealt	{"team":"red","card":"4C","face_up":false}
01a2c311-3e1e-7567-964f-7b3efec9d6de	2026-12-29 18:30:16.863+00	9	1	-1	1	card_dealt	{"team":"blue","card":"10H","face_up":false}
01a2c311-3e44-72ef-b3ed-b26ec9e58e39	2026-12-29 18:30:16.922+00	17	1	1	1	dice_rolled	[[5,5,4,2,1],2]
01a2c311-3e1e-7567-964f-7b3efec9d6de	2026-12-29 18:30:16.863+00	10	1	-1	1	ballot_opened	{"prompt":1,"teams":["red","blue"],"deadline":"2027-01-05T18:30:16.863Z"}
01a2c311-3e1e-7567-964f-7b3efec9d6de	2026-12-29 18:30:16.863+00	11	1	1	1	vote_cast	{"team":"blue","choice":"stand"}
01a2c311-3e1e-7567-964f-7b3efec9d6de	2026-12-29 18:30:16.865+00	12	1	0	1	vote_cast	{"team":"red","choice":"hit"}
01a2c311-3e1e-7567-964f-7b3efec9d6de	2026-12-29 18:30:16.865+00	13	1	-1	1	ballot_closed	{"teams":[{"team":"red","decision":"hit","tally":{"hit":1,"stand":0}},{"team":"blue","decision":"stand","tally":{"hit":0,"stand":1}}]}
01a2c311-3e1e-7567-964f-7b3efec9d6de	2026-12-29 18:30:16.865+00	14	1	-1	1	card_dealt	{"team":"red","card":"2H","face_up":false}
01a2c311-3e1e-7567-964f-7b3efec9d6de	2026-12-29 18:30:16.865+00	15	1	-1	1	ballot_opened	{"prompt":2,"teams":["red"],"deadline":"2027-01-05T18:30:16.865Z"}
01a2c311-3e1e-7567-964f-7b3efec9d6de	2026-12-29 18:30:16.865+00	16	1	0	1	vote_cast	{"team":"red","choice":"stand"}
01a2c311-3e1e-7567-964f-7b3efec9d6de	2026-12-29 18:30:16.865+00	17	1	-1	1	ballot_closed	{"teams":[{"team":"red","decision":"stand","tally":{"hit":0,"stand":1}}]}
01a2c311-3e1e-7567-964f-7b3efec9d6de	2026-12-29 18:30:16.865+00	18	1	-1	1	round_finished	{"round":1,"teams":[{"team":"red","cards":["2C","4C","2H"],"total":8},{"team":"blue","cards":["QH","10H"],"total":20}],"winner":"blue"}
01a2c311-3e1e-7567-964f-7b3efec9d6de	2026-12-29 18:30:16.865+00	19	1	1	1	bot_spoke	{"occasion":"won","text":"Winning isn't everything. There's also mentioning it afterwards."}
01a2c311-3e1e-7567-964f-7b3efec9d6de	2026-12-29 18:30:16.865+00	20	1	-1	1	game_finished	{"result":{"reason":"completed","seats":[{"seat":0,"outcome":"loss","points":0},{"seat":1,"outcome":"win","points":1}]},"server_seed":"2ad6e73cfea359ebc3011c24c88806b5633e2f5b712f5dee0ec482aaaaa1555f"}
01a2c311-3e1e-7567-964f-7b3efec9d6de	2026-12-29 18:30:16.867+00	21	2	-1	1	game_started	{"game_id":"01a2c311-3e23-7d40-b207-7e4789f9293e","kind":"blackjack","number":2,"seats":[{"member_id":"01a2c311-3e1e-75f4-9b78-340cb39238f8","player_id":"01a2c311-3db3-79cb-89b5-68664f03aa90","bot":null,"team":"red","local":false},{"member_id":"01a2c311-3e1e-760b-bdf6-ecf2411420c1","player_id":null,"bot":{"level":"normal","personality":"smug"},"team":"blue","local":false}],"options":{"tie_break":"random"},"move_seconds":604800,"ranked":true,"seeded":false,"commitment":"073a564cd3c15989ea77e6c23b9f9f15589bd0fce0088aa30de8324f4bc607d9","client_seed":"","next_commitment":"c851305b4d7032623284479fc6996c41ed26355d0a799ebb2702f94c5ab01fa4","seed":"b7fedeff11de34fead56de2d23d17de2b36bd31a6319784a316459611a19c40a","next_seed":"bb292d3d0ca39a94182a2a22c553d49c7df4e090be294ade4d609b529e6f1b34"}
01a2c311-3e1e-7567-964f-7b3efec9d6de	2026-12-29 18:30:16.867+00	22	2	-1	1	round_started	{"round":1}
01a2c311-3e1e-7567-964f-7b3efec9d6de	2026-12-29 18:30:16.867+00	23	2	-1	1	card_dealt	{"team":"red","card":"8D","face_up":true}
01a2c311-3e1e-7567-964f-7b3efec9d6de	2026-12-29 18:30:16.867+00	24	2	-1	1	card_dealt	{"team":"blue","card":"5C","face_up":true}
01a2c311-3e1e-7567-964f-7b3efec9d6de	2026-12-29 18:30:16.867+00	25	2	-1	1	card_dealt	{"team":"red","card":"QH","face_up":false}
01a2c311-3e1e-7567-964f-7b3efec9d6de	2026-12-29 18:30:16.867+00	26	2	-1	1	card_dealt	{"team":"blue","card":"6S","face_up":false}
01a2c311-3e1e-7567-964f-7b3efec9d6de	2026-12-29 18:30:16.867+00	27	2	-1	1	ballot_opened	{"prompt":1,"teams":["red","blue"],"deadline":"2027-01-05T18:30:16.867Z"}
01a2c311-3e1e-7567-964f-7b3efec9d6de	2026-12-29 18:30:16.867+00	28	2	1	1	vote_cast	{"team":"blue","choice":"hit"}
01a2c311-3e1e-7567-964f-7b3efec9d6de	2026-12-29 18:30:16.869+00	29	2	0	1	vote_cast	{"team":"red","choice":"stand"}
01a2c311-3e1e-7567-964f-7b3efec9d6de	2026-12-29 18:30:16.869+00	30	2	-1	1	ballot_closed	{"teams":[{"team":"red","decision":"stand","tally":{"hit":0,"stand":1}},{"team":"blue","decision":"hit","tally":{"hit":1,"stand":0}}]}
01a2c311-3e1e-7567-964f-7b3efec9d6de	2026-12-29 18:30:16.869+00	31	2	-1	1	card_dealt	{"team":"blue","card":"4H","face_up":false}
01a2c311-3e1e-7567-964f-7b3efec9d6de	2026-12-29 18:30:16.869+00	32	2	-1	1	ballot_opened	{"prompt":2,"teams":["blue"],"deadline":"2027-01-05T18:30:16.869Z"}
01a2c311-3e1e-7567-964f-7b3efec9d6de	2026-12-29 18:30:16.869+00	33	2	1	1	vote_cast	{"team":"blue","choice":"hit"}
01a2c311-3e1e-7567-964f-7b3efec9d6de	2026-12-29 18:30:16.869+00	34	2	-1	1	ballot_closed	{"teams":[{"team":"blue","decision":"hit","tally":{"hit":1,"stand":0}}]}
01a2c311-3e1e-7567-964f-7b3efec9d6de	2026-12-29 18:30:16.869+00	35	2	-1	1	card_dealt	{"team":"blue","card":"7H","face_up":false}
01a2c311-3e1e-7567-964f-7b3efec9d6de	2026-12-29 18:30:16.869+00	36	2	-1	1	ballot_opened	{"prompt":3,"teams":["blue"],"deadline":"2027-01-05T18:30:16.869Z"}
01a2c311-3e1e-7567-964f-7b3efec9d6de	2026-12-29 18:30:16.869+00	37	2	1	1	vote_cast	{"team":"blue","choice":"stand"}
01a2c311-3e1e-7567-964f-7b3efec9d6de	2026-12-29 18:30:16.869+00	38	2	-1	1	ballot_closed	{"teams":[{"team":"blue","decision":"stand","tally":{"hit":0,"stand":1}}]}
01a2c311-3e1e-7567-964f-7b3efec9d6de	2026-12-29 18:30:16.869+00	39	2	-1	1	round_finished	{"round":1,"teams":[{"team":"red","cards":["8D","QH"],"total":18},{"team":"blue","cards":["5C","6S","4H","7H"],"total":22}],"winner":"red"}
01a2c311-3e1e-7567-964f-7b3efec9d6de	2026-12-29 18:30:16.869+00	40	2	1	1	bot_spoke	{"occasion":"lost","text":"This will be a very short chapter, in very small print."}
01a2c311-3e1e-7567-964f-7b3efec9d6de	2026-12-29 18:30:16.869+00	41	2	-1	1	game_finished	{"result":{"reason":"completed","seats":[{"seat":0,"outcome":"win","points":1},{"seat":1,"outcome":"loss","points":0}]},"server_seed":"b7fedeff11de34fead56de2d23d17de2b36bd31a6319784a316459611a19c40a"}
01a2c311-3e1e-7567-964f-7b3efec9d6de	2026-12-29 18:30:16.871+00	42	3	-1	1	game_started	{"game_id":"01a2c311-3e27-761f-a378-6a95ae397d1e","kind":"blackjack","number":3,"seats":[{"member_id":"01a2c311-3e1e-75f4-9b78-340cb39238f8","player_id":"01a2c311-3db3-79cb-89b5-68664f03aa90","bot":null,"team":"red","local":false},{"member_id":"01a2c311-3e1e-760b-bdf6-ecf2411420c1","player_id":null,"bot":{"level":"normal","personality":"smug"},"team":"blue","local":false}],"options":{"tie_break":"random"},"move_seconds":604800,"ranked":true,"seeded":false,"commitment":"c851305b4d7032623284479fc6996c41ed26355d0a799ebb2702f94c5ab01fa4","client_seed":"","next_commitment":"dfcece8d153bb88078e5f673fe2d2a90d7f1efc05f68cf3df518b52a95f41772","seed":"bb292d3d0ca39a94182a2a22c553d49c7df4e090be294ade4d609b529e6f1b34","next_seed":"1f8d47bc75043643f109b5b86a693a3625a6bc045dcebb78d5993b952f324abc"}
01a2c311-3e1e-7567-964f-7b3efec9d6de	2026-12-29 18:30:16.871+00	43	3	-1	1	round_started	{"round":1}
01a2c311-3e1e-7567-964f-7b3efec9d6de	2026-12-29 18:30:16.871+00	44	3	-1	1	card_dealt	{"team":"red","card":"10D","face_up":true}
01a2c311-3e1e-7567-964f-7b3efec9d6de	2026-12-29 18:30:16.871+00	45	3	-1	1	card_dealt	{"team":"blue","card":"AC","face_up":true}
01a2c311-3e1e-7567-964f-7b3efec9d6de	2026-12-29 18:30:16.871+00	46	3	-1	1	card_dealt	{"team":"red","card":"QD","face_up":false}
01a2c311-3e1e-7567-964f-7b3efec9d6de	2026-12-29 18:30:16.871+00	47	3	-1	1	card_dealt	{"team":"blue","card":"3H","face_up":false}
01a2c311-3e1e-7567-964f-7b3efec9d6de	2026-12-29 18:30:16.871+00	48	3	-1	1	ballot_opened	{"prompt":1,"teams":["red","blue"],"deadline":"2027-01-05T18:30:16.871Z"}
01a2c311-3e1e-7567-964f-7b3efec9d6de	2026-12-29 18:30:16.871+00	49	3	1	1	vote_cast	{"team":"blue","choice":"hit"}
01a2c311-3e1e-7567-964f-7b3efec9d6de	2026-12-29 18:30:16.872+00	50	3	0	1	vote_cast	{"team":"red","choice":"hit"}
01a2c311-3e1e-7567-964f-7b3efec9d6de	2026-12-29 18:30:16.872+00	51	3	-1	1	ballot_closed	{"teams":[{"team":"red","decision":"hit","tally":{"hit":1,"stand":0}},{"team":"blue","decision":"hit","tally":{"hit":1,"stand":0}}]}
01a2c311-3e1e-7567-964f-7b3efec9d6de	2026-12-29 18:30:16.872+00	52	3	-1	1	card_dealt	{"team":"red","card":"AS","face_up":false}
01a2c311-3e1e-7567-964f-7b3efec9d6de	2026-12-29 18:30:16.872+00	53	3	-1	1	card_dealt	{"team":"blue","card":"AH","face_up":false}
01a2c311-3e1e-7567-964f-7b3efec9d6de	2026-12-29 18:30:16.872+00	54	3	-1	1	ballot_opened	{"prompt":2,"teams":["red","blue"],"deadline":"2027-01-05T18:30:16.872Z"}
01a2c311-3e1e-7567-964f-7b3efec9d6de	2026-12-29 18:30:16.872+00	55	3	1	1	vote_cast	{"team":"blue","choice":"hit"}
01a2c311-3e29-7a3d-a766-758adc933f18	2026-12-29 18:30:16.873+00	1	0	-1	1	table_created	{"kind":"ninety_nine","visibility":"public","practice":false,"host_id":"01a2c311-3db3-79cb-89b5-68664f03aa90","options":{"extra_magic":{}},"move_seconds":604800,"bot_delay_ms":0,"next_commitment":"38175661f82ad21ffe586ed54e146083a53396cf59c08bf6515e0a1d40afce61","name_id":"01a2c311-3e29-7ac2-8e76-831cac2ef19c","invite_code":"5WZM-J9F7","next_seed":"ed17af4fa248065853c45dcff3237eff5958fbf1aca23f444e4b118ef20840bd"}
01a2c311-3e29-7a3d-a766-758adc933f18	2026-12-29 18:30:16.873+00	2	0	-1	1	member_joined	{"member_id":"01a2c311-3e29-7ad5-ab35-24f5c17f1dd5","player_id":"01a2c311-3db3-79cb-89b5-68664f03aa90","bot":null,"team":null,"local":false}
01a2c311-3e29-7a3d-a766-758adc933f18	2026-12-29 18:30:16.873+00	3	0	-1	1	member_joined	{"member_id":"01a2c311-3e29-7aea-9409-60ffa9ea0157","player_id":null,"bot":{"level":"normal","personality":"smug"},"team":null,"local":false}
01a2c311-3e29-7a3d-a766-758adc933f18	2026-12-29 18:30:16.874+00	4	1	-1	1	game_started	{"game_id":"01a2c311-3e2a-7e42-a58d-58f65418698b","kind":"ninety_nine","number":1,"seats":[{"member_id":"01a2c311-3e29-7ad5-ab35-24f5c17f1dd5","player_id":"01a2c311-3db3-79cb-89b5-68664f03aa90","bot":null,"team":null,"local":false},{"member_id":"01a2c311-3e29-7aea-9409-60ffa9ea0157","player_id":null,"bot":{"level":"normal","personality":"smug"},"team":null,"local":false}],"options":{"extra_magic":{}},"move_seconds":604800,"ranked":true,"seeded":false,"commitment":"38175661f82ad21ffe586ed54e146083a53396cf59c08bf6515e0a1d40afce61","client_seed":"","next_commitment":"f7951e3ef7ab07500cea92ececad2ba2fc1de4af103363e55e27197b1af51e9b","seed":"ed17af4fa248065853c45dcff3237eff5958fbf1aca23f444e4b118ef20840bd","next_seed":"e95a1f15314d520636dbee7071d83dc1fe7d49f6843e1fd8362f428e2df6658f"}
01a2c311-3e29-7a3d-a766-758adc933f18	2026-12-29 18:30:16.874+00	5	1	0	1	card_drawn	{"card":"8H"}
01a2c311-3e29-7a3d-a766-758adc933f18	2026-12-29 18:30:16.874+00	6	1	1	1	card_drawn	{"card":"7C"}
01a2c311-3e29-7a3d-a766-758adc933f18	2026-12-29 18:30:16.874+00	7	1	0	1	card_drawn	{"card":"6D"}
01a2c311-3e29-7a3d-a766-758adc933f18	2026-12-29 18:30:16.874+00	8	1	1	1	card_drawn	{"card":"4S"}
01a2c311-3e29-7a3d-a766-758adc933f18	2026-12-29 18:30:16.874+00	9	1	0	1	card_drawn	{"card":"8S"}
01a2c311-3e29-7a3d-a766-758adc933f18	2026-12-29 18:30:16.874+00	10	1	1	1	card_drawn	{"card":"KH"}
01a2c311-3e29-7a3d-a766-758adc933f18	2026-12-29 18:30:16.876+00	11	1	0	1	card_played	["6D","add",6,"clockwise",null]
01a2c311-3e29-7a3d-a766-758adc933f18	2026-12-29 18:30:16.876+00	12	1	0	1	card_drawn	{"card":"10C"}
01a2c311-3e29-7a3d-a766-758adc933f18	2026-12-29 18:30:16.876+00	13	1	1	1	card_played	["KH","add",16,"clockwise",null]
01a2c311-3e29-7a3d-a766-758adc933f18	2026-12-29 18:30:16.876+00	14	1	1	1	card_drawn	{"card":"7H"}
01a2c311-3e29-7a3d-a766-758adc933f18	2026-12-29 18:30:16.876+00	15	1	0	1	card_played	["10C","minus_ten",6,"clockwise",null]
01a2c311-3e29-7a3d-a766-758adc933f18	2026-12-29 18:30:16.876+00	16	1	0	1	card_drawn	{"card":"9S"}
01a2c311-3e29-7a3d-a766-758adc933f18	2026-12-29 18:30:16.876+00	17	1	1	1	card_played	["7C","add",13,"clockwise",null]
01a2c311-3e29-7a3d-a766-758adc933f18	2026-12-29 18:30:16.876+00	18	1	1	1	card_drawn	{"card":"10D"}
01a2c311-3e29-7a3d-a766-758adc933f18	2026-12-29 18:30:16.877+00	19	1	0	1	card_played	["8H","add",21,"clockwise",null]
01a2c311-3e29-7a3d-a766-758adc933f18	2026-12-29 18:30:16.877+00	20	1	0	1	card_drawn	{"card":"5C"}
01a2c311-3e29-7a3d-a766-758adc933f18	2026-12-29 18:30:16.877+00	21	1	1	1	card_played	["7H","add",28,"clockwise",null]
01a2c311-3e29-7a3d-a766-758adc933f18	2026-12-29 18:30:16.877+00	22	1	1	1	card_drawn	{"card":"3H"}
01a2c311-3e29-7a3d-a766-758adc933f18	2026-12-29 18:30:16.878+00	23	1	0	1	card_played	["5C","add",33,"clockwise",null]
01a2c311-3e29-7a3d-a766-758adc933f18	2026-12-29 18:30:16.878+00	24	1	0	1	card_drawn	{"card":"5H"}
01a2c311-3e29-7a3d-a766-758adc933f18	2026-12-29 18:30:16.878+00	25	1	1	1	card_played	["3H","add",36,"clockwise",null]
01a2c311-3e29-7a3d-a766-758adc933f18	2026-12-29 18:30:16.878+00	26	1	1	1	card_drawn	{"card":"7D"}
01a2c311-3e29-7a3d-a766-758adc933f18	2026-12-29 18:30:16.879+00	27	1	0	1	card_played	["5H","add",41,"clockwise",null]
01a2c311-3e29-7a3d-a766-758adc933f18	2026-12-29 18:30:16.879+00	28	1	0	1	card_drawn	{"card":"4C"}
01a2c311-3e29-7a3d-a766-758adc933f18	2026-12-29 18:30:16.879+00	29	1	1	1	card_played	["7D","add",48,"clockwise",null]
01a2c311-3e29-7a3d-a766-758adc933f18	2026-12-29 18:30:16.879+00	30	1	1	1	card_drawn	{"card":"5D"}
01a2c311-3e29-7a3d-a766-758adc933f18	2026-12-29 18:30:16.879+00	31	1	0	1	card_played	["4C","reverse",48,"counterclockwise",null]
01a2c311-3e29-7a3d-a766-758adc933f18	2026-12-29 18:30:16.879+00	32	1	0	1	card_drawn	{"card":"6S"}
01a2c311-3e29-7a3d-a766-758adc933f18	2026-12-29 18:30:16.879+00	33	1	1	1	card_played	["5D","add",53,"counterclockwise",null]
01a2c311-3e29-7a3d-a766-758adc933f18	2026-12-29 18:30:16.879+00	34	1	1	1	card_drawn	{"card":"9H"}
01a2c311-3e29-7a3d-a766-758adc933f18	2026-12-29 18:30:16.88+00	35	1	0	1	card_played	["8S","add",61,"counterclockwise",null]
01a2c311-3e29-7a3d-a766-758adc933f18	2026-12-29 18:30:16.88+00	36	1	0	1	card_drawn	{"card":"10S"}
01a2c311-3e29-7a3d-a766-758adc933f18	2026-12-29 18:30:16.88+00	37	1	1	1	card_played	["4S","reverse",61,"clockwise",null]
01a2c311-3e29-7a3d-a766-758adc933f18	2026-12-29 18:30:16.88+00	38	1	1	1	card_drawn	{"card":"QC"}
01a2c311-3e29-7a3d-a766-758adc933f18	2026-12-29 18:30:16.88+00	39	1	0	1	card_played	["6S","add",67,"clockwise",null]
01a2c311-3e29-7a3d-a766-758adc933f18	2026-12-29 18:30:16.88+00	40	1	0	1	card_drawn	{"card":"3C"}
01a2c311-3e29-7a3d-a766-758adc933f18	2026-12-29 18:30:16.88+00	41	1	1	1	card_played	["QC","add",77,"clockwise",null]
01a2c311-3e29-7a3d-a766-758adc933f18	2026-12-29 18:30:16.88+00	42	1	1	1	card_drawn	{"card":"AD"}
01a2c311-3e29-7a3d-a766-758adc933f18	2026-12-29 18:30:16.881+00	43	1	0	1	card_played	["3C","add",80,"clockwise",null]
01a2c311-3e29-7a3d-a766-758adc933f18	2026-12-29 18:30:16.881+00	44	1	0	1	card_drawn	{"card":"10H"}
01a2c311-3e29-7a3d-a766-758adc933f18	2026-12-29 18:30:16.881+00	45	1	1	1	card_played	["AD","add",81,"clockwise",null]
01a2c311-3e29-7a3d-a766-758adc933f18	2026-12-29 18:30:16.881+00	46	1	1	1	card_drawn	{"card":"3S"}
01a2c311-3e29-7a3d-a766-758adc933f18	2026-12-29 18:30:16.882+00	47	1	0	1	card_played	["9S","pass",81,"clockwise",null]
01a2c311-3e29-7a3d-a766-758adc933f18	2026-12-29 18:30:16.882+00	48	1	0	1	card_drawn	{"card":"2H"}
01a2c311-3e29-7a3d-a766-758adc933f18	2026-12-29 18:30:16.882+00	49	1	1	1	card_played	["3S","add",84,"clockwise",null]
01a2c311-3e29-7a3d-a766-758adc933f18	2026-12-29 18:30:16.882+00	50	1	1	1	card_drawn	{"card":"JD"}
01a2c311-3e29-7a3d-a766-758adc933f18	2026-12-29 18:30:16.883+00	51	1	0	1	card_played	["10H","minus_ten",74,"clockwise",null]
01a2c311-3e29-7a3d-a766-758adc933f18	2026-12-29 18:30:16.883+00	52	1	0	1	card_drawn	{"card":"KD"}
01a2c311-3e29-7a3d-a766-758adc933f18	2026-12-29 18:30:16.883+00	53	1	1	1	card_played	["10D","minus_ten",64,"clockwise",null]
01a2c311-3e29-7a3d-a766-758adc933f18	2026-12-29 18:30:16.883+00	54	1	1	1	card_drawn	{"card":"3D"}
01a2c311-3e29-7a3d-a766-758adc933f18	2026-12-29 18:30:16.883+00	55	1	0	1	card_played	["10S","minus_ten",54,"clockwise",null]
01a2c311-3e29-7a3d-a766-758adc933f18	2026-12-29 18:30:16.883+00	56	1	0	1	card_drawn	{"card":"8C"}
01a2c311-3e29-7a3d-a766-758adc933f18	2026-12-29 18:30:16.883+00	57	1	1	1	card_played	["3D","add",57,"clockwise",null]
01a2c311-3e29-7a3d-a766-758adc933f18	2026-12-29 18:30:16.883+00	58	1	1	1	card_drawn	{"card":"2S"}
01a2c311-3e29-7a3d-a766-758adc933f18	2026-12-29 18:30:16.884+00	59	1	0	1	card_played	["KD","add",67,"clockwise",null]
01a2c311-3e29-7a3d-a766-758adc933f18	2026-12-29 18:30:16.884+00	60	1	0	1	card_drawn	{"card":"AC"}
01a2c311-3e29-7a3d-a766-758adc933f18	2026-12-29 18:30:16.884+00	61	1	1	1	card_played	["2S","add",69,"clockwise",null]
01a2c311-3e29-7a3d-a766-758adc933f18	2026-12-29 18:30:16.884+00	62	1	1	1	card_drawn	{"card":"5S"}
01a2c311-3e29-7a3d-a766-758adc933f18	2026-12-29 18:30:16.885+00	63	1	0	1	card_played	["2H","add",71,"clockwise",null]
01a2c311-3e29-7a3d-a766-758adc933f18	2026-12-29 18:30:16.885+00	64	1	0	1	card_drawn	{"card":"9D"}
01a2c311-3e29-7a3d-a766-758adc933f18	2026-12-29 18:30:16.885+00	65	1	1	1	card_played	["5S","add",76,"clockwise",null]
01a2c311-3e29-7a3d-a766-758adc933f18	2026-12-29 18:30:16.885+00	66	1	1	1	card_drawn	{"card":"2D"}
01a2c311-3e29-7a3d-a766-758adc933f18	2026-12-29 18:30:16.886+00	67	1	0	1	card_played	["8C","add",84,"clockwise",null]
01a2c311-3e29-7a3d-a766-758adc933f18	2026-12-29 18:30:16.886+00	68	1	0	1	card_drawn	{"card":"4H"}
01a2c311-3e29-7a3d-a766-758adc933f18	2026-12-29 18:30:16.886+00	69	1	1	1	card_played	["2D","add",86,"clockwise",null]
01a2c311-3e29-7a3d-a766-758adc933f18	2026-12-29 18:30:16.886+00	70	1	1	1	card_drawn	{"card":"AH"}
01a2c311-3e29-7a3d-a766-758adc933f18	2026-12-29 18:30:16.887+00	71	1	0	1	card_played	["4H","reverse",86,"counterclockwise",null]
01a2c311-3e29-7a3d-a766-758adc933f18	2026-12-29 18:30:16.887+00	72	1	0	1	card_drawn	{"card":"QH"}
01a2c311-3e29-7a3d-a766-758adc933f18	2026-12-29 18:30:16.887+00	73	1	1	1	card_played	["AH","add",87,"counterclockwise",null]
01a2c311-3e29-7a3d-a766-758adc933f18	2026-12-29 18:30:16.887+00	74	1	1	1	card_drawn	{"card":"KS"}
01a2c311-3e29-7a3d-a766-758adc933f18	2026-12-29 18:30:16.888+00	75	1	0	1	card_played	["QH","add",97,"counterclockwise",null]
01a2c311-3e29-7a3d-a766-758adc933f18	2026-12-29 18:30:16.888+00	76	1	0	1	card_drawn	{"card":"AS"}
01a2c311-3e29-7a3d-a766-758adc933f18	2026-12-29 18:30:16.888+00	77	1	1	1	card_played	["9H","pass",97,"counterclockwise",null]
01a2c311-3e29-7a3d-a766-758adc933f18	2026-12-29 18:30:16.888+00	78	1	1	1	card_drawn	{"card":"JS"}
01a2c311-3e29-7a3d-a766-758adc933f18	2026-12-29 18:30:16.888+00	79	1	0	1	card_played	["AC","add",98,"counterclockwise",null]
01a2c311-3e29-7a3d-a766-758adc933f18	2026-12-29 18:30:16.888+00	80	1	0	1	card_drawn	{"card":"8D"}
01a2c311-3e29-7a3d-a766-758adc933f18	2026-12-29 18:30:16.888+00	81	1	1	1	card_played	["JD","ninety_nine",99,"counterclockwise",null]
01a2c311-3e29-7a3d-a766-758adc933f18	2026-12-29 18:30:16.888+00	82	1	1	1	card_drawn	{"card":"KC"}
01a2c311-3e29-7a3d-a766-758adc933f18	2026-12-29 18:30:16.889+00	83	1	0	1	card_played	["9D","pass",99,"counterclockwise",null]
01a2c311-3e29-7a3d-a766-758adc933f18	2026-12-29 18:30:16.889+00	84	1	0	1	card_drawn	{"card":"QD"}
01a2c311-3e29-7a3d-a766-758adc933f18	2026-12-29 18:30:16.889+00	85	1	1	1	card_played	["JS","ninety_nine",99,"counterclockwise",null]
01a2c311-3e29-7a3d-a766-758adc933f18	2026-12-29 18:30:16.889+00	86	1	1	1	card_drawn	{"card":"4D"}
01a2c311-3e29-7a3d-a766-758adc933f18	2026-12-29 18:30:16.889+00	87	1	0	1	seat_eliminated	{"cards":["AS","8D","QD"]}
01a2c311-3e29-7a3d-a766-758adc933f18	2026-12-29 18:30:16.889+00	88	1	1	1	bot_spoke	{"occasion":"mock_loser","text":"It only goes up to ninety-nine. I did think you'd manage."}
01a2c311-3e29-7a3d-a766-758adc933f18	2026-12-29 18:30:16.889+00	89	1	-1	1	game_finished	{"result":{"reason":"completed","seats":[{"seat":0,"outcome":"loss","points":0},{"seat":1,"outcome":"win","points":1}]},"server_seed":"ed17af4fa248065853c45dcff3237eff5958fbf1aca23f444e4b118ef20840bd"}
01a2c311-3e29-7a3d-a766-758adc933f18	2026-12-29 18:30:16.891+00	90	2	-1	1	game_started	{"game_id":"01a2c311-3e3b-7491-b0c1-a5c2094c390a","kind":"ninety_nine","number":2,"seats":[{"member_id":"01a2c311-3e29-7ad5-ab35-24f5c17f1dd5","player_id":"01a2c311-3db3-79cb-89b5-68664f03aa90","bot":null,"team":null,"local":false},{"member_id":"01a2c311-3e29-7aea-9409-60ffa9ea0157","player_id":null,"bot":{"level":"normal","personality":"smug"},"team":null,"local":false}],"options":{"extra_magic":{}},"move_seconds":604800,"ranked":true,"seeded":false,"commitment":"f7951e3ef7ab07500cea92ececad2ba2fc1de4af103363e55e27197b1af51e9b","client_seed":"","next_commitment":"70b8e82c9779dcefc2ee08e4401276814fa5cbb278e14f7cedea324ba8051980","seed":"e95a1f15314d520636dbee7071d83dc1fe7d49f6843e1fd8362f428e2df6658f","next_seed":"0b37b83eed16bd630b3783926b8f0aff0eb57523fa74abaf5e5f993fc5a8d741"}
01a2c311-3e29-7a3d-a766-758adc933f18	2026-12-29 18:30:16.891+00	91	2	0	1	card_drawn	{"card":"6H"}
01a2c311-3e29-7a3d-a766-758adc933f18	2026-12-29 18:30:16.891+00	92	2	1	1	card_drawn	{"card":"9H"}
01a2c311-3e29-7a3d-a766-758adc933f18	2026-12-29 18:30:16.891+00	93	2	0	1	card_drawn	{"card":"10C"}
01a2c311-3e29-7a3d-a766-758adc933f18	2026-12-29 18:30:16.891+00	94	2	1	1	card_drawn	{"card":"5H"}
01a2c311-3e29-7a3d-a766-758adc933f18	2026-12-29 18:30:16.891+00	95	2	0	1	card_drawn	{"card":"JH"}
01a2c311-3e29-7a3d-a766-758adc933f18	2026-12-29 18:30:16.891+00	96	2	1	1	card_drawn	{"card":"9S"}
01a2c311-3e29-7a3d-a766-758adc933f18	2026-12-29 18:30:16.891+00	97	2	1	1	card_played	["5H","add",5,"clockwise",null]
01a2c311-3e29-7a3d-a766-758adc933f18	2026-12-29 18:30:16.891+00	98	2	1	1	card_drawn	{"card":"3C"}
01a2c311-3e29-7a3d-a766-758adc933f18	2026-12-29 18:30:16.892+00	99	2	0	1	card_played	["6H","add",11,"clockwise",null]
01a2c311-3e29-7a3d-a766-758adc933f18	2026-12-29 18:30:16.892+00	100	2	0	1	card_drawn	{"card":"10H"}
01a2c311-3e29-7a3d-a766-758adc933f18	2026-12-29 18:30:16.892+00	101	2	1	1	card_played	["3C","add",14,"clockwise",null]
01a2c311-3e29-7a3d-a766-758adc933f18	2026-12-29 18:30:16.892+00	102	2	1	1	card_drawn	{"card":"2S"}
01a2c311-3e44-72ef-b3ed-b26ec9e58e39	2026-12-29 18:30:16.9+00	1	0	-1	1	table_created	{"kind":"yahtzee","visibility":"unlisted","practice":false,"host_id":"01a2c311-3db3-79cb-89b5-68664f03aa90","by_seek":true,"options":{"rules":"official","auto_yahtzee":false},"move_seconds":120,"bot_delay_ms":800,"max_seats":2,"auto_start":true,"next_commitment":"3af3b0387ad47017cfc6ddd34fbce58ef8073334627e9801770966ebeb1a96cc","invite_code":"9BFF-2SMB","next_seed":"ff8d02b80a95eaae2a84fca78bf7adba9ed27ceb72294c771be858cf5968d360"}
01a2c311-3e44-72ef-b3ed-b26ec9e58e39	2026-12-29 18:30:16.9+00	2	0	-1	1	member_joined	{"member_id":"01a2c311-3e44-737d-83e9-c7131aec20c4","player_id":"01a2c311-3db3-79cb-89b5-68664f03aa90","bot":null,"team":null,"local":false}
01a2c311-3e44-72ef-b3ed-b26ec9e58e39	2026-12-29 18:30:16.9+00	3	0	-1	1	seek_made	{"member_id":"01a2c311-3e44-737d-83e9-c7131aec20c4","bots_after_seconds":null,"automated":false,"automated_ok":false}
01a2c311-3e44-72ef-b3ed-b26ec9e58e39	2026-12-29 18:30:16.903+00	4	0	-1	1	member_joined	{"member_id":"01a2c311-3e47-7264-9c68-fbb30ba43b6f","player_id":"01a2c311-3e3f-768e-aae7-c40745eab15e","bot":null,"team":null,"local":false}
01a2c311-3e44-72ef-b3ed-b26ec9e58e39	2026-12-29 18:30:16.903+00	5	0	-1	1	seek_made	{"member_id":"01a2c311-3e47-7264-9c68-fbb30ba43b6f","bots_after_seconds":null,"automated":false,"automated_ok":false}
01a2c311-3e44-72ef-b3ed-b26ec9e58e39	2026-12-29 18:30:16.903+00	6	1	-1	1	game_started	{"game_id":"01a2c311-3e47-7298-a51b-d9a1c5b38f6c","kind":"yahtzee","number":1,"seats":[{"member_id":"01a2c311-3e44-737d-83e9-c7131aec20c4","player_id":"01a2c311-3db3-79cb-89b5-68664f03aa90","bot":null,"team":null,"local":false},{"member_id":"01a2c311-3e47-7264-9c68-fbb30ba43b6f","player_id":"01a2c311-3e3f-768e-aae7-c40745eab15e","bot":null,"team":null,"local":false}],"options":{"rules":"official","auto_yahtzee":false},"move_seconds":120,"ranked":true,"seeded":false,"commitment":"3af3b0387ad47017cfc6ddd34fbce58ef8073334627e9801770966ebeb1a96cc","client_seed":"","next_commitment":"61af706ebc324bedb381e71588b9718d4be96c7b77577251c08a940937e46bbb","seed":"ff8d02b80a95eaae2a84fca78bf7adba9ed27ceb72294c771be858cf5968d360","next_seed":"3f4550aa178eb5e7580fd8ec07d95beef2d3930bdab8cadb2aa9e0e518cdf58d","rated":true}
01a2c311-3e44-72ef-b3ed-b26ec9e58e39	2026-12-29 18:30:16.906+00	7	1	0	1	dice_rolled	[[6,4,4,4,3],2]
01a2c311-3e44-72ef-b3ed-b26ec9e58e39	2026-12-29 18:30:16.908+00	8	1	0	1	dice_rolled	[[4,1,5,1,1],1]
01a2c311-3e44-72ef-b3ed-b26ec9e58e39	2026-12-29 18:30:16.91+00	9	1	0	1	dice_rolled	[[4,3,5,4,4],0]
01a2c311-3e44-72ef-b3ed-b26ec9e58e39	2026-12-29 18:30:16.912+00	10	1	0	1	category_scored	["ones",0,0,0]
01a2c311-3e44-72ef-b3ed-b26ec9e58e39	2026-12-29 18:30:16.914+00	11	1	1	1	dice_rolled	[[2,4,3,6,2],2]
01a2c311-3e44-72ef-b3ed-b26ec9e58e39	2026-12-29 18:30:16.915+00	12	1	1	1	dice_rolled	[[3,4,3,5,4],1]
01a2c311-3e44-72ef-b3ed-b26ec9e58e39	2026-12-29 18:30:16.917+00	13	1	1	1	dice_rolled	[[6,5,4,5,6],0]
01a2c311-3e44-72ef-b3ed-b26ec9e58e39	2026-12-29 18:30:16.918+00	14	1	1	1	category_scored	["fours",4,0,0]
01a2c311-3e44-72ef-b3ed-b26ec9e58e39	2026-12-29 18:30:16.919+00	15	1	0	1	dice_rolled	[[1,2,6,4,5],2]
01a2c311-3e44-72ef-b3ed-b26ec9e58e39	2026-12-29 18:30:16.92+00	16	1	0	1	category_scored	["chance",18,0,0]
01a2c311-3e44-72ef-b3ed-b26ec9e58e39	2026-12-29 18:30:16.923+00	18	1	1	1	dice_rolled	[[2,6,3,1,5],1]
01a2c311-3e44-72ef-b3ed-b26ec9e58e39	2026-12-29 18:30:16.925+00	19	1	1	1	category_scored	["yahtzee",0,0,0]
01a2c311-3e44-72ef-b3ed-b26ec9e58e39	2026-12-29 18:30:16.926+00	20	1	0	1	dice_rolled	[[2,4,6,3,6],2]
01a2c311-3e44-72ef-b3ed-b26ec9e58e39	2026-12-29 18:30:16.927+00	21	1	0	1	dice_rolled	[[5,3,3,4,5],1]
01a2c311-3e44-72ef-b3ed-b26ec9e58e39	2026-12-29 18:30:16.928+00	22	1	0	1	category_scored	["threes",6,0,0]
01a2c311-3e44-72ef-b3ed-b26ec9e58e39	2026-12-29 18:30:16.93+00	23	1	1	1	dice_rolled	[[6,1,4,3,2],2]
01a2c311-3e44-72ef-b3ed-b26ec9e58e39	2026-12-29 18:30:16.931+00	24	1	1	1	category_scored	["four_of_a_kind",0,0,0]
01a2c311-3e44-72ef-b3ed-b26ec9e58e39	2026-12-29 18:30:16.932+00	25	1	0	1	dice_rolled	[[2,4,5,1,5],2]
01a2c311-3e44-72ef-b3ed-b26ec9e58e39	2026-12-29 18:30:16.933+00	26	1	0	1	category_scored	["small_straight",0,0,0]
01a2c311-3e44-72ef-b3ed-b26ec9e58e39	2026-12-29 18:30:16.935+00	27	1	1	1	dice_rolled	[[1,4,4,4,6],2]
01a2c311-3e44-72ef-b3ed-b26ec9e58e39	2026-12-29 18:30:16.936+00	28	1	1	1	category_scored	["large_straight",0,0,0]
01a2c311-3e44-72ef-b3ed-b26ec9e58e39	2026-12-29 18:30:16.937+00	29	1	0	1	dice_rolled	[[5,4,4,6,4],2]
01a2c311-3e44-72ef-b3ed-b26ec9e58e39	2026-12-29 18:30:16.939+00	30	1	0	1	dice_rolled	[[2,2,4,6,2],1]
01a2c311-3e44-72ef-b3ed-b26ec9e58e39	2026-12-29 18:30:16.94+00	31	1	0	1	dice_rolled	[[2,5,4,1,4],0]
01a2c311-3e44-72ef-b3ed-b26ec9e58e39	2026-12-29 18:30:16.941+00	32	1	0	1	category_scored	["yahtzee",0,0,0]
01a2c311-3e44-72ef-b3ed-b26ec9e58e39	2026-12-29 18:30:16.943+00	33	1	1	1	dice_rolled	[[4,1,2,3,6],2]
01a2c311-3e44-72ef-b3ed-b26ec9e58e39	2026-12-29 18:30:16.944+00	34	1	1	1	category_scored	["threes",3,0,0]
01a2c311-3e44-72ef-b3ed-b26ec9e58e39	2026-12-29 18:30:16.945+00	35	1	0	1	dice_rolled	[[1,6,3,3,2],2]
01a2c311-3e44-72ef-b3ed-b26ec9e58e39	2026-12-29 18:30:16.946+00	36	1	0	1	dice_rolled	[[3,5,4,2,4],1]
01a2c311-3e44-72ef-b3ed-b26ec9e58e39	2026-12-29 18:30:16.948+00	37	1	0	1	dice_rolled	[[5,1,6,3,5],0]
01a2c311-3e44-72ef-b3ed-b26ec9e58e39	2026-12-29 18:30:16.949+00	38	1	0	1	category_scored	["full_house",0,0,0]
01a2c311-3e44-72ef-b3ed-b26ec9e58e39	2026-12-29 18:30:16.95+00	39	1	1	1	dice_rolled	[[4,6,3,3,6],2]
01a2c311-3e44-72ef-b3ed-b26ec9e58e39	2026-12-29 18:30:16.952+00	40	1	1	1	dice_rolled	[[3,3,6,5,1],1]
01a2c311-3e44-72ef-b3ed-b26ec9e58e39	2026-12-29 18:30:16.953+00	41	1	1	1	category_scored	["small_straight",0,0,0]
01a2c311-3e44-72ef-b3ed-b26ec9e58e39	2026-12-29 18:30:16.954+00	42	1	0	1	dice_rolled	[[4,1,3,6,4],2]
01a2c311-3e44-72ef-b3ed-b26ec9e58e39	2026-12-29 18:30:16.955+00	43	1	0	1	category_scored	["twos",0,0,0]
01a2c311-3e44-72ef-b3ed-b26ec9e58e39	2026-12-29 18:30:16.968+00	44	1	1	1	dice_rolled	[[1,2,1,3,3],2]
01a2c311-3e44-72ef-b3ed-b26ec9e58e39	2026-12-29 18:30:16.971+00	45	1	1	1	category_scored	["sixes",0,0,0]
01a2c311-3e44-72ef-b3ed-b26ec9e58e39	2026-12-29 18:30:16.973+00	46	1	0	1	dice_rolled	[[6,1,3,2,2],2]
01a2c311-3e44-72ef-b3ed-b26ec9e58e39	2026-12-29 18:30:16.974+00	47	1	0	1	category_scored	["sixes",6,0,0]
01a2c311-3e44-72ef-b3ed-b26ec9e58e39	2026-12-29 18:30:16.975+00	48	1	1	1	dice_rolled	[[4,4,2,5,6],2]
01a2c311-3e44-72ef-b3ed-b26ec9e58e39	2026-12-29 18:30:16.979+00	49	1	1	1	dice_rolled	[[1,6,6,2,3],1]
01a2c311-3e44-72ef-b3ed-b26ec9e58e39	2026-12-29 18:30:16.98+00	50	1	1	1	dice_rolled	[[6,2,4,3,1],0]
01a2c311-3e44-72ef-b3ed-b26ec9e58e39	2026-12-29 18:30:16.981+00	51	1	1	1	category_scored	["ones",1,0,0]
01a2c311-3e44-72ef-b3ed-b26ec9e58e39	2026-12-29 18:30:16.982+00	52	1	0	1	dice_rolled	[[1,1,5,6,2],2]
01a2c311-3e44-72ef-b3ed-b26ec9e58e39	2026-12-29 18:30:16.984+00	53	1	0	1	dice_rolled	[[5,3,3,4,1],1]
01a2c311-3e44-72ef-b3ed-b26ec9e58e39	2026-12-29 18:30:16.985+00	54	1	0	1	category_scored	["fours",4,0,0]
01a2c311-3e44-72ef-b3ed-b26ec9e58e39	2026-12-29 18:30:16.987+00	55	1	1	1	dice_rolled	[[6,6,3,2,1],2]
01a2c311-3e44-72ef-b3ed-b26ec9e58e39	2026-12-29 18:30:16.989+00	56	1	1	1	dice_rolled	[[4,5,3,1,6],1]
01a2c311-3e44-72ef-b3ed-b26ec9e58e39	2026-12-29 18:30:16.991+00	57	1	1	1	dice_rolled	[[3,1,2,1,5],0]
01a2c311-3e44-72ef-b3ed-b26ec9e58e39	2026-12-29 18:30:16.992+00	58	1	1	1	category_scored	["full_house",0,0,0]
01a2c311-3e44-72ef-b3ed-b26ec9e58e39	2026-12-29 18:30:16.993+00	59	1	0	1	dice_rolled	[[4,5,2,3,2],2]
01a2c311-3e44-72ef-b3ed-b26ec9e58e39	2026-12-29 18:30:16.995+00	60	1	0	1	category_scored	["three_of_a_kind",0,0,0]
01a2c311-3e44-72ef-b3ed-b26ec9e58e39	2026-12-29 18:30:16.997+00	61	1	1	1	dice_rolled	[[5,6,3,4,6],2]
01a2c311-3e44-72ef-b3ed-b26ec9e58e39	2026-12-29 18:30:16.999+00	62	1	1	1	dice_rolled	[[3,4,5,1,6],1]
01a2c311-3e44-72ef-b3ed-b26ec9e58e39	2026-12-29 18:30:17+00	63	1	1	1	category_scored	["three_of_a_kind",0,0,0]
01a2c311-3e44-72ef-b3ed-b26ec9e58e39	2026-12-29 18:30:17.001+00	64	1	0	1	dice_rolled	[[1,3,3,4,6],2]
01a2c311-3e44-72ef-b3ed-b26ec9e58e39	2026-12-29 18:30:17.003+00	65	1	0	1	category_scored	["large_straight",0,0,0]
01a2c311-3e44-72ef-b3ed-b26ec9e58e39	2026-12-29 18:30:17.005+00	66	1	1	1	dice_rolled	[[3,2,2,6,5],2]
01a2c311-3e44-72ef-b3ed-b26ec9e58e39	2026-12-29 18:30:17.007+00	67	1	1	1	dice_rolled	[[6,6,3,3,1],1]
01a2c311-3e44-72ef-b3ed-b26ec9e58e39	2026-12-29 18:30:17.008+00	68	1	1	1	dice_rolled	[[6,4,2,1,1],0]
01a2c311-3e44-72ef-b3ed-b26ec9e58e39	2026-12-29 18:30:17.01+00	69	1	1	1	category_scored	["twos",2,0,0]
01a2c311-3e44-72ef-b3ed-b26ec9e58e39	2026-12-29 18:30:17.011+00	70	1	0	1	dice_rolled	[[2,4,5,5,4],2]
01a2c311-3e44-72ef-b3ed-b26ec9e58e39	2026-12-29 18:30:17.013+00	71	1	0	1	category_scored	["fives",10,0,0]
01a2c311-3e44-72ef-b3ed-b26ec9e58e39	2026-12-29 18:30:17.015+00	72	1	1	1	dice_rolled	[[4,3,3,4,2],2]
01a2c311-3e44-72ef-b3ed-b26ec9e58e39	2026-12-29 18:30:17.017+00	73	1	1	1	category_scored	["fives",0,0,0]
01a2c311-3e44-72ef-b3ed-b26ec9e58e39	2026-12-29 18:30:17.018+00	74	1	0	1	dice_rolled	[[3,2,4,5,1],2]
01a2c311-3e44-72ef-b3ed-b26ec9e58e39	2026-12-29 18:30:17.021+00	75	1	0	1	dice_rolled	[[5,1,4,6,2],1]
01a2c311-3e44-72ef-b3ed-b26ec9e58e39	2026-12-29 18:30:17.022+00	76	1	0	1	dice_rolled	[[2,6,3,5,2],0]
01a2c311-3e44-72ef-b3ed-b26ec9e58e39	2026-12-29 18:30:17.024+00	77	1	0	1	category_scored	["four_of_a_kind",0,0,0]
01a2c311-3e44-72ef-b3ed-b26ec9e58e39	2026-12-29 18:30:17.026+00	78	1	1	1	dice_rolled	[[1,2,4,6,1],2]
01a2c311-3e44-72ef-b3ed-b26ec9e58e39	2026-12-29 18:30:17.028+00	79	1	1	1	dice_rolled	[[5,6,4,2,6],1]
01a2c311-3e44-72ef-b3ed-b26ec9e58e39	2026-12-29 18:30:17.029+00	80	1	1	1	dice_rolled	[[5,4,6,5,3],0]
01a2c311-3e44-72ef-b3ed-b26ec9e58e39	2026-12-29 18:30:17.031+00	81	1	1	1	category_scored	["chance",23,0,0]
01a2c311-3e44-72ef-b3ed-b26ec9e58e39	2026-12-29 18:30:17.031+00	82	1	-1	1	game_finished	{"result":{"reason":"completed","seats":[{"seat":0,"outcome":"win","points":44},{"seat":1,"outcome":"loss","points":33}]},"server_seed":"ff8d02b80a95eaae2a84fca78bf7adba9ed27ceb72294c771be858cf5968d360","ruling":{"places":[1,2]}}
01a2c311-3ecf-7ab2-864d-b286dc7f4ced	2026-12-29 18:30:17.039+00	1	0	-1	1	table_created	{"kind":"ninety_nine","visibility":"unlisted","practice":false,"host_id":"01a2c311-3e3f-768e-aae7-c40745eab15e","by_seek":true,"options":{"extra_magic":{}},"move_seconds":120,"bot_delay_ms":800,"max_seats":3,"auto_start":true,"next_commitment":"195659792bc4c5b83303d67d048bc99ae56b48d0379b862cbcec6875331ecd9c","invite_code":"AQAS-F7ZF","next_seed":"013d1de15b33e389c2729a86f3f26ae468c1fcd2f03045dd748effe120095cc0"}
01a2c311-3ecf-7ab2-864d-b286dc7f4ced	2026-12-29 18:30:17.039+00	2	0	-1	1	member_joined	{"member_id":"01a2c311-3ecf-7b3c-bee9-8dac6ac003c4","player_id":"01a2c311-3e3f-768e-aae7-c40745eab15e","bot":null,"team":null,"local":false}
01a2c311-3ecf-7ab2-864d-b286dc7f4ced	2026-12-29 18:30:17.039+00	3	0	-1	1	seek_made	{"member_id":"01a2c311-3ecf-7b3c-bee9-8dac6ac003c4","bots_after_seconds":null,"automated":false,"automated_ok":false}
01a2c311-3ed2-7af3-b046-8652f04f9721	2026-12-29 18:30:17.042+00	1	0	-1	1	table_created	{"kind":"yahtzee","visibility":"public","practice":false,"host_id":"01a2c311-3e3f-768e-aae7-c40745eab15e","options":{"rules":"official","auto_yahtzee":false},"move_seconds":604800,"bot_delay_ms":0,"next_commitment":"c284ea406d28659c0f53b6aa79c933de225f0d2d0e2de598da19e6fd0ddb7eda","name_id":"01a2c311-3ed2-7b81-adb9-731eda005368","invite_code":"KMZE-EKG4","next_seed":"64f8b835648f59cf6e69fe9ad636d707bb08f0f5e917c73b0ac94689e85daa16"}
01a2c311-3ed2-7af3-b046-8652f04f9721	2026-12-29 18:30:17.042+00	2	0	-1	1	member_joined	{"member_id":"01a2c311-3ed2-7b98-8fbf-aa10a7ef3121","player_id":"01a2c311-3e3f-768e-aae7-c40745eab15e","bot":null,"team":null,"local":false}
01a2c311-3ed2-7af3-b046-8652f04f9721	2026-12-29 18:30:17.042+00	3	0	-1	1	member_joined	{"member_id":"01a2c311-3ed2-7ba9-8073-8675a4318724","player_id":null,"bot":{"level":"normal","personality":"smug"},"team":null,"local":false}
01a2c311-3ed2-7af3-b046-8652f04f9721	2026-12-29 18:30:17.045+00	4	1	-1	1	game_started	{"game_id":"01a2c311-3ed5-755a-93b8-e06e9db67ebc","kind":"yahtzee","number":1,"seats":[{"member_id":"01a2c311-3ed2-7b98-8fbf-aa10a7ef3121","player_id":"01a2c311-3e3f-768e-aae7-c40745eab15e","bot":null,"team":null,"local":false},{"member_id":"01a2c311-3ed2-7ba9-8073-8675a4318724","player_id":null,"bot":{"level":"normal","personality":"smug"},"team":null,"local":false}],"options":{"rules":"official","auto_yahtzee":false},"move_seconds":604800,"ranked":true,"seeded":false,"commitment":"c284ea406d28659c0f53b6aa79c933de225f0d2d0e2de598da19e6fd0ddb7eda","client_seed":"","next_commitment":"28d472bdfa5871af1715dad2b191b98d44f5272a210ca8f096ddbc9bb0d4ab4c","seed":"64f8b835648f59cf6e69fe9ad636d707bb08f0f5e917c73b0ac94689e85daa16","next_seed":"124f9168502011d5c2122b75e881052bb380ed6f65e071c3e3e3ed3cd0f3481f"}
01a2c311-3ed8-785f-b403-08b3e680360c	2026-12-29 18:30:17.048+00	1	0	-1	1	table_created	{"kind":"blackjack","visibility":"private","practice":false,"host_id":"01a2c311-3db3-79cb-89b5-68664f03aa90","options":{"tie_break":"random"},"move_seconds":30,"bot_delay_ms":800,"next_commitment":"34a437ae37343b1a53fa86f3a4bd58c692df2ccd99d46d32cdae694d0778dde5","invite_code":"QCER-V3J9","next_seed":"e456e85b8efedafbecaa0f6c6fb5bd938477a641d82a318750fcde713f2ea856"}
01a2c311-3ed8-785f-b403-08b3e680360c	2026-12-29 18:30:17.048+00	2	0	-1	1	member_joined	{"member_id":"01a2c311-3ed8-78a4-99c0-f29cb34371cd","player_id":"01a2c311-3db3-79cb-89b5-68664f03aa90","bot":null,"team":"red","local":false}
01a2c311-3ed8-785f-b403-08b3e680360c	2026-12-29 18:30:17.058+00	3	0	-1	1	player_invited	{"from":"01a2c311-3db3-79cb-89b5-68664f03aa90","expires_at":"2027-01-05T18:30:17.058Z","to":"01a2c311-3e3f-768e-aae7-c40745eab15e"}
\.


COPY public.games (table_id, id, number, summary) FROM stdin;
01a2c311-3df3-7471-8bf0-8f07703dbc39	01a2c311-3df9-765f-ad47-14b6dbbd78ab	1	{"id":"01a2c311-3df9-765f-ad47-14b6dbbd78ab","table_id":"01a2c311-3df3-7471-8bf0-8f07703dbc39","kind":"yahtzee","number":1,"seats":[{"member_id":"01a2c311-3df3-7510-afac-7657240a9b1b","player_id":"01a2c311-3db3-79cb-89b5-68664f03aa90","bot":null,"team":null,"local":false},{"member_id":"01a2c311-3df3-7529-b3e8-b182db01dfc2","player_id":null,"bot":{"level":"normal","personality":"smug"},"team":null,"local":false}],"ranked":true,"first_seq":4,"last_seq":112,"started_at":"2026-12-29T18:30:16.825Z","finished_at":"2026-12-29T18:30:16.853Z","result":{"reason":"completed","seats":[{"seat":0,"outcome":"loss","points":32},{"seat":1,"outcome":"win","points":210}]}}
01a2c311-3df3-7471-8bf0-8f07703dbc39	01a2c311-3e1b-7543-9c6b-3c135b4b5e20	2	{"id":"01a2c311-3e1b-7543-9c6b-3c135b4b5e20","table_id":"01a2c311-3df3-7471-8bf0-8f07703dbc39","kind":"yahtzee","number":2,"seats":[{"member_id":"01a2c311-3df3-7510-afac-7657240a9b1b","player_id":"01a2c311-3db3-79cb-89b5-68664f03aa90","bot":null,"team":null,"local":false},{"member_id":"01a2c311-3df3-7529-b3e8-b182db01dfc2","player_id":null,"bot":{"level":"normal","personality":"smug"},"team":null,"local":false}],"ranked":true,"first_seq":113,"started_at":"2026-12-29T18:30:16.859Z"}
01a2c311-3e1e-7567-964f-7b3efec9d6de	01a2c311-3e1f-7ae7-8187-37317ab4d1d7	1	{"id":"01a2c311-3e1f-7ae7-8187-37317ab4d1d7","table_id":"01a2c311-3e1e-7567-964f-7b3efec9d6de","kind":"blackjack","number":1,"seats":[{"member_id":"01a2c311-3e1e-75f4-9b78-340cb39238f8","player_id":"01a2c311-3db3-79cb-89b5-68664f03aa90","bot":null,"team":"red","local":false},{"member_id":"01a2c311-3e1e-760b-bdf6-ecf2411420c1","player_id":null,"bot":{"level":"normal","personality":"smug"},"team":"blue","local":false}],"ranked":true,"first_seq":4,"last_seq":20,"started_at":"2026-12-29T18:30:16.863Z","finished_at":"2026-12-29T18:30:16.865Z","result":{"reason":"completed","seats":[{"seat":0,"outcome":"loss","points":0},{"seat":1,"outcome":"win","points":1}]}}
01a2c311-3e1e-7567-964f-7b3efec9d6de	01a2c311-3e23-7d40-b207-7e4789f9293e	2	{"id":"01a2c311-3e23-7d40-b207-7e4789f9293e","table_id":"01a2c311-3e1e-7567-964f-7b3efec9d6de","kind":"blackjack","number":2,"seats":[{"member_id":"01a2c311-3e1e-75f4-9b78-340cb39238f8","player_id":"01a2c311-3db3-79cb-89b5-68664f03aa90","bot":null,"team":"red","local":false},{"member_id":"01a2c311-3e1e-760b-bdf6-ecf2411420c1","player_id":null,"bot":{"level":"normal","personality":"smug"},"team":"blue","local":false}],"ranked":true,"first_seq":21,"last_seq":41,"started_at":"2026-12-29T18:30:16.867Z","finished_at":"2026-12-29T18:30:16.869Z","result":{"reason":"completed","seats":[{"seat":0,"outcome":"win","points":1},{"seat":1,"outcome":"loss","points":0}]}}
01a2c311-3e1e-7567-964f-7b3efec9d6de	01a2c311-3e27-761f-a378-6a95ae397d1e	3	{"id":"01a2c311-3e27-761f-a378-6a95ae397d1e","table_id":"01a2c311-3e1e-7567-964f-7b3efec9d6de","kind":"blackjack","number":3,"seats":[{"member_id":"01a2c311-3e1e-75f4-9b78-340cb39238f8","player_id":"01a2c311-3db3-79cb-89b5-68664f03aa90","bot":null,"team":"red","local":false},{"member_id":"01a2c311-3e1e-760b-bdf6-ecf2411420c1","player_id":null,"bot":{"level":"normal","personality":"smug"},"team":"blue","local":false}],"ranked":true,"first_seq":42,"started_at":"2026-12-29T18:30:16.871Z"}
01a2c311-3e29-7a3d-a766-758adc933f18	01a2c311-3e2a-7e42-a58d-58f65418698b	1	{"id":"01a2c311-3e2a-7e42-a58d-58f65418698b","table_id":"01a2c311-3e29-7a3d-a766-758adc933f18","kind":"ninety_nine","number":1,"seats":[{"member_id":"01a2c311-3e29-7ad5-ab35-24f5c17f1dd5","player_id":"01a2c311-3db3-79cb-89b5-68664f03aa90","bot":null,"team":null,"local":false},{"member_id":"01a2c311-3e29-7aea-9409-60ffa9ea0157","player_id":null,"bot":{"level":"normal","personality":"smug"},"team":null,"local":false}],"ranked":true,"first_seq":4,"last_seq":89,"started_at":"2026-12-29T18:30:16.874Z","finished_at":"2026-12-29T18:30:16.889Z","result":{"reason":"completed","seats":[{"seat":0,"outcome":"loss","points":0},{"seat":1,"outcome":"win","points":1}]}}
01a2c311-3e29-7a3d-a766-758adc933f18	01a2c311-3e3b-7491-b0c1-a5c2094c390a	2	{"id":"01a2c311-3e3b-7491-b0c1-a5c2094c390a","table_id":"01a2c311-3e29-7a3d-a766-758adc933f18","kind":"ninety_nine","number":2,"seats":[{"member_id":"01a2c311-3e29-7ad5-ab35-24f5c17f1dd5","player_id":"01a2c311-3db3-79cb-89b5-68664f03aa90","bot":null,"team":null,"local":false},{"member_id":"01a2c311-3e29-7aea-9409-60ffa9ea0157","player_id":null,"bot":{"level":"normal","personality":"smug"},"team":null,"local":false}],"ranked":true,"first_seq":90,"started_at":"2026-12-29T18:30:16.891Z"}
01a2c311-3e44-72ef-b3ed-b26ec9e58e39	01a2c311-3e47-7298-a51b-d9a1c5b38f6c	1	{"id":"01a2c311-3e47-7298-a51b-d9a1c5b38f6c","table_id":"01a2c311-3e44-72ef-b3ed-b26ec9e58e39","kind":"yahtzee","number":1,"seats":[{"member_id":"01a2c311-3e44-737d-83e9-c7131aec20c4","player_id":"01a2c311-3db3-79cb-89b5-68664f03aa90","bot":null,"team":null,"local":false},{"member_id":"01a2c311-3e47-7264-9c68-fbb30ba43b6f","player_id":"01a2c311-3e3f-768e-aae7-c40745eab15e","bot":null,"team":null,"local":false}],"ranked":true,"rated":true,"first_seq":6,"last_seq":82,"started_at":"2026-12-29T18:30:16.903Z","finished_at":"2026-12-29T18:30:17.031Z","result":{"reason":"completed","seats":[{"seat":0,"outcome":"win","points":44},{"seat":1,"outcome":"loss","points":33}]},"ruling":{"places":[1,2]}}
01a2c311-3ed2-7af3-b046-8652f04f9721	01a2c311-3ed5-755a-93b8-e06e9db67ebc	1	{"id":"01a2c311-3ed5-755a-93b8-e06e9db67ebc","table_id":"01a2c311-3ed2-7af3-b046-8652f04f9721","kind":"yahtzee","number":1,"seats":[{"member_id":"01a2c311-3ed2-7b98-8fbf-aa10a7ef3121","player_id":"01a2c311-3e3f-768e-aae7-c40745eab15e","bot":null,"team":null,"local":false},{"member_id":"01a2c311-3ed2-7ba9-8073-8675a4318724","player_id":null,"bot":{"level":"normal","personality":"smug"},"team":null,"local":false}],"ranked":true,"first_seq":4,"started_at":"2026-12-29T18:30:17.045Z"}
\.


COPY public.history (player_id, game_id, finished_at, points, score, public, counted, ranked, conceded, kind, team, outcome, quit) FROM stdin;
01a2c311-3db3-79cb-89b5-68664f03aa90	01a2c311-3df9-765f-ad47-14b6dbbd78ab	2026-12-29 18:30:16.853+00	32	32	t	t	t	f	yahtzee		loss	f
01a2c311-3db3-79cb-89b5-68664f03aa90	01a2c311-3e1b-7543-9c6b-3c135b4b5e20	\N	\N	\N	t	t	t	f	yahtzee		\N	f
01a2c311-3db3-79cb-89b5-68664f03aa90	01a2c311-3e1f-7ae7-8187-37317ab4d1d7	2026-12-29 18:30:16.865+00	0	\N	t	t	t	f	blackjack	red	loss	f
01a2c311-3db3-79cb-89b5-68664f03aa90	01a2c311-3e23-7d40-b207-7e4789f9293e	2026-12-29 18:30:16.869+00	1	\N	t	t	t	f	blackjack	red	win	f
01a2c311-3db3-79cb-89b5-68664f03aa90	01a2c311-3e27-761f-a378-6a95ae397d1e	\N	\N	\N	t	t	t	f	blackjack	red	\N	f
01a2c311-3db3-79cb-89b5-68664f03aa90	01a2c311-3e2a-7e42-a58d-58f65418698b	2026-12-29 18:30:16.889+00	0	\N	t	t	t	f	ninety_nine		loss	f
01a2c311-3db3-79cb-89b5-68664f03aa90	01a2c311-3e3b-7491-b0c1-a5c2094c390a	\N	\N	\N	t	t	t	f	ninety_nine		\N	f
01a2c311-3db3-79cb-89b5-68664f03aa90	01a2c311-3e47-7298-a51b-d9a1c5b38f6c	2026-12-29 18:30:17.031+00	44	44	f	t	t	f	yahtzee		win	f
01a2c311-3e3f-768e-aae7-c40745eab15e	01a2c311-3e47-7298-a51b-d9a1c5b38f6c	2026-12-29 18:30:17.031+00	33	33	f	t	t	f	yahtzee		loss	f
01a2c311-3e3f-768e-aae7-c40745eab15e	01a2c311-3ed5-755a-93b8-e06e9db67ebc	\N	\N	\N	t	t	t	f	yahtzee		\N	f
\.


COPY public.invitations (table_id, player_id, sender_id, muted) FROM stdin;
01a2c311-3ed8-785f-b403-08b3e680360c	01a2c311-3e3f-768e-aae7-c40745eab15e	01a2c311-3db3-79cb-89b5-68664f03aa90	f
\.


COPY public.invite_codes (code, table_id) FROM stdin;
DRJ4-EZZX	01a2c311-3df3-7471-8bf0-8f07703dbc39
GBME-YP5X	01a2c311-3e1e-7567-964f-7b3efec9d6de
5WZM-J9F7	01a2c311-3e29-7a3d-a766-758adc933f18
9BFF-2SMB	01a2c311-3e44-72ef-b3ed-b26ec9e58e39
AQAS-F7ZF	01a2c311-3ecf-7ab2-864d-b286dc7f4ced
KMZE-EKG4	01a2c311-3ed2-7af3-b046-8652f04f9721
QCER-V3J9	01a2c311-3ed8-785f-b403-08b3e680360c
\.


COPY public.labels (table_id, id, author_id, text) FROM stdin;
01a2c311-3df3-7471-8bf0-8f07703dbc39	01a2c311-3df3-74f9-8c8d-5c1a3b022340	01a2c311-3db3-79cb-89b5-68664f03aa90	Zoë's 卓
01a2c311-3df3-7471-8bf0-8f07703dbc39	01a2c311-3df3-7529-b3e8-b182db01dfc2	\N	Baron Toldyouso
01a2c311-3e1e-7567-964f-7b3efec9d6de	01a2c311-3e1e-75e1-9a31-61b12edffe83	01a2c311-3db3-79cb-89b5-68664f03aa90	Zoë's 卓
01a2c311-3e1e-7567-964f-7b3efec9d6de	01a2c311-3e1e-760b-bdf6-ecf2411420c1	\N	Baron Toldyouso
01a2c311-3e29-7a3d-a766-758adc933f18	01a2c311-3e29-7ac2-8e76-831cac2ef19c	01a2c311-3db3-79cb-89b5-68664f03aa90	Zoë's 卓
01a2c311-3e29-7a3d-a766-758adc933f18	01a2c311-3e29-7aea-9409-60ffa9ea0157	\N	Baron Toldyouso
01a2c311-3ed2-7af3-b046-8652f04f9721	01a2c311-3ed2-7b81-adb9-731eda005368	01a2c311-3e3f-768e-aae7-c40745eab15e	Zoë's 卓
01a2c311-3ed2-7af3-b046-8652f04f9721	01a2c311-3ed2-7ba9-8073-8675a4318724	\N	Baron Toldyouso
\.


COPY public.memberships (table_id, player_id) FROM stdin;
01a2c311-3df3-7471-8bf0-8f07703dbc39	01a2c311-3db3-79cb-89b5-68664f03aa90
01a2c311-3e1e-7567-964f-7b3efec9d6de	01a2c311-3db3-79cb-89b5-68664f03aa90
01a2c311-3e29-7a3d-a766-758adc933f18	01a2c311-3db3-79cb-89b5-68664f03aa90
01a2c311-3e44-72ef-b3ed-b26ec9e58e39	01a2c311-3db3-79cb-89b5-68664f03aa90
01a2c311-3e44-72ef-b3ed-b26ec9e58e39	01a2c311-3e3f-768e-aae7-c40745eab15e
01a2c311-3ecf-7ab2-864d-b286dc7f4ced	01a2c311-3e3f-768e-aae7-c40745eab15e
01a2c311-3ed2-7af3-b046-8652f04f9721	01a2c311-3e3f-768e-aae7-c40745eab15e
01a2c311-3ed8-785f-b403-08b3e680360c	01a2c311-3db3-79cb-89b5-68664f03aa90
\.


COPY public.players (id, name, username, username_key, password_hash, token_hashes, created_at, changed_at, automated, app_id, external_id, banned, name_locked, renamed_at) FROM stdin;
01a2c311-3db3-79cb-89b5-68664f03aa90	Ada	ada	ada	$argon2id$v=19$m=19456,t=2,p=1$pX4RDM0KGS/za2sksEpr0A$7+Q5dH5hWIPAKL7bQNnemgrfW40a0EGq3fbkzvWbFTo	{"\\\\x35581a9f0b24b38282d291d85d794bfa932381dcd91e8913df09d12e051c358d"}	2026-12-29 18:30:16.7659+00	2026-12-29 18:30:16.81465+00	f	\N	\N	f	f	\N
01a2c311-3e3f-768e-aae7-c40745eab15e	Bob	\N	\N	\N	{}	2026-12-29 18:30:16.895729+00	\N	f	01a2c311-3e3d-773f-91d6-398c7ad81c87	user-1	f	f	\N
01a2c311-3e3e-7825-b3f0-1f4fad0f3e01	Troll	\N	\N	\N	{"\\\\x7df2a6c9ad19eb32c2188d86e036d72eb3828e39beb12c1ca6908ab2d3077d3a"}	2026-12-29 18:30:16.894727+00	2026-12-29 18:30:17.066948+00	f	\N	\N	t	f	2026-12-29 18:30:17.066948+00
\.


COPY public.ratings (player_id, game_id, mu, sigma, games, change, kind) FROM stdin;
01a2c311-3e3f-768e-aae7-c40745eab15e	01a2c311-3e47-7298-a51b-d9a1c5b38f6c	22.364610506859503	8.065901413543681	1	-79	yahtzee
01a2c311-3db3-79cb-89b5-68664f03aa90	01a2c311-3e47-7298-a51b-d9a1c5b38f6c	27.635389493140497	8.065901413543681	1	79	yahtzee
\.


COPY public.retry_keys (table_id, key, at, request, seq) FROM stdin;
01a2c311-3df3-7471-8bf0-8f07703dbc39	-2495586426105874342	2026-12-29 18:30:16.859+00	-284113696	118
01a2c311-3e1e-7567-964f-7b3efec9d6de	-3068525057649793774	2026-12-29 18:30:16.867+00	1947559364	28
01a2c311-3e1e-7567-964f-7b3efec9d6de	2721864410962408350	2026-12-29 18:30:16.871+00	1947559364	49
01a2c311-3e29-7a3d-a766-758adc933f18	-6634590487255383351	2026-12-29 18:30:16.891+00	2032849367	98
01a2c311-3ed8-785f-b403-08b3e680360c	-3461492439170639284	2026-12-29 18:30:17.048+00	-1642241844	2
\.


COPY public.running_games (table_id, player_id, game_id) FROM stdin;
01a2c311-3df3-7471-8bf0-8f07703dbc39	01a2c311-3db3-79cb-89b5-68664f03aa90	01a2c311-3e1b-7543-9c6b-3c135b4b5e20
01a2c311-3e1e-7567-964f-7b3efec9d6de	01a2c311-3db3-79cb-89b5-68664f03aa90	01a2c311-3e27-761f-a378-6a95ae397d1e
01a2c311-3e29-7a3d-a766-758adc933f18	01a2c311-3db3-79cb-89b5-68664f03aa90	01a2c311-3e3b-7491-b0c1-a5c2094c390a
01a2c311-3ed2-7af3-b046-8652f04f9721	01a2c311-3e3f-768e-aae7-c40745eab15e	01a2c311-3ed5-755a-93b8-e06e9db67ebc
\.


COPY public.schema_versions (id, version_id, is_applied, tstamp) FROM stdin;
1	0	t	2026-12-29 18:30:16.671008
2	1	t	2026-12-29 18:30:16.676755
3	2	t	2026-12-29 18:30:16.703177
4	3	t	2026-12-29 18:30:16.70423
5	4	t	2026-12-29 18:30:16.710153
6	5	t	2026-12-29 18:30:16.721421
7	6	t	2026-12-29 18:30:16.731934
8	7	t	2026-12-29 18:30:16.736793
9	8	t	2026-12-29 18:30:16.739006
\.


COPY public.seek_numbers (pool, number, at) FROM stdin;
yahtzee 2 120	1	2026-12-29 18:30:16.9+00
ninety_nine 3 120	1	2026-12-29 18:30:17.039+00
\.


COPY public.seeks (table_id, player_id, since, lapses_at, automated, automated_ok, pool) FROM stdin;
01a2c311-3ecf-7ab2-864d-b286dc7f4ced	01a2c311-3e3f-768e-aae7-c40745eab15e	2026-12-29 18:30:17.039+00	2026-12-29 18:32:17.039+00	f	f	ninety_nine 3 120
\.


COPY public.standings (player_id, kind, period, since, games, wins, points, best, rating, app_id) FROM stdin;
01a2c311-3db3-79cb-89b5-68664f03aa90	blackjack	all	1970-01-01	2	1	1	\N	\N	\N
01a2c311-3db3-79cb-89b5-68664f03aa90	blackjack	month	2026-12-01	2	1	1	\N	\N	\N
01a2c311-3db3-79cb-89b5-68664f03aa90	blackjack	week	2026-12-28	2	1	1	\N	\N	\N
01a2c311-3db3-79cb-89b5-68664f03aa90	ninety_nine	all	1970-01-01	1	0	0	\N	\N	\N
01a2c311-3db3-79cb-89b5-68664f03aa90	ninety_nine	month	2026-12-01	1	0	0	\N	\N	\N
01a2c311-3db3-79cb-89b5-68664f03aa90	ninety_nine	week	2026-12-28	1	0	0	\N	\N	\N
01a2c311-3db3-79cb-89b5-68664f03aa90	yahtzee	all	1970-01-01	2	1	76	44	\N	\N
01a2c311-3db3-79cb-89b5-68664f03aa90	yahtzee	month	2026-12-01	2	1	76	44	\N	\N
01a2c311-3db3-79cb-89b5-68664f03aa90	yahtzee	week	2026-12-28	2	1	76	44	\N	\N
01a2c311-3e3f-768e-aae7-c40745eab15e	yahtzee	month	2026-12-01	1	0	33	33	\N	01a2c311-3e3d-773f-91d6-398c7ad81c87
01a2c311-3e3f-768e-aae7-c40745eab15e	yahtzee	week	2026-12-28	1	0	33	33	\N	01a2c311-3e3d-773f-91d6-398c7ad81c87
01a2c311-3e3f-768e-aae7-c40745eab15e	yahtzee	all	1970-01-01	1	0	33	33	\N	01a2c311-3e3d-773f-91d6-398c7ad81c87
\.


COPY public.stats (player_id, kind, games, wins, draws, losses, points, best, scored_games, score_sum, current_streak, best_streak, last_at, recent, rating) FROM stdin;
01a2c311-3db3-79cb-89b5-68664f03aa90	blackjack	2	1	0	1	1	\N	0	0	1	1	2026-12-29 18:30:16.869+00	{"games":2,"results":[{"at":"2026-12-29T18:30:16.865Z","id":"01a2c311-3e1f-7ae7-8187-37317ab4d1d7"},{"at":"2026-12-29T18:30:16.869Z","id":"01a2c311-3e23-7d40-b207-7e4789f9293e","won":true}]}	{}
01a2c311-3db3-79cb-89b5-68664f03aa90	ninety_nine	1	0	0	1	0	\N	0	0	0	0	2026-12-29 18:30:16.889+00	{"games":1,"results":[{"at":"2026-12-29T18:30:16.889Z","id":"01a2c311-3e2a-7e42-a58d-58f65418698b"}]}	{}
01a2c311-3db3-79cb-89b5-68664f03aa90	yahtzee	2	1	0	1	76	44	2	76	1	1	2026-12-29 18:30:17.031+00	{"games":2,"results":[{"at":"2026-12-29T18:30:16.853Z","id":"01a2c311-3df9-765f-ad47-14b6dbbd78ab"},{"at":"2026-12-29T18:30:17.031Z","id":"01a2c311-3e47-7298-a51b-d9a1c5b38f6c","won":true}]}	{"mu":27.635389493140497,"sigma":8.065901413543681,"games":1,"change":79}
01a2c311-3e3f-768e-aae7-c40745eab15e	yahtzee	1	0	0	1	33	33	1	33	0	0	2026-12-29 18:30:17.031+00	{"games":1,"results":[{"at":"2026-12-29T18:30:17.031Z","id":"01a2c311-3e47-7298-a51b-d9a1c5b38f6c"}]}	{"mu":22.364610506859503,"sigma":8.065901413543681,"games":1,"change":-79}
\.


COPY public.tables (id, kind, visibility, status, snapshot, joinable_until) FROM stdin;
01a2c311-3df3-7471-8bf0-8f07703dbc39	yahtzee	public	playing	{"id":"01a2c311-3df3-7471-8bf0-8f07703dbc39","kind":"yahtzee","visibility":"public","settings":{"options":{"rules":"official","auto_yahtzee":false},"move_seconds":604800,"bot_delay_ms":0},"created_at":"2026-12-29T18:30:16.819Z","name_id":"01a2c311-3df3-74f9-8c8d-5c1a3b022340","invite_code":"DRJ4-EZZX","host_id":"01a2c311-3db3-79cb-89b5-68664f03aa90","members":[{"member_id":"01a2c311-3df3-7510-afac-7657240a9b1b","player_id":"01a2c311-3db3-79cb-89b5-68664f03aa90","bot":null,"team":null,"local":false,"score":{"games":1,"wins":0,"draws":0,"losses":1,"points":32}},{"member_id":"01a2c311-3df3-7529-b3e8-b182db01dfc2","player_id":null,"bot":{"level":"normal","personality":"smug"},"team":null,"local":false,"score":{"games":1,"wins":1,"draws":0,"losses":0,"points":210}}],"games_played":1,"remarks":{"smug won":1},"next_seed":"144ca04a7944e2c37f7bb652b0473937abb35b52af3012a74c48a653e07510a4","seq":118,"at":"2026-12-29T18:30:16.859Z"}	\N
01a2c311-3e1e-7567-964f-7b3efec9d6de	blackjack	public	playing	{"id":"01a2c311-3e1e-7567-964f-7b3efec9d6de","kind":"blackjack","visibility":"public","settings":{"options":{"tie_break":"random"},"move_seconds":604800,"bot_delay_ms":0},"created_at":"2026-12-29T18:30:16.862Z","name_id":"01a2c311-3e1e-75e1-9a31-61b12edffe83","invite_code":"GBME-YP5X","host_id":"01a2c311-3db3-79cb-89b5-68664f03aa90","members":[{"member_id":"01a2c311-3e1e-75f4-9b78-340cb39238f8","player_id":"01a2c311-3db3-79cb-89b5-68664f03aa90","bot":null,"team":"red","local":false,"score":{"games":2,"wins":1,"draws":0,"losses":1,"points":1}},{"member_id":"01a2c311-3e1e-760b-bdf6-ecf2411420c1","player_id":null,"bot":{"level":"normal","personality":"smug"},"team":"blue","local":false,"score":{"games":2,"wins":1,"draws":0,"losses":1,"points":1}}],"games_played":2,"team_points":{"blue":1,"red":1},"remarks":{"smug lost":1,"smug won":1},"next_seed":"1f8d47bc75043643f109b5b86a693a3625a6bc045dcebb78d5993b952f324abc","seq":49,"at":"2026-12-29T18:30:16.871Z"}	\N
01a2c311-3e29-7a3d-a766-758adc933f18	ninety_nine	public	playing	{"id":"01a2c311-3e29-7a3d-a766-758adc933f18","kind":"ninety_nine","visibility":"public","settings":{"options":{"extra_magic":{}},"move_seconds":604800,"bot_delay_ms":0},"created_at":"2026-12-29T18:30:16.873Z","name_id":"01a2c311-3e29-7ac2-8e76-831cac2ef19c","invite_code":"5WZM-J9F7","host_id":"01a2c311-3db3-79cb-89b5-68664f03aa90","members":[{"member_id":"01a2c311-3e29-7ad5-ab35-24f5c17f1dd5","player_id":"01a2c311-3db3-79cb-89b5-68664f03aa90","bot":null,"team":null,"local":false,"score":{"games":1,"wins":0,"draws":0,"losses":1,"points":0}},{"member_id":"01a2c311-3e29-7aea-9409-60ffa9ea0157","player_id":null,"bot":{"level":"normal","personality":"smug"},"team":null,"local":false,"score":{"games":1,"wins":1,"draws":0,"losses":0,"points":1}}],"games_played":1,"remarks":{"smug mock_loser":1},"next_seed":"0b37b83eed16bd630b3783926b8f0aff0eb57523fa74abaf5e5f993fc5a8d741","seq":98,"at":"2026-12-29T18:30:16.891Z"}	\N
01a2c311-3e44-72ef-b3ed-b26ec9e58e39	yahtzee	unlisted	open	{"id":"01a2c311-3e44-72ef-b3ed-b26ec9e58e39","kind":"yahtzee","visibility":"unlisted","settings":{"options":{"rules":"official","auto_yahtzee":false},"move_seconds":120,"bot_delay_ms":800,"max_seats":2,"auto_start":true},"created_at":"2026-12-29T18:30:16.9Z","by_seek":true,"invite_code":"9BFF-2SMB","host_id":"01a2c311-3db3-79cb-89b5-68664f03aa90","members":[{"member_id":"01a2c311-3e44-737d-83e9-c7131aec20c4","player_id":"01a2c311-3db3-79cb-89b5-68664f03aa90","bot":null,"team":null,"local":false,"score":{"games":1,"wins":1,"draws":0,"losses":0,"points":44}},{"member_id":"01a2c311-3e47-7264-9c68-fbb30ba43b6f","player_id":"01a2c311-3e3f-768e-aae7-c40745eab15e","bot":null,"team":null,"local":false,"score":{"games":1,"wins":0,"draws":0,"losses":1,"points":33}}],"games_played":1,"next_seed":"3f4550aa178eb5e7580fd8ec07d95beef2d3930bdab8cadb2aa9e0e518cdf58d","auto_start_at":"2026-12-29T18:30:16.9Z","ready_wait":{"since":"2026-12-29T18:30:17.031Z"},"seq":82,"at":"2026-12-29T18:30:17.031Z"}	\N
01a2c311-3ecf-7ab2-864d-b286dc7f4ced	ninety_nine	unlisted	open	{"id":"01a2c311-3ecf-7ab2-864d-b286dc7f4ced","kind":"ninety_nine","visibility":"unlisted","settings":{"options":{"extra_magic":{}},"move_seconds":120,"bot_delay_ms":800,"max_seats":3,"auto_start":true},"created_at":"2026-12-29T18:30:17.039Z","by_seek":true,"invite_code":"AQAS-F7ZF","host_id":"01a2c311-3e3f-768e-aae7-c40745eab15e","members":[{"member_id":"01a2c311-3ecf-7b3c-bee9-8dac6ac003c4","player_id":"01a2c311-3e3f-768e-aae7-c40745eab15e","bot":null,"team":null,"local":false,"score":{"games":0,"wins":0,"draws":0,"losses":0,"points":0},"seek":{"bots_after_seconds":null,"automated":false,"automated_ok":false,"since":"2026-12-29T18:30:17.039Z","at":"2026-12-29T18:30:17.039Z"},"ready_at":"2026-12-29T18:30:17.039Z"}],"next_seed":"013d1de15b33e389c2729a86f3f26ae468c1fcd2f03045dd748effe120095cc0","auto_start_at":"2026-12-29T18:30:17.039Z","ready_wait":{"since":"2026-12-29T18:30:17.039Z"},"seq":3,"at":"2026-12-29T18:30:17.039Z"}	\N
01a2c311-3ed2-7af3-b046-8652f04f9721	yahtzee	public	playing	{"id":"01a2c311-3ed2-7af3-b046-8652f04f9721","kind":"yahtzee","visibility":"public","settings":{"options":{"rules":"official","auto_yahtzee":false},"move_seconds":604800,"bot_delay_ms":0},"created_at":"2026-12-29T18:30:17.042Z","name_id":"01a2c311-3ed2-7b81-adb9-731eda005368","invite_code":"KMZE-EKG4","host_id":"01a2c311-3e3f-768e-aae7-c40745eab15e","members":[{"member_id":"01a2c311-3ed2-7b98-8fbf-aa10a7ef3121","player_id":"01a2c311-3e3f-768e-aae7-c40745eab15e","bot":null,"team":null,"local":false,"score":{"games":0,"wins":0,"draws":0,"losses":0,"points":0}},{"member_id":"01a2c311-3ed2-7ba9-8073-8675a4318724","player_id":null,"bot":{"level":"normal","personality":"smug"},"team":null,"local":false,"score":{"games":0,"wins":0,"draws":0,"losses":0,"points":0}}],"next_seed":"124f9168502011d5c2122b75e881052bb380ed6f65e071c3e3e3ed3cd0f3481f","seq":4,"at":"2026-12-29T18:30:17.045Z"}	\N
01a2c311-3ed8-785f-b403-08b3e680360c	blackjack	private	open	{"id":"01a2c311-3ed8-785f-b403-08b3e680360c","kind":"blackjack","visibility":"private","settings":{"options":{"tie_break":"random"},"move_seconds":30,"bot_delay_ms":800},"created_at":"2026-12-29T18:30:17.048Z","invite_code":"QCER-V3J9","host_id":"01a2c311-3db3-79cb-89b5-68664f03aa90","members":[{"member_id":"01a2c311-3ed8-78a4-99c0-f29cb34371cd","player_id":"01a2c311-3db3-79cb-89b5-68664f03aa90","bot":null,"team":"red","local":false,"score":{"games":0,"wins":0,"draws":0,"losses":0,"points":0},"ready_at":"2026-12-29T18:30:17.048Z"}],"invitations":[{"from":"01a2c311-3db3-79cb-89b5-68664f03aa90","expires_at":"2027-01-05T18:30:17.058Z","to":"01a2c311-3e3f-768e-aae7-c40745eab15e"}],"next_seed":"e456e85b8efedafbecaa0f6c6fb5bd938477a641d82a318750fcde713f2ea856","seq":3,"at":"2026-12-29T18:30:17.058Z"}	2026-12-29 19:00:17.058+00
\.


COPY public.timers (table_id, due_at, seq) FROM stdin;
01a2c311-3df3-7471-8bf0-8f07703dbc39	2027-01-05 18:30:16.859+00	118
01a2c311-3e1e-7567-964f-7b3efec9d6de	2027-01-05 18:30:16.871+00	49
01a2c311-3e29-7a3d-a766-758adc933f18	2027-01-05 18:30:16.891+00	98
01a2c311-3ecf-7ab2-864d-b286dc7f4ced	2026-12-29 18:32:17.039+00	3
01a2c311-3ed2-7af3-b046-8652f04f9721	2027-01-05 18:30:17.045+00	4
01a2c311-3ed8-785f-b403-08b3e680360c	2027-01-05 18:30:17.058+00	3
\.


COPY public.webhooks (id, table_id, app_id, due_at, failing_since, notice) FROM stdin;
01a2c311-3e65-7d8f-b21a-2d31d5b6023f	01a2c311-3e44-72ef-b3ed-b26ec9e58e39	01a2c311-3e3d-773f-91d6-398c7ad81c87	2026-12-29 18:30:19.961965+00	2026-12-29 18:30:16.961965+00	{"player":"01a2c311-3e3f-768e-aae7-c40745eab15e","table_id":"01a2c311-3e44-72ef-b3ed-b26ec9e58e39","kind":"yahtzee","at":"2026-12-29T18:30:16.933Z","seq":26,"turn":{"game_id":"01a2c311-3e47-7298-a51b-d9a1c5b38f6c","number":8,"seat":1,"prompt":21,"deadline":"2026-12-29T18:32:16.933Z"}}
01a2c311-3e50-7419-b092-f980f2682c3c	01a2c311-3e44-72ef-b3ed-b26ec9e58e39	01a2c311-3e3d-773f-91d6-398c7ad81c87	2026-12-29 18:30:19.961626+00	2026-12-29 18:30:16.961626+00	{"player":"01a2c311-3e3f-768e-aae7-c40745eab15e","table_id":"01a2c311-3e44-72ef-b3ed-b26ec9e58e39","kind":"yahtzee","at":"2026-12-29T18:30:16.912Z","seq":10,"turn":{"game_id":"01a2c311-3e47-7298-a51b-d9a1c5b38f6c","number":2,"seat":1,"prompt":5,"deadline":"2026-12-29T18:32:16.912Z"}}
01a2c311-3e59-70b8-a9f6-6068474d6906	01a2c311-3e44-72ef-b3ed-b26ec9e58e39	01a2c311-3e3d-773f-91d6-398c7ad81c87	2026-12-29 18:30:19.961744+00	2026-12-29 18:30:16.961744+00	{"player":"01a2c311-3e3f-768e-aae7-c40745eab15e","table_id":"01a2c311-3e44-72ef-b3ed-b26ec9e58e39","kind":"yahtzee","at":"2026-12-29T18:30:16.92Z","seq":16,"turn":{"game_id":"01a2c311-3e47-7298-a51b-d9a1c5b38f6c","number":4,"seat":1,"prompt":11,"deadline":"2026-12-29T18:32:16.92Z"}}
01a2c311-3e60-7e3a-8917-29c51506c27e	01a2c311-3e44-72ef-b3ed-b26ec9e58e39	01a2c311-3e3d-773f-91d6-398c7ad81c87	2026-12-29 18:30:19.961864+00	2026-12-29 18:30:16.961864+00	{"player":"01a2c311-3e3f-768e-aae7-c40745eab15e","table_id":"01a2c311-3e44-72ef-b3ed-b26ec9e58e39","kind":"yahtzee","at":"2026-12-29T18:30:16.928Z","seq":22,"turn":{"game_id":"01a2c311-3e47-7298-a51b-d9a1c5b38f6c","number":6,"seat":1,"prompt":17,"deadline":"2026-12-29T18:32:16.928Z"}}
01a2c311-3e6e-7079-b7d9-00134c33b0a3	01a2c311-3e44-72ef-b3ed-b26ec9e58e39	01a2c311-3e3d-773f-91d6-398c7ad81c87	2026-12-29 18:30:19.962096+00	2026-12-29 18:30:16.962096+00	{"player":"01a2c311-3e3f-768e-aae7-c40745eab15e","table_id":"01a2c311-3e44-72ef-b3ed-b26ec9e58e39","kind":"yahtzee","at":"2026-12-29T18:30:16.941Z","seq":32,"turn":{"game_id":"01a2c311-3e47-7298-a51b-d9a1c5b38f6c","number":10,"seat":1,"prompt":27,"deadline":"2026-12-29T18:32:16.941Z"}}
01a2c311-3e75-7660-8f03-67c7d49135ed	01a2c311-3e44-72ef-b3ed-b26ec9e58e39	01a2c311-3e3d-773f-91d6-398c7ad81c87	2026-12-29 18:30:19.961378+00	2026-12-29 18:30:16.961378+00	{"player":"01a2c311-3e3f-768e-aae7-c40745eab15e","table_id":"01a2c311-3e44-72ef-b3ed-b26ec9e58e39","kind":"yahtzee","at":"2026-12-29T18:30:16.949Z","seq":38,"turn":{"game_id":"01a2c311-3e47-7298-a51b-d9a1c5b38f6c","number":12,"seat":1,"prompt":33,"deadline":"2026-12-29T18:32:16.949Z"}}
01a2c311-3e7c-7162-9e7e-5240550c3f94	01a2c311-3e44-72ef-b3ed-b26ec9e58e39	01a2c311-3e3d-773f-91d6-398c7ad81c87	2026-12-29 18:30:19.96902+00	2026-12-29 18:30:16.96902+00	{"player":"01a2c311-3e3f-768e-aae7-c40745eab15e","table_id":"01a2c311-3e44-72ef-b3ed-b26ec9e58e39","kind":"yahtzee","at":"2026-12-29T18:30:16.955Z","seq":43,"turn":{"game_id":"01a2c311-3e47-7298-a51b-d9a1c5b38f6c","number":14,"seat":1,"prompt":38,"deadline":"2026-12-29T18:32:16.955Z"}}
01a2c311-3e8e-7b29-84db-d6b049859a19	01a2c311-3e44-72ef-b3ed-b26ec9e58e39	01a2c311-3e3d-773f-91d6-398c7ad81c87	2026-12-29 18:30:19.975907+00	2026-12-29 18:30:16.975907+00	{"player":"01a2c311-3e3f-768e-aae7-c40745eab15e","table_id":"01a2c311-3e44-72ef-b3ed-b26ec9e58e39","kind":"yahtzee","at":"2026-12-29T18:30:16.974Z","seq":47,"turn":{"game_id":"01a2c311-3e47-7298-a51b-d9a1c5b38f6c","number":16,"seat":1,"prompt":42,"deadline":"2026-12-29T18:32:16.974Z"}}
01a2c311-3e99-7885-8824-16a0eb41cae4	01a2c311-3e44-72ef-b3ed-b26ec9e58e39	01a2c311-3e3d-773f-91d6-398c7ad81c87	2026-12-29 18:30:19.987018+00	2026-12-29 18:30:16.987018+00	{"player":"01a2c311-3e3f-768e-aae7-c40745eab15e","table_id":"01a2c311-3e44-72ef-b3ed-b26ec9e58e39","kind":"yahtzee","at":"2026-12-29T18:30:16.985Z","seq":54,"turn":{"game_id":"01a2c311-3e47-7298-a51b-d9a1c5b38f6c","number":18,"seat":1,"prompt":49,"deadline":"2026-12-29T18:32:16.985Z"}}
01a2c311-3ea3-76fa-a195-106971882419	01a2c311-3e44-72ef-b3ed-b26ec9e58e39	01a2c311-3e3d-773f-91d6-398c7ad81c87	2026-12-29 18:30:19.996943+00	2026-12-29 18:30:16.996943+00	{"player":"01a2c311-3e3f-768e-aae7-c40745eab15e","table_id":"01a2c311-3e44-72ef-b3ed-b26ec9e58e39","kind":"yahtzee","at":"2026-12-29T18:30:16.995Z","seq":60,"turn":{"game_id":"01a2c311-3e47-7298-a51b-d9a1c5b38f6c","number":20,"seat":1,"prompt":55,"deadline":"2026-12-29T18:32:16.995Z"}}
01a2c311-3eab-7376-a9e3-9b2802fb4aee	01a2c311-3e44-72ef-b3ed-b26ec9e58e39	01a2c311-3e3d-773f-91d6-398c7ad81c87	2026-12-29 18:30:20.004193+00	2026-12-29 18:30:17.004193+00	{"player":"01a2c311-3e3f-768e-aae7-c40745eab15e","table_id":"01a2c311-3e44-72ef-b3ed-b26ec9e58e39","kind":"yahtzee","at":"2026-12-29T18:30:17.003Z","seq":65,"turn":{"game_id":"01a2c311-3e47-7298-a51b-d9a1c5b38f6c","number":22,"seat":1,"prompt":60,"deadline":"2026-12-29T18:32:17.003Z"}}
01a2c311-3eb5-7891-9c63-9e33c8451bf8	01a2c311-3e44-72ef-b3ed-b26ec9e58e39	01a2c311-3e3d-773f-91d6-398c7ad81c87	2026-12-29 18:30:20.014778+00	2026-12-29 18:30:17.014778+00	{"player":"01a2c311-3e3f-768e-aae7-c40745eab15e","table_id":"01a2c311-3e44-72ef-b3ed-b26ec9e58e39","kind":"yahtzee","at":"2026-12-29T18:30:17.013Z","seq":71,"turn":{"game_id":"01a2c311-3e47-7298-a51b-d9a1c5b38f6c","number":24,"seat":1,"prompt":66,"deadline":"2026-12-29T18:32:17.013Z"}}
01a2c311-3ec0-7b2b-8750-46d2682be068	01a2c311-3e44-72ef-b3ed-b26ec9e58e39	01a2c311-3e3d-773f-91d6-398c7ad81c87	2026-12-29 18:30:20.025878+00	2026-12-29 18:30:17.025878+00	{"player":"01a2c311-3e3f-768e-aae7-c40745eab15e","table_id":"01a2c311-3e44-72ef-b3ed-b26ec9e58e39","kind":"yahtzee","at":"2026-12-29T18:30:17.024Z","seq":77,"turn":{"game_id":"01a2c311-3e47-7298-a51b-d9a1c5b38f6c","number":26,"seat":1,"prompt":72,"deadline":"2026-12-29T18:32:17.024Z"}}
01a2c311-3ec7-7423-9953-cc69044268af	01a2c311-3e44-72ef-b3ed-b26ec9e58e39	01a2c311-3e3d-773f-91d6-398c7ad81c87	2026-12-29 18:30:20.036585+00	2026-12-29 18:30:17.036585+00	{"player":"01a2c311-3e3f-768e-aae7-c40745eab15e","table_id":"01a2c311-3e44-72ef-b3ed-b26ec9e58e39","kind":"yahtzee","at":"2026-12-29T18:30:17.031Z","seq":82,"finished":{"id":"01a2c311-3e47-7298-a51b-d9a1c5b38f6c","table_id":"01a2c311-3e44-72ef-b3ed-b26ec9e58e39","kind":"yahtzee","number":1,"seats":[{"member_id":"01a2c311-3e44-737d-83e9-c7131aec20c4","player_id":"01a2c311-3db3-79cb-89b5-68664f03aa90","bot":null,"team":null,"local":false},{"member_id":"01a2c311-3e47-7264-9c68-fbb30ba43b6f","player_id":"01a2c311-3e3f-768e-aae7-c40745eab15e","bot":null,"team":null,"local":false}],"ranked":true,"rated":true,"first_seq":6,"last_seq":82,"started_at":"2026-12-29T18:30:16.903Z","finished_at":"2026-12-29T18:30:17.031Z","result":{"reason":"completed","seats":[{"seat":0,"outcome":"win","points":44},{"seat":1,"outcome":"loss","points":33}]},"ruling":{"places":[1,2]}}}
01a2c311-3ed5-7704-973e-65a45cc5c047	01a2c311-3ed2-7af3-b046-8652f04f9721	01a2c311-3e3d-773f-91d6-398c7ad81c87	2026-12-29 18:30:20.0491+00	2026-12-29 18:30:17.0491+00	{"player":"01a2c311-3e3f-768e-aae7-c40745eab15e","table_id":"01a2c311-3ed2-7af3-b046-8652f04f9721","kind":"yahtzee","at":"2026-12-29T18:30:17.045Z","seq":4,"turn":{"game_id":"01a2c311-3ed5-755a-93b8-e06e9db67ebc","number":1,"seat":0,"prompt":1,"deadline":"2027-01-05T18:30:17.045Z"}}
01a2c311-3ee2-7d25-b2ab-75f5f2d9e312	01a2c311-3ed8-785f-b403-08b3e680360c	01a2c311-3e3d-773f-91d6-398c7ad81c87	2026-12-29 18:30:20.064404+00	2026-12-29 18:30:17.064404+00	{"player":"01a2c311-3e3f-768e-aae7-c40745eab15e","table_id":"01a2c311-3ed8-785f-b403-08b3e680360c","kind":"blackjack","at":"2026-12-29T18:30:17.058Z","seq":3,"invitation":{"from":"01a2c311-3db3-79cb-89b5-68664f03aa90","expires_at":"2027-01-05T18:30:17.058Z","to":"01a2c311-3e3f-768e-aae7-c40745eab15e"}}
\.


SELECT pg_catalog.setval('public.schema_versions_id_seq', 9, true);


ALTER TABLE ONLY public.apps
    ADD CONSTRAINT apps_name_key UNIQUE (name);


ALTER TABLE ONLY public.apps
    ADD CONSTRAINT apps_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.audit
    ADD CONSTRAINT audit_pkey PRIMARY KEY (id);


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


ALTER TABLE ONLY public.memberships
    ADD CONSTRAINT memberships_pkey PRIMARY KEY (table_id, player_id);


ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (id);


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


ALTER TABLE ONLY public.webhooks
    ADD CONSTRAINT webhooks_pkey PRIMARY KEY (id, table_id);


CREATE INDEX audit_by_subject ON public.audit USING btree (subject, id) WHERE (subject IS NOT NULL);


CREATE INDEX audit_changes ON public.audit USING btree (id) WHERE changes;


CREATE INDEX games_by_id ON public.games USING btree (id);


CREATE INDEX history_by_kind ON public.history USING btree (player_id, kind, game_id);


CREATE INDEX history_playing ON public.history USING btree (player_id, game_id) WHERE (outcome IS NULL);


CREATE INDEX history_public ON public.history USING btree (player_id, game_id) WHERE public;


CREATE INDEX invitations_by_player ON public.invitations USING btree (player_id);


CREATE INDEX invitations_by_sender ON public.invitations USING btree (sender_id);


CREATE INDEX labels_by_author ON public.labels USING btree (author_id) WHERE (author_id IS NOT NULL);


CREATE INDEX memberships_by_player ON public.memberships USING btree (player_id, table_id);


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



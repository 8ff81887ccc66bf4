#!/usr/bin/env bash
# Checks each file in deploy/ as far as a machine with no container engine or
# cluster can. docs/testing.md says what that leaves out.
#
# Usage: deploy/check.sh [compose] [systemd] [kubernetes] [image] [proxy] [http2] [repeats] [friends]
set -euo pipefail
cd "$(dirname "$0")"
PATH="$PATH:/usr/sbin"

parlor="$(dirname "$PWD")/bin/parlor"

finish() {
	local pid
	# Newest first, so that the node with the database is the last to go.
	for pid in $(jobs -p | tac); do
		kill "$pid" 2>/dev/null || continue
		wait "$pid" || true
	done
	rm -rf "$work"
}

fail() {
	echo "FAIL $check: $*" >&2
	tail -n 20 "$work"/*.log >&2 2>/dev/null || true
	exit 1
}

need() {
	local program
	for program; do
		command -v "$program" >/dev/null || fail "$program is missing; see docs/testing.md"
	done
}

# await WHAT COMMAND... gives the command 30 s to succeed.
await() {
	local what=$1 deadline=$((SECONDS + 30))
	shift
	until "$@" &>/dev/null; do
		((SECONDS < deadline)) || fail "gave up waiting for $what"
		sleep 0.05
	done
}

check_compose() {
	local compose=(docker compose)
	docker compose version &>/dev/null || compose=(docker-compose)
	need "${compose[0]}"
	POSTGRES_PASSWORD=example "${compose[@]}" -f compose.yaml config --quiet
	POSTGRES_PASSWORD=example "${compose[@]}" -f compose.yaml -f compose.citus.yaml config --quiet
}

check_systemd() {
	need systemd-analyze "$parlor"
	sed "s|/usr/local/bin/parlor|\"$parlor\"|" parlor.service >"$work/parlor.service"
	local said
	said=$(systemd-analyze verify "$work/parlor.service" 2>&1) || fail "$said"
	# A mistyped key gets only a warning.
	if grep parlor.service <<<"$said"; then fail "systemd has warnings"; fi
}

check_kubernetes() {
	# Unoptimised, the API types compile in half the time.
	GOGC=400 go -C kubecheck run '-gcflags=k8s.io/...=-N -l' . "$PWD"/kubernetes/*.yaml
}

# Runs the Dockerfile's build command on the files that .dockerignore admits.
check_image() {
	local admitted excluded build
	mapfile -t admitted < <(sed -n 's/^!//p' ../.dockerignore)
	mapfile -t excluded < <(sed -n 's|^\*\*/|--exclude=|p' ../.dockerignore)
	mkdir "$work/src"
	tar -C .. -c "${excluded[@]}" "${admitted[@]}" | tar -C "$work/src" -x
	build=$(sed -n '/^RUN CGO_ENABLED/,/[^\\]$/{s/^RUN //;s|-o /parlor|-o ../parlor|;p}' Dockerfile)
	(cd "$work/src" && env -u GOFLAGS VERSION=image-check sh -c "$build")
	grep -q image-check < <("$work/parlor" version) || fail "the version is not stamped"
}

# start_node NAME FLAG... starts a node on a free port, and sets address.
start_node() {
	local log="$work/$1.log" pattern='http://127\.0\.0\.1:[1-9][0-9]*'
	shift
	env -u DATABASE_URL "$parlor" serve --listen 127.0.0.1:0 --no-warm-up "$@" &>"$log" &
	await "a node's address" grep -q "$pattern" "$log"
	address=$(grep -o "$pattern" "$log" | sed -n 1p)
	await "a node to be ready" curl -fsS --noproxy '*' "$address/readyz"
	address=${address#http://}
}

# start_nginx NAME runs the configuration on standard input.
start_nginx() {
	local temp_paths
	temp_paths=$(printf "%s_temp_path $work/nginx; " client_body proxy fastcgi uwsgi scgi)
	sed "s|^http {|& $temp_paths|" >"$work/$1.conf"
	nginx -e stderr -c "$work/$1.conf" -g "daemon off; pid $work/$1.pid;" &>"$work/$1.log" &
	await "nginx to listen" test -s "$work/$1.pid"
}

# start_proxy ADDRESS ADDRESS runs nginx.conf with only addresses and paths changed. If site is
# https, it also takes the file's advice on TLS.
start_proxy() {
	local tls=''
	[[ $site == http:* ]] || tls='/^ *listen /d; s/^ *# \(listen \|ssl_\)/\1/'
	start_nginx proxy < <(sed -e "$tls" -e "s|parlor-1:8080|$1|; s|parlor-2:8080|$2|; s|/etc/nginx/tls|$work|" \
		-e "s|listen 8080|listen unix:$work/proxy.sock|; s|/dev/stdout|$work/access.log|" nginx.conf)
	via_proxy=(curl -fsS --noproxy '*' --max-time 60 --unix-socket "$work/proxy.sock" ${tls:+--cacert "$work/fullchain.pem"})
}

# call PATH [JSON [FLAG...]] goes through the proxy, with the token once there is one.
call() {
	"${via_proxy[@]}" ${token:+-H "Authorization: Bearer $token"} \
		${2:+-H 'Content-Type: application/json' -d "$2"} "${@:3}" "$site$1"
}

login='{"username": "ada", "password": "correct horse"}'

# Leaves a game running at table, and the URL of its stream in stream.
check_proxy() {
	need nginx curl jq "$parlor"
	local address first second_pid ticket inbox_ticket n
	start_node node-1 --data-dir "$work/data"
	first=$address
	start_node node-2 --database-url "postgres:///parlor?host=$work/data/postgres&port=5432&user=parlor"
	second_pid=$!
	start_proxy "$first" "$address"

	token=$(call /v1/players '{"name": "Proxy check"}' | jq -er .token)
	table=/v1/tables/$(call /v1/tables '{"kind": "yahtzee"}' | jq -er .id)
	ticket=$(call "$table/stream-tickets" '{}' | jq -er .ticket)
	inbox_ticket=$(call /v1/players/me/stream-tickets '{}' | jq -er .ticket)
	stream="$site$table/stream?ticket=$ticket"

	# Streams opened in turn land on both nodes, so one hears of the other's move.
	for n in 1 2; do
		"${via_proxy[@]}" --no-buffer "$stream" &>"$work/stream-$n.log" &
		await "stream $n to open" grep -q '^event: *table' "$work/stream-$n.log"
	done
	call "$table/games" '{}' >/dev/null
	for n in 1 2; do
		await "the game on stream $n" grep -q game_started "$work/stream-$n.log"
	done

	kill "$second_pid"
	wait "$second_pid" || fail "a node with an open stream did not stop cleanly"
	await "the end of that node's stream" grep -q "/stream\".*\"$address\"" "$work/access.log"

	# The next stream is offered to the stopped node, which nginx counts as an error.
	for n in 3 4; do
		"${via_proxy[@]}" --no-buffer "$stream" &>"$work/stream-$n.log" &
		await "stream $n to open with a node down" grep -q '^event: *table' "$work/stream-$n.log"
	done
	for n in 5 6; do
		"${via_proxy[@]}" --no-buffer "$site/v1/players/me/stream?ticket=$inbox_ticket" &>"$work/stream-$n.log" &
		await "inbox stream $n to open with a node down" grep -q '^event: *inbox' "$work/stream-$n.log"
	done
	for n in 1 2 3 4; do
		call "$table" >/dev/null || fail "a read failed with a node down"
		call /v1/players/me/login "$login" -X PUT >/dev/null || fail "a write failed with a node down"
	done

	if call /metrics &>/dev/null; then fail "/metrics is public"; fi
	if grep -lF -e "$ticket" -e "$inbox_ticket" -e "$token" "$work"/{access,proxy,node-1,node-2}.log; then
		fail "a ticket or token was logged"
	fi
}

# certify HOST writes a self-signed certificate and its key.
certify() {
	need openssl
	openssl req -x509 -newkey rsa:2048 -nodes -subj "/CN=$1" -addext "subjectAltName=DNS:$1" \
		-keyout "$work/privkey.pem" -out "$work/fullchain.pem" &>"$work/openssl.log" || fail "no certificate"
}

check_http2() {
	certify localhost
	site=https://localhost
	check_proxy

	# A browser opens only six connections to a site.
	local n streams=()
	for n in {1..8}; do streams+=("$stream" -o "$work/shared-$n.log"); done
	"${via_proxy[@]}" --no-buffer --verbose --parallel "${streams[@]}" &>"$work/curl.log" &
	for n in {1..8}; do
		await "shared stream $n to open" grep -q '^event: *table' "$work/shared-$n.log"
	done
	call "/v1/games/$(call "$table" | jq -er .game_id)/rolls" '{}' >/dev/null
	for n in {1..8}; do
		await "the roll on shared stream $n" grep -q rolled "$work/shared-$n.log"
	done
	(($(grep -c '^< HTTP/2 200' "$work/curl.log") == 8)) || fail "the streams did not use HTTP/2"
	(($(grep -c '^\* SSL connection using' "$work/curl.log") == 1)) || fail "the streams did not share a connection"
}

# offer NODE STATUS METHOD PATH [JSON] sends a request through a new proxy, which tries NODE first
# and then the real node.
offer() {
	local status
	start_proxy "unix:$work/$1.sock" "$address"
	status=$(call "$4" "${5-}" -X "$3" -o "$work/answer" -w '%{http_code}' 2>/dev/null) || true
	kill $! && wait $!
	[[ $status == "$2" ]] || fail "$3 got $status and not $2, after a node that is $1"
}

check_repeats() {
	need nginx curl jq "$parlor"
	local address
	start_node node --data-dir "$work/data"
	chmod o+x "$work" # under root, nginx works as another user
	# This node takes each request and dies before it answers.
	start_nginx dying <<-EOF
		events {}
		http { access_log off; server { listen unix:$work/dying.sock; return 444; } }
	EOF

	offer down 201 POST /v1/players '{"name": "Ada"}'
	token=$(jq -er .token "$work/answer")
	offer dying 200 GET /v1/players/me
	offer dying 502 POST /v1/players '{"name": "Ada"}'
	offer dying 502 PATCH /v1/players/me '{"name": "Eve"}'
	offer dying 502 PUT /v1/players/me/login "$login"
	offer dying 502 DELETE /v1/tokens/current
	offer down 200 PATCH /v1/players/me '{"name": "Eve"}'
	offer down 200 PUT /v1/players/me/login "$login"
	offer down 204 DELETE /v1/tokens/current
}

# free_port FROM prints the first port from there on that no socket has. Give one below those that Linux hands out.
free_port() {
	local port=$1
	while grep -qs ":$(printf %04X "$port") " /proc/net/{tcp,udp}{,6}; do ((port++)); done
	echo "$port"
}

# start_friends PORT PORT runs the lines that open docs/deploy.md, with Parlor and Caddy on those ports of
# loopback. Caddy has a certificate and its automation is off, so it asks no authority and touches no trust store.
start_friends() {
	local lines
	lines=$(sed -n '/<!-- tested: deploy\/check.sh/,/^```$/p' ../docs/deploy.md | sed '1,2d;$d')
	# Any other command line could have Caddy ask for a real certificate.
	[[ $(grep -c caddy <<<"$lines") == 1 && $lines == *$'\nsudo --preserve-env=PARLOR_PUBLIC_URL caddy run --config deploy/Caddyfile' ]] ||
		fail "docs/deploy.md no longer starts Caddy as this check expects"
	mkdir "$work/deploy"
	sed -e "s|admin off|&\nauto_https off\nhttps_port $2|" \
		-e "s|reverse_proxy 127.0.0.1:8080|bind 127.0.0.1\ntls $work/fullchain.pem $work/privkey.pem\nreverse_proxy 127.0.0.1:$1|" \
		Caddyfile >"$work/deploy/Caddyfile"
	cd "$work"
	unset DATABASE_URL
	export PATH="${parlor%/*}:$PATH" PARLOR_DATA_DIR=$work/data PARLOR_LISTEN=127.0.0.1:$1 XDG_DATA_HOME=$work XDG_CONFIG_HOME=$work
	PARLOR_PUBLIC_URL=$site caddy adapt --config deploy/Caddyfile 2>adapt.log |
		jq -e --arg at "127.0.0.1:$2" '.admin.disabled and [.apps.http.servers[] | .listen, .automatic_https.disable] == [[$at], true]' >/dev/null ||
		fail "Caddy would not stay on loopback"
	grep -qx "export PARLOR_PUBLIC_URL=$site" <<<"$lines" || fail "docs/deploy.md is not about $site"
	eval "${lines/sudo --preserve-env=PARLOR_PUBLIC_URL /} &" &>friends.log
	await "Parlor to run" grep -q 'Parlor is running' friends.log
	await "Caddy to run" grep -q 'serving initial configuration' friends.log
}

# status_of PATH JSON [FLAG...] is call for a request that may be refused.
status_of() {
	call "$@" -o /dev/null -w '%{http_code}' 2>/dev/null || true
}

check_friends() {
	need caddy curl jq "$parlor"
	local host=games.example.com node_port port link table code ticket n
	site=https://$host
	node_port=$(free_port $((20000 + RANDOM % 10000)))
	port=$(free_port $((node_port + 1)))
	certify $host
	start_friends "$node_port" "$port"
	via_proxy=(curl -fsS --noproxy '*' --max-time 60 --connect-to "::127.0.0.1:$port" --cacert "$work/fullchain.pem")

	link=$(grep -o "$site/sign-in#.*" friends.log) || fail "no link was printed"
	grep -q '<html' < <("${via_proxy[@]}" "$link") || fail "the link opens no page"
	[[ $(status_of /v1/players '{"name": "Eve"}') == 403 ]] || fail "a stranger was not refused"
	token=$(call /v1/tokens "{\"code\": \"${link#*#}\"}" | jq -er .token)
	table=/v1/tables/$(call /v1/tables '{"kind": "yahtzee", "visibility": "private"}' | jq -er .id)
	code=$(call "$table" | jq -er .invite_code)
	ticket=$(call "$table/stream-tickets" '{}' | jq -er .ticket)
	"${via_proxy[@]}" --no-buffer --verbose "$site$table/stream?ticket=$ticket" &>stream.log &
	await "the stream to open" grep -q '^event: *table' stream.log
	grep -q '^< HTTP/2 200' stream.log || fail "the stream did not use HTTP/2"

	token=$(token='' call /v1/players "{\"name\": \"Ben\", \"invite_code\": \"$code\"}" | jq -er .token)
	call "$table/members" "{\"invite_code\": \"$code\"}" >/dev/null
	await "the friend on the stream" grep -q '"name":"Ben"' stream.log

	# Wrong passwords are counted by address. One client runs out, whatever it claims to be, and another does not.
	for ((n = 1; ; n++)); do
		[[ $(status_of /v1/tokens "$login" --interface 127.0.0.2 -H "X-Forwarded-For: 127.0.1.$n") != 429 ]] || break
		((n < 30)) || fail "a client can choose its own address"
	done
	[[ $(status_of /v1/tokens "$login" --interface 127.0.0.3) == 401 ]] || fail "all clients have the proxy's address"

	n=$(jobs -p | sed -n 1p)
	kill "$n" && wait "$n"
	[[ $(status_of "$table/stream?ticket=$ticket" '') == 502 ]] || fail "Parlor did not stop"
	await "Caddy to log the error" grep -q '"status":502' friends.log
	if grep -F -e "$ticket" -e "$token" -e "$code" friends.log; then fail "a ticket, token or invite code was logged"; fi
}

(($#)) || set -- compose systemd kubernetes image proxy http2 repeats friends
for check; do
	(
		work=$(mktemp -d /tmp/parlor-deploy.XXXXXX) # short, because it holds sockets
		site=http://localhost token=''
		trap finish EXIT
		declare -F "check_$check" >/dev/null || fail "there is no such check"
		"check_$check"
	)
	echo "ok   $check"
done

#!/usr/bin/env bash
# Checks each file in deploy/ as far as a machine with no container engine or
# cluster can. docs/deploy.md says what that leaves out.
#
# Usage: deploy/check.sh [compose] [systemd] [kubernetes] [image] [proxy]
set -euo pipefail
cd "$(dirname "$0")"
PATH="$PATH:/usr/sbin"

parlor="$(dirname "$PWD")/bin/parlor"
work=$(mktemp -d /tmp/parlor-deploy.XXXXXX) # short, because it holds sockets

finish() {
	local pid
	# Newest first, so that the node with the database is the last to go.
	for pid in $(jobs -p | tac); do
		kill "$pid" 2>/dev/null || continue
		wait "$pid" || true
	done
	rm -rf "$work"
}
trap finish EXIT

fail() {
	echo "FAIL $check: $*" >&2
	tail -n 20 "$work"/*.log >&2 2>/dev/null || true
	exit 1
}

need() {
	local program
	for program; do
		command -v "$program" >/dev/null || fail "$program is missing; see docs/deploy.md"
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
	go -C kubecheck run . "$PWD"/kubernetes/*.yaml
}

# Runs the Dockerfile's build command on the files that .dockerignore admits.
check_image() {
	local admitted excluded build
	mapfile -t admitted < <(sed -n 's/^!//p' ../.dockerignore)
	mapfile -t excluded < <(sed -n 's|^\*\*/|--exclude=|p' ../.dockerignore)
	mkdir "$work/src"
	tar -C .. -c "${excluded[@]}" "${admitted[@]}" | tar -C "$work/src" -x
	build=$(sed -n '/^RUN CGO_ENABLED/,/[^\\]$/{s/^RUN //;s|-o /parlor|-o ../parlor|;p}' Dockerfile)
	(cd "$work/src" && VERSION=image-check sh -c "$build")
	grep -q image-check < <("$work/parlor" version) || fail "the version is not stamped"
}

# start_node NAME FLAG... starts a node on a free port, and sets address.
start_node() {
	local log="$work/$1.log" pattern='http://127\.0\.0\.1:[1-9][0-9]*'
	shift
	env -u DATABASE_URL "$parlor" serve --listen 127.0.0.1:0 "$@" &>"$log" &
	await "a node's address" grep -q "$pattern" "$log"
	address=$(grep -o "$pattern" "$log" | sed -n 1p)
	await "a node to be ready" curl -fsS --noproxy '*' "$address/readyz"
	address=${address#http://}
}

# start_proxy ADDRESS ADDRESS runs nginx.conf with only addresses and paths changed.
start_proxy() {
	local temp_paths
	temp_paths=$(printf "%s_temp_path $work/nginx; " client_body proxy fastcgi uwsgi scgi)
	sed -e "s|parlor-1:8080|$1|; s|parlor-2:8080|$2|; s|listen 8080|listen unix:$work/proxy.sock|" \
		-e "s|/dev/stdout|$work/access.log|; s|^http {|& $temp_paths|" nginx.conf >"$work/nginx.conf"
	nginx -e stderr -c "$work/nginx.conf" -g "daemon off; pid $work/nginx.pid;" &>"$work/nginx.log" &
	await "the proxy" call /readyz
}

via_proxy=(curl -fsS --noproxy '*' --max-time 60 --unix-socket "$work/proxy.sock")

# call PATH [JSON] goes through the proxy, with the token once there is one.
call() {
	"${via_proxy[@]}" ${token:+-H "Authorization: Bearer $token"} \
		${2:+-H 'Content-Type: application/json' -d "$2"} "http://localhost$1"
}

check_proxy() {
	need nginx curl jq "$parlor"
	local address first second_pid token='' table ticket stream n
	start_node node-1 --data-dir "$work/data"
	first=$address
	start_node node-2 --database-url "postgres:///parlor?host=$work/data/postgres&port=5432&user=parlor"
	second_pid=$!
	start_proxy "$first" "$address"

	token=$(call /v1/players '{"name": "Proxy check"}' | jq -er .token)
	table=/v1/tables/$(call /v1/tables '{"kind": "yahtzee"}' | jq -er .id)
	ticket=$(call "$table/stream-tickets" '{}' | jq -er .ticket)
	stream="http://localhost$table/stream?ticket=$ticket"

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
	for n in 1 2 3 4; do
		call "$table" >/dev/null || fail "a request failed with a node down"
	done

	if call /metrics &>/dev/null; then fail "/metrics is public"; fi
	if grep -lF -e "$ticket" -e "$token" "$work"/{access,nginx,node-1,node-2}.log; then
		fail "a ticket or token was logged"
	fi
}

(($#)) || set -- compose systemd kubernetes image proxy
for check; do
	declare -F "check_$check" >/dev/null || fail "there is no such check"
	"check_$check"
	echo "ok   $check"
done

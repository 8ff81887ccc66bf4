#!/usr/bin/env bash
# A program that accepts every invitation and rematch, and plays all three games, legally but not well.
# It needs curl and jq. Run `robot.sh http://localhost:8080`, and invite the id that it prints.
set -euo pipefail
API=${1:-${API:?give the address of a Parlor as an argument, or set API}}

player=$(curl -fsS "$API/v1/players" -d '{"name": "Robot", "automated": true}')
id=$(jq -r .player.id <<<"$player")
token=$(jq -r .token <<<"$player")
echo "$id"

# call METHOD PATH [CURL OPTIONS] fails if it is refused, but tries again after a 429 or a 503.
call() {
	curl -fsS --retry 5 -H "Authorization: Bearer $token" -X "$1" "$API/v1$2" "${@:3}"
}

# choose reads a Game, and prints the method, route and body of a legal move, if there is one.
# With the prompt in the body, a move that comes too late is refused and not misapplied.
choose() {
	jq -r 'def may($action): any(.actions[]; . == $action);
		if .options.real_dice then ["POST", "resignations", {}] # a program has none to throw
		elif may("score") then
			["POST", "scores", {prompt, category: (.state.scorable | to_entries | max_by(.value).key)}]
		elif may("roll") then
			["POST", "rolls", {prompt}]
		elif may("vote") then
			["PUT", "vote", {prompt, choice: "stand"}]
		elif may("play") then
			["POST", "plays", {prompt, card: first(.state.hands[].cards[]? | select(.playable).card)}]
		else empty end | map(tostring) | join(" ")'
}

play() {
	call GET "/games/$1" | choose | while read -r method route body; do
		call "$method" "/games/$1/$route" -d "$body"
	done
}

# accept joins a table, even while a game runs there. If it cannot, it declines.
accept() {
	call POST "/tables/$1/members" -d '{"next_game": true}' || call DELETE "/tables/$1/invitations/$id"
}

# Each frame holds the whole inbox, and each move brings a new one. A frame can be stale by the
# time that it is read, so a refusal is no reason to stop.
while true; do
	call GET /players/me/stream --no-buffer | grep --line-buffered '^data: ' | while read -r _ inbox; do
		if read -r -t 0; then continue; fi # a newer frame has come already
		jq -r '.items[] | "\(.type) \(.table_id) \(.game_id) \(.member_id)"' <<<"$inbox" | while read -r type table game member; do
			case $type in
			invitation) accept "$table" ;;
			ready) call PATCH "/tables/$table/members/$member" -d '{"ready": true}' ;;
			start) call POST "/tables/$table/games" ;;
			turn) play "$game" ;;
			esac >/dev/null || echo "skipped the $type at table $table" >&2
		done
	done || true
	sleep 1 # the stream has ended, as it does when a server restarts
done

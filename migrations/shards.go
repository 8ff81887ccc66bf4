package migrations

// ShardedFrom is the first version of the schema that Citus can shard.
const ShardedFrom = 8

// ShardKeys names the column by which Citus spreads each table whose rows pile up with every game.
// A statement may join such tables only on that column, and none of them to another table, row by row.
//
// The rest stay on the coordinator: the players with their totals, and whatever waits or runs now.
// So a token, a name, a leaderboard, an inbox's list and the clock need no worker.
var ShardKeys = map[string]string{
	"events":      "table_id",
	"retry_keys":  "table_id",
	"labels":      "table_id",
	"tables":      "id",
	"memberships": "table_id",
	"games":       "table_id",

	"history":       "player_id",
	"ratings":       "player_id",
	"creation_keys": "player_id",

	"league_seats": "league_id",
	"league_costs": "league_id",

	"invite_codes": "code",
}

// Usage: node server.js [DATABASE_URL]. Without a URL, games live in memory. Prints its address.
const { Server } = require("boardgame.io/server");
const { PostgresStore } = require("bgio-postgres");
const { yahtzee } = require("./yahtzee");

function store(address) {
  const { pathname, searchParams } = new URL(address);
  return new PostgresStore({
    database: pathname.slice(1),
    host: searchParams.get("host"),
    port: searchParams.get("port"),
    username: searchParams.get("user"),
    logging: false,
  });
}

const [address] = process.argv.slice(2);
Server({ games: [yahtzee], db: address && store(address), origins: [] })
  .run({ port: { host: "127.0.0.1", port: 0 } })
  .then(({ appServer }) => console.log(`http://127.0.0.1:${appServer.address().port}`));

// Usage: node server.js. Games live in memory. Prints its address.
const { Server } = require("boardgame.io/server");
const { yahtzee } = require("./yahtzee");

Server({ games: [yahtzee], origins: [] })
  .run({ port: { host: "127.0.0.1", port: 0 } })
  .then(({ appServer }) => console.log(`http://127.0.0.1:${appServer.address().port}`));

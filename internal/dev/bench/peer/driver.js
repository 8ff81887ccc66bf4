// Usage: node driver.js HOST:PORT MATCHES SEATS WARMUP_MS DURATION_MS THINK_MS.
// Prints a line as the measured window opens, one as it closes, and then each move's nanoseconds as JSON.
const http = require("node:http");
const { setTimeout: sleep } = require("node:timers/promises");
const { json } = require("node:stream/consumers");
const { io } = require("socket.io-client");
const { categories } = require("./yahtzee");

const origin = `http://${process.argv[2]}`;
const [matches, seats, warmup, duration, think] = process.argv.slice(3).map(Number);
const agent = new http.Agent({ keepAlive: true });
let times = [];

async function post(path, body) {
  const options = { agent, method: "POST", headers: { "Content-Type": "application/json" } };
  const answer = await new Promise((resolve, reject) => {
    http.request(`${origin}/games/yahtzee/${path}`, options, resolve).on("error", reject).end(JSON.stringify(body));
  });
  if (answer.statusCode !== 200) throw new Error(`${path} answered ${answer.statusCode}`);
  return json(answer);
}

// next resolves with a socket's next message of a name.
function next(socket, name) {
  return new Promise((resolve) => socket.once(name, (_, answer) => resolve(answer)));
}

async function join(matchID, playerID) {
  const { playerCredentials: credentials } = await post(`${matchID}/join`, { playerID, playerName: "Player" });
  const socket = io(`${origin}/yahtzee`, { transports: ["websocket"], forceNew: true, reconnection: false });
  await next(socket.emit("sync", matchID, playerID, credentials, seats), "sync");
  return { playerID, credentials, socket };
}

function choose(step, dice) {
  if (step % 6 === 5) return ["score", categories[Math.floor(step / 6 / seats)]];
  if (step % 2 === 0) return ["roll"];
  return ["freeze", [0, 1, 2, 3, 4].filter((position) => dice[position] > 3).slice(0, 4)];
}

async function playGame() {
  const { matchID } = await post("create", { numPlayers: seats });
  const players = [];
  for (let seat = 0; seat < seats; seat++) players.push(await join(matchID, String(seat)));
  let state;
  for (let step = 0; step < seats * 6 * categories.length; step++) {
    if (think > 0) await sleep(Math.random() * 2 * think);
    const mover = Math.floor(step / 6) % seats;
    const { playerID, credentials, socket } = players[mover];
    const [type, ...args] = choose(step, state?.G.dice);
    const screens = players.map((player) => next(player.socket, "update"));
    const sent = performance.now();
    socket.emit("update", { type: "MAKE_MOVE", payload: { type, args, playerID, credentials } }, step, matchID, playerID);
    await Promise.all(screens.filter((_, seat) => seat !== mover || seats === 1));
    times.push(Math.round((performance.now() - sent) * 1e6));
    for (state of await Promise.all(screens)) {
      if (state._stateID !== step + 1) throw new Error(`move ${step} did not advance the game`);
    }
  }
  if (!state.ctx.gameover) throw new Error("the game did not end");
  for (const { socket } of players) socket.close();
}

async function playForEver() {
  for (;;) await playGame();
}

async function main() {
  for (let i = 0; i < matches; i++) playForEver(); // a rejection ends the process
  await sleep(warmup);
  times = [];
  console.log("open");
  await sleep(duration);
  console.log("closed");
  process.stdout.write(JSON.stringify(times) + "\n", () => process.exit());
}

main();

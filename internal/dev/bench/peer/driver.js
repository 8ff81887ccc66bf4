// Usage: node driver.js HOST:PORT CLIENTS WARMUP_MS DURATION_MS.
// Prints a line as the measured window opens, one as it closes, and then each move's nanoseconds as JSON.
const http = require("node:http");
const { setTimeout: sleep } = require("node:timers/promises");
const { json } = require("node:stream/consumers");
const { io } = require("socket.io-client");
const { categories } = require("./yahtzee");

const origin = `http://${process.argv[2]}`;
const [clients, warmup, duration] = process.argv.slice(3).map(Number);
const agent = new http.Agent({ keepAlive: true });
const playerID = "0";
let times = [];

async function post(path, body) {
  const options = { agent, method: "POST", headers: { "Content-Type": "application/json" } };
  const answer = await new Promise((resolve, reject) => {
    http.request(`${origin}/games/yahtzee/${path}`, options, resolve).on("error", reject).end(JSON.stringify(body));
  });
  if (answer.statusCode !== 200) throw new Error(`${path} answered ${answer.statusCode}`);
  return json(answer);
}

// ask sends a message, and resolves with the next of the same name.
function ask(socket, name, ...args) {
  return new Promise((resolve) => socket.once(name, (_, answer) => resolve(answer)).emit(name, ...args));
}

function choose(step, dice) {
  if (step % 6 === 5) return ["score", categories[Math.floor(step / 6)]];
  if (step % 2 === 0) return ["roll"];
  return ["freeze", [0, 1, 2, 3, 4].filter((position) => dice[position] > 3).slice(0, 4)];
}

async function playGame() {
  const { matchID } = await post("create", { numPlayers: 1 });
  const { playerCredentials: credentials } = await post(`${matchID}/join`, { playerID, playerName: "Player" });
  const socket = io(`${origin}/yahtzee`, { transports: ["websocket"], forceNew: true, reconnection: false });
  let { state } = await ask(socket, "sync", matchID, playerID, credentials, 1);
  for (let step = 0; step < 6 * categories.length; step++) {
    const [type, ...args] = choose(step, state.G.dice);
    const action = { type: "MAKE_MOVE", payload: { type, args, playerID, credentials } };
    const sent = performance.now();
    state = await ask(socket, "update", action, step, matchID, playerID);
    if (state._stateID !== step + 1) throw new Error(`move ${step} did not advance the game`);
    times.push(Math.round((performance.now() - sent) * 1e6));
  }
  if (!state.ctx.gameover) throw new Error("the game did not end");
  socket.close();
}

async function playForEver() {
  for (;;) await playGame();
}

async function main() {
  for (let i = 0; i < clients; i++) playForEver(); // a rejection ends the process
  await sleep(warmup);
  times = [];
  console.log("open");
  await sleep(duration);
  console.log("closed");
  process.stdout.write(JSON.stringify(times) + "\n", () => process.exit());
}

main();

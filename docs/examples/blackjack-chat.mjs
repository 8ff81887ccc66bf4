// Team Blackjack for a chat channel. Standard input and output stand in for the channel, with lines like "ada: hit".
//   npm install http://127.0.0.1:8080/client.tgz
//   APP_KEY=$(parlor admin app add chat --json | jq -r .key) node blackjack-chat.mjs
import { createInterface } from 'node:readline';
import { Parlor } from 'parlor-client';

const { API = 'http://127.0.0.1:8080', APP_KEY: appKey } = process.env;
if (!appKey) throw new Error('Set APP_KEY to the key of an app.');

const post = (text) => console.log(text);
const seats = new Map(); // the table as each user of the channel sees it
let channel; // and as a spectator does, so that its events show no hidden card

async function join(user) {
  const parlor = new Parlor(API, { appKey, player: user });
  await parlor.signUp(user);
  seats.get(user)?.close();
  if (channel) return seats.set(user, await parlor.join(channel.id));

  const table = await parlor.createTable({ kind: 'blackjack' });
  seats.set(user, table);
  channel = await new Parlor(API).watch(table.id, { after: 0 });
  channel.on('event', ({ text, note, minor }) => text && !minor && post(note ? `${text} ${note}` : text));
}

async function hear(user, word) {
  const table = seats.get(user);
  if (word === 'join') return join(user);
  if (!['bot', 'deal', 'hand', 'hit', 'stand'].includes(word)) return;
  if (!table) return post(`@${user} Say "join" first.`);

  // They may be answering what the channel or another user has only just heard.
  await table.reach(Math.max(...[channel, ...seats.values()].map(({ game }) => game?.seq ?? 0)));
  if (word === 'bot') await table.act({ action: 'add_bot' });
  if (word === 'deal') await table.act({ action: 'start' });
  if (word === 'hit' || word === 'stand') await table.move({ action: 'vote', choice: word });
  if (word === 'hand') whisperHand(user, table.game);
}

// A real bot would send this as a private message.
function whisperHand(user, game) {
  const team = game?.seats[game.your_seats[0]]?.team;
  const hand = game?.state.teams.find((one) => one.team === team);
  post(`@${user} ${hand ? `Your team holds ${hand.cards.join(' ')}.` : 'You hold no cards.'}`);
}

post('Say join, bot, deal, hand, hit or stand.');
for await (const line of createInterface({ input: process.stdin })) {
  const [, user, word] = /^(.+?): *(\w+)/.exec(line) ?? [];
  if (user) await hear(user, word.toLowerCase()).catch((error) => post(`@${user} ${error.message}`));
}
for (const table of [channel, ...seats.values()]) table?.close();

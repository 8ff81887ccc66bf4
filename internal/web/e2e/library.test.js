// The built client library in Node, against the real server and through a proxy with faults.
import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';
import { LiveInbox, LiveLeague, LiveTable, Parlor, ParlorError } from '../../../api/client/bundle/client.js';
import { Proxy } from './support/proxy.js';
import { Server } from './support/server.js';

let server;
before(async () => (server = await Server.create()));
after(async () => {
  await server?.remove();
  // A failed test may leave a follower open, which would reconnect for ever.
  setTimeout(() => process.exit(1), 60_000).unref();
});

/** Short waits for faults. On a slow machine they cause more reconnections, which must do no harm. */
const timing = { answer: 1000, silence: 3000, frame: 500, patience: 120_000 };

/** No wait runs out, so that a stream stays a stream. */
const unhurried = { answer: 200_000, silence: 200_000, frame: 200_000 };

async function eventually(check) {
  // A wait that outlived its test would keep the process from ending.
  for (const giveUp = performance.now() + 120_000; !check(); await pause(10))
    assert.ok(performance.now() < giveUp, `never true: ${check}`);
}

const seqs = (events) => events.map(({ seq }) => seq);

const topics = new Map([
  [LiveTable, ['event', 'table', 'game', 'rewind']],
  [LiveInbox, ['inbox']],
  [LiveLeague, ['league', 'standings']],
]);

/** A test with a proxy, and with players whose requests go through it. */
function trial(name, run) {
  test(name, { timeout: 180_000 }, async (t) => {
    const proxy = await Proxy.before(server);
    const followers = [];
    t.after(() => {
      for (const follower of followers) follower.close();
      proxy.close();
    });
    await run({
      t,
      proxy,
      async player(name, options) {
        const guest = await server.guest(name);
        return Object.assign(new Parlor(proxy.url, { token: guest.token, timing, ...options }), { direct: guest });
      },
      /** Notes all that a table or an inbox says, in `heard` and by topic. */
      record(live) {
        followers.push(live);
        live.heard = [];
        live.of = (wanted) => live.heard.filter(({ topic }) => topic === wanted).map(({ value }) => value);
        const own = topics.get(live.constructor);
        for (const topic of [...own, 'connection', 'error'])
          live.on(topic, (value) => live.heard.push({ topic, value }));
        return live;
      },
    });
  });
}

/** Waits until a table's listener has come to the end of its log, and checks that it heard just that. */
async function assertHeardLog(table, after = 0) {
  const { items } = await server.call('GET', `/tables/${table.id}/events?after=${after}&limit=1000`);
  await eventually(() => table.of('event').at(-1)?.seq >= items.at(-1).seq);
  const marks = (events) => events.map(({ seq, type, at }) => `${seq} ${type} ${at}`);
  assert.deepEqual(marks(table.of('event')), marks(items));
}

async function playTurn(table) {
  await table.move({ action: 'roll' });
  await table.move({ action: 'score', category: Object.keys(table.game.state.scorable)[0] });
}

const duel = { kind: 'yahtzee', max_seats: 2 };

trial('two seekers meet, and each hears every event in their own words', async ({ proxy, record }) => {
  const [ada, bob] = [new Parlor(proxy.url), new Parlor(`${proxy.url}/`)];
  await ada.signUp('Ada');
  await bob.signUp('Bob');
  const first = await ada.seek(duel);
  const rolled = first.move({ action: 'roll' });
  const second = record(await bob.seek(duel));
  await rolled;
  await first.move({ action: 'freeze', positions: [0, 1] });
  await first.move({ action: 'score', category: 'chance' });
  record(first); // a first listener who comes late has missed nothing

  for (const table of [first, second]) await assertHeardLog(table);
  assert.deepEqual(first.of('game'), [first.game]);
  assert.match(first.of('event').at(-1).text, /^You scored \d+ in Chance/);
  assert.match(second.of('event').at(-1).text, /^Ada scored \d+ in Chance/);
  assert.equal(first.game.fairness.client_seeds.length, 2);
  await assert.rejects(first.move({ action: 'roll' }), { name: 'ParlorError', code: 'not_your_turn', status: 409 });
  assert.equal((await new Parlor(proxy.url, { token: ada.token }).api.GET('/v1/players/me')).name, 'Ada');
});

trial('a private table is joined by its code, run by its actions, and lost on leaving', async ({ player, record }) => {
  const [ada, bob] = [await player('Ada'), await player('Bob')];
  const host = record(await ada.createTable({ kind: 'ninety_nine', visibility: 'private', practice: true }));
  await assert.rejects(host.move({ action: 'resign' }), { code: 'no_game' });
  await assert.rejects(bob.join(host.id), { code: 'not_found' });
  await host.act({ action: 'add_bot', bot: { name: 'Robbie' } });
  await host.act({ action: 'change_settings', name: 'Friday', bot_delay_ms: 0 });
  const guest = record(await bob.join(host.table.invite_code.toLowerCase()));
  assert.deepEqual(
    guest.of('event').map(({ type }) => type),
    ['member_joined'],
  );
  assert.equal(record(await bob.join(host.id)).table.name, 'Friday');

  const own = () => guest.table.members.find(({ name }) => name === 'Bob');
  for (const [action, field, value] of [
    ['unready', 'ready', false],
    ['sit_out', 'sitting_out', true],
    ['sit_in', 'sitting_out', false],
    ['ready', 'ready', true],
  ]) {
    await guest.act({ action });
    assert.equal(own()[field], value, action);
  }
  await assert.rejects(host.act({ action: 'remove_member' }), /needs a value for member_id/);
  await assert.rejects(host.act({ action: 'dance' }), /must be one of join, .*, not "dance"/);

  await host.act({ action: 'start' });
  const [best] = (await ada.api.GET('/v1/games/{id}/hint', { params: { path: { id: host.game.id } } })).moves;
  await host.move(best);
  await assert.rejects(host.move(best), { code: 'stale_prompt' });
  await guest.act({ action: 'leave' });
  await eventually(() => guest.connection === 'closed');
  assert.equal(guest.of('error')[0].code, 'not_found');

  await host.act({ action: 'leave' });
  await eventually(() => host.connection === 'closed');
});

trial('nothing waits for ever, or resolves too early', async ({ player, proxy, record }) => {
  const ada = await player('Ada');
  const seeking = record(await ada.seek({ kind: 'ninety_nine', max_seats: 7 }));
  const refused = assert.rejects(seeking.move({ action: 'resign' }), { code: 'no_game' });
  await seeking.act({ action: 'leave' });
  await refused;

  const table = record(await ada.createTable({ kind: 'yahtzee', bots: [{}] }));
  await table.act({ action: 'remove_member', member_id: table.table.members[1].id });
  assert.equal(table.table.members[1].left, true);
  await table.act({ action: 'close' });
  assert.equal(table.table.status, 'closed');

  const body = JSON.stringify({ code: 'rate_limited', detail: 'Too many streams.' });
  proxy.refuses = ({ url }) => url.includes('/stream') && { status: 429, headers: { 'Retry-After': '1' }, body };
  const hasty = await player('Bob', { timing: { ...unhurried, patience: 5000 } });
  await Promise.all(
    [hasty.watch(table.id), hasty.inbox()].map((task) => assert.rejects(task, { code: 'rate_limited' })),
  );
});

trial('clumsy options work, or are named', async ({ player, proxy, record }) => {
  const ada = await player('Ada');
  const table = record(await ada.createTable({ kind: 'yahtzee', bots: [{}, {}] }));
  await assertHeardLog(record(await ada.watch(table.id, { after: '2' })), 2);
  assert.throws(() => table.on('events', () => {}), /must be one of event, game, .*, not "events"/);
  assert.throws(() => new Parlor(proxy.url, { appKey: 'key', player: 'ada ' }), /cannot start or end with a space/);

  proxy.refuses = () => ({ status: 503, headers: { 'Retry-After': new Date(Date.now() + 3_600_000).toUTCString() } });
  await assert.rejects(ada.api.GET('/v1/kinds'), ({ retryAfter }) => retryAfter > 3000 && retryAfter <= 3600);
});

trial('an app acts as a player whose id is in any script', async ({ proxy, record }) => {
  const parlor = new Parlor(proxy.url, { appKey: await server.appKey('chat'), player: 'чат/用户 1' });
  assert.equal((await parlor.signUp('Ада')).external_id, 'чат/用户 1');
  const table = record(await parlor.createTable({ kind: 'yahtzee' }));
  await table.act({ action: 'start' });
  await playTurn(table);
  await assert.rejects(table.act({ action: 'close' }), { code: 'game_in_progress' });
  await assertHeardLog(table);
});

for (const buffers of [false, true]) {
  const way = buffers ? 'by long polls' : 'by its stream';
  const connected = buffers ? 'polling' : 'live';

  trial(`reactions come ${way} with no Table or Game, and hold nothing up`, async ({ proxy, player, record }) => {
    proxy.buffers = buffers;
    const [ada, bob] = [await player('Ada', buffers ? {} : { timing: unhurried }), await player('Bob')];
    const table = record(await ada.createTable(duel));
    const bobs = record(await bob.join(table.id));
    await table.act({ action: 'start' });
    const { seq } = table.table;
    await bobs.act({ action: 'react', reaction: 'good_luck' });
    await table.act({ action: 'react', reaction: 'thank_you' });
    const words = table.of('event').map(({ text }) => text);
    assert.deepEqual(words.slice(-2), ['Bob said “Good luck!”', 'You said “Thank you!”']);
    if (!buffers) assert.equal(table.table.seq, seq); // a quiet poll reads the Table again

    proxy.cut();
    await bob.direct.post(`/tables/${table.id}/reactions`, { reaction: 'wow' });
    await playTurn(table);
    await assertHeardLog(table);
    assert.deepEqual(table.of('rewind'), []);
  });

  trial(`a game is followed ${way} through lost answers, silence and a restart`, async ({ proxy, player, record }) => {
    proxy.buffers = buffers;
    const ada = await player('Ada');
    let writes = 0;
    proxy.loses = ({ method }) => method !== 'GET' && writes++ % 7 === 0;
    const table = record(await ada.createTable({ kind: 'yahtzee', bots: [{}], bot_delay_ms: 0 }, { steps: true }));
    await table.act({ action: 'start' });
    const faults = [() => proxy.silence(), () => proxy.cut(), () => server.stop()];
    while (!table.game.result) {
      await faults.shift()?.();
      await Promise.all([playTurn(table), server.process.exitCode !== null && server.start()]);
    }

    await assertHeardLog(table);
    const own = (type) => table.of('event').filter((event) => event.type === type && event.seat === 0);
    assert.deepEqual([own('dice_rolled').length, own('category_scored').length], [13, 13]);
    assert.equal((await ada.api.GET('/v1/tables', { params: { query: { mine: true } } })).items.length, 1);
    // Each event of the game is followed by its step, and no Game comes before its event.
    const flow = table.heard.filter(({ topic, value }) => topic === 'game' || (topic === 'event' && value.game_id));
    const marks = flow.map(({ topic, value }) => `${topic} ${value.seq}`).filter((mark, n, all) => mark !== all[n - 1]);
    const played = seqs(table.of('event').filter(({ game_id }) => game_id));
    assert.deepEqual(
      marks,
      played.flatMap((seq) => [`event ${seq}`, `game ${seq}`]),
    );
    assert.ok(table.of('connection').includes('reconnecting'));
    if (buffers) assert.ok(!table.of('connection').includes('live'));
  });

  trial(`followed ${way}, a result that the next game replaced is still heard`, async ({ proxy, player, record }) => {
    proxy.buffers = buffers;
    const ada = await player('Ada', { timing: buffers ? timing : unhurried });
    const table = record(await ada.createTable({ kind: 'yahtzee' }));
    await table.act({ action: 'start' });
    await eventually(() => table.connection === connected);
    proxy.refuses = () => ({ status: 502 });
    proxy.cut();
    for (let game = table.game; game.number < 3; game = await ada.direct.post(`/tables/${table.id}/games`))
      await ada.direct.post(`/games/${game.id}/resignations`);
    proxy.refuses = () => undefined;

    await eventually(() => table.game.number === 3);
    const games = table.of('game').map(({ number, status }) => `${number} ${status}`);
    assert.deepEqual(games, ['1 playing', '1 finished', '2 finished', '3 playing']);
    await assertHeardLog(table);
  });

  trial(`the inbox is followed ${way}, until its player signs out`, async ({ proxy, player, record }) => {
    proxy.buffers = buffers;
    const ada = await player('Ada', { timing: buffers ? timing : unhurried });
    const inbox = record(await ada.inbox());
    assert.equal(inbox.connection, connected);
    // Only a request that the server holds keeps a seek alive.
    await eventually(() => proxy.requests.some(({ url }) => (buffers ? /inbox\?wait=[1-9]/ : /stream/).test(url)));
    const table = record(await (await player('Bob')).createTable({ kind: 'yahtzee' }));
    await table.act({ action: 'invite', player_id: ada.direct.player.id });
    await eventually(() => inbox.items.length === 1);
    proxy.cut();
    await record(await ada.watch(table.id)).act({ action: 'decline_invitation' });
    await eventually(() => inbox.items.length === 0);
    await ada.api.DELETE('/v1/tokens/current');
    await eventually(() => inbox.connection === 'closed');
    assert.deepEqual(
      inbox.of('inbox').map(({ items }) => items.length),
      [0, 1, 0],
    );
    assert.equal(inbox.of('error')[0].code, 'unauthenticated');
  });
}

trial('a spectator notices a dead connection by its silence alone', async ({ proxy, player, record }) => {
  const { direct } = await player('Ada');
  const { id, seq } = await direct.post('/tables', { kind: 'yahtzee' });
  const table = record(await new Parlor(proxy.url, { timing: { ...unhurried, silence: 2000 } }).watch(id));
  proxy.silence();
  await direct.post(`/tables/${id}/games`);
  await assertHeardLog(table, seq);
  assert.ok(table.of('connection').includes('reconnecting'));
});

trial('a final Game is heard though the stream broke just before it', async ({ proxy, player, record }) => {
  const { direct } = await player('Ada');
  const { id } = await direct.post('/tables', { kind: 'yahtzee' });
  const game = await direct.post(`/tables/${id}/games`);
  await direct.post(`/games/${game.id}/resignations`);
  await direct.post(`/tables/${id}/members`, { bot: {} });
  // The first stream brings the game's end and a later event, but no Game. The second comes after the next start.
  proxy.cutsBefore = () => proxy.requests.length === 1 && 'event: game';
  proxy.refuses = () => proxy.requests.length > 1 && { status: 502 };
  const table = record(new LiveTable(new Parlor(proxy.url, { timing: unhurried }), id, { after: 0 }));
  await eventually(() => table.connection === 'reconnecting');
  assert.deepEqual([table.of('event').at(-1).type, table.game], ['member_joined', undefined]);
  await direct.post(`/tables/${id}/games`);
  proxy.refuses = () => undefined;

  await table.opened();
  assert.deepEqual(
    table.of('game').map(({ status }) => status),
    ['finished', 'playing'],
  );
});

trial('after a rewind, listeners hear where the log was cut, and all that follows', async ({ t, ...rig }) => {
  const { proxy, player, record } = rig;
  const buffering = await Proxy.before(server);
  t.after(() => buffering.close());
  buffering.buffers = true;
  const cases = [];
  for (const { url } of [proxy, buffering])
    for (const regrown of [false, true]) {
      const { direct } = await player('Ada');
      const parlor = new Parlor(url, { token: direct.token, timing: url === proxy.url ? unhurried : timing });
      const table = record(await parlor.createTable({ kind: 'yahtzee' }));
      await table.act({ action: 'start' });
      cases.push({ table, direct, regrown, fork: table.game.seq });
    }
  const goBack = await server.checkpoint();
  for (const { table } of cases) await playTurn(table);

  for (const one of [proxy, buffering]) one.refuses = () => ({ status: 502 });
  await goBack();
  for (const { table, direct } of cases.filter(({ regrown }) => regrown))
    for (let roll = 0; roll < 3; roll++) await direct.post(`/games/${table.game.id}/rolls`);
  for (const one of [proxy, buffering]) one.refuses = () => undefined;

  for (const { table, fork } of cases) {
    await eventually(() => table.of('rewind').length > 0 && table.game);
    assert.deepEqual(table.of('rewind'), [fork]);
    const rewoundAt = table.heard.findIndex(({ topic }) => topic === 'rewind');
    table.heard = table.heard.filter(({ topic, value }, n) => topic !== 'event' || n > rewoundAt || value.seq <= fork);
    await assertHeardLog(table);
    await table.move({ action: 'resign' });
    assert.equal(table.game.status, 'finished');
  }
});

trial('Retry-After is obeyed, and a long one is left to the caller', async ({ proxy, player, record }) => {
  const ada = await player('Ada');
  const body = JSON.stringify({ code: 'rate_limited', detail: 'Too many.' });
  const limited = (seconds) => ({ status: 429, headers: { 'Retry-After': seconds }, body });
  const tries = (pattern) => proxy.requests.filter(({ method, url }) => pattern.test(`${method} ${url}`));
  const watched = [/^POST/, /stream/];
  proxy.refuses = (request) => watched.some((pattern) => tries(pattern)[0] === request) && limited(1);
  record(await new Parlor(proxy.url, { token: ada.token, timing: unhurried }).createTable({ kind: 'yahtzee' }));
  for (const [first, second] of watched.map(tries)) assert.ok(second.at - first.at >= 1000);

  proxy.refuses = () => limited(3600);
  await assert.rejects(ada.createTable({ kind: 'yahtzee' }), { code: 'rate_limited', retryAfter: 3600 });
  assert.equal(tries(/^POST/).length, 3);
});

trial('a write that takes no key is never sent twice', async ({ proxy }) => {
  proxy.loses = () => true;
  const error = await new Parlor(proxy.url).signUp('Ada').catch((error) => error);
  assert.ok(error instanceof ParlorError);
  assert.deepEqual([error.code, error.status, proxy.requests.length], ['unreachable', 0, 1]);
});

trial('bad input is named', async ({ proxy, player }) => {
  assert.throws(() => new Parlor('localhost:8080'), /http or https address, not "localhost:8080"/);
  assert.throws(() => new Parlor(proxy.url, { player: 'ada' }), /needs appKey/);
  const error = await (await player('Ada')).createTable({ kind: 'chess' }).catch((error) => error);
  assert.deepEqual([error.code, error.errors[0].field], ['invalid_request', 'kind']);
  proxy.refuses = () => ({ status: 502, body: '<h1>Bad Gateway</h1>' });
  const impatient = new Parlor(proxy.url, { timing: { patience: 500 } });
  await assert.rejects(impatient.watch('any'), { code: 'unreachable', status: 502 });
});

trial('a listener that fails stops nothing, and a removed one hears no more', async ({ t, player, record }) => {
  const logged = t.mock.method(console, 'error', () => {});
  const table = await (await player('Ada')).createTable({ kind: 'yahtzee' });
  table.on('game', () => assert.fail('now'));
  table.on('game', async () => assert.fail('later'));
  table.on('game', () => assert.fail('removed'))();
  await record(table).act({ action: 'start' });
  await playTurn(table);
  await assertHeardLog(table);
  assert.deepEqual(new Set(logged.mock.calls.map((call) => call.arguments[0].message)), new Set(['now', 'later']));
});

trial('a league is run and followed, through an outage, until a removal', async ({ proxy, player, record }) => {
  const quick = { timing: { ...unhurried, poll: 20 } };
  const olga = await player('Olga', { timing: { ...unhurried, poll: 200_000 } });
  const [ada, bob] = [await player('Ada', quick), await player('Bob', quick)];
  const run = record(await olga.createLeague({ name: 'Friday', kind: 'yahtzee', max_seats: 2 }));
  const code = run.league.invite_code;
  await assert.rejects(ada.join(code), { code: 'wrong_code', message: /joinLeague/ });
  const { invite_code } = await ada.direct.post('/tables', duel);
  await assert.rejects(ada.joinLeague(invite_code), { code: 'wrong_code' });
  const seen = record(await ada.joinLeague(code));
  assert.deepEqual(
    (await ada.leagues()).map(({ name }) => name),
    ['Friday'],
  );

  const reads = (end) => proxy.requests.filter(({ url }) => url.includes(end)).length;
  const [before, standings] = [reads(run.id), reads('/standings')];
  await eventually(() => reads(run.id) > before + 3);
  assert.deepEqual([seen.of('league').length, reads('/standings')], [1, standings], 'nothing has changed');

  // The organizer never polls, so she hears only because she acts.
  await run.sitOut(false);
  const round = await run.beginRound({ seconds: 600 });
  assert.equal(run.league.round.your_table_id, round.tables[0].id);
  await eventually(() => seen.league.round);
  const table = record(await ada.watch(seen.league.round.your_table_id));
  await table.act({ action: 'ready' });

  proxy.refuses = () => ({ status: 502 });
  await eventually(() => seen.connection === 'reconnecting');
  await olga.direct.post(`/leagues/${run.id}/rounds/1/end`);
  proxy.refuses = () => undefined;
  await eventually(() => seen.connection === 'polling');
  const points = ({ standings }) => standings.items.map(({ player, points }) => `${player.name} ${points}`);
  assert.deepEqual(points(seen), ['Ada 2', 'Olga 0']);

  assert.equal((await run.beginSeason()).number, 2);
  assert.equal(run.standings.season, 2);
  await (await bob.joinLeague(code)).leave();
  await run.remove(ada.direct.player.id);
  assert.equal(run.league.size, 1);
  await eventually(() => seen.connection === 'closed');
  assert.equal(seen.of('error')[0].code, 'not_found');
});

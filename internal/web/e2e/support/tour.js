import { gatherLeague, television } from './league.js';
import {
  button,
  enabled,
  giveUp,
  move,
  news,
  openBoxes,
  playableCards,
  playNinetyNine,
  skipToTheEnd,
  standToTheEnd,
} from './play.js';

// Each tour walks through some screens, and calls `look(page, name)` on each.

const longName = 'Wilhelmina Featherstonehaugh-Cholmondely';

const bots = (count) =>
  Array.from({ length: count }, (_, index) => ({ personality: ['smug', 'polite', 'grumpy'][index % 3] }));

async function lookAtDialog(page, opener, content, look, name) {
  await page.getByRole('button', { name: opener }).click();
  await page.getByRole('dialog').getByText(content).first().waitFor();
  await look(page, name);
  await page.keyboard.press('Escape');
}

async function lookAtReplay(page, step, look, name) {
  await page.getByRole('link', { name: 'Replay' }).click();
  await page.getByRole('slider').fill(String(step));
  await page.getByRole('heading', { name: 'Costly moves' }).waitFor();
  await look(page, name);
}

/** From a replay: the first question, and the verdict on the move that `control` makes. */
async function lookAtQuiz(page, control, look, name) {
  await page.getByRole('link', { name: 'Try again' }).click();
  await control.waitFor();
  await look(page, name);
  await control.click();
  await button(page, 'Next').waitFor();
  await look(page, `${name}-verdict`);
}

async function site(parlor, look) {
  const guest = await parlor.server.guest(longName);
  await parlor.server.call('PUT', '/players/me/login', {
    ...guest,
    body: { username: 'wilma', password: 'a long password' },
  });
  const table = await guest.post('/tables', { kind: 'yahtzee', visibility: 'public', bots: bots(1), bot_delay_ms: 0 });
  const game = await guest.post(`/tables/${table.id}/games`);
  for (let status = 'playing'; status === 'playing';) {
    const { state } = await guest.post(`/games/${game.id}/rolls`);
    ({ status } = await guest.post(`/games/${game.id}/scores`, { category: Object.keys(state.scorable)[0] }));
  }
  const teams = await guest.post('/tables', { kind: 'blackjack', visibility: 'public', bots: bots(2) });
  const friend = await parlor.server.guest('Ben');
  const party = await friend.post('/tables', { kind: 'ninety_nine', name: 'Friday night' });
  await friend.post(`/tables/${party.id}/invitations`, { player_id: guest.player.id });
  const duel = await friend.post('/tables', { kind: 'blackjack', move_seconds: 600 });
  await guest.post(`/tables/${duel.id}/members`);
  await friend.post(`/tables/${duel.id}/games`);
  const seeking = await guest.post('/seeks', { kind: 'yahtzee', max_seats: 2 });

  const stranger = await parlor.visit('/');
  const member = await parlor.visit('/', { guest });
  for (const [page, address, text, name] of [
    [stranger, '/', 'seats free', 'home'],
    [stranger, '/lobby', 'seats free', 'lobby'],
    [member, '/', 'invites you', 'home-returning'],
    [stranger, '/account', 'New here?', 'log-in'],
    [member, '/account', 'Change your login', 'account'],
    [member, '/players/me', 'Average score', 'profile'],
    [stranger, `/try-again/${game.id}`, 'Pick a seat', 'quiz-seats'],
    [stranger, '/leaderboards', longName, 'leaderboards'],
    [stranger, '/new/yahtzee', 'Scoring', 'new-yahtzee'],
    [stranger, '/new/ninety_nine', 'Extra magic', 'new-ninety-nine'],
    [stranger, `/join/${teams.invite_code}`, 'Join red', 'invitation'],
    [stranger, `/tables/${teams.id}`, 'Join red', 'room-visitor'],
    [stranger, '/new/chess', 'Nothing here', 'not-found'],
    [stranger, `/join/${duel.invite_code}`, 'under way', 'invitation-mid-game'],
    [member, `/tables/${seeking.id}`, 'Looking for', 'seeking'],
    [member, `/tables/${teams.id}`, 'Start the game', 'room-host'],
  ]) {
    await page.goto(address);
    await page.getByText(text).first().waitFor();
    await look(page, name);
  }
  await button(member, 'QR code').click();
  await member.getByRole('img', { name: 'QR code' }).waitFor();
  await look(member, 'qr-code');
  await lookAtDialog(member, 'Settings', 'Tie-break', look, 'settings');
  await lookAtDialog(member, 'Invite a recent', 'Ben', look, 'opponents');
  await lookAtDialog(member, 'Add a bot', 'Bot level', look, 'add-bot');
  await lookAtDialog(member, 'Background', 'Velvet', look, 'backgrounds');
}

async function yahtzee(parlor, look) {
  const { page } = await parlor.seat(longName, { kind: 'yahtzee', bots: bots(3) });
  for (let turn = 0; turn < 3; turn++) {
    await button(page, 'Roll').click();
    await move(page, openBoxes(page).first());
  }
  await button(page, 'Roll').click();
  await move(page, enabled(page, /^Die 2/));
  await look(page, 'yahtzee');
  await lookAtDialog(page, 'Hint', 'Best', look, 'hint');
  await lookAtDialog(page, 'Game log', 'You rolled', look, 'log');
  await lookAtDialog(page, 'Rules', 'dice', look, 'rules');
  await lookAtDialog(page, 'Running score', 'Invite code', look, 'standings');
  await lookAtDialog(page, 'Give up', 'Cancel', look, 'give-up');
  await giveUp(page);
  await button(page, 'Rematch').waitFor();
  await look(page, 'yahtzee-over');
  await lookAtReplay(page, 100, look, 'yahtzee-replay');
  await lookAtQuiz(page, openBoxes(page).first(), look, 'yahtzee-quiz');
  await button(page, 'Finish').click();
  await button(page, 'Start over').waitFor();
  await look(page, 'quiz-score');
}

/** Four people keep score on one phone. */
async function realDice(parlor, look) {
  const { table, guests, start, open } = await parlor.gather(
    { kind: 'yahtzee', options: { real_dice: true } },
    'Grandma',
  );
  for (const local_name of ['Grandpa', 'Ann', 'Ben'])
    await guests[0].post(`/tables/${table.id}/members`, { local_name });
  const game = await start();
  await guests[0].post(`/games/${game.id}/rolls`, { dice: [6, 2, 6, 3, 1] });
  const page = await open(guests[0]);
  for (const die of [1, 3]) await enabled(page, `Die ${die}: 6`).click();
  await look(page, 'real-dice');
}

/** Four people, two of them with names alike, and news on screen. */
async function family(parlor, look) {
  const { table, guests, start, open } = await parlor.gather({ kind: 'yahtzee', move_seconds: 600 }, 'Grandma', 'Ben');
  const [host, friend] = guests;
  for (const name of ['Grandpa', 'Ann']) await host.post(`/tables/${table.id}/members`, { local_name: name });
  const game = await start();
  const page = await open(host);
  for (let roll = 0; roll < 3; roll++) await move(page, enabled(page, 'Roll'));
  await page.getByText('No rolls left').waitFor();
  await look(page, 'family');
  await friend.call('DELETE', friend.member);
  await news(page).waitFor();
  await look(page, 'family-news');
  for (const seat of [2, 3]) await host.post(`/games/${game.id}/resignations`, { seat });
  await button(page, 'Rematch').waitFor();
  await look(page, 'family-over');
}

async function blackjack(parlor, look) {
  const crowded = await parlor.seat(longName, { kind: 'blackjack', move_seconds: 600, bots: bots(19) });
  await enabled(crowded.page, 'Hit').waitFor();
  await look(crowded.page, 'blackjack-crowded');
  await standToTheEnd(crowded.page);
  await button(crowded.page, 'Rematch').waitFor();
  await look(crowded.page, 'blackjack-crowded-over');
  await lookAtReplay(crowded.page, 18, look, 'blackjack-crowded-replay');

  const { page } = await parlor.seat(longName, { kind: 'blackjack', move_seconds: 600, bots: bots(7) });
  await enabled(page, 'Hit').waitFor();
  await look(page, 'blackjack');
  await standToTheEnd(page);
  await button(page, 'Rematch').waitFor();
  await look(page, 'blackjack-over');
  await lookAtReplay(page, 9, look, 'blackjack-replay');
  await lookAtQuiz(page, enabled(page, 'Stand'), look, 'blackjack-quiz');
}

async function ninetyNine(parlor, look) {
  const crowded = await parlor.seat(longName, { kind: 'ninety_nine', bots: bots(7) });
  await playableCards(crowded.page).first().waitFor();
  await look(crowded.page, 'ninety-nine-crowded');
  await giveUp(crowded.page);
  await skipToTheEnd(crowded.page);
  await look(crowded.page, 'ninety-nine-crowded-over');

  const options = { extra_magic: { K: 'swap_hands', Q: 'skip' } };
  const { page } = await parlor.seat(longName, { kind: 'ninety_nine', bots: bots(2), options });
  await move(page, playableCards(page).first());
  await playableCards(page).first().waitFor();
  await look(page, 'ninety-nine');
  await playNinetyNine(page);
  await button(page, 'Rematch').waitFor();
  await look(page, 'ninety-nine-over');
  await lookAtReplay(page, 20, look, 'ninety-nine-replay');
  await lookAtQuiz(page, playableCards(page).first(), look, 'ninety-nine-quiz');
}

/** Six duels and a bye, in the second round. */
async function league(parlor, look) {
  const { league, path, organizer, guests, ready, resign } = await gatherLeague(
    parlor,
    { kind: 'yahtzee', max_seats: 2 },
    [longName, ...'Ada Ben Cy Dee Eli Flo Grandma Grandpa Hal Ivy Jo Kit'.split(' ')],
  );
  for (const { players } of (await organizer.post(`${path}/rounds`)).tables) await ready(players[0]);
  await organizer.post(`${path}/rounds/1/end`);
  const { tables } = await organizer.post(`${path}/rounds`, { seconds: 1800 });
  for (const seat of [...tables[0].players, ...tables[1].players, tables[2].players[0]]) await ready(seat);
  await resign(tables[0].players[1]);
  const guestAt = (table, seat) => guests.find(({ player }) => player.id === tables[table].players[seat].player.id);

  const stranger = await parlor.visit('/leagues/new');
  await stranger.getByText('Scoring').waitFor();
  await look(stranger, 'new-league');
  await stranger.goto(`/join/${league.invite_code}`);
  await button(stranger, 'Join the league').waitFor();
  await look(stranger, 'league-invitation');

  const page = await parlor.visit(path, { guest: organizer });
  await button(page, 'End the round').waitFor();
  await look(page, 'league', { television });
  await lookAtDialog(page, '14 members', 'Hand over', look, 'league-members');

  const player = await parlor.visit(`/tables/${tables[2].id}`, { guest: guestAt(2, 1) });
  await button(player, 'Ready').waitFor();
  await look(player, 'league-table');
  await button(player, 'Ready').click();
  await player.locator('.scorecard').waitFor();
  await organizer.post(`${path}/rounds/2/end`);
  await player.getByRole('link', { name: 'Back to the league' }).waitFor();
  await look(player, 'league-result');
}

export const tours = { site, league, yahtzee, family, realDice, blackjack, ninetyNine };

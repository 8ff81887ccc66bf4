import type { Game, Seat } from '../api/types';
import { sentences } from '../lib/text';
import { isMine, isYou, nameIs, nameOf, whom } from './common';
import { allOf, detail, since, step, type Moment, type Teller } from './telling';

/** At a table with a clock, this many missed turns in a row resign a seat, as the words here and in a result say. */
const mostMisses = 3;

/** Who made a move in a turn that began after the last `turnEnd`: its seat, or a bot in its place. */
export function moverOf({ event, before, game }: Moment, turnEnd: 'category_scored' | 'card_played'): string {
  const late = allOf(since(before, turnEnd), 'seat_timed_out').some(({ seat }) => seat === event.seat);
  return late ? `A bot, for ${whom(game, event.seat)},` : nameOf(game, event.seat);
}

/** What follows from the turns that a seat has missed so far. */
function warning(game: Game, sitter: Seat | undefined, clocked: boolean): string | undefined {
  if (!sitter || sitter.resigned || game.result) return undefined;
  const { seat, away, timeouts_in_a_row: misses } = sitter;
  if (away) return `It plays on until ${isYou(game, seat) ? 'you come' : 'they come'} back.`;
  if (!clocked || misses === 0) return undefined;
  return misses === mostMisses - 1
    ? 'One more missed turn forfeits the game.'
    : 'Three missed turns in a row forfeit the game.';
}

function tellTimeOut({ event, before, after, game }: Moment) {
  const who = nameOf(game, event.seat);
  const sitter = game.seats[event.seat ?? -1];
  const clocked = Boolean(allOf(before, 'game_started')[0]?.data.move_seconds);
  const forfeits = after[0] ? after[0].type === 'seat_resigned' : clocked && sitter?.timeouts_in_a_row === mostMisses;
  // A ballot's result says who missed it, and a resignation its cause.
  if (game.kind === 'blackjack' || forfeits) return detail(`${who} ran out of time.`);
  const latest = !allOf(after, 'seat_timed_out').some(({ seat }) => seat === event.seat);
  const text = `${who} ran out of time, so a bot played the turn.`;
  return step(sentences(text, latest && warning(game, sitter, clocked)), latest && !sitter?.resigned && !game.result);
}

export const tellClock: Teller = (moment) => {
  const { event, after, game } = moment;
  switch (event.type) {
    case 'seat_timed_out':
      return tellTimeOut(moment);
    case 'clock_called': {
      const hurried = game.prompt === event.data.prompt && after.every(({ type }) => type !== 'seat_timed_out');
      const text = `${nameOf(game, event.seat)} called the clock. After one minute a bot plays the turn.`;
      return step(text, hurried && !isMine(game, event.seat));
    }
    case 'clock_restarted':
      return step('The server was away, so the clock began again.', true);
    case 'seat_returned':
      return step(`${nameIs(game, event.seat)} back.`);
  }
};

import type { Game, Seat } from '../api/types';
import { entryOf } from './catalog';
import { isMine } from './common';

/** This device's seats that are still in the game. */
export const seatsInPlay = (game: Game): Seat[] =>
  game.seats.filter(({ seat, resigned }) => isMine(game, seat) && !resigned && !entryOf(game.kind).isOut?.(game, seat));

/** Whether the viewer has something to decide now. */
export const hasChoice = (game: Game): boolean => game.actions.some((action) => action === entryOf(game.kind).choice);

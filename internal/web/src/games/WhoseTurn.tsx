import type { Game } from '../api/types';
import { Name } from '../ui/Name';
import { nameOf } from './common';
import { describeTurn } from './labels';

/** Whose move it is, in one line. Only the name gives way. */
export function WhoseTurn({ game }: { game: Game }) {
  const [name, words] = [nameOf(game, game.waiting_for[0] ?? null), describeTurn(game)];
  return name !== 'You' && words.includes(name) ? <Name name={name} among={game.seats} within={words} /> : <>{words}</>;
}

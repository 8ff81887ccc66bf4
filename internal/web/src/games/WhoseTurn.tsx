import type { Game, TableEvent } from '../api/types';
import { Name } from '../ui/Name';
import { nameOf } from './common';
import { describeTurn } from './labels';

/** Whose move it is, in one line. Only the name gives way. */
export function WhoseTurn({ game, events }: { game: Game; events?: TableEvent[] }) {
  const [name, words] = [nameOf(game, game.waiting_for[0] ?? null), describeTurn(game, events)];
  return name !== 'You' && words.includes(name) ? <Name name={name} among={game.seats} within={words} /> : <>{words}</>;
}

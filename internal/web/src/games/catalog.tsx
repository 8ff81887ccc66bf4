import type { Game, Kind } from '../api/types';
import { label } from '../lib/text';
import { lazy } from '../ui/lazy';
import { blackjack } from './blackjack';
import type { Entry } from './entry';
import { ninetyNine } from './ninety-nine';
import { yahtzee } from './yahtzee';

/** Every game, in the order of its poster. */
const catalog: { [K in Kind]: Entry<Extract<Game, { kind: K }>> } = { yahtzee, blackjack, ninety_nine: ninetyNine };

const reload = 'This game is newer than this page. Reload to play it.';

/** Stands for a game that a release has added since the page was opened. */
const newer: Omit<Entry, 'name'> = {
  pitch: reload,
  Art: () => null,
  rivals: 0,
  OptionFields: () => null,
  describeOptions: () => '',
  Board: lazy(() => Promise.resolve(() => <p class="empty">{reload}</p>)),
  animations: {},
  describeMove: ({ action }) => label(action),
};

export const kinds = Object.keys(catalog) as Kind[];

export const isKnown = (kind: string): kind is Kind => Object.hasOwn(catalog, kind);

/** Give an entry only the games and options of its own kind. */
export const entryOf = (kind: string): Entry =>
  isKnown(kind) ? (catalog[kind] as Entry) : { ...newer, name: label(kind) };

export const kindName = (kind: string): string => entryOf(kind).name;

export function KindArt({ kind }: { kind: string }) {
  const { Art } = entryOf(kind);
  return (
    <span class="kind-art" aria-hidden="true">
      <Art />
    </span>
  );
}

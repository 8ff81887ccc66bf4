import type { ComponentChildren } from 'preact';
import type { Kind } from '../api/types';
import { Card } from '../art/Card';
import { DieFace } from '../art/Die';
import { label } from '../lib/text';

interface Poster {
  name: string;
  pitch: string;
  /** How many bots a one-click game has. */
  rivals: number;
  /** It has no secrets, so it can be played alone or on a shared device. */
  open?: boolean;
  art: () => ComponentChildren;
}

/** How each game is presented. What it allows comes from the server. */
export const catalog: Record<Kind, Poster> = {
  yahtzee: {
    name: 'Yahtzee',
    pitch: 'Five dice, three rolls, one big hope.',
    rivals: 1,
    open: true,
    art: () => [6, 5, 3].map((value) => <DieFace key={value} value={value} />),
  },
  blackjack: {
    name: 'Blackjack',
    pitch: 'No dealer. Two teams vote on every card.',
    rivals: 1,
    art: () => [null, 'KH', 'AS'].map((card) => <Card key={card} card={card} />),
  },
  ninety_nine: {
    name: 'Ninety-Nine',
    pitch: 'The count climbs. Save your magic cards.',
    rivals: 2,
    art: () => ['4C', '9D', '9S'].map((card) => <Card key={card} card={card} magic />),
  },
};

export const kinds = Object.keys(catalog) as Kind[];

export const isKnown = (kind: string): kind is Kind => Object.hasOwn(catalog, kind);

export const kindName = (kind: string): string => (isKnown(kind) ? catalog[kind].name : label(kind));

export function KindArt({ kind }: { kind: string }) {
  return (
    <span class="kind-art" aria-hidden="true">
      {isKnown(kind) && catalog[kind].art()}
    </span>
  );
}

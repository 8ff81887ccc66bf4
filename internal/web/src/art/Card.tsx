import { classes } from '../lib/text';

const suits: Record<string, { name: string; shape: string }> = {
  S: {
    name: 'spades',
    shape: 'M12 1C9 6 2 9 2 14a5 5 0 0 0 9 3c0 3-1 5-3 6h8c-2-1-3-3-3-6a5 5 0 0 0 9-3c0-5-7-8-10-13',
  },
  H: {
    name: 'hearts',
    shape: 'M12 22C9 17 1.5 13 1.5 7.5A5.4 5.4 0 0 1 12 6a5.4 5.4 0 0 1 10.5 1.5C22.5 13 15 17 12 22',
  },
  D: { name: 'diamonds', shape: 'M12 1q4 6 9 11-5 5-9 11-4-6-9-11 5-5 9-11' },
  C: {
    name: 'clubs',
    shape: 'M8.2 9.6a5 5 0 1 1 7.6 0A5 5 0 1 1 13 17c0 3 1 5 3 6H8c2-1 3-3 3-6a5 5 0 1 1-2.8-7.4',
  },
};

const rankNames: Record<string, string> = { A: 'ace', J: 'jack', Q: 'queen', K: 'king' };

const headwear: Record<string, string> = {
  J: 'M11 19c-3-9 8-12 16-9l8-7c1 5-2 8-5 10l-1 6z',
  Q: 'M12 18 8 7l7 5 5-10 5 10 7-5-4 11z',
  K: 'M11 18V5l5 6 4-8 4 8 5-6v13z',
};

/** "QD" in words: "queen of diamonds". */
export function cardName(card: string): string {
  const rank = card.slice(0, -1);
  return `${rankNames[rank] ?? rank} of ${suits[card.slice(-1)]?.name ?? ''}`;
}

function Suit({ suit }: { suit: string }) {
  return (
    <svg class="suit" viewBox="0 0 24 24">
      <path d={suits[suit]?.shape} />
    </svg>
  );
}

function Portrait({ rank }: { rank: string }) {
  return (
    <svg class="portrait" viewBox="0 0 40 46">
      <path d="M4 46c0-16 32-16 32 0z" />
      <path d={rank === 'Q' ? 'M11 16C4 36 10 36 20 36s16 0 9-20z' : 'M10 17h20v11H10z'} fill="#6b4423" />
      <ellipse cx="20" cy="24" rx="8" ry="10" fill="#f3cfa6" />
      {rank === 'K' && <path d="M12 26q8 4 16 0c0 9-5 12-8 14-3-2-8-5-8-14" fill="#d9d2c4" />}
      <path d={headwear[rank]} fill={rank === 'J' ? undefined : '#e3a81e'} />
      <path
        d="M17 23v.6M23 23v.6M18 29.5q2 1.5 4 0"
        fill="none"
        stroke="#33241a"
        stroke-width="1.6"
        stroke-linecap="round"
      />
    </svg>
  );
}

function Front({ card, caption }: { card: string; caption?: string }) {
  const rank = card.slice(0, -1);
  const suit = card.slice(-1);
  return (
    <span class={`card-front suit-${suit}`}>
      <span class="corner">
        {rank}
        <Suit suit={suit} />
      </span>
      <span class="emblem">{rank in headwear ? <Portrait rank={rank} /> : <Suit suit={suit} />}</span>
      {caption && (
        <span class={classes('caption', caption.length > 14 && 'wordy', caption.length < 5 && 'terse')}>{caption}</span>
      )}
    </span>
  );
}

interface Props {
  /** Null lies face down. A card that gets its value turns over. */
  card: string | null;
  caption?: string;
  magic?: boolean;
}

export function Card({ card, caption, magic }: Props) {
  const name = card ? [cardName(card), caption].filter(Boolean).join(', ') : 'face-down card';
  return (
    <span class={classes('card', !card && 'face-down', magic && 'magic')} role="img" aria-label={name}>
      <span class="card-sides" aria-hidden="true">
        <span class="card-back" />
        {card && <Front card={card} caption={caption} />}
      </span>
    </span>
  );
}

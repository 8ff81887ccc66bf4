import type { Bot } from '../api/types';
import { initialsOf } from '../lib/names';

export type Mood = 'calm' | 'happy' | 'beaten';

interface Props {
  name: string;
  bot?: Pick<Bot, 'personality'> | null;
  mood?: Mood;
  /** The others in view, from whom a person's initials must differ. */
  among?: { name: string }[];
}

const ink = '#1d1a2b';

/** A hue that stays with a name. */
const hueOf = (name: string): number =>
  Array.from(name).reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 360, 7);

const robots = {
  polite: {
    head: 'M32 13c14 0 22 8 22 21S45 54 32 54 10 47 10 34s8-21 22-21',
    eyes: 'M24 30v4M40 30v4',
    mouth: 'M26 41q6 5 12 0',
    outfit: (
      <>
        <path d="M32 13V7" stroke="#d8dbe8" stroke-width="2.5" />
        <circle cx="32" cy="6" r="3.5" fill="#ffd76a" />
        <path d="m32 57-10-5v10zl10-5v10z" fill="#ff6b81" stroke="#ff6b81" stroke-width="2" stroke-linejoin="round" />
      </>
    ),
  },
  smug: {
    head: 'M22 18h20q12 0 12 14v10q0 16-22 16T10 42V32q0-14 12-14',
    eyes: 'M20 33h7M40 32v2',
    mouth: 'M25 44q9 3 14-3',
    outfit: (
      <>
        <g transform="rotate(-9 32 18)">
          <path d="M21 2h22l-1 15h8v4H14v-4h8z" fill="#2c2842" stroke="#8d86b8" stroke-linejoin="round" />
          <path d="M22 12h20v4H22z" fill="#f6c65b" />
        </g>
        <path d="M46 33a6 6 0 1 0-12 0 6 6 0 0 0 12 0q5 12 2 20" fill="none" stroke="#f6c65b" stroke-width="1.6" />
      </>
    ),
  },
  grumpy: {
    head: 'M16 15h32q6 0 6 6v30q0 6-6 6H16q-6 0-6-6V21q0-6 6-6',
    eyes: 'm19 28 9 4M45 28l-9 4M24 35v.5M40 35v.5',
    mouth: 'M25 45q7-5 14 0',
    outfit: (
      <path d="M22 15V9l-5-4M42 15v-4l5-2-2-5" fill="none" stroke="#d8dbe8" stroke-width="2.5" stroke-linecap="round" />
    ),
  },
};

const moods = {
  calm: {},
  happy: { eyes: 'M20 34q4-6 8 0M36 34q4-6 8 0', mouth: 'M25 41q7 8 14 0z' },
  beaten: { eyes: 'm21 30 6 6m0-6-6 6M37 30l6 6m0-6-6 6', mouth: 'M25 44q2-3 4.5 0t5 0 4.5 0' },
};

function Robot({ hue, personality, mood }: { hue: number; personality: Bot['personality']; mood: Mood }) {
  // A personality from a later release gets a face that this one knows.
  const { head, eyes, mouth, outfit } = { ...robots.smug, ...robots[personality], ...moods[mood] };
  return (
    <>
      <rect x="5" y="30" width="54" height="13" rx="4" fill={`hsl(${hue} 45% 48%)`} />
      <path d={head} fill={`hsl(${hue} 70% 70%)`} />
      <rect x="15" y="24" width="34" height="25" rx="10" fill={ink} />
      <g fill="none" stroke={`hsl(${hue} 100% 88%)`} stroke-width="3" stroke-linecap="round" stroke-linejoin="round">
        <path class="eyes" d={eyes} />
        <path d={mouth} stroke-width="2.4" />
      </g>
      {outfit}
    </>
  );
}

function Person({ hue, initials }: { hue: number; initials: string[] }) {
  return (
    <>
      <circle cx="32" cy="34" r="26" fill={`hsl(${hue} 50% 34%)`} />
      <circle cx="32" cy="34" r="22.5" fill="none" stroke="#fff6e0" stroke-width="7" stroke-dasharray="7 10.67" />
      <circle cx="32" cy="34" r="17" fill={`hsl(${hue} 75% 84%)`} />
      <text x="32" y="42" text-anchor="middle" font-size={26 - 3 * initials.length} font-weight="700" fill={ink}>
        {initials.join('')}
      </text>
    </>
  );
}

/** A bot is a robot that looks like its personality; a person is a gaming chip with an initial. */
export function Character({ name, bot, mood = 'calm', among = [] }: Props) {
  const hue = hueOf(name);
  return (
    <svg class="character" viewBox="0 0 64 64" aria-hidden="true">
      {bot ? (
        <Robot hue={hue} personality={bot.personality} mood={mood} />
      ) : (
        <Person hue={hue} initials={initialsOf(name, among)} />
      )}
    </svg>
  );
}

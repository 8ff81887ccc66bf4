import type { Schemas } from 'parlor-client';
import { localTime } from '../api/clock';
import { dateAndTime, plural, timeOfDay } from '../lib/text';

/** A time of day would not say which day a far deadline is on. */
export const describeDeadline = (deadline: string): string =>
  localTime(deadline) - performance.now() < 12 * 3600_000 ? `at ${timeOfDay(deadline)}` : `on ${dateAndTime(deadline)}`;

interface Result {
  /** Null or 0 for someone who did not come. */
  place: number | null;
  outcome: Schemas['Outcome'] | null;
  points: number;
}

const ordinals = new Intl.PluralRules('en', { type: 'ordinal' });
const suffixes: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };

/** How a table ended for one of its players, in a word. */
export function nameOfResult({ place, outcome }: Result): string {
  if (!place) return 'Absent';
  if (place === 1) return outcome === 'win' ? 'Won' : 'Drew';
  return `${place}${suffixes[ordinals.select(place)] ?? 'th'}`;
}

/** The same for the viewer, with what it brings. */
export function describeResult(result: Result): string {
  if (!result.place) return 'You did not play this round, and get no league points.';
  const how = `${result.place > 1 ? 'came ' : ''}${nameOfResult(result).toLowerCase()}`;
  return `You ${how}, and get ${plural(result.points, 'league point')}.`;
}

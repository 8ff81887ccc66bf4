const joined = (...parts: (string | false | null | undefined)[]): string => parts.filter(Boolean).join(' ');

/** Joins the class names that apply. */
export const classes = joined;

/** Turns an API name such as `full_house` into "Full house". */
export const label = (name: string): string => name.charAt(0).toUpperCase() + name.slice(1).replaceAll('_', ' ');

export const plural = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

const lists = new Intl.ListFormat('en-GB');

export const listOf = (items: string[]): string => lists.format(items);

/** A list that counts the rest of a crowd: "Ann, Ben and 7 others". */
export const someOf = (items: string[]): string =>
  listOf(items.length > 3 ? [...items.slice(0, 2), `${items.length - 2} others`] : items);

/** Joins the sentences that apply. */
export const sentences = joined;

export const dateAndTime = (time: string): string =>
  new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export const timeOfDay = (time: string): string => new Date(time).toLocaleTimeString(undefined, { timeStyle: 'short' });

/** A length of time in its largest unit, such as "2 minutes". */
export function duration(seconds: number): string {
  if (seconds >= 23.5 * 3600) return plural(Math.round(seconds / 86400), 'day');
  if (seconds >= 3600) return plural(Math.round(seconds / 3600), 'hour');
  return seconds % 60 === 0 ? plural(seconds / 60, 'minute') : plural(seconds, 'second');
}

export const range = (length: number): number[] => Array.from({ length }, (_, index) => index);

/** A gain or a loss, such as "+3" or "−1.5". What rounds to zero has no sign. */
export function signed(value: number, digits = 0): string {
  const size = Math.abs(value).toFixed(digits);
  return Number(size) === 0 ? size : `${value < 0 ? '−' : '+'}${size}`;
}

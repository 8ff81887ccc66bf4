export type Named = { name: string }[];

/** What a reader takes for one letter, be it with accents, a flag or an emoji of several parts. */
const lettersOf = (name: string): string[] => name.match(/\p{RI}{2}|\P{M}(?:[\p{M}\p{EMod}]|\u200d.)*/gu) ?? [];

/** The first letter, and if another name has it too, the first that tells them apart: "Gm" beside Grandpa. */
export function initialsOf(name: string, among: Named): string[] {
  const letters = lettersOf(name);
  const isShared = (length: number) =>
    among.some((other) => other.name !== name && other.name.startsWith(letters.slice(0, length).join('')));
  const own = letters.find((letter, index) => index > 0 && letter !== ' ' && !isShared(index + 1));
  const [first = '', ...rest] = letters;
  return [first.toUpperCase(), ...(isShared(1) ? (own ? [own] : rest.slice(-1)) : [])];
}

/** Ever shorter forms of a name that none of the others shares: its words, the start of a long one, and its initials. */
export function shortFormsOf(name: string, among: Named): string[] {
  const taken = among.flatMap((other) => (other.name === name ? [] : other.name.split(/\s/)));
  const words = name.split(/\s/).filter((word) => !taken.includes(word));
  const letters = lettersOf(words[0] ?? '');
  const start = letters.slice(0, 5).join('');
  if (letters.length > 7 && !taken.some((word) => word.startsWith(start))) words.push(`${start}…`);
  return [...words.sort((a, b) => b.length - a.length), initialsOf(name, among).join('')];
}

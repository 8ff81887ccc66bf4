type Named = { name: string }[];

/** A name as the letters that another name begins with too, and the rest: "Grand" and "ma" beside Grandpa. */
function split(name: string, among: Named): [shared: string[], own: string[]] {
  const letters = name.match(/\P{M}\p{M}*/gu) ?? [];
  const others = among.filter((other) => other.name !== name);
  let shared = 0;
  const isShared = (length: number) => others.some((other) => other.name.startsWith(letters.slice(0, length).join('')));
  while (shared < letters.length - 1 && isShared(shared + 1)) shared++;
  return [letters.slice(0, shared), letters.slice(shared)];
}

/** The first letter, and if another name has it too, the first that tells them apart. */
export function initialsOf(name: string, among: Named): string[] {
  const [shared, own] = split(name, among);
  const [first = '', ...second] = [...shared.slice(0, 1), ...own.filter((letter) => letter !== ' ').slice(0, 1)];
  return [first.toUpperCase(), ...second];
}

/** A name for a tight place. It gives up the letters that it shares with another first: "G…ma" and "G…pa". */
export function Name({ name, among }: { name: string; among: Named }) {
  const [shared, own] = split(name, among);
  // Arabic letters change their shape when a word is cut.
  if (shared.length < 3 || /\p{sc=Arabic}/u.test(name)) return <span class="name">{name}</span>;
  return (
    <span class="name split" dir="auto" role="img" aria-label={name}>
      <span>{shared.join('')}</span>
      <span>{own.join('')}</span>
    </span>
  );
}

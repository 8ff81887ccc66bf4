import type { Team } from '../api/types';
import { someOf } from '../lib/text';

interface Person {
  name: string;
  team?: Team | null;
}

/** Whom someone plays: "with Ann and Ben", or in a game of teams "with Ann, against Ben". */
export function describeLineup(own: Person | undefined, others: Person[]): string {
  const opposes = ({ team }: Person) => Boolean(own?.team) && team !== own?.team;
  const named = (word: string, people: Person[]) =>
    people.length > 0 ? [`${word} ${someOf(people.map(({ name }) => name))}`] : [];
  return [
    ...named(
      'with',
      others.filter((other) => !opposes(other)),
    ),
    ...named('against', others.filter(opposes)),
  ].join(', ');
}

import type { League } from '../api/types';
import { range } from '../lib/text';
import { useChoice, useParam } from '../routes';
import { Select } from '../ui/fields';

/** The season on show. The current one has no number in the address, so that the page moves on with the league. */
export const useSeason = ({ season }: League) =>
  useChoice(
    'season',
    range(season).map((back) => String(season - back)),
  );

export function SeasonField({ league }: { league: League }) {
  const season = useSeason(league);
  const [, setRound] = useParam('round', '');
  const choose = (number: string) => {
    setRound('');
    season.onChange(number);
  };
  return <Select label="Season" nameOf={(number) => `Season ${number}`} {...season} onChange={choose} />;
}

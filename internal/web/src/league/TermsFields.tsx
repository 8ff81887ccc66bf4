import type { KindInfo, League } from '../api/types';
import { MatchField } from '../table/MatchField';
import { settingsBody, SettingsFields, type Settings } from '../table/SettingsFields';
import { Select } from '../ui/fields';

/** The settings of a league's tables. */
export type Terms = Settings & Pick<League, 'max_seats' | 'match'>;

export const termsBody = ({ max_seats, match, ...settings }: Terms) => ({
  max_seats,
  match: match ?? {},
  ...settingsBody(settings),
});

const sizes = [2, 3, 4, 5, 6, 7, 8, 10, 12, 20];

interface Props {
  info: KindInfo;
  value: Terms;
  onChange: (value: Terms) => void;
}

export function TermsFields({ info, value, onChange }: Props) {
  return (
    <>
      <Select
        label="Players at a table"
        options={sizes.filter((size) => size <= info.max_seats)}
        nameOf={(size) => (size === 2 ? '2, in duels' : `Up to ${size}`)}
        value={value.max_seats}
        onChange={(max_seats) => onChange({ ...value, max_seats })}
      />
      <SettingsFields info={info} value={value} onChange={(settings) => onChange({ ...value, ...settings })} />
      <MatchField
        kind={info.kind}
        none="One game"
        value={value.match}
        onChange={(match) => onChange({ ...value, match })}
      />
    </>
  );
}

import { dayATurn, hasRealDice } from '../api/tables';
import type { KindInfo, Member, Options, Table } from '../api/types';
import { entryOf } from '../games/catalog';
import { duration } from '../lib/text';
import { Select } from '../ui/fields';

/** What a host can change between games. */
export interface Settings {
  options: Options;
  move_seconds: number | null;
  clock_per?: Table['clock_per'];
  /** Absent where no bots sit. */
  bot_delay_ms?: number;
}

/** Settings as the API takes them: "no clock" is said with `clock`. */
export const settingsBody = ({ move_seconds, ...rest }: Settings) =>
  move_seconds === null || hasRealDice(rest.options) ? { ...rest, clock: false } : { ...rest, move_seconds };

type Plan = Pick<Table, 'practice' | 'visibility' | 'options'> & { members: Partial<Member>[] };

/** Whether a table's games will be ranked. The server only says so once a game has begun. */
export function describeRanking(info: KindInfo, { practice, visibility, options, members }: Plan): string {
  const defaults: Record<string, unknown> = info.options;
  const changed = Object.entries(options).some(
    ([name, value]) => JSON.stringify(value) !== JSON.stringify(defaults[name] ?? false),
  );
  const reason = [
    hasRealDice(options) && 'real dice',
    practice && 'practice table',
    visibility === 'private' && 'private table',
    members.some(({ local }) => local) && 'shared device',
    members.some(({ bot }) => bot?.level === 'easy') && 'easy bot',
    changed && !entryOf(info.kind).rankedWithAnyOptions && 'house rules',
  ].find(Boolean);
  return reason
    ? `Unranked: ${reason}. These games stay off the leaderboards.`
    : 'Ranked: these games count on the leaderboards, for players with a login.';
}

/** A choice of clock: the seconds for a move, 0 for none, or a day for a whole turn. */
type Clock = number | 'A day a turn';

const clocks: Clock[] = [10, 30, 60, 120, 600, 'A day a turn'];

const clockOf = ({ move_seconds, clock_per }: Settings): Clock =>
  move_seconds === dayATurn.move_seconds && clock_per === dayATurn.clock_per ? 'A day a turn' : (move_seconds ?? 0);

const settingsOf = (clock: Clock) =>
  typeof clock === 'string' ? dayATurn : ({ move_seconds: clock || null, clock_per: 'move' } as const);

const speeds = new Map([
  [1500, 'Leisurely'],
  [800, 'Steady'],
  [350, 'Brisk'],
  [0, 'Instant'],
]);

interface Props {
  info: KindInfo;
  value: Settings;
  onChange: (value: Settings) => void;
}

function PaceFields({ info, value, onChange }: Props) {
  return (
    <>
      <div class="columns tight">
        <Select
          label="Time to move"
          options={info.move_seconds ? clocks : [0, ...clocks]}
          nameOf={(clock) => (typeof clock === 'string' ? clock : clock ? duration(clock) : 'No clock')}
          value={clockOf(value)}
          onChange={(clock) => onChange({ ...value, ...settingsOf(clock) })}
        />
        {value.bot_delay_ms !== undefined && (
          <Select
            label="Bot speed"
            options={[...speeds.keys()]}
            nameOf={(ms) => speeds.get(ms) ?? `${ms} ms`}
            value={value.bot_delay_ms}
            onChange={(bot_delay_ms) => onChange({ ...value, bot_delay_ms })}
          />
        )}
      </div>
      <small>{value.move_seconds ? info.with_clock : info.without_clock}</small>
    </>
  );
}

export function SettingsFields(props: Props) {
  const { info, value, onChange } = props;
  const { OptionFields } = entryOf(info.kind);
  return (
    <>
      <OptionFields options={value.options} onChange={(options) => onChange({ ...value, options })} />
      {!hasRealDice(value.options) && <PaceFields {...props} />}
    </>
  );
}

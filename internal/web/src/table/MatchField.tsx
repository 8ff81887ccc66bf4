import type { Goal, Kind } from '../api/types';
import { Select } from '../ui/fields';
import { forfeitRule, nameOfGoal } from './goals';

const usualGoals: Goal[] = [...[2, 3, 5].map((wins) => ({ wins })), ...[2, 3, 6, 10].map((games) => ({ games }))];

function explain(kind: Kind, goal: Goal): string {
  if (goal.wins) return 'A draw, or a game played alone, is nobody’s win.';
  return `${forfeitRule(kind, goal) || 'The most wins take the match.'} A tie is shared.`;
}

interface Props {
  kind: Kind;
  value: Goal | null;
  onChange: (value: Goal | null) => void;
  /** What it is called to play no match. */
  none?: string;
}

/** Chooses a `match`. Send `value ?? {}`, since the API takes null for "as it is". */
export function MatchField({ kind, value, onChange, none = nameOfGoal(null) }: Props) {
  const nameOf = (goal: Goal | null) => (goal ? nameOfGoal(goal) : none);
  const goals = new Map([null, ...usualGoals, value].map((goal) => [nameOf(goal), goal]));
  return (
    <>
      <Select
        label="Match"
        options={[...goals.keys()]}
        value={nameOf(value)}
        onChange={(name) => onChange(goals.get(name) ?? null)}
      />
      {value && <small>{explain(kind, value)}</small>}
    </>
  );
}

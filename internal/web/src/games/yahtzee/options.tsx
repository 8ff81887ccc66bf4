import type { YahtzeeOptions } from '../../api/types';
import { label, sentences } from '../../lib/text';
import { keysOf, Segments, Switch } from '../../ui/fields';
import type { OptionsProps } from '../entry';

const ruleSets: Record<YahtzeeOptions['rules'], string> = {
  official: 'Bonuses count, and an extra Yahtzee must go in its upper box if that is open.',
  free_joker: 'Bonuses count, and you choose freely where an extra Yahtzee goes.',
  basic: 'The boxes alone, with no bonus and no joker.',
};

const realDice = 'You throw your own dice, and Parlor keeps the score. There are no bots and no clock.';

export function OptionFields({ options, onChange }: OptionsProps<YahtzeeOptions>) {
  return (
    <>
      <Segments
        label="Scoring"
        help={ruleSets[options.rules]}
        options={keysOf(ruleSets)}
        value={options.rules}
        onChange={(rules) => onChange({ ...options, rules })}
      />
      <Switch
        label="Automatic Yahtzee"
        help="Five alike always go in the Yahtzee box while it is open."
        value={options.auto_yahtzee}
        onChange={(auto_yahtzee) => onChange({ ...options, auto_yahtzee })}
      />
      <Switch
        label="Real dice"
        help={realDice}
        value={options.real_dice ?? false}
        onChange={(real_dice) => onChange({ ...options, real_dice })}
      />
    </>
  );
}

export const describeOptions = ({ rules, auto_yahtzee, real_dice }: YahtzeeOptions): string =>
  sentences(
    `${label(rules)} scoring.`,
    ruleSets[rules],
    auto_yahtzee && 'Automatic Yahtzee is on.',
    real_dice && realDice,
  );

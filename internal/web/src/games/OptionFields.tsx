import type { BlackjackOptions, HouseEffect, NinetyNineOptions, Options, YahtzeeOptions } from '../api/types';
import { label, listOf } from '../lib/text';
import { Segments, Select, Switch } from '../ui/fields';

interface Props<T> {
  options: T;
  onChange: (options: T) => void;
}

const ruleSets: Record<YahtzeeOptions['rules'], string> = {
  official: 'Bonuses count, and an extra Yahtzee must go in its upper box if that is open.',
  free_joker: 'Bonuses count, and you choose freely where an extra Yahtzee goes.',
  basic: 'The boxes alone, with no bonus and no joker.',
};

const tieBreaks: Record<BlackjackOptions['tie_break'], string> = {
  random: 'A split vote is settled by chance.',
  hit: 'A split vote hits.',
  stand: 'A split vote stands.',
};

const houseEffects: Record<HouseEffect, { name: string; rule: string }> = {
  skip: { name: 'Skip a player', rule: 'skips the next player' },
  halve: { name: 'Halve the count', rule: 'halves the count' },
  swap_hands: { name: 'Swap hands', rule: 'swaps hands with the next player' },
};

const mostMagicRanks = 2;

const plainRanks = ['none', 'A', '2', '3', '5', '6', '7', '8', 'Q', 'K'];

const keysOf = <K extends string>(record: Record<K, unknown>) => Object.keys(record) as K[];

function YahtzeeFields({ options, onChange }: Props<YahtzeeOptions>) {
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
    </>
  );
}

function BlackjackFields({ options, onChange }: Props<BlackjackOptions>) {
  return (
    <Segments
      label="Tie-break"
      help={tieBreaks[options.tie_break]}
      options={keysOf(tieBreaks)}
      value={options.tie_break}
      onChange={(tie_break) => onChange({ tie_break })}
    />
  );
}

function NinetyNineFields({ options, onChange }: Props<NinetyNineOptions>) {
  const magic = Object.entries(options.extra_magic);
  return (
    <fieldset class="field">
      <legend>Extra magic: give up to two ranks a new power</legend>
      <div class="columns magic-ranks">
        {keysOf(houseEffects).map((effect) => {
          const others = Object.fromEntries(magic.filter(([, given]) => given !== effect));
          return (
            <Select
              key={effect}
              label={houseEffects[effect].name}
              off={Object.keys(others).length === mostMagicRanks}
              options={plainRanks.filter((rank) => !(rank in others))}
              value={magic.find(([, given]) => given === effect)?.[0] ?? 'none'}
              onChange={(rank) => onChange({ extra_magic: rank === 'none' ? others : { ...others, [rank]: effect } })}
            />
          );
        })}
      </div>
    </fieldset>
  );
}

export function OptionFields({ options, onChange }: Props<Options>) {
  if ('rules' in options) return <YahtzeeFields options={options} onChange={onChange} />;
  if ('tie_break' in options) return <BlackjackFields options={options} onChange={onChange} />;
  return 'extra_magic' in options ? <NinetyNineFields options={options} onChange={onChange} /> : null;
}

/** A table's options in words. */
export function describeOptions(options: Options): string {
  if ('rules' in options) {
    return `${label(options.rules)} scoring. ${ruleSets[options.rules]}${options.auto_yahtzee ? ' Automatic Yahtzee is on.' : ''}`;
  }
  if ('tie_break' in options) return tieBreaks[options.tie_break];
  const magic = 'extra_magic' in options ? Object.entries(options.extra_magic) : [];
  const rules = magic.map(([rank, effect]) => `${rank} ${houseEffects[effect]?.rule ?? label(effect)}`);
  return rules.length > 0 ? `Extra magic: ${listOf(rules)}.` : '';
}

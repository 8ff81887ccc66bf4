import type { HouseEffect, NinetyNineOptions } from '../../api/types';
import { label, listOf } from '../../lib/text';
import { keysOf, Select } from '../../ui/fields';
import type { OptionsProps } from '../entry';

const houseEffects: Record<HouseEffect, { name: string; rule: string }> = {
  skip: { name: 'Skip a player', rule: 'skips the next player' },
  halve: { name: 'Halve the count', rule: 'halves the count' },
  swap_hands: { name: 'Swap hands', rule: 'swaps hands with the next player' },
};

const mostMagicRanks = 2;

const plainRanks = ['none', 'A', '2', '3', '5', '6', '7', '8', 'Q', 'K'];

export function OptionFields({ options, onChange }: OptionsProps<NinetyNineOptions>) {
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

export function describeOptions({ extra_magic }: NinetyNineOptions): string {
  const rules = Object.entries(extra_magic).map(
    ([rank, effect]) => `${rank} ${houseEffects[effect]?.rule ?? label(effect)}`,
  );
  return rules.length > 0 ? `Extra magic: ${listOf(rules)}.` : '';
}

import type { BlackjackOptions } from '../../api/types';
import { keysOf, Segments } from '../../ui/fields';
import type { OptionsProps } from '../entry';

const tieBreaks: Record<BlackjackOptions['tie_break'], string> = {
  random: 'A split vote is settled by chance.',
  hit: 'A split vote hits.',
  stand: 'A split vote stands.',
};

export function OptionFields({ options, onChange }: OptionsProps<BlackjackOptions>) {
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

export const describeOptions = ({ tie_break }: BlackjackOptions): string => tieBreaks[tie_break];

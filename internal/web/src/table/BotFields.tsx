import type { Bot } from '../api/types';
import { favouriteBot } from '../lib/preferences';
import { Segments } from '../ui/fields';

const levels: Record<Bot['level'], string> = {
  easy: 'Makes a beginner’s mistakes.',
  normal: 'Plays sensibly.',
  hard: 'Works out the odds, and plays to win.',
};

/** Chooses the favourite bot, which every new bot then is. */
export function BotFields() {
  const value = favouriteBot.value;
  const onChange = (bot: Bot) => (favouriteBot.value = bot);
  return (
    <div class="columns">
      <Segments<Bot['level']>
        label="Bot level"
        help={levels[value.level]}
        options={['easy', 'normal', 'hard']}
        value={value.level}
        onChange={(level) => onChange({ ...value, level })}
      />
      <Segments<Bot['personality']>
        label="Bot personality"
        options={['polite', 'smug', 'grumpy']}
        value={value.personality}
        onChange={(personality) => onChange({ ...value, personality })}
      />
    </div>
  );
}

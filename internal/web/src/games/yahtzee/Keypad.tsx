import type { YahtzeeGame } from '../../api/types';
import { DieFace } from '../../art/Die';
import { savedSignal } from '../../lib/signals';
import { classes } from '../../lib/text';
import { Button } from '../../ui/Button';
import { Switch } from '../../ui/fields';
import { Icon } from '../../ui/Icon';
import { isMyTurn, type Controls } from '../common';
import { useDiceEntry, type DiceEntry } from './dice-entry';

/** Whether each roll is entered, so that an analysis can judge what was kept, or only a turn's last. */
const everyRoll = savedSignal('parlor.every-roll', false);

interface Props {
  game: YahtzeeGame;
  controls: Controls;
}

function instruction(game: YahtzeeGame, { missing, tapped, fresh, sending }: DiceEntry): string {
  const { rolls_left: rollsLeft } = game.state;
  if (sending) return 'Sending…';
  if (!isMyTurn(game)) return 'Waiting for your turn';
  if (tapped > 0) return `${missing} more to tap`;
  if (fresh) return `Tap the five dice of your ${everyRoll.value ? 'first' : 'last'} roll`;
  return rollsLeft === 0 ? 'Pick a box' : `Pick a box, or hold dice and tap in roll ${4 - rollsLeft}`;
}

/** The keys with which real dice are entered, and the dice so far. */
export function Keypad({ game, controls }: Props) {
  const entry = useDiceEntry(game, controls, !everyRoll.value);
  return (
    <div class="keypad">
      <div class="entered">
        {entry.dice.map((face, position) => (
          <Button
            key={position}
            class={classes('entered-die', face === 0 && 'blank')}
            aria-label={`Die ${position + 1}: ${face || 'not entered'}`}
            aria-pressed={entry.frozen.includes(position)}
            off={!controls.can('freeze') || entry.tapped > 0}
            onPress={() => entry.hold(position)}
          >
            <DieFace value={face} />
          </Button>
        ))}
        <Button
          class="button compact"
          aria-keyshortcuts="U"
          off={!entry.mayUndo}
          repeats={entry.tapped > 0}
          onPress={entry.undo}
        >
          <Icon name="history" /> Undo
        </Button>
      </div>
      <div class="faces" role="group" aria-label="Enter a die">
        {[1, 2, 3, 4, 5, 6].map((face) => (
          <Button
            key={face}
            class="face"
            aria-label={`Enter a ${face}`}
            aria-keyshortcuts={String(face)}
            data-next={face === 1}
            off={!entry.mayTap}
            repeats
            onPress={() => entry.tap(face)}
          >
            <DieFace value={face} />
          </Button>
        ))}
      </div>
      <div class="spread">
        <small role="status">{instruction(game, entry)}</small>
        <Switch label="Every roll" value={everyRoll.value} onChange={(value) => (everyRoll.value = value)} />
      </div>
    </div>
  );
}

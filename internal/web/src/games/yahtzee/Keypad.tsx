import { useState } from 'preact/hooks';
import type { YahtzeeGame } from '../../api/types';
import { DieFace } from '../../art/Die';
import { savedSignal } from '../../lib/signals';
import { classes, plural, range } from '../../lib/text';
import { Button } from '../../ui/Button';
import { Switch } from '../../ui/fields';
import { Icon } from '../../ui/Icon';
import { isMyTurn, type Controls } from '../common';
import { useFrozen } from './frozen';

/** Whether each roll is entered, so that an analysis can judge what was kept, or only a turn's last. */
const everyRoll = savedSignal('parlor.every-roll', false);

interface Props {
  game: YahtzeeGame;
  controls: Controls;
}

/** The faces that have been tapped for one roll. */
interface Draft {
  moment: string;
  faces: number[];
}

/** Names a prompt of the turn: the open one, or one so many steps away. */
const momentOf = ({ prompt, state }: YahtzeeGame, steps = 0): string =>
  [state.round, state.turn, (prompt ?? 0) + steps].join();

function instruction(game: YahtzeeGame, thrown: number, tapped: number): string {
  const { dice, rolls_left: rollsLeft } = game.state;
  if (!isMyTurn(game)) return 'Waiting for the dice';
  if (tapped > 0) return `${thrown - tapped} more to tap`;
  if (dice.length === 0) return 'Tap the five dice as they lie';
  return rollsLeft === 0 ? 'Pick a box' : `Pick a box, or hold and roll: ${plural(rollsLeft, 'roll')} left`;
}

/** Enters real dice. The last of them sends the roll, and Undo steps back through taps and entries alike. */
export function Keypad(props: Props) {
  const { game, controls } = props;
  const moment = momentOf(game);
  const [frozen, toggle] = useFrozen(props);
  const [draft, setDraft] = useState<Draft>();
  const faces = draft?.moment === moment ? draft.faces : [];
  const thrown = range(5).filter((position) => !frozen.includes(position));
  const lying = (tapped: number[]) =>
    range(5).map((position) =>
      tapped.length === 0 || frozen.includes(position)
        ? (game.state.dice[position] ?? 0)
        : (tapped[thrown.indexOf(position)] ?? 0),
    );

  const tap = async (face: number) => {
    const next = [...faces, face];
    setDraft({ moment, faces: next });
    if (next.length < thrown.length) return;
    await controls.move({ action: 'roll', frozen, dice: lying(next), last: !everyRoll.value });
    // Should the roll have failed, or be taken back, only its last die is missing.
    setDraft((latest) => (latest?.faces === next ? { moment, faces } : latest));
  };
  const undo = () => {
    if (faces.length > 0) return setDraft({ moment, faces: faces.slice(0, -1) });
    if (draft?.moment === momentOf(game, -1)) setDraft({ ...draft, moment: momentOf(game, 1) });
    void controls.move({ action: 'take_back' });
  };
  const hold = (position: number) => {
    setDraft(undefined);
    toggle(position);
  };
  const mayRoll = (controls.can('roll') || controls.can('freeze')) && thrown.length > 0;

  return (
    <div class="keypad">
      <div class="entered">
        {lying(faces).map((face, position) => (
          <Button
            key={position}
            class={classes('entered-die', face === 0 && 'blank')}
            aria-label={`Die ${position + 1}: ${face || 'not entered'}`}
            aria-pressed={frozen.includes(position)}
            off={!controls.can('freeze') || faces.length > 0}
            onPress={() => hold(position)}
          >
            <DieFace value={face} />
          </Button>
        ))}
        <Button
          class="button compact"
          aria-keyshortcuts="U"
          off={faces.length > 0 ? controls.pending !== undefined : !controls.can('take_back')}
          repeats={faces.length > 0}
          onPress={undo}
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
            off={!mayRoll}
            repeats
            onPress={() => void tap(face)}
          >
            <DieFace value={face} />
          </Button>
        ))}
      </div>
      <div class="spread">
        <small role="status">{instruction(game, thrown.length, faces.length)}</small>
        <Switch label="Every roll" value={everyRoll.value} onChange={(value) => (everyRoll.value = value)} />
      </div>
    </div>
  );
}

import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { YahtzeeGame } from '../../api/types';
import { Die } from '../../art/Die';
import { animate } from '../../lib/motion';
import { classes, plural, range } from '../../lib/text';
import { Button } from '../../ui/Button';
import { Icon } from '../../ui/Icon';
import { isMyTurn, type BoardProps } from '../common';
import { allOf } from '../events';

type Props = Omit<BoardProps<YahtzeeGame>, 'status'>;

/** One's own roll is followed by nothing, and takes its time. */
const ownRollTime = 1200;

/** The dice lie still for the rest of their time on screen, so that they can be read. */
function tumble(die: Element, dwell: number): void {
  const turns = () => (Math.random() < 0.5 ? -1 : 1) * (270 + Math.random() * 360);
  const duration = dwell * (0.45 + Math.random() * 0.15);
  const spin = (x: number, y: number, z: number) => ({
    transform: `rotateX(${x}deg) rotateY(${y}deg) rotate(${z}deg)`,
  });
  animate(die, [spin(turns(), turns(), turns() / 3), spin(0, 0, 0)], { duration, easing: 'cubic-bezier(.2,.5,.4,1)' });
  const bounce = [-70, 0, -22, 0, -5, 0].map((height) => ({
    translate: `0 ${height}%`,
    easing: height ? 'ease-in' : 'ease-out',
  }));
  animate(die, bounce, { duration, easing: 'linear' });
}

/** The frozen dice as last clicked. They move at once, ahead of the server's answer. */
function useFrozen({ game, controls }: Props): [frozen: number[], toggle: (position: number) => void] {
  const [draft, setDraft] = useState<{ prompt: number | null; frozen: number[] }>();
  const frozen = draft?.prompt === game.prompt ? draft.frozen : game.state.frozen;
  const toggle = (position: number) => {
    const next = {
      prompt: game.prompt,
      frozen: frozen.includes(position) ? frozen.filter((other) => other !== position) : [...frozen, position].sort(),
    };
    setDraft(next);
    void controls
      ?.move({ action: 'freeze', positions: next.frozen })
      .then(() => setDraft((latest) => (latest === next ? undefined : latest)));
  };
  return [frozen, toggle];
}

/** The rolls that are left, or why Roll is off in one's own turn. */
function describeRolls(game: YahtzeeGame, frozen: number[]): string {
  const left = `${plural(game.state.rolls_left, 'roll')} left`;
  if (!isMyTurn(game)) return left;
  if (game.state.rolls_left === 0) return 'No rolls left: pick a box';
  return frozen.length === 5 ? 'All held: free a die or pick a box' : left;
}

export function Tray(props: Props) {
  const { game, events, event, dwell, controls } = props;
  const { dice, rolls_left: rollsLeft } = game.state;
  const [frozen, toggle] = useFrozen(props);
  const tray = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (event?.type !== 'dice_rolled') return;
    tray.current?.querySelectorAll('[aria-pressed=false] .die').forEach((die) => tumble(die, dwell || ownRollTime));
  }, [event]);
  // Scored dice stay on the table until the next roll, so that all can see what made the score.
  // Real ones do not, since the last roll may have been taken back.
  const lying = (!game.options.real_dice && allOf(events, 'dice_rolled').at(-1)?.data.dice) || dice;
  // The server withdraws the roll while all five are frozen; a die that was just freed brings it back.
  const mayRoll = controls && (controls.can('roll') || controls.can('freeze')) && frozen.length < 5;
  const idle = game.options.real_dice ? 'Played with real dice' : 'Hold area';

  return (
    <>
      <div class="dice" ref={tray}>
        <p class="hold-area">
          {frozen.length === 0 && (controls?.can('freeze') ? 'Pick dice to hold them here' : idle)}
        </p>
        {range(5).map((position) => (
          <Button
            key={position}
            class={classes('die-button', dice.length === 0 && 'waiting')}
            aria-label={`Die ${position + 1}: ${dice[position] ?? 'not rolled'}`}
            aria-pressed={frozen.includes(position)}
            aria-keyshortcuts={String(position + 1)}
            off={!controls?.can('freeze')}
            repeats="keyboard"
            onPress={() => toggle(position)}
          >
            <Die value={lying[position] ?? 0} />
            {frozen.includes(position) && <Icon name="lock" />}
          </Button>
        ))}
      </div>
      <div class="spread roller">
        <p class="rolls-left">
          <span aria-hidden="true">
            {range(3).map((roll) => (
              <i key={roll} class={classes(roll < rollsLeft && 'unused')} />
            ))}
          </span>
          {describeRolls(game, frozen)}
        </p>
        {controls && (
          <Button
            class="button primary large roll"
            aria-keyshortcuts="R"
            data-next
            off={!mayRoll}
            onPress={() => void controls.move({ action: 'roll', frozen })}
          >
            Roll
          </Button>
        )}
      </div>
    </>
  );
}

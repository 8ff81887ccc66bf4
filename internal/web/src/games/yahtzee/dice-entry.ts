import { useLayoutEffect, useState } from 'preact/hooks';
import type { YahtzeeGame } from '../../api/types';
import { range } from '../../lib/text';
import { isMine, isMyTurn, type Controls } from '../common';

/** The dice that are held for one roll, and the faces that have been tapped for the others. */
interface Draft {
  moment: string;
  frozen: number[];
  faces: number[];
}

/** Names the open prompt, or the one that is so many entries and filled boxes away. */
function momentOf({ prompt, state }: YahtzeeGame, entries = 0, boxes = 0): string {
  const filled = state.scorecards.flatMap(({ scores }) => Object.keys(scores)).length;
  return [(prompt ?? 0) + entries, filled + boxes].join();
}

const nextSeat = ({ seats, state }: YahtzeeGame): number | null =>
  [...seats.slice((state.turn ?? 0) + 1), ...seats].find(({ resigned }) => !resigned)?.seat ?? null;

/**
 * Collects real dice tap by tap, and sends the roll once it is whole. Undo steps back through taps and entries alike.
 * Fingers are faster than the network, so the taps that follow a box or an Undo wait for its answer.
 */
export function useDiceEntry(game: YahtzeeGame, controls: Controls, last: boolean) {
  const { pending } = controls;
  const [draft, setDraft] = useState<Draft>();

  const passing = pending?.action === 'score' && game.state.dice.length > 0;
  const undoing = pending?.action === 'take_back' && draft?.moment === momentOf(game, 1);
  const moment = momentOf(game, passing || undoing ? 1 : 0, passing ? 1 : 0);
  const lying = passing ? [] : game.state.dice;
  const blank: Draft = { moment, frozen: passing ? [] : game.state.frozen, faces: [] };
  const { frozen, faces } = draft?.moment === moment ? draft : blank;
  const thrown = range(5).filter((position) => !frozen.includes(position));
  const missing = thrown.length - faces.length;
  const whole = faces.length > 0 && missing <= 0;
  const dice = range(5).map(
    (position) =>
      (faces.length > 0 && thrown.includes(position) ? faces[thrown.indexOf(position)] : lying[position]) ?? 0,
  );

  const due = whole && !pending;
  useLayoutEffect(() => {
    if (!due) return;
    // Should the roll fail, or be taken back, only its last die is missing.
    setDraft({ moment, frozen, faces: faces.slice(0, -1) });
    void controls.move({ action: 'roll', frozen, dice, last });
  }, [due]);

  const expectsDice = (): boolean => {
    if (pending?.action === 'score') return passing ? isMine(game, nextSeat(game)) : isMyTurn(game);
    if (pending?.action === 'take_back') return faces.length > 0;
    return controls.can('roll') || controls.can('freeze');
  };
  return {
    dice: (pending?.action === 'roll' && pending.dice) || dice,
    frozen,
    missing,
    tapped: faces.length,
    /** The turn has had no roll. */
    fresh: lying.length === 0,
    sending: pending !== undefined && (whole || !expectsDice()),
    mayTap: missing > 0 && expectsDice(),
    mayUndo: faces.length > 0 ? !pending || pending.action === 'score' : controls.can('take_back'),
    tap: (face: number) => setDraft({ moment, frozen, faces: [...faces, face] }),
    hold: (position: number) => {
      const held = range(5).filter((other) => frozen.includes(other) !== (other === position));
      setDraft({ moment, frozen: held, faces: [] });
    },
    undo: () => {
      if (faces.length > 0) return setDraft({ moment, frozen, faces: faces.slice(0, -1) });
      setDraft(draft?.moment === momentOf(game, -1) ? { ...draft, moment: momentOf(game, 1) } : undefined);
      void controls.move({ action: 'take_back' });
    },
  };
}

export type DiceEntry = ReturnType<typeof useDiceEntry>;

import { useState } from 'preact/hooks';
import type { Decision, Game, Step } from '../api/types';
import { useParam } from '../routes';
import { stepBefore } from './steps';
import { isMistake } from './study';

/** The step and the mistake that the address names. Whatever it holds, they are of this game and belong together. */
export function usePlace(steps: Step[], decisions: Decision[] = []) {
  const [step, setStep] = useParam('step', '1');
  const [move, setMove] = useParam('move', '');
  // Only a single step forward is animated: after a jump, no card has just moved.
  const [steppedTo, setSteppedTo] = useState<number>();
  const index = Math.min(Math.max(parseInt(step) || 1, 1), steps.length) - 1;
  const named = decisions[parseInt(move)];
  const goTo = (next: number) => {
    setSteppedTo(next === index + 1 ? next : undefined);
    if (move) setMove('');
    setStep(String(next + 1));
  };
  const mistake = named && isMistake(named) && stepBefore(steps, named.seq) === index ? named : undefined;
  return { index, goTo, mistake, animated: steppedTo === index && !mistake };
}

/** Whose eyes the address names, as the props of a Select. */
export function useViewpoint(game: Game) {
  const names = new Map([
    ['all', 'All cards open'],
    ...game.seats.map(({ seat, name }) => [String(seat), `${name}’s seat`] as const),
    ['spectator', 'A spectator'],
  ]);
  const [asked, onChange] = useParam('as', 'all');
  const value = names.has(asked) ? asked : 'all';
  return { options: [...names.keys()], nameOf: (key: string) => names.get(key), value, onChange };
}

import { useState } from 'preact/hooks';
import type { YahtzeeGame } from '../../api/types';
import type { BoardProps } from '../common';

type Props = Pick<BoardProps<YahtzeeGame>, 'game' | 'controls'>;

/** The frozen dice as last clicked. They move at once, ahead of the server's answer. */
export function useFrozen({ game, controls }: Props): [frozen: number[], toggle: (position: number) => void] {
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

import { useEffect } from 'preact/hooks';
import { entryOf } from './catalog';
import type { BoardProps } from './common';
import '../table/stage.css';

export function Board(props: BoardProps) {
  const { Board } = entryOf(props.game.kind);
  return <Board key={props.game.id} {...props} />;
}

/** Fetches a board as soon as its kind is known, so that it is there when its game is. */
export function useBoardAhead(kind: string | undefined): void {
  useEffect(() => void (kind && entryOf(kind).Board.preload()), [kind]);
}

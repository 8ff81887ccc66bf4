import type { Game, Table, TableEvent } from '../api/types';
import { Board } from '../games/Board';
import type { Controls } from '../games/common';
import { latestOf, logOf, wordsOf } from '../games/events';
import { describeTurn } from '../games/labels';
import { useFocusRescue } from '../lib/keyboard';
import { withdrawWarning } from '../ui/notices';
import type { Feed, Scene } from './feed';
import { Finale } from './Finale';
import { useMissedResult } from './missed';
import { markRead } from './news';
import { isAudible } from './talk';
import { Turn } from './Turn';

interface Props extends Scene {
  table: Table;
  game: Game;
  feed: Feed;
  onDismiss: () => void;
}

export type StatusProps = Props & { log: TableEvent[]; controls: Controls };

/** A live game: its board, whose turn it is, and at the end its result. */
export function Stage(props: Props) {
  const { table, game, events, event, dwell, feed, pending } = props;
  useFocusRescue();
  const log = [...useMissedResult(props.missed), ...logOf(events).filter((line) => isAudible(table, line))];
  const controls: Controls = {
    can: (action) => !pending && game.actions.includes(action),
    move: (move) => {
      // Whoever moves has had the news before them.
      markRead(game, log);
      withdrawWarning();
      return feed.move(game, move);
    },
    pending,
  };
  const status = { ...props, log, controls };
  return (
    <>
      <div class="visually-hidden" aria-live="polite">
        <p key={latestOf(log)?.seq}>{wordsOf(latestOf(log))}</p>
        <p>{!game.result && describeTurn(game, events)}</p>
      </div>
      <Board
        {...{ game, events, event, dwell }}
        controls={game.your_seats.length > 0 ? controls : undefined}
        status={game.result ? <Finale key={game.id} {...status} /> : <Turn {...status} />}
      />
    </>
  );
}

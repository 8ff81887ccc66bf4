import type { Game, Table } from '../api/types';
import { Board } from '../games/Board';
import type { Controls } from '../games/common';
import { describeResult, describeTurn } from '../games/narrate';
import { useFocusRescue } from '../lib/keyboard';
import { classes } from '../lib/text';
import { Countdown } from '../ui/Countdown';
import type { Feed, Scene } from './feed';
import { Finale } from './Finale';
import { HintButton } from './HintButton';
import type { Start } from './Room';

interface Props extends Scene {
  table: Table;
  game: Game;
  feed: Feed;
  start: Start;
  onDismiss: () => void;
}

function Turn({ game, table, story, endsAt }: Props) {
  const mine = game.waiting_for.some((seat) => game.your_seats.includes(seat));
  return (
    <div class="turn">
      <p>
        <b class={classes('name', mine && 'mine')}>{describeTurn(game) || '…'}</b>
        <small class="name">{story ?? (game.your_seats.length > 0 ? `Game ${game.number}` : 'You are watching')}</small>
      </p>
      {game.practice && game.your_seats.length > 0 && <HintButton game={game} />}
      {endsAt !== undefined && <Countdown endsAt={endsAt} seconds={table.move_seconds ?? 0} />}
    </div>
  );
}

/** A live game: its board, whose turn it is, and at the end its result. */
export function Stage(props: Props) {
  const { game, event, feed, busy, story } = props;
  useFocusRescue();
  const controls: Controls = {
    can: (action) => !busy && game.actions.includes(action),
    move: (move) => feed.move(move),
  };
  const status = game.result ? <Finale key={game.id} {...props} justEnded={Boolean(event)} /> : <Turn {...props} />;
  return (
    <>
      <div class="visually-hidden" aria-live="polite">
        <p key={story}>{story}</p>
        <p>{game.result ? describeResult(game) : describeTurn(game)}</p>
      </div>
      <Board game={game} event={event} controls={game.your_seats.length > 0 ? controls : undefined} status={status} />
    </>
  );
}

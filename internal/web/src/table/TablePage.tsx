import { useEffect, useMemo, useState } from 'preact/hooks';
import { Refusal } from '../api/client';
import { startGame } from '../api/moves';
import { session } from '../api/session';
import { Rules } from '../games/Rules';
import { describeTurn } from '../games/narrate';
import { useTask } from '../lib/load';
import { GamePage, Trouble } from '../ui/Page';
import { Spinner } from '../ui/Pending';
import { Feed } from './feed';
import { GiveUp } from './GiveUp';
import { Room } from './Room';
import { RunningScore } from './RunningScore';
import { Stage } from './Stage';

function useFeed(id: string): Feed {
  const feed = useMemo(() => new Feed(id), [id]);
  // Another token is another viewer, who needs a stream of their own.
  const token = session.value?.token;
  useEffect(() => {
    const leaving = new AbortController();
    void feed.follow(leaving.signal);
    return () => leaving.abort();
  }, [feed, token]);
  return feed;
}

const missing = 'There is no such table, or it is private. To join a private table, ask a member for its invite code.';

async function begin(id: string, feed: Feed): Promise<void> {
  try {
    await feed.catchUp(await startGame(id));
  } catch (error) {
    // Of two who ask for a rematch at once, one is refused, and both have what they asked for.
    if (!(error instanceof Refusal && error.code === 'game_in_progress')) throw error;
  }
}

export function TablePage({ id }: { id: string }) {
  const feed = useFeed(id);
  const scene = feed.scene.value;
  const { table, game } = scene;
  const [dismissed, setDismissed] = useState<string>();
  const [run, starting] = useTask();
  if (scene.refusal) {
    const reason = scene.refusal.status === 404 ? missing : scene.refusal.message;
    return <Trouble title="Cannot show that table">{reason}</Trouble>;
  }

  const start = { busy: starting, run: () => run(() => begin(id, feed)) };
  // A finished game stays up for those who played it or saw it end. Anyone else has come for the next one.
  const onStage = game && (!game.result || (dismissed !== game.id && (game.your_seats.length > 0 || scene.event)));
  const loading = !table || (table.game_id !== null && !game);
  const myTurn = game?.waiting_for.some((seat) => game.your_seats.includes(seat));
  const name = table?.name ?? 'Table';

  return (
    <GamePage
      title={game && myTurn ? `${describeTurn(game)} · ${name}` : name}
      heading={name}
      tools={
        <>
          {game && !game.result && <GiveUp key={game.id} game={game} feed={feed} />}
          {table && <Rules kind={table.kind} options={table.options} />}
        </>
      }
    >
      <div class="reconnecting" role="status">
        {scene.reconnecting && <p>Reconnecting… Your game is safe.</p>}
      </div>
      {loading && <Spinner />}
      {!loading && !onStage && <Room table={table} start={start} />}
      {!loading && onStage && (
        <>
          <RunningScore table={table} />
          <Stage
            {...scene}
            table={table}
            game={game}
            feed={feed}
            start={start}
            onDismiss={() => setDismissed(game.id)}
          />
        </>
      )}
    </GamePage>
  );
}

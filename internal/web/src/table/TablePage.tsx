import '../shell';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { AlertOffer } from '../alerts/AlertOffer';
import { session } from '../api/session';
import { useBoardAhead } from '../games/Board';
import { Rules } from '../games/Rules';
import { visible, whenever } from '../lib/presence';
import { DialogButton } from '../ui/Dialog';
import { lazy } from '../ui/lazy';
import { GamePage, Trouble } from '../ui/Page';
import { Spinner } from '../ui/Pending';
import { Feed } from './feed';
import { LeagueSteps } from './Finale';
import { GiveUp } from './GiveUp';
import { Messages } from './Messages';
import { Room } from './Room';
import { RunningScore } from './RunningScore';
import { Stage } from './Stage';

const Reactions = lazy(async () => (await import('../extras')).Reactions);
const Doorstep = lazy(async () => (await import('../extras')).Doorstep);

/** A hidden tab lets go of its stream, since a browser allows a site only six connections. */
function useFeed(id: string): Feed {
  const feed = useMemo(() => new Feed(id), [id]);
  // Another token is another viewer, who needs a stream of their own.
  const viewer = () => visible.value && (session.value?.token ?? 'spectator');
  useEffect(() => whenever(viewer, (stop) => feed.follow(stop)), [feed]);
  return feed;
}

const shutOut = 'You are no longer at this private table. You were removed, or you left or were signed out.';

export function TablePage({ id }: { id: string }) {
  const feed = useFeed(id);
  const scene = feed.scene.value;
  const { table, game, refusal } = scene;
  const [dismissed, setDismissed] = useState<string>();
  useBoardAhead(table?.kind);
  useEffect(() => void (table?.round && LeagueSteps.preload()), [table?.id]);
  if (refusal) {
    if (refusal.status === 404 && !table) return <Doorstep id={id} />;
    return <Trouble title="Cannot show that table">{refusal.status === 404 ? shutOut : refusal.message}</Trouble>;
  }

  // A finished game stays up for those who played it or saw it end. Anyone else has come for the next one.
  const onStage = game && (!game.result || (dismissed !== game.id && (game.your_seats.length > 0 || scene.event)));
  const loading = !table || (table.game_id !== null && !game);
  const name = table?.name ?? 'Table';

  return (
    <GamePage
      title={name}
      heading={name}
      league={table?.round?.league_id}
      class={onStage ? 'stage' : undefined}
      tools={
        <>
          {!loading && onStage && (!table.round || table.match) && <RunningScore table={table} />}
          {table && game && !game.result && <GiveUp key={game.id} table={table} game={game} feed={feed} />}
          {table && table.members.filter(({ bot, local }) => !bot && !local).length > 1 && (
            <DialogButton icon="talk" title="Say a word">
              {(close) => <Reactions table={table} onSaid={close} />}
            </DialogButton>
          )}
          {table && <Rules kind={table.kind} options={table.options} clock={table.move_seconds} />}
        </>
      }
    >
      {(loading || !onStage) && <Messages {...scene} feed={feed} />}
      {loading ? <Spinner /> : <AlertOffer table={table} />}
      {!loading && !onStage && <Room table={table} events={scene.events} feed={feed} />}
      {!loading && onStage && (
        <Stage {...scene} table={table} game={game} feed={feed} onDismiss={() => setDismissed(game.id)} />
      )}
    </GamePage>
  );
}

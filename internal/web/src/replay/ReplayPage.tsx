import { useState } from 'preact/hooks';
import { api, byId, ok } from '../api/client';
import type { Game } from '../api/types';
import { Board } from '../games/Board';
import { kindName } from '../games/catalog';
import { Rules } from '../games/Rules';
import { useLoad } from '../lib/load';
import { addresses } from '../routes';
import { Select } from '../ui/fields';
import { GamePage, Trouble } from '../ui/Page';
import { Pending } from '../ui/Pending';
import { AnalysisPanel } from './AnalysisPanel';
import { Caption } from './Caption';
import { Record } from './Record';
import { loadSteps } from './steps';
import { Transport } from './Transport';

function Viewpoints({ game, value, onChange }: { game: Game; value: string; onChange: (value: string) => void }) {
  const names = new Map([
    ['all', 'All cards open'],
    ...game.seats.map(({ seat, name }) => [String(seat), `${name}’s seat`] as const),
    ['spectator', 'A spectator'],
  ]);
  return (
    <Select
      label="Watch as"
      options={[...names.keys()]}
      nameOf={(key) => names.get(key)}
      value={value}
      onChange={onChange}
    />
  );
}

function Theatre({ game }: { game: Game }) {
  const [viewpoint, setViewpoint] = useState('all');
  // Only a single step forward is animated: after a jump, no card has just moved.
  const [{ index, animated }, setPosition] = useState({ index: 0, animated: false });
  const goTo = (next: number) => setPosition({ index: next, animated: next === index + 1 });
  return (
    <Pending of={useLoad(() => loadSteps(game.id, viewpoint), [game.id, viewpoint])}>
      {(steps) => {
        const step = steps[index];
        return (
          <>
            <div class="screen">
              {game.kind !== 'yahtzee' && (
                <div class="viewpoint">
                  <Viewpoints game={game} value={viewpoint} onChange={setViewpoint} />
                </div>
              )}
              {step && (
                <Board
                  game={step.game}
                  events={steps.slice(0, index + 1).map(({ event }) => event)}
                  event={animated ? step.event : undefined}
                  status={<Caption steps={steps} index={index} />}
                />
              )}
              <Transport steps={steps} index={index} goTo={goTo} />
            </div>
            <div class="notes">
              <AnalysisPanel game={game} steps={steps} index={index} goTo={goTo} />
              <section class="panel stack">
                <h2>The record</h2>
                <Record game={game} />
                <a class="button" href={addresses.table(game.table_id)}>
                  Go to the table
                </a>
              </section>
            </div>
          </>
        );
      }}
    </Pending>
  );
}

export function ReplayPage({ id }: { id: string }) {
  const loaded = useLoad(() => ok(api.GET('/v1/games/{id}', byId(id))), [id]);
  const game = loaded.data;
  if (loaded.error) return <Trouble title="Cannot show that game">{loaded.error.message}</Trouble>;
  if (game && !game.result) return <Trouble title="Not over yet">This game can be replayed once it has ended.</Trouble>;
  const title = game ? `Replay: ${kindName(game.kind)}` : 'Replay';
  return (
    <GamePage
      title={title}
      heading={title}
      class="replay"
      tools={game && <Rules kind={game.kind} options={game.options} />}
    >
      <Pending of={loaded}>{(finished) => <Theatre game={finished} />}</Pending>
    </GamePage>
  );
}

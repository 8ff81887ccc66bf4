import { api, byId, ok } from '../api/client';
import type { Game } from '../api/types';
import { saveFile } from '../lib/files';
import { Icon } from '../ui/Icon';
import { TaskButton } from '../ui/TaskButton';

async function download(game: Game): Promise<void> {
  const file = await ok(api.GET('/v1/games/{id}/export', { ...byId(game.id), parseAs: 'blob' }));
  saveFile(`parlor-${game.kind}-${game.id}.json`, file);
}

function Seeds({ game }: { game: Game }) {
  const { commitment, server_seed, client_seed } = game.fairness;
  return (
    <details class="seeds">
      <summary>Was it fair?</summary>
      <small>
        The server committed to its seed before the game began. <code>parlor verify</code> checks that every die and
        card in the export follows from these.
      </small>
      <dl>
        {Object.entries({ Commitment: commitment, 'Server seed': server_seed, 'Client seed': client_seed }).map(
          ([name, value]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{value || 'None'}</dd>
            </div>
          ),
        )}
      </dl>
    </details>
  );
}

/** The export, and the seeds from which anyone can check the dice and cards. */
export function Record({ game }: { game: Game }) {
  return (
    <>
      {game.fairness.real_dice ? <small>The dice were real, and are the players’ word.</small> : <Seeds game={game} />}
      <TaskButton task={() => download(game)}>
        <Icon name="download" /> Export the game
      </TaskButton>
    </>
  );
}

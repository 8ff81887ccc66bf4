import { signedOut } from '../api/session';
import { seatsInPlay } from '../games/turns';
import { sentences } from '../lib/text';
import { addresses } from '../routes';
import type { Scene } from './feed';

function describeOutage({ game, table, reconnecting, stalled }: Scene): string {
  const playing = game && !game.result && seatsInPlay(game).length > 0;
  const clocked = Boolean(table?.move_seconds ?? game?.deadline);
  return sentences(
    reconnecting ? 'Reconnecting…' : 'Waiting for the server…',
    stalled && 'Your move has not arrived yet.',
    playing && (clocked ? 'The clock keeps running.' : 'This game has no clock.'),
  );
}

/** Says when the screen is cut off from the table, and what that can cost. */
export function Connection(scene: Scene) {
  const lost = signedOut.value;
  const wasSeated = lost && scene.table?.members.some(({ player_id, left }) => player_id === lost.id && !left);
  return (
    <div class="connection" role="status">
      {(scene.reconnecting || scene.stalled) && <p>{describeOutage(scene)}</p>}
      {wasSeated && (
        <p>
          This device has been signed out. <a href={addresses.logIn()}>Log in</a>
        </p>
      )}
    </div>
  );
}

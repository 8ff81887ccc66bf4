import { hasSomethingToLose } from '../api/players';
import { session } from '../api/session';
import { useLoad } from '../lib/load';
import { addresses } from '../routes';

/** Safari erases a guest's key after a week away, so a guest who has something to lose is offered a login. */
export function LoginOffer() {
  const player = session.value?.player;
  const atRisk = useLoad(hasSomethingToLose, [player?.id, player?.username]).data;
  if (!atRisk) return null;
  return (
    <small>
      <a href={addresses.logIn()}>Create a login</a> to keep your games.
    </small>
  );
}

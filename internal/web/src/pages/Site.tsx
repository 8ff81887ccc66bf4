import { useEffect } from 'preact/hooks';
import { session } from '../api/session';
import { isKnown } from '../games/catalog';
import { lazy } from '../ui/lazy';
import { Trouble } from '../ui/Page';
import { Home } from './Home';
import { Invite } from './Invite';
import { Leaderboards } from './Leaderboards';
import { Lobby } from './Lobby';
import { Profile } from './Profile';

const NewTable = lazy(async () => (await import('../setup')).NewTable);

/** The page at `/section/name`, of those that show no board. */
export function Site({ section, name }: { section: string; name: string }) {
  // Logging out needs no connection, so its page is fetched while there is one.
  const signedIn = session.value !== null;
  useEffect(() => void (signedIn && import('../account-extras').catch(() => {})), [signedIn]);
  if (section === '') return <Home />;
  if (section === 'leaderboards') return <Leaderboards />;
  if (section === 'lobby') return <Lobby />;
  if (section === 'new' && isKnown(name)) return <NewTable kind={name} />;
  if (section === 'join' && name) return <Invite code={name} />;
  if (section === 'players' && name) return <Profile id={name} />;
  return <Trouble title="Nothing here">There is no such page in the Parlor.</Trouble>;
}

import { isKnown } from './games/catalog';
import { Account } from './pages/Account';
import { Home } from './pages/Home';
import { Invite } from './pages/Invite';
import { Leaderboards } from './pages/Leaderboards';
import { Lobby } from './pages/Lobby';
import { NewTable } from './pages/NewTable';
import { Profile } from './pages/Profile';
import { ReplayPage } from './replay/ReplayPage';
import { path } from './routes';
import { TablePage } from './table/TablePage';
import { Notices } from './ui/notices';
import { Trouble } from './ui/Page';
import { OpenQuestion } from './ui/question';

function Screen({ address }: { address: string }) {
  const [, section, name = ''] = address.split('/');
  if (section === '') return <Home />;
  if (section === 'account') return <Account />;
  if (section === 'leaderboards') return <Leaderboards />;
  if (section === 'lobby') return <Lobby />;
  if (section === 'new' && isKnown(name)) return <NewTable kind={name} />;
  if (section === 'tables') return <TablePage id={name} />;
  if (section === 'replays') return <ReplayPage id={name} />;
  if (section === 'join') return <Invite code={name.replace(/%[\dA-F]{2}/gi, '')} />;
  if (section === 'players') return <Profile id={name} />;
  return <Trouble title="Nothing here">There is no such page in the Parlor.</Trouble>;
}

export function App() {
  const address = path.value;
  return (
    <>
      <Screen key={address} address={address} />
      <OpenQuestion />
      <Notices />
    </>
  );
}

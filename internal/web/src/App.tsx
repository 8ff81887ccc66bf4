import { path } from './routes';
import { lazy } from './ui/lazy';
import { Notices } from './ui/notices';
import { OpenQuestion } from './ui/question';

const Site = lazy(async () => (await import('./extras')).Site);
const TablePage = lazy(async () => (await import('./table/TablePage')).TablePage);
const ReplayPage = lazy(async () => (await import('./replay/ReplayPage')).ReplayPage);

function Screen({ address }: { address: string }) {
  const [, section = '', name = ''] = address.split('/');
  if (section === 'tables') return <TablePage id={name} />;
  if (section === 'replays') return <ReplayPage id={name} />;
  return <Site section={section} name={name} />;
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

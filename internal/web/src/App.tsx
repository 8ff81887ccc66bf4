import { path } from './routes';
import { lazy } from './ui/lazy';
import { Notices } from './ui/notices';
import { OpenQuestion } from './ui/question';
// Nearly every screen needs these. Named here, they are one file to the browser, and many small ones compress badly.
import './table/JoinForm';
import './ui/LoginOffer';
import './ui/Page';
import './ui/TaskButton';

const Site = lazy(async () => (await import('./extras')).Site);
const AccountPages = lazy(async () => (await import('./account-extras')).AccountPages);
const TablePage = lazy(async () => (await import('./table/TablePage')).TablePage);
const ReplayPage = lazy(async () => (await import('./past-games')).ReplayPage);
const QuizPage = lazy(async () => (await import('./past-games')).QuizPage);
const LeaguePage = lazy(async () => (await import('./leagues')).LeaguePage);
const NewLeague = lazy(async () => (await import('./leagues')).NewLeague);

function Screen({ address }: { address: string }) {
  const [, section = '', name = ''] = address.split('/');
  if (section === 'account' || section === 'sign-in') return <AccountPages section={section} />;
  if (section === 'tables') return <TablePage id={name} />;
  if (section === 'replays') return <ReplayPage id={name} />;
  if (section === 'try-again') return <QuizPage id={name} />;
  if (section === 'leagues') return name === 'new' ? <NewLeague /> : <LeaguePage id={name} />;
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

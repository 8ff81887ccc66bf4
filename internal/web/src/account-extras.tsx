// The pages about who is playing. They are seldom opened, and so stay out of the others' first load.
import './shell';
import { Account } from './pages/Account';
import { SignIn } from './pages/SignIn';

export { endToken, forgetIfErased } from './api/departures';

export const AccountPages = ({ section }: { section: 'account' | 'sign-in' }) =>
  section === 'account' ? <Account /> : <SignIn />;

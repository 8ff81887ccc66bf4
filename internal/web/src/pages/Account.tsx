import { useEffect, useState } from 'preact/hooks';
import { AlertSwitch } from '../alerts/AlertSwitch';
import { api, isRefusal, ok } from '../api/client';
import { ensurePlayer, updatePlayer } from '../api/players';
import { changeSession, erasing, session, signedOut, type Session } from '../api/session';
import { mayPlay } from '../api/signUps';
import { saveFile } from '../lib/files';
import { useLoad, useTask } from '../lib/load';
import { addresses, andBack, navigate, wayBack } from '../routes';
import { Admission } from '../ui/Admission';
import { Button } from '../ui/Button';
import { Form } from '../ui/fields';
import { Icon } from '../ui/Icon';
import { Identity, NameField } from '../ui/Identity';
import { inform } from '../ui/notices';
import { Page } from '../ui/Page';
import { Pending } from '../ui/Pending';
import { TaskButton } from '../ui/TaskButton';
import { AddDevice } from './AddDevice';
import { Blocks } from './Blocks';
import { useMayLeaveGuest } from './leavingGuest';
import { LoginForm, type Login } from './LoginForm';

const goBack = () => navigate(wayBack() ?? addresses.home, { replace: wayBack() !== undefined });

function LogIn({ help }: { help: string }) {
  const mayLeaveGuest = useMayLeaveGuest('Log in anyway');
  const logIn = async (body: Login) => {
    if (!(await mayLeaveGuest())) return;
    let banned = false;
    const { player, token } = await api.POST('/v1/tokens', { body }).catch((error: Error) => {
      if (isRefusal(error, 'unauthenticated')) throw error; // it is about the password, as the server's words say
      banned = isRefusal(error, 'banned');
      return ok(banned ? api.POST('/v1/tokens', { body: { ...body, allow_banned: true } }) : Promise.reject(error));
    });
    changeSession({ player: { ...player, username: body.username }, token });
    if (banned) return; // all that they may do is on this page
    inform(`Welcome back, ${player.name}.`);
    goBack();
  };
  return (
    <>
      <LoginForm
        title="Log in"
        help={help}
        action="Log in"
        username={signedOut.value?.username ?? ''}
        onSubmit={logIn}
      />
      <small>
        No password? <a href={andBack(addresses.signIn)}>Use a sign-in code</a> from “Add a device” on another device,
        or from whoever runs this server.
      </small>
    </>
  );
}

async function saveLogin(body: Login): Promise<void> {
  updatePlayer(await ok(api.PUT('/v1/players/me/login', { body })));
  inform('Your login is saved.');
  if (wayBack()) goBack();
}

function Rename({ known }: { known: string }) {
  const [name, setName] = useState(known);
  useEffect(() => setName(known), [known]);
  const [run, busy] = useTask();
  const save = async () => {
    updatePlayer(await ok(api.PATCH('/v1/players/me', { body: { name } })));
    inform('Your name is saved.');
  };
  return (
    <Form class="panel inline-form" onSubmit={() => run(save)}>
      <NameField value={name} onChange={setName} />
      <Button type="submit" off={busy}>
        Rename
      </Button>
      <small>
        This renames <bdi>{known}</bdi> at every table. If you are someone else, change player below.
      </small>
    </Form>
  );
}

const askToErase = {
  title: 'Erase your player?',
  text: 'Your name and login are removed, and you give up any running game. This cannot be undone.',
  action: 'Erase for good',
};

function logOut(): void {
  changeSession(null);
  goBack();
}

async function erase(): Promise<void> {
  erasing.value = true;
  try {
    await ok(api.DELETE('/v1/players/me'));
    session.value = null;
    navigate(addresses.home);
  } finally {
    erasing.value = false;
  }
}

const EraseMe = () => (
  <TaskButton class="button danger" ask={askToErase} task={erase}>
    Erase me
  </TaskButton>
);

async function exportGames(): Promise<void> {
  const file = await ok(api.GET('/v1/players/me/export', { parseAs: 'blob' }));
  if (file?.size) saveFile('parlor-games.ndjson', file);
  else inform('You have no finished games to export.');
}

function Banned({ player }: Pick<Session, 'player'>) {
  return (
    <>
      <section class="panel stack" aria-label="Your data">
        <h2>
          <bdi>{player.name}</bdi> is banned
        </h2>
        <p>
          Only whoever runs this server can end the ban. You can still export your games, and erase your player, which
          does not end it.
        </p>
        <div class="row">
          <TaskButton task={exportGames}>
            <Icon name="download" /> Export my games
          </TaskButton>
          <EraseMe />
          {player.username && <Button onPress={logOut}>Log out</Button>}
        </div>
      </section>
      <LogIn help="Does someone else share this device?" />
    </>
  );
}

function Departure({ hasLogin }: { hasLogin: boolean }) {
  const mayLeaveGuest = useMayLeaveGuest('Change player');
  return (
    <div class="row end">
      <TaskButton task={async () => (await mayLeaveGuest()) && logOut()}>
        {hasLogin ? 'Log out' : 'Change player'}
      </TaskButton>
      <EraseMe />
    </div>
  );
}

function Own({ player: { name, username, may_reset_password: recovering } }: Pick<Session, 'player'>) {
  const replacing = Boolean(username) && !recovering;
  return (
    <>
      <Rename known={name} />
      <LoginForm
        key={replacing ? 'change' : 'create'} // a browser takes a password field that comes later for a form of its own
        title={username ? 'Change your login' : 'Create a login'}
        help={
          recovering
            ? 'Forgot your password? Within an hour of using your link, you can choose a new one here. It signs your other devices out.'
            : username
              ? 'Leave the new password empty to change only your username. A new one signs your other devices out.'
              : 'A login keeps your games on every device, even if this browser forgets you, and puts you on the leaderboards.'
        }
        action="Save login"
        choosing
        replacing={replacing}
        username={username ?? ''}
        onSubmit={saveLogin}
      />
      <AlertSwitch />
      <AddDevice />
      {!username && <LogIn help="If you already have a login. This leaves your guest player behind." />}
      <Blocks />
    </>
  );
}

function Welcome() {
  const [run, busy] = useTask();
  return (
    <>
      <LogIn
        help={
          mayPlay()
            ? 'New here? Save a name below, and then you can create a login.'
            : 'If you have played here before.'
        }
      />
      <Admission>
        <Form class="panel inline-form" onSubmit={() => run(ensurePlayer)}>
          <Identity />
          <Button type="submit" off={busy}>
            Save
          </Button>
        </Form>
      </Admission>
    </>
  );
}

export function Account() {
  const current = session.value;
  // Only a fresh answer tells a guest from a login, and either from a ban.
  const refreshed = useLoad(async () => {
    if (current) updatePlayer(await ok(api.GET('/v1/players/me')));
    return true;
  }, [current?.token]);
  return (
    <Page title="Account" class="narrow">
      <h1>{current ? 'Your account' : 'Welcome'}</h1>
      {!current ? (
        <Welcome />
      ) : isRefusal(refreshed.error, 'banned') ? (
        <Banned player={current.player} />
      ) : (
        <>
          <Pending of={refreshed}>{() => <Own key={current.player.id} player={current.player} />}</Pending>
          {(refreshed.data ?? refreshed.error) && <Departure hasLogin={Boolean(current.player.username)} />}
        </>
      )}
    </Page>
  );
}

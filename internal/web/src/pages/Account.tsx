import { useState } from 'preact/hooks';
import { api, ok, Refusal } from '../api/client';
import { playAs } from '../api/players';
import { session } from '../api/session';
import { useLoad, useTask } from '../lib/load';
import { addresses, navigate } from '../routes';
import { Button } from '../ui/Button';
import { Confirm } from '../ui/Dialog';
import { Form, TextField } from '../ui/fields';
import { NameField, useName } from '../ui/NameField';
import { inform } from '../ui/notices';
import { Page } from '../ui/Page';
import { Pending } from '../ui/Pending';

interface Login {
  username: string;
  password: string;
}

interface LoginProps {
  title: string;
  help: string;
  action: string;
  /** Tells a password manager whether to fill in a password or to offer a new one. */
  password: 'current-password' | 'new-password';
  username?: string;
  onSubmit: (login: Login) => Promise<void>;
}

function LoginForm(props: LoginProps) {
  const [username, setUsername] = useState(props.username ?? '');
  const [password, setPassword] = useState('');
  const [run, busy] = useTask();
  const submit = () => props.onSubmit({ username, password }).then(() => setPassword(''));
  return (
    <section class="panel" aria-label={props.title}>
      <Form onSubmit={() => run(submit)}>
        <h2>{props.title}</h2>
        <small>{props.help}</small>
        <div class="columns">
          <TextField label="Username" autocomplete="username" required value={username} onChange={setUsername} />
          <TextField
            label="Password"
            autocomplete={props.password}
            secret
            required
            value={password}
            onChange={setPassword}
          />
        </div>
        <div class="row end">
          <Button type="submit" class="button primary" off={busy}>
            {props.action}
          </Button>
        </div>
      </Form>
    </section>
  );
}

async function logIn(body: Login): Promise<void> {
  const { player, token } = await ok(api.POST('/v1/tokens', { body }));
  session.value = { player, token };
  inform(`Welcome back, ${player.name}.`);
  navigate(addresses.home);
}

const LogIn = ({ help }: { help: string }) => (
  <LoginForm title="Log in" help={help} action="Log in" password="current-password" onSubmit={logIn} />
);

function Rename() {
  const [name, setName] = useName();
  const [run, busy] = useTask();
  return (
    <Form class="panel inline-form" onSubmit={() => run(() => playAs(name).then(() => inform('Your name is saved.')))}>
      <NameField value={name} onChange={setName} />
      <Button type="submit" off={busy}>
        Save
      </Button>
    </Form>
  );
}

/** A guest is offered no way to log out: with no login, there would be no way back. */
function Departure({ hasLogin }: { hasLogin: boolean }) {
  const [asking, setAsking] = useState(false);
  const [run] = useTask();
  const depart = (route: '/v1/tokens/current' | '/v1/players/me') =>
    run(async () => {
      await ok(api.DELETE(route));
      session.value = null;
      navigate(addresses.home);
    });
  return (
    <div class="row end">
      {hasLogin && <Button onPress={() => depart('/v1/tokens/current')}>Log out</Button>}
      <Button class="button danger" onPress={() => setAsking(true)}>
        Erase me
      </Button>
      {asking && (
        <Confirm
          title="Erase your player?"
          action="Erase for good"
          onConfirm={() => depart('/v1/players/me')}
          onClose={() => setAsking(false)}
        >
          <p>Your name and login are removed, and you give up any running game. This cannot be undone.</p>
        </Confirm>
      )}
    </div>
  );
}

export function Account() {
  const token = session.value?.token;
  const [saves, setSaves] = useState(0);
  const me = useLoad(async () => (token ? ok(api.GET('/v1/players/me')) : null), [token, saves]);
  const saveLogin = async (body: Login) => {
    await ok(api.PUT('/v1/players/me/login', { body }));
    setSaves(saves + 1);
    inform('Your login is saved.');
  };
  return (
    <Page title="Account" class="narrow">
      <h1>{token ? 'Your account' : 'Welcome'}</h1>
      <Pending of={me}>
        {(player) => (
          <>
            {player && <Rename />}
            {player && (
              <LoginForm
                title={player.username ? 'Change your login' : 'Create a login'}
                help="A login keeps your history on every device, and puts you on the leaderboards."
                action="Save login"
                password="new-password"
                username={player.username ?? ''}
                onSubmit={saveLogin}
              />
            )}
            {!player?.username && (
              <LogIn
                help={
                  player
                    ? 'This leaves your guest player and its games behind.'
                    : 'New here? Save a name below, and then you can create a login.'
                }
              />
            )}
            {player ? <Departure hasLogin={Boolean(player.username)} /> : <Rename />}
          </>
        )}
      </Pending>
      {me.error instanceof Refusal && me.error.code === 'banned' && (
        <LogIn help="Does someone else share this device?" />
      )}
    </Page>
  );
}

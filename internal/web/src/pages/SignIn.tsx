import { useEffect, useState } from 'preact/hooks';
import { api, isRefusal, ok } from '../api/client';
import { changeSession, session } from '../api/session';
import { useTask } from '../lib/load';
import { addresses, andBack, navigate, wayBack } from '../routes';
import { Button } from '../ui/Button';
import { Form, TextField } from '../ui/fields';
import { inform } from '../ui/notices';
import { Page } from '../ui/Page';
import { useMayLeaveGuest } from './leavingGuest';

/** The address's fragment. Opening another link in this tab changes it without loading the page. */
function useFragment(): string {
  const [, redraw] = useState<Event>();
  useEffect(() => {
    addEventListener('hashchange', redraw);
    return () => removeEventListener('hashchange', redraw);
  }, []);
  return location.hash;
}

/** The code in a link or as it was typed, without what a chat or a sentence has put round it. */
const codeIn = (text: string) => text.replace(/.*#|%[\dA-F]{2}|[^\dA-Z]/gi, '');

/** Uses a sign-in code, but only at a press: a link's preview must not use it up, nor a link replace a player unasked. */
export function SignIn() {
  const linked = useFragment();
  const [typed, setTyped] = useState('');
  const [refused, setRefused] = useState<string>();
  const [run, busy] = useTask();
  const mayLeaveGuest = useMayLeaveGuest('Sign in anyway');
  const code = codeIn(linked || typed);
  const current = session.value?.player;
  const signIn = async () => {
    if (!(await mayLeaveGuest())) return;
    try {
      changeSession(await ok(api.POST('/v1/tokens', { body: { code } })));
    } catch (error) {
      if (!isRefusal(error, 'unauthenticated')) throw error;
      // The code moves from the address to the field, where another can replace it.
      navigate(andBack(addresses.signIn), { replace: true });
      setTyped(code);
      return setRefused(code);
    }
    inform(`Welcome, ${session.value?.player.name}.`);
    const me = await api.GET('/v1/players/me').catch(() => undefined);
    navigate(me?.may_reset_password ? addresses.logIn() : (wayBack() ?? addresses.home), { replace: true });
  };
  return (
    <Page title="Sign in" class="narrow">
      <Form class="panel stack centred" onSubmit={() => run(signIn)}>
        <h1>Sign in on this device</h1>
        {!linked && <TextField label="Sign-in code or link" required value={typed} onChange={setTyped} />}
        {refused === code ? (
          <p role="alert">
            That code is wrong, has been used or has run out. Get a new one from “Add a device” where you are signed in,
            or from whoever runs this server.
          </p>
        ) : (
          <p>A sign-in link works once, so use it on the device that you play on.</p>
        )}
        {current && (
          <>
            <p>
              This device is already signed in as <b class="name">{current.name}</b>.
            </p>
            <a class="button primary large" href={wayBack() ?? addresses.home}>
              Stay signed in
            </a>
          </>
        )}
        <Button type="submit" class={current ? 'button' : 'button primary large'} off={busy}>
          {current ? 'Use the code instead' : 'Sign in'}
        </Button>
      </Form>
    </Page>
  );
}

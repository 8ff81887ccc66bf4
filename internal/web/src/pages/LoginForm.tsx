import { useState } from 'preact/hooks';
import { useTask } from '../lib/load';
import { Button } from '../ui/Button';
import { Form, Switch, TextField } from '../ui/fields';

export interface Login {
  username: string;
  password: string;
  current_password?: string;
}

interface Props {
  title: string;
  help: string;
  action: string;
  /** The password is being chosen. Only the operator can reset one, so it is typed twice or in the clear. */
  choosing?: boolean;
  /** It replaces a login, whose password is asked for too. */
  replacing?: boolean;
  username?: string;
  onSubmit: (login: Login) => Promise<void>;
}

export function LoginForm({ title, help, action, choosing, replacing, onSubmit, ...initial }: Props) {
  const [username, setUsername] = useState(initial.username ?? '');
  const [current, setCurrent] = useState('');
  const [password, setPassword] = useState('');
  const [repeated, setRepeated] = useState('');
  const [shown, setShown] = useState(false);
  const [run, busy] = useTask();
  const twice = choosing && !shown;
  const submit = async () => {
    if (twice && password !== repeated) throw new Error('The two passwords are not the same.');
    await onSubmit(
      replacing ? { username, password: password || current, current_password: current } : { username, password },
    );
    if (!choosing) return;
    setCurrent('');
    setPassword('');
    setRepeated('');
  };
  const secret = { autocomplete: choosing ? 'new-password' : 'current-password', secret: !shown, required: !replacing };
  return (
    <section class="panel" aria-label={title}>
      <Form onSubmit={() => run(submit)}>
        <h2>{title}</h2>
        <small>{help}</small>
        <TextField label="Username" autocomplete="username" required value={username} onChange={setUsername} />
        {replacing && (
          <TextField
            label="Current password"
            autocomplete="current-password"
            secret={!shown}
            required
            // With no new password this is sent as that too, and the server would blame the empty field.
            minLength={password ? 0 : 8}
            value={current}
            onChange={setCurrent}
          />
        )}
        <div class="columns">
          <TextField
            label={replacing ? 'New password' : 'Password'}
            {...secret}
            value={password}
            onChange={setPassword}
          />
          {twice && <TextField label="The same again" {...secret} value={repeated} onChange={setRepeated} />}
        </div>
        <div class="spread">
          <Switch label="Show it" value={shown} onChange={setShown} />
          <Button type="submit" class="button primary" off={busy}>
            {action}
          </Button>
        </div>
      </Form>
    </section>
  );
}

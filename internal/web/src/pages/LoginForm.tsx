import { useState } from 'preact/hooks';
import { useTask } from '../lib/load';
import { Button } from '../ui/Button';
import { Form, Switch, TextField } from '../ui/fields';

export interface Login {
  username: string;
  password: string;
}

interface Props {
  title: string;
  help: string;
  action: string;
  /** The password is being chosen. There is no way to reset one, so it is typed twice or in the clear. */
  choosing?: boolean;
  username?: string;
  onSubmit: (login: Login) => Promise<void>;
}

export function LoginForm({ title, help, action, choosing, onSubmit, ...initial }: Props) {
  const [username, setUsername] = useState(initial.username ?? '');
  const [password, setPassword] = useState('');
  const [repeated, setRepeated] = useState('');
  const [shown, setShown] = useState(false);
  const [run, busy] = useTask();
  const twice = choosing && !shown;
  const submit = async () => {
    if (twice && password !== repeated) throw new Error('The two passwords are not the same.');
    await onSubmit({ username, password });
    if (!choosing) return;
    setPassword('');
    setRepeated('');
  };
  const secret = { autocomplete: choosing ? 'new-password' : 'current-password', secret: !shown, required: true };
  return (
    <section class="panel" aria-label={title}>
      <Form onSubmit={() => run(submit)}>
        <h2>{title}</h2>
        <small>{help}</small>
        <TextField label="Username" autocomplete="username" required value={username} onChange={setUsername} />
        <div class="columns">
          <TextField label="Password" {...secret} value={password} onChange={setPassword} />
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

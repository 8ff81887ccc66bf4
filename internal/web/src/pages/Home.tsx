import { useState } from 'preact/hooks';
import { ensurePlayer } from '../api/players';
import { mayPlay, signUps } from '../api/signUps';
import { kinds } from '../games/catalog';
import { useTask } from '../lib/load';
import { addresses, navigate } from '../routes';
import { Admission } from '../ui/Admission';
import { Button } from '../ui/Button';
import { Form, TextField } from '../ui/fields';
import { Identity } from '../ui/Identity';
import { LoginOffer } from '../ui/LoginOffer';
import { Page } from '../ui/Page';
import { Inbox } from './Inbox';
import { OwnLeagues } from './OwnLeagues';
import { OwnTables } from './OwnTables';
import { Poster } from './Poster';
import { OpenTables } from './TableLists';

function Title() {
  return (
    <h1 class="title" aria-label="Parlor">
      {Array.from('Parlor', (letter, index) => (
        <span key={index} style={{ '--index': index }} aria-hidden="true">
          {letter}
        </span>
      ))}
    </h1>
  );
}

function JoinByCode() {
  const [text, setText] = useState('');
  const join = () => {
    const link = /\/(tables\/|leagues\/|replays\/|join\/|sign-in\/?#)[\w-]+/i.exec(text);
    const code = /\b(\w{4}-\w{4}|\w{3}-\w{3}-\w{3})\b/.exec(text)?.[0] ?? text.replace(/[^\dA-Z]/gi, '');
    navigate(link?.[0] ?? addresses.invite(code || '0'));
  };
  return (
    <section class="panel stack">
      <h2>Join friends</h2>
      <Form class="inline-form" onSubmit={join}>
        <TextField label="Invite code or link" placeholder="K7QM-2XWD" required value={text} onChange={setText} />
        <Button type="submit">Join</Button>
      </Form>
    </section>
  );
}

export function Home() {
  const task = useTask();
  const [run] = task;
  const enter = () => ensurePlayer().then(() => document.querySelector<HTMLElement>('.poster button')?.focus());
  return (
    <Page title="Parlor" class="home">
      <Inbox />
      <Form class="stack centred welcome" onSubmit={() => run(enter)}>
        <Title />
        <p class="tagline">Pull up a chair. The bots are feeling confident.</p>
        <Admission>
          <Identity />
        </Admission>
        <LoginOffer />
      </Form>
      <ul class="posters">
        {kinds.map((kind) => (
          <Poster key={kind} kind={kind} task={task} />
        ))}
      </ul>
      <div class="columns">
        <OwnTables />
        {mayPlay() && <OwnLeagues />}
        <OpenTables />
        {(mayPlay() || signUps.value === 'invite') && <JoinByCode />}
      </div>
      <p class="colophon">
        Everything here is built on the{' '}
        <a href="/docs" target="_self">
          Parlor API
        </a>
        .
      </p>
    </Page>
  );
}

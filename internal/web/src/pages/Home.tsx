import { useState } from 'preact/hooks';
import { api, ok } from '../api/client';
import { startGame } from '../api/moves';
import { playAs } from '../api/players';
import type { Kind } from '../api/types';
import { catalog, isKnown, KindArt, kinds } from '../games/catalog';
import { useTask } from '../lib/load';
import { favouriteBot } from '../lib/preferences';
import { plural, range } from '../lib/text';
import { addresses, navigate } from '../routes';
import { Button } from '../ui/Button';
import { Form, TextField } from '../ui/fields';
import { NameField, useName } from '../ui/NameField';
import { Page } from '../ui/Page';
import { TableLists } from './TableLists';

async function playBots(name: string, kind: Kind): Promise<void> {
  await playAs(name);
  const bots = range(catalog[kind].rivals).map(() => favouriteBot.value);
  const table = await ok(api.POST('/v1/tables', { body: { kind, bots } }));
  await startGame(table.id);
  navigate(addresses.table(table.id));
}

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

function Poster({ kind, busy }: { kind: Kind; busy: boolean }) {
  const { name, pitch, rivals } = catalog[kind];
  return (
    <li class="panel poster">
      <KindArt kind={kind} />
      <h2>{name}</h2>
      <p>{pitch}</p>
      <div class="row">
        <Button
          type="submit"
          value={kind}
          class="button primary"
          off={busy}
          aria-label={`Play ${name} against ${plural(rivals, 'bot')}`}
        >
          Play
        </Button>
        <a class="button" href={addresses.newTable(kind)} aria-label={`Set up a table for ${name}`}>
          Set up
        </a>
      </div>
    </li>
  );
}

function JoinByCode() {
  const [text, setText] = useState('');
  const join = () => {
    const link = /\/(tables|join)\/[\w-]+/.exec(text);
    navigate(link?.[0] ?? addresses.invite(text.replace(/[^\w-]/g, '') || '-'));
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
  const [name, setName] = useName();
  const [run, busy] = useTask();
  return (
    <Page title="Parlor" class="home">
      <Form class="stack centred welcome" onSubmit={(kind) => isKnown(kind) && run(() => playBots(name, kind))}>
        <Title />
        <p class="tagline">Pull up a chair. The bots are feeling confident.</p>
        {/* Enter in a field presses a form's first button. This one takes it, so that no game is picked unasked. */}
        <button hidden />
        <NameField value={name} onChange={setName} />
        <ul class="posters">
          {kinds.map((kind) => (
            <Poster key={kind} kind={kind} busy={busy} />
          ))}
        </ul>
      </Form>
      <div class="columns">
        <TableLists />
        <JoinByCode />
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

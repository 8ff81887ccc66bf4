import { useState } from 'preact/hooks';
import { api, byId, ok } from '../api/client';
import { useKind } from '../api/kinds';
import { ensurePlayer } from '../api/players';
import type { KindInfo } from '../api/types';
import { kindName, kinds } from '../games/catalog';
import { useTask } from '../lib/load';
import { addresses, navigate, useChoice } from '../routes';
import { Admission } from '../ui/Admission';
import { Button } from '../ui/Button';
import { Form, Segments, Switch, TextField } from '../ui/fields';
import { Identity } from '../ui/Identity';
import { warn } from '../ui/notices';
import { Page } from '../ui/Page';
import { Pending } from '../ui/Pending';
import { termsBody, TermsFields, type Terms } from './TermsFields';

const usualTerms = ({ options, move_seconds }: KindInfo): Terms => ({
  max_seats: 2,
  match: null,
  options,
  move_seconds: move_seconds || null,
});

function Setup() {
  const [name, setName] = useState('');
  const [plays, setPlays] = useState(true);
  const kind = useChoice('kind', kinds);
  const loaded = useKind(kind.value);
  const [chosen, setChosen] = useState<Record<string, Terms>>({});
  const termsOf = (info: KindInfo) => chosen[info.kind] ?? usualTerms(info);
  const [run, busy] = useTask();

  const create = async (info: KindInfo) => {
    await ensurePlayer();
    const { id } = await ok(api.POST('/v1/leagues', { body: { name, kind: info.kind, ...termsBody(termsOf(info)) } }));
    // The league is made, and its page offers this again.
    if (plays) await ok(api.POST('/v1/leagues/{id}/members', byId(id))).catch(warn);
    navigate(addresses.league(id), { replace: true });
  };

  return (
    <Pending of={loaded}>
      {(info) => (
        <Form onSubmit={() => run(() => create(info))}>
          <section class="panel stack">
            <p>Friends join by a code. You begin each round, Parlor seats everyone, and the results add up.</p>
            <div class="columns">
              <Identity />
              <TextField label="League name" placeholder="Friday league" required value={name} onChange={setName} />
            </div>
            <Switch label="I play too" help="You can also just organize." value={plays} onChange={setPlays} />
          </section>
          <section class="panel stack">
            <h2>The tables</h2>
            <Segments label="Game" nameOf={kindName} {...kind} />
            <TermsFields
              info={info}
              value={termsOf(info)}
              onChange={(terms) => setChosen({ ...chosen, [info.kind]: terms })}
            />
          </section>
          <Button type="submit" class="button primary large" off={busy}>
            Make the league
          </Button>
        </Form>
      )}
    </Pending>
  );
}

export function NewLeague() {
  return (
    <Page title="New league" class="narrow">
      <div class="page-title">
        <h1>New league</h1>
      </div>
      <Admission>
        <Setup />
      </Admission>
    </Page>
  );
}

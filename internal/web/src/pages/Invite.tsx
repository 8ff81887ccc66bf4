import { useEffect } from 'preact/hooks';
import { api, ok } from '../api/client';
import { session } from '../api/session';
import { hasRealDice } from '../api/tables';
import { KindArt, kindName } from '../games/catalog';
import { useLoad } from '../lib/load';
import { plural } from '../lib/text';
import { addresses, navigate } from '../routes';
import { nameOfGoal } from '../table/goals';
import { JoinForm } from '../table/JoinForm';
import { Failure } from '../ui/Failure';
import { lazy } from '../ui/lazy';
import { Page } from '../ui/Page';
import { Pending } from '../ui/Pending';

const LeagueInvite = lazy(async () => (await import('../leagues')).LeagueInvite);

const enter = (tableId: string) => navigate(addresses.table(tableId), { replace: true });

/** A private table answers a stranger with a refusal, so this looks among the player's own. */
async function sitsAt(tableId: string): Promise<boolean> {
  if (!session.value) return false;
  const { items } = await ok(api.GET('/v1/tables', { params: { query: { mine: true, limit: 200 } } }));
  return items.some(({ id }) => id === tableId);
}

export function Invite({ code }: { code: string }) {
  // Until someone has joined a private table they cannot follow its stream, so this asks again and again.
  const invite = useLoad(() => ok(api.GET('/v1/invites/{code}', { params: { path: { code } } })), [code], 5000);
  const id = invite.data?.table_id;
  const seated = useLoad(async () => id && sitsAt(id), [id, session.value?.token]).data;
  useEffect(() => void (id && seated && enter(id)), [seated]);
  if (invite.error && !invite.data) return <Failure title="That invitation does not work" of={invite} />;
  return (
    <Page title="Invitation" class="narrow">
      <Pending of={invite}>
        {({ table_id, league_id, kind, name, size, options, match, ...table }) => (
          <section class="panel stack centred invitation">
            <KindArt kind={kind} />
            <small>You are invited to{league_id && ' the league'}</small>
            <h1>{name}</h1>
            <p>
              {kindName(kind)} · {plural(size, league_id ? 'member' : 'player')}
            </p>
            {match && <p>Match: {nameOfGoal(match)}</p>}
            {hasRealDice(options) && <p>The dice are real: you throw your own, and tap them in.</p>}
            {table_id && <JoinForm table={{ ...table, id: table_id }} code={code} onJoined={() => enter(table_id)} />}
            {league_id && <LeagueInvite id={league_id} code={code} full={table.free_seats === 0} />}
          </section>
        )}
      </Pending>
    </Page>
  );
}

import { useEffect, useRef } from 'preact/hooks';
import { api, ok, Refusal } from '../api/client';
import { session } from '../api/session';
import { KindArt, kindName } from '../games/catalog';
import { useLoad, useTick } from '../lib/load';
import { plural } from '../lib/text';
import { addresses, navigate } from '../routes';
import { JoinForm } from '../table/JoinForm';
import { lazy } from '../ui/lazy';
import { Page, Trouble } from '../ui/Page';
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
  const invite = useLoad(
    () => ok(api.GET('/v1/invites/{code}', { params: { path: { code } } })),
    [code, useTick(5000)],
  );
  // A poll that fails on the way says nothing of the invitation.
  const known = useRef(invite.data);
  known.current =
    invite.error instanceof Refusal && invite.error.status === 404 ? undefined : (invite.data ?? known.current);
  const id = known.current?.table_id;
  const seated = useLoad(async () => id && sitsAt(id), [id, session.value?.token]).data;
  useEffect(() => void (id && seated && enter(id)), [seated]);
  if (invite.error && !known.current)
    return <Trouble title="That invitation does not work">{invite.error.message}</Trouble>;
  return (
    <Page title="Invitation" class="narrow">
      <Pending of={{ data: known.current }}>
        {({ table_id, league_id, kind, name, size, ...table }) => (
          <section class="panel stack centred invitation">
            <KindArt kind={kind} />
            <small>You are invited to{league_id && ' the league'}</small>
            <h1>{name}</h1>
            <p>
              {kindName(kind)} · {plural(size, league_id ? 'member' : 'player')}
            </p>
            {table_id && <JoinForm table={{ ...table, id: table_id }} code={code} onJoined={() => enter(table_id)} />}
            {league_id && <LeagueInvite id={league_id} code={code} full={table.free_seats === 0} />}
          </section>
        )}
      </Pending>
    </Page>
  );
}

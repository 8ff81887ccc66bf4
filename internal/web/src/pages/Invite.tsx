import { api, ok } from '../api/client';
import { session } from '../api/session';
import { KindArt, kindName } from '../games/catalog';
import { useLoad } from '../lib/load';
import { plural } from '../lib/text';
import { addresses, navigate } from '../routes';
import { JoinForm } from '../table/JoinForm';
import { Page, Trouble } from '../ui/Page';
import { Pending } from '../ui/Pending';

const enter = (tableId: string) => navigate(addresses.table(tableId), { replace: true });

/** Looks the code up. Someone who already sits at that table goes straight to it. */
async function openInvite(code: string) {
  const invite = await ok(api.GET('/v1/invites/{code}', { params: { path: { code } } }));
  const query = { mine: true, kind: invite.kind, status: invite.status, limit: 200 };
  const own = session.value ? (await ok(api.GET('/v1/tables', { params: { query } }))).items : [];
  if (own.some(({ id }) => id === invite.table_id)) enter(invite.table_id);
  return invite;
}

export function Invite({ code }: { code: string }) {
  const invite = useLoad(() => openInvite(code), [code]);
  if (invite.error) return <Trouble title="That invitation does not work">{invite.error.message}</Trouble>;
  return (
    <Page title="Invitation" class="narrow">
      <Pending of={invite}>
        {({ table_id, kind, name, status, size, teams }) => (
          <section class="panel stack centred invitation">
            <KindArt kind={kind} />
            <small>You are invited to</small>
            <h1>{name}</h1>
            <p>
              {kindName(kind)} · {plural(size, 'player')}
            </p>
            {status === 'playing' && <p>A game is under way. You can take a seat as soon as it ends.</p>}
            <JoinForm tableId={table_id} teams={teams} code={code} onJoined={() => enter(table_id)} />
          </section>
        )}
      </Pending>
    </Page>
  );
}

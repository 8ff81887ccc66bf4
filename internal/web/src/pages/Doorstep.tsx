import { api, byId, isRefusal, ok } from '../api/client';
import { inbox } from '../api/inbox';
import { endInvitation } from '../api/tables';
import type { Table } from '../api/types';
import { kindName } from '../games/catalog';
import { useLoad } from '../lib/load';
import { addresses, navigate } from '../routes';
import { nameOfGoal } from '../table/goals';
import { JoinForm } from '../table/JoinForm';
import { Page, Trouble } from '../ui/Page';
import { Pending } from '../ui/Pending';
import { TaskButton } from '../ui/TaskButton';

const missing = 'There is no such table, or it is private. To join a private table, ask a member for its invite code.';

/** Who invites the viewer to a table, and both answers. */
export function Invited({ table, onJoined }: { table: Table; onJoined?: () => void }) {
  // The inbox has no invitation to a table that has filled up.
  const from = inbox.value.find(({ table_id }) => table_id === table.id)?.from;
  return (
    <>
      <p>
        {from ? (
          <>
            <bdi>{from.name}</bdi> invites you
          </>
        ) : (
          'You are invited'
        )}{' '}
        to {kindName(table.kind)}.{table.match && ` Match: ${nameOfGoal(table.match)}.`}
      </p>
      <JoinForm table={table} onJoined={onJoined} />
      <TaskButton task={() => endInvitation(table.id, 'me').then(() => navigate(addresses.home))}>Decline</TaskButton>
    </>
  );
}

/** A table that the viewer may not watch. Whoever is invited can read it all the same, and an alert leads them here. */
export function Doorstep({ id }: { id: string }) {
  const found = useLoad(() => ok(api.GET('/v1/tables/{id}', byId(id))), [id]);
  if (isRefusal(found.error, 'not_found')) return <Trouble title="Cannot show that table">{missing}</Trouble>;
  return (
    <Page title={found.data?.name ?? 'Table'} class="narrow">
      <Pending of={found}>
        {(table) => (
          <section class="panel stack">
            <h1 class="name">{table.name}</h1>
            <Invited table={table} onJoined={() => location.reload()} />
          </section>
        )}
      </Pending>
    </Page>
  );
}

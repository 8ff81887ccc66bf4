import { api, byId, ok } from '../api/client';
import { endInvitation } from '../api/tables';
import type { InboxItem } from '../api/types';
import { kindName } from '../games/catalog';
import { useLoad } from '../lib/load';
import { addresses, navigate } from '../routes';
import { JoinForm } from '../table/JoinForm';
import { Page } from '../ui/Page';
import { Pending } from '../ui/Pending';
import { TaskButton } from '../ui/TaskButton';

/** A private table, to someone who is invited and cannot watch it yet. An alert leads here. */
export function Invited({ table_id: id, kind, name, from }: InboxItem) {
  const table = useLoad(() => ok(api.GET('/v1/tables/{id}', byId(id))), [id]);
  return (
    <Page title={name} class="narrow">
      <section class="panel stack">
        <h1 class="name">{name}</h1>
        <p>
          <bdi>{from?.name}</bdi> invites you to {kindName(kind)}.
        </p>
        <Pending of={table}>{(found) => <JoinForm table={found} onJoined={() => location.reload()} />}</Pending>
        <TaskButton task={() => endInvitation(id, 'me').then(() => navigate(addresses.home))}>Decline</TaskButton>
      </section>
    </Page>
  );
}

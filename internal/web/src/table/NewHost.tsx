import { api, byId, ok } from '../api/client';
import { present } from '../api/tables';
import type { Table } from '../api/types';
import { Character } from '../art/Character';
import { inform } from '../ui/notices';
import { TaskButton } from '../ui/TaskButton';

/** The people to whom the host can hand the table. */
export function NewHost({ table }: { table: Table }) {
  const handOver = async (host_id: string, name: string) => {
    await ok(api.PATCH('/v1/tables/{id}', { ...byId(table.id), body: { host_id } }));
    inform(`${name} is now the host.`);
  };
  return (
    <>
      <p>You stay at the table. Only the new host can change its settings, remove people or hand it back.</p>
      <ul class="entries">
        {present(table).map(
          ({ id, name, player_id: player, local, leaving }) =>
            player &&
            player !== table.host_id &&
            !local &&
            !leaving && (
              <li key={id} class="entry">
                <Character name={name} among={table.members} />
                <b class="text name">{name}</b>
                <TaskButton
                  class="button compact"
                  aria-label={`Make host: ${name}`}
                  task={() => handOver(player, name)}
                >
                  Make host
                </TaskButton>
              </li>
            ),
        )}
      </ul>
    </>
  );
}

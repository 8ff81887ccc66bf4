import { api, ok } from '../api/client';
import { session } from '../api/session';
import type { Table } from '../api/types';
import { KindArt, kindName } from '../games/catalog';
import { useLoad, useTick } from '../lib/load';
import { addresses } from '../routes';
import { Pending } from '../ui/Pending';

const shown = 6;

function describe(table: Table): string {
  const present = table.members.filter(({ left }) => !left);
  return `${kindName(table.kind)} · ${present.map(({ name }) => name).join(', ')}`;
}

function Entries({ tables, action }: { tables: Table[]; action: (table: Table) => string }) {
  return (
    <ul class="entries">
      {tables.map((table) => (
        <li key={table.id}>
          <a class="entry" href={addresses.table(table.id)}>
            <KindArt kind={table.kind} />
            <span class="text">
              <b class="name">{table.name}</b>
              <small class="name">{describe(table)}</small>
            </span>
            <span class={table.status === 'playing' ? 'tag gold' : 'tag'}>{action(table)}</span>
          </a>
        </li>
      ))}
    </ul>
  );
}

const list = async (query: { mine?: boolean; status: Table['status']; limit?: number }) =>
  (await ok(api.GET('/v1/tables', { params: { query } }))).items;

/** Every game in progress, and then as many idle tables as there is room for. */
async function ownTables(): Promise<Table[]> {
  if (!session.value) return [];
  const [playing, open] = await Promise.all([
    list({ mine: true, status: 'playing' }),
    list({ mine: true, status: 'open', limit: shown }),
  ]);
  return [...playing, ...open].slice(0, Math.max(shown, playing.length));
}

async function openTables(): Promise<Table[]> {
  const tables = await list({ status: 'open', limit: 2 * shown });
  return tables.filter((table) => table.your_member_ids.length === 0);
}

export function TableLists() {
  const keys = [session.value?.token, useTick(10_000)];
  const own = useLoad(ownTables, keys).data ?? [];
  const lobby = useLoad(openTables, keys);
  return (
    <>
      {own.length > 0 && (
        <section class="panel stack">
          <h2>Your tables</h2>
          <Entries tables={own} action={({ status }) => (status === 'playing' ? 'Resume' : 'Return')} />
        </section>
      )}
      <section class="panel stack">
        <h2>Open tables</h2>
        <Pending of={lobby}>
          {(tables) =>
            tables.length > 0 ? (
              <Entries tables={tables} action={() => 'Visit'} />
            ) : (
              <p class="empty">Nobody else is waiting right now. Set up a public table and it will appear here.</p>
            )
          }
        </Pending>
      </section>
    </>
  );
}

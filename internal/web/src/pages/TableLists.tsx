import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { api, ok } from '../api/client';
import { abandoned, session } from '../api/session';
import { mayPlay } from '../api/signUps';
import { hasRealDice, isSeeking, present } from '../api/tables';
import type { Kind, Table } from '../api/types';
import { KindArt, kindName } from '../games/catalog';
import { usePages, type Pages } from '../lib/load';
import { plural, someOf } from '../lib/text';
import { addresses } from '../routes';
import { Button } from '../ui/Button';
import { Pending } from '../ui/Pending';

export interface Query {
  kind?: Kind;
  mine?: boolean;
  joinable?: boolean;
  status?: Table['status'];
  limit: number;
}

export const listTables = (query: Query, cursor?: string) =>
  ok(api.GET('/v1/tables', { params: { query: { ...query, cursor } } }));

/** Tables a page at a time. The list keeps itself fresh until a second page is asked for, and then holds still. */
export function useTables(load: (cursor?: string) => ReturnType<typeof listTables>, filter = ''): Pages<Table> {
  const [grown, setGrown] = useState<string>();
  // A guest who has been given up takes their tables along.
  const keys = [filter, session.value?.token, abandoned.value.length];
  const { more, ...tables } = usePages(load, keys, grown === filter ? null : 10_000);
  const grow = () => {
    setGrown(filter);
    more?.();
  };
  return { ...tables, more: more && grow };
}

function describeOffer(table: Table): string {
  const playing = table.status === 'playing';
  if (table.your_member_ids.length > 0) return playing ? 'Resume' : isSeeking(table) ? 'Looking…' : 'Return';
  return playing || !mayPlay() ? 'Watch' : `${plural(table.free_seats, 'seat')} free`;
}

export const gameAt = (table: Table): string => (hasRealDice(table.options) ? 'Real dice' : kindName(table.kind));

/** A row for each table, with `describe` under its name. */
export function Entries({ tables, describe }: { tables: Table[]; describe: (table: Table) => ComponentChildren }) {
  if (tables.length === 0) return null;
  return (
    <ul class="entries">
      {tables.map((table) => (
        <li key={table.id}>
          <a class="entry" href={addresses.table(table.id)}>
            <KindArt kind={table.kind} />
            <span class="text">
              <b class="name">{table.name}</b>
              {describe(table)}
            </span>
            <span class={table.status === 'playing' ? 'tag gold' : 'tag'}>{describeOffer(table)}</span>
          </a>
        </li>
      ))}
    </ul>
  );
}

const describeMembers = (table: Table) => (
  <small class="name">
    {gameAt(table)} · {someOf(present(table).map(({ name }) => name))}
  </small>
);

export function TableList({ query, empty }: { query: Query; empty: string }) {
  const tables = useTables((cursor) => listTables(query, cursor), JSON.stringify(query));
  return (
    <Pending of={tables}>
      {(items) => (
        <>
          {items.length === 0 && !tables.more && <p class="empty">{empty}</p>}
          <Entries tables={items} describe={describeMembers} />
          {tables.more && <Button onPress={tables.more}>Show more tables</Button>}
        </>
      )}
    </Pending>
  );
}

export const noOpenTables = 'Nobody is waiting right now. Public tables appear here.';

export function OpenTables() {
  return (
    <section class="panel stack">
      <h2>Open tables</h2>
      <TableList query={{ joinable: true, limit: 5 }} empty={noOpenTables} />
      <a href={addresses.lobby}>The lobby, with games to watch</a>
    </section>
  );
}

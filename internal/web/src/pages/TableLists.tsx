import { useState } from 'preact/hooks';
import { api, ok } from '../api/client';
import { session } from '../api/session';
import { mayPlay } from '../api/signUps';
import { hasRealDice, isSeeking, present } from '../api/tables';
import type { Kind, Table } from '../api/types';
import { KindArt, kindName } from '../games/catalog';
import { usePages, useTick } from '../lib/load';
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

function describeOffer(table: Table): string {
  const playing = table.status === 'playing';
  if (table.your_member_ids.length > 0) return playing ? 'Resume' : isSeeking(table) ? 'Looking…' : 'Return';
  return playing || !mayPlay() ? 'Watch' : `${plural(table.free_seats, 'seat')} free`;
}

function Entry({ table }: { table: Table }) {
  return (
    <a class="entry" href={addresses.table(table.id)}>
      <KindArt kind={table.kind} />
      <span class="text">
        <b class="name">{table.name}</b>
        <small class="name">
          {hasRealDice(table.options) ? 'Real dice' : kindName(table.kind)} ·{' '}
          {someOf(present(table).map(({ name }) => name))}
        </small>
      </span>
      <span class={table.status === 'playing' ? 'tag gold' : 'tag'}>{describeOffer(table)}</span>
    </a>
  );
}

/** Tables a page at a time. The list keeps itself fresh until a second page is asked for, and then holds still. */
export function TableList({ query, empty }: { query: Query; empty: string }) {
  const filter = JSON.stringify(query);
  const [grown, setGrown] = useState<string>();
  const tick = useTick(grown === filter ? null : 10_000);
  const tables = usePages(
    (cursor) => ok(api.GET('/v1/tables', { params: { query: { ...query, cursor } } })),
    [filter, session.value?.token, tick],
  );
  const more = () => {
    setGrown(filter);
    tables.more?.();
  };
  return (
    <Pending of={tables}>
      {(items) => (
        <>
          {items.length === 0 && !tables.more && <p class="empty">{empty}</p>}
          <ul class="entries">
            {items.map((table) => (
              <li key={table.id}>
                <Entry table={table} />
              </li>
            ))}
          </ul>
          {tables.more && <Button onPress={more}>Show more tables</Button>}
        </>
      )}
    </Pending>
  );
}

export function OwnTables() {
  if (!session.value) return null;
  return (
    <section class="panel stack">
      <h2>Your tables</h2>
      <TableList query={{ mine: true, limit: 5 }} empty="The tables that you sit at will be listed here." />
    </section>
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

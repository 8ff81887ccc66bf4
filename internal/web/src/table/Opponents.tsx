import { useState } from 'preact/hooks';
import { api, byId, ok } from '../api/client';
import { session } from '../api/session';
import { endInvitation, present } from '../api/tables';
import type { Player, Table } from '../api/types';
import { Character } from '../art/Character';
import { useLoad } from '../lib/load';
import { BlockButton } from '../ui/BlockButton';
import { Pending } from '../ui/Pending';
import { TaskButton } from '../ui/TaskButton';

type Person = Pick<Player, 'id' | 'name'>;

/** The API's name for whoever is erased or banned. */
const formerPlayer = 'Former player';

async function blockedIds(cursor?: string): Promise<string[]> {
  const page = await ok(api.GET('/v1/players/me/blocks', { params: { query: { cursor, limit: 200 } } }));
  return [...page.items.map(({ id }) => id), ...(page.next_cursor ? await blockedIds(page.next_cursor) : [])];
}

async function recentOpponents(): Promise<Person[]> {
  const [games, blocked] = await Promise.all([
    ok(api.GET('/v1/players/{id}/games', { params: { path: { id: 'me' }, query: { limit: 50 } } })),
    blockedIds(),
  ]);
  const unwanted = new Set([session.value?.player.id, ...blocked]);
  return games.items
    .flatMap(({ seats }) => seats)
    .flatMap(({ player_id: id, name, local }) =>
      id && !local && !unwanted.has(id) && name !== formerPlayer ? { id, name } : [],
    );
}

interface Listing {
  table: Table;
  onBlocked?: () => void;
}

function Opponent({ table, player, onBlocked }: Listing & { player: Person }) {
  const isAmong = (invitations: Table['invitations']) => invitations.some((one) => one.player.id === player.id);
  const invited = isAmong(table.invitations);
  const invite = () =>
    ok(api.POST('/v1/tables/{id}/invitations', { ...byId(table.id), body: { player_id: player.id } }));
  const action = invited ? 'Withdraw' : 'Invite';
  return (
    <li class="entry">
      <Character name={player.name} />
      <span class="text">
        <b class="name">{player.name}</b>
        <small>{invited ? 'Invited' : isAmong(table.declined) && 'Declined'}</small>
      </span>
      <TaskButton
        class="button compact"
        aria-label={`${action}: ${player.name}`}
        task={invited ? () => endInvitation(table.id, player.id) : invite}
      >
        {action}
      </TaskButton>
      <BlockButton player={player} onBlocked={onBlocked} />
    </li>
  );
}

/** Each of some people once, unless they are at the table. */
function absent(table: Table, people: Person[]): Person[] {
  const all = new Map(people.map((one) => [one.id, one]));
  for (const { player_id: id } of present(table)) all.delete(id ?? '');
  return [...all.values()];
}

const List = ({ people, ...listing }: Listing & { people: Person[] }) => (
  <ul class="entries">
    {people.map((player) => (
      <Opponent key={player.id} player={player} {...listing} />
    ))}
  </ul>
);

/** The people of the player's latest games, but for the blocked and the erased. */
export function Opponents({ table }: { table: Table }) {
  const [blocks, setBlocks] = useState(0);
  return (
    <Pending of={useLoad(recentOpponents, [blocks])}>
      {(recent) => {
        const people = absent(table, recent).slice(0, 20);
        if (people.length === 0) return <p class="empty">The people whom you play will be listed here.</p>;
        return <List table={table} people={people} onBlocked={() => setBlocks(blocks + 1)} />;
      }}
    </Pending>
  );
}

/** Whom the viewer has invited, and who declined. */
export function Invitations({ table }: { table: Table }) {
  const people = [...table.invitations, ...table.declined].map(({ player }) => player);
  return (
    <section class="stack side-list" aria-label="Your invitations" aria-live="polite">
      <h2>Your invitations</h2>
      <List table={table} people={absent(table, people)} />
    </section>
  );
}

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

async function recentOpponents(): Promise<Person[]> {
  const { items } = await ok(
    api.GET('/v1/players/{id}/games', { params: { path: { id: 'me' }, query: { limit: 50 } } }),
  );
  return items
    .flatMap(({ seats }) => seats)
    .flatMap(({ player_id: id, name, local }) => (id && !local && id !== session.value?.player.id ? { id, name } : []));
}

function Opponent({ table, player }: { table: Table; player: Person }) {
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
      <BlockButton player={player} />
    </li>
  );
}

/** Each of some people once, unless they are at the table. */
function absent(table: Table, people: Person[]): Person[] {
  const all = new Map(people.map((one) => [one.id, one]));
  for (const { player_id: id } of present(table)) all.delete(id ?? '');
  return [...all.values()];
}

const List = ({ table, people }: { table: Table; people: Person[] }) => (
  <ul class="entries">
    {people.map((player) => (
      <Opponent key={player.id} table={table} player={player} />
    ))}
  </ul>
);

/** The people of the player's latest games. */
export function Opponents({ table }: { table: Table }) {
  return (
    <Pending of={useLoad(recentOpponents, [])}>
      {(recent) => {
        const people = absent(table, recent).slice(0, 20);
        if (people.length === 0) return <p class="empty">The people whom you play will be listed here.</p>;
        return <List table={table} people={people} />;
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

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
  const invited = table.invitations.some((invitation) => invitation.player.id === player.id);
  const invite = () =>
    ok(api.POST('/v1/tables/{id}/invitations', { ...byId(table.id), body: { player_id: player.id } }));
  const action = invited ? 'Withdraw' : 'Invite';
  return (
    <li class="entry">
      <Character name={player.name} />
      <span class="text">
        <b class="name">{player.name}</b>
        {invited && <small>Invited</small>}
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

/** The people of the player's latest games, and whoever is invited already, unless they are at the table. */
export function Opponents({ table }: { table: Table }) {
  return (
    <Pending of={useLoad(recentOpponents, [])}>
      {(recent) => {
        const people = new Map(
          [...recent, ...table.invitations.map(({ player }) => player)].map((one) => [one.id, one]),
        );
        for (const { player_id: id } of present(table)) people.delete(id ?? '');
        if (people.size === 0) return <p class="empty">The people whom you play will be listed here.</p>;
        return (
          <ul class="entries">
            {[...people.values()].slice(0, 20).map((player) => (
              <Opponent key={player.id} table={table} player={player} />
            ))}
          </ul>
        );
      }}
    </Pending>
  );
}

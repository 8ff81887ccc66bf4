import { useState } from 'preact/hooks';
import { api, ok } from '../api/client';
import { session } from '../api/session';
import type { Member, Table, Team } from '../api/types';
import { Character } from '../art/Character';
import { useTask } from '../lib/load';
import { label, plural } from '../lib/text';
import { Button, IconButton } from '../ui/Button';
import { Confirm } from '../ui/Dialog';
import { TeamMark } from '../ui/TeamMark';

const route = '/v1/tables/{id}/members/{member_id}';
const paramsOf = (table: Table, member: Member) => ({ path: { id: table.id, member_id: member.id } });

export const removeMember = (table: Table, member: Member) =>
  ok(api.DELETE(route, { params: paramsOf(table, member) }));

const changeTeam = (table: Table, member: Member, team: Team) =>
  ok(api.PATCH(route, { params: paramsOf(table, member), body: { team } }));

export const isHost = (table: Table): boolean => table.host_id === session.value?.player.id;

export const ownMember = (table: Table): Member | undefined =>
  table.members.find(({ id, local, left }) => table.your_member_ids.includes(id) && !local && !left);

function describe(table: Table, member: Member): string {
  const { bot, local, score } = member;
  return [
    member === ownMember(table) && 'You',
    !local && member.player_id === table.host_id && 'Host',
    local && 'Shares a device',
    member.sitting_out && 'Sitting out',
    bot && `${label(bot.level)}, ${bot.personality} bot`,
    score.games > 0 && plural(score.wins, 'win'),
  ]
    .filter(Boolean)
    .join(' · ');
}

function Row({ table, member }: { table: Table; member: Member }) {
  const [run] = useTask();
  const [asking, setAsking] = useState(false);
  const mine = table.your_member_ids.includes(member.id);
  const removable = table.status === 'open' && member !== ownMember(table) && (mine || isHost(table));
  const movable = table.actions.includes('change_team') && (mine || (member.bot && isHost(table)));
  const otherTeam = table.teams.find(({ team }) => team !== member.team)?.team;
  const remove = () => run(() => removeMember(table, member));
  return (
    <li class="entry">
      <Character name={member.name} bot={member.bot} />
      <span class="text">
        <b class="name">{member.name}</b>
        <small>{describe(table, member)}</small>
      </span>
      {movable && otherTeam && (
        <Button
          class="button compact"
          aria-label={`To ${otherTeam}: move ${member.name}`}
          onPress={() => run(() => changeTeam(table, member, otherTeam))}
        >
          To {otherTeam}
        </Button>
      )}
      {removable && (
        <IconButton
          icon="close"
          name={`Remove ${member.name}`}
          onPress={member.bot || mine ? remove : () => setAsking(true)}
        />
      )}
      {asking && (
        <Confirm title={`Remove ${member.name}?`} action="Remove" onConfirm={remove} onClose={() => setAsking(false)}>
          <p>They cannot come back, and the table gets a new invite code.</p>
        </Confirm>
      )}
    </li>
  );
}

export function Members({ table }: { table: Table }) {
  const sides = table.teams.length > 0 ? table.teams.map(({ team }) => team) : [null];
  return sides.map((team) => {
    const members = table.members.filter((member) => !member.left && member.team === team);
    return (
      <div key={team} class={`stack side-list ${team ?? ''}`}>
        <h2 class="spread">
          <span>
            {team && <TeamMark team={team} />} {team ? `${label(team)} team` : 'At the table'}
          </span>
          <span class="tag">{plural(members.length, 'player')}</span>
        </h2>
        <ul class="entries" aria-live="polite">
          {members.map((member) => (
            <Row key={member.id} table={table} member={member} />
          ))}
        </ul>
      </div>
    );
  });
}

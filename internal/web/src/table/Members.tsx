import { changeMember, ownMember, present, removeMember } from '../api/tables';
import type { Member, Table } from '../api/types';
import { Character } from '../art/Character';
import { label, plural } from '../lib/text';
import { BlockButton } from '../ui/BlockButton';
import { DialogButton } from '../ui/Dialog';
import { Icon } from '../ui/Icon';
import { lazy } from '../ui/lazy';
import { TaskButton } from '../ui/TaskButton';
import { TeamMark } from '../ui/TeamMark';

const NewHost = lazy(async () => (await import('../extras')).NewHost);

function describe(table: Table, member: Member): string {
  const { bot, local, score } = member;
  return [
    member === ownMember(table) && 'You',
    !local && !table.seek && member.player_id === table.host_id && 'Host',
    local && 'Shares a device',
    member.automated && 'A program',
    member.sitting_out ? 'Sitting out' : !bot && (member.ready ? 'Ready' : 'Not ready'),
    bot && `${label(bot.level)}, ${bot.personality} bot`,
    score.games > 0 && plural(score.wins, 'win'),
  ]
    .filter(Boolean)
    .join(' · ');
}

function Row({ table, member }: { table: Table; member: Member }) {
  const { name, bot, player_id: playerId } = member;
  const mine = table.your_member_ids.includes(member.id);
  const removable = member !== ownMember(table) && table.actions.includes(mine ? 'leave' : 'remove_member');
  const { team: otherTeam, size } = table.teams.find(({ team }) => team !== member.team) ?? {};
  // People choose their own team, unless there can be no game without a move.
  const movable = mine
    ? table.actions.includes('change_team')
    : (bot || size === 0) && table.actions.includes('move_member');
  const stranger = !mine && !member.local && playerId !== null;
  const text = stranger
    ? 'They cannot come back, and the table gets a new invite code.'
    : 'Their running score leaves the table with them.';
  const ask = stranger || member.score.games > 0 ? { title: `Remove ${name}?`, text, action: 'Remove' } : undefined;
  return (
    <li class="entry">
      <Character name={name} bot={bot} among={table.members} />
      <span class="text">
        <b class="name">{name}</b>
        <small>{describe(table, member)}</small>
      </span>
      <span class="row">
        {movable && otherTeam && (
          <TaskButton
            class="button compact"
            aria-label={`To ${otherTeam}: move ${name}`}
            task={() => changeMember(table, member, { team: otherTeam })}
          >
            To {otherTeam}
          </TaskButton>
        )}
        {stranger && ownMember(table) && <BlockButton player={{ id: playerId, name }} />}
        {removable && (
          <TaskButton
            class="icon-button"
            aria-label={`Remove ${name}`}
            title={`Remove ${name}`}
            ask={ask}
            task={() => removeMember(table, member)}
          >
            <Icon name="close" />
          </TaskButton>
        )}
      </span>
    </li>
  );
}

export function Members({ table }: { table: Table }) {
  const sides = table.teams.length > 0 ? table.teams.map(({ team }) => team) : [null];
  return sides.map((team) => {
    const members = present(table).filter((member) => member.team === team);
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

export function HandOver({ table }: { table: Table }) {
  if (!table.actions.includes('hand_over')) return null;
  return (
    <DialogButton face="Hand over" title="Hand the table over">
      <NewHost table={table} />
    </DialogButton>
  );
}

/** Gives up the viewer's seat from the next game on, or takes it again. */
export function SitOut({ table }: { table: Table }) {
  const own = ownMember(table);
  if (!own || table.status === 'closed') return null;
  const who = table.your_member_ids.length > 1 ? `${own.name}: ` : '';
  if (table.actions.includes('sit_out')) {
    return (
      <TaskButton task={() => changeMember(table, own, { sitting_out: true })}>{who}Sit out the next game</TaskButton>
    );
  }
  if (!own.sitting_out) return null;
  const free = table.actions.includes('sit_in');
  return (
    <TaskButton off={!free} task={() => changeMember(table, own, { sitting_out: false, ready: true })}>
      {free ? `${who}Take a seat` : 'No seat is free'}
    </TaskButton>
  );
}

import type { ComponentChildren } from 'preact';
import { api, byId, ok } from '../api/client';
import { ownMember, present, removeMember } from '../api/tables';
import type { Member, Table } from '../api/types';
import { Character } from '../art/Character';
import { useFocusRescue } from '../lib/keyboard';
import { usePages } from '../lib/load';
import { label, plural, sentences } from '../lib/text';
import { addresses, navigate } from '../routes';
import { goesBySum } from '../table/goals';
import { Button } from '../ui/Button';
import { TaskButton } from '../ui/TaskButton';
import { TeamMark } from '../ui/TeamMark';
import { describeState, Onward, seatOf, type AtTable } from './seat';
import { nameOfResult } from './words';

const askToLeave = {
  title: 'Give up this round?',
  text: 'If you leave, you finish below those who stay, and cannot come back to this table. You stay in the league.',
  action: 'Leave',
};

function describe(table: Table, member: Member): string {
  const { team, placing, left, ready, score } = member;
  const bySum = goesBySum(table.kind, table.match);
  return [
    member === seatOf(table) && 'You',
    team && `${label(team)} team`,
    placing ? nameOfResult(placing) : left ? 'Left' : ready ? 'Ready' : 'Not ready',
    table.match && score.games > 0 && (bySum ? `Sum ${score.points}` : plural(score.wins, 'win')),
  ]
    .filter(Boolean)
    .join(' · ');
}

/** What the viewer can expect here. */
function advise(table: Table): string {
  const own = ownMember(table);
  if (table.status === 'closed')
    return table.game_id ? '' : 'No game was played here, so only those who came get points.';
  if (!own) return seatOf(table) ? 'You have given up this round.' : 'You are watching. The game will show here.';
  const opposed = present(table).some((member) => member !== own && (!own.team || member.team !== own.team));
  if (!own.ready)
    return opposed
      ? 'The game starts as soon as everyone is ready.'
      : 'No opponent is left. Press Ready to take your win.';
  return sentences(
    table.game_id
      ? 'If the round ends first, the match goes by its score so far.'
      : 'If they do not come, you finish ahead of them.',
    'The organizer can have those who are away sit out, so that you need not wait.',
  );
}

function Replays({ table }: { table: Table }) {
  const { data: games = [], more } = usePages(
    (cursor) => ok(api.GET('/v1/tables/{id}/games', { params: { ...byId(table.id).params, query: { cursor } } })),
    [table.game_id],
  );
  return (
    <>
      {games.map(({ id, number }) => (
        <a key={id} class="button" href={addresses.replay(id)}>
          {table.match ? `Replay game ${number}` : 'Replay'}
        </a>
      ))}
      {more && <Button onPress={more}>Earlier games</Button>}
    </>
  );
}

/** A league's table before, between and after its games. `children` say what is played there. */
export function LeagueRoom({ children, ...at }: AtTable & { children: ComponentChildren }) {
  const { table, round } = at;
  const own = table.status !== 'closed' && ownMember(table);
  const league = addresses.league(round.league_id);
  useFocusRescue();
  return (
    <div class="room">
      <section class="panel stack">
        <h2>{table.name}</h2>
        <p role="status">{describeState(at)}</p>
        <Onward {...at} />
        <small>{advise(table)}</small>
        <ul class="entries" aria-label="At the table">
          {table.members
            .toSorted((a, b) => (b.placing?.points ?? 0) - (a.placing?.points ?? 0))
            .map((member) => (
              <li key={member.id} class="entry">
                <Character name={member.name} bot={null} among={table.members} />
                <span class="text">
                  <b class="name">
                    {member.team && <TeamMark team={member.team} />} {member.name}
                  </b>
                  <small>{describe(table, member)}</small>
                </span>
                {member.placing && <span class="tag">{plural(member.placing.points, 'point')}</span>}
              </li>
            ))}
        </ul>
      </section>
      <section class="panel stack">{children}</section>
      <div class="row fill exits">
        {table.game_id && <Replays table={table} />}
        {own && (
          <>
            <a class="button" href={league}>
              See the league
            </a>
            <TaskButton ask={askToLeave} task={() => removeMember(table, own).then(() => navigate(league))}>
              Leave
            </TaskButton>
          </>
        )}
      </div>
    </div>
  );
}

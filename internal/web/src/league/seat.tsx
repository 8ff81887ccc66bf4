import { session } from '../api/session';
import { agree, ownMember, unready } from '../api/tables';
import type { Table } from '../api/types';
import { plural, someOf } from '../lib/text';
import { addresses, navigate } from '../routes';
import { Button } from '../ui/Button';
import { TaskButton } from '../ui/TaskButton';
import { describeDeadline, describeResult } from './words';

export interface AtTable {
  table: Table;
  round: NonNullable<Table['round']>;
}

/** The viewer's member, even if they have left. */
export const seatOf = (table: Table) => table.members.find(({ player_id }) => player_id === session.value?.player.id);

/** Whom an open table awaits and until when, or what a closed one has brought. */
export function describeState({ table, round }: AtTable): string {
  if (table.status === 'closed') {
    const own = seatOf(table)?.placing;
    const points = table.members.flatMap(({ name, placing }) => (placing?.points ? `${name} ${placing.points}` : []));
    if (own) return describeResult(own);
    return points.length > 3
      ? `${plural(points.length, 'player')} get league points.`
      : `League points: ${points.join(', ') || 'none'}.`;
  }
  if (table.status !== 'open') return '';
  const awaited = [...(ownMember(table)?.ready === false ? ['you'] : []), ...unready(table).map(({ name }) => name)];
  const until = round.deadline ? `the round ends ${describeDeadline(round.deadline)}` : 'the organizer ends the round';
  return awaited.length > 0 ? `Waiting for ${someOf(awaited)} to be ready, until ${until}.` : '';
}

/** A player's one button at an open table, and anyone's at a closed one. */
export function Onward({ table, round }: AtTable) {
  const own = ownMember(table);
  if (table.status === 'closed' || !own) {
    return (
      <a class="button primary" data-next href={addresses.league(round.league_id)}>
        Back to the league
      </a>
    );
  }
  // Unlike a link, a button ignores the second half of a double tap on Ready.
  if (own.ready || table.status !== 'open') {
    return <Button onPress={() => navigate(addresses.league(round.league_id))}>Back to the league</Button>;
  }
  return (
    <TaskButton class="button primary" data-next task={() => agree(table, own)}>
      {table.game_id ? 'Next game' : 'Ready'}
    </TaskButton>
  );
}

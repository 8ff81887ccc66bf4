import { session } from '../api/session';
import { otherPeople, ownMember, present } from '../api/tables';
import type { Game, Member, Table, TableEvent } from '../api/types';
import { allOf } from '../games/events';
import { sentences, someOf } from '../lib/text';

const isMe = (member: Member) => !member.local && member.player_id === session.value?.player.id;

const namesThat = (members: Member[], one: string, many: string) =>
  members.length > 0 && `${someOf(members.map(({ name }) => name))} ${members.length > 1 ? many : one}.`;

/** Whether the viewer's last word on the next game has run out. */
function offerLapsed(table: Table, events: TableEvent[]): boolean {
  const own = ownMember(table);
  const last = allOf(events, 'member_ready').findLast(({ data }) => data.member_id === own?.id);
  return !own?.ready && Boolean(last?.data.lapsed);
}

/** How the table stands after a game: who has gone, who is waiting, and whether there can be another. */
export function describeCompany(table: Table, game: Game, events: TableEvent[]): string {
  if (table.status === 'closed') return allOf(events, 'table_closed')[0]?.text ?? 'This table is closed.';
  const played = (member: Member) => game.seats.some(({ member_id }) => member_id === member.id);
  const last = allOf(events, 'seat_resigned').at(-1);
  // The result's reason has told of this one.
  const walkedOut = last?.data.cause === 'left_table' && game.seats[last.seat ?? -1]?.member_id;
  const gone = table.members.filter(
    (member) => member.left && played(member) && !member.local && member.id !== walkedOut,
  );
  const resting = present(table).filter((member) => member.sitting_out && played(member));
  const leavings = allOf(events, 'member_left');
  const departure = (member: Member) => leavings.findLast(({ data }) => data.member_id === member.id)?.text;
  const told = gone.length > 2 ? gone.filter(isMe) : gone;
  const others = otherPeople(table);
  return sentences(
    offerLapsed(table, events) && 'Your offer of a rematch has ended.',
    ...told.map(departure),
    namesThat(
      gone.filter((member) => !told.includes(member)),
      'has gone',
      'have gone',
    ),
    resting.some(isMe) && `You ${ownMember(table)?.sit_out_cause === 'timed_out' ? 'were away, so you ' : ''}sit out.`,
    namesThat(
      resting.filter((member) => !isMe(member)),
      'sits out',
      'sit out',
    ),
    namesThat(
      others.filter((member) => !played(member)),
      'is waiting to play',
      'are waiting to play',
    ),
    namesThat(
      others.filter((member) => played(member) && member.ready),
      'wants a rematch',
      'want a rematch',
    ),
  );
}

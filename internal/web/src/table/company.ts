import { session } from '../api/session';
import { isHost, otherPeople, ownMember, present } from '../api/tables';
import type { Game, Member, Table, TableEvent } from '../api/types';
import { allOf, wordsOf } from '../games/events';
import { sentences, someOf } from '../lib/text';

const isMe = (member: Member) => !member.local && member.player_id === session.value?.player.id;

const namesThat = (members: Member[], one: string, many: string) =>
  members.length > 0 && `${someOf(members.map(({ name }) => name))} ${members.length > 1 ? many : one}.`;

/** Why the viewer is not ready, if that was not their own doing. */
function unreadied(own: Member, events: TableEvent[]): TableEvent | undefined {
  const last = events.findLast(({ type, data }) =>
    type === 'member_ready' ? data.member_id === own.id : type === 'table_changed' && data.clears_ready,
  );
  return last?.news && !own.ready ? last : undefined;
}

const departureOf = (member: Member | undefined, events: TableEvent[]) =>
  allOf(events, 'member_left').findLast(({ data }) => data.member_id === member?.id);

/** What has befallen the viewer or the table between games, for as long as it holds. */
export function describeChanges(table: Table, events: TableEvent[]): string {
  const own = ownMember(table);
  const departure = !own && departureOf(table.members.find(isMe), events)?.text;
  if (table.status === 'closed')
    return sentences(departure, allOf(events, 'table_closed')[0]?.text ?? 'This table is closed.');
  const passed = events.some(({ type, data }) => type === 'host_changed' || (type === 'member_left' && data.new_host));
  return sentences(
    departure,
    passed && isHost(table) && 'You are now the host.',
    own && wordsOf(unreadied(own, events)),
  );
}

/** How the table stands after a game: who has gone, who is waiting, and whether there can be another. */
export function describeCompany(table: Table, game: Game, events: TableEvent[]): string {
  const changes = describeChanges(table, events);
  if (table.status === 'closed') return changes;
  const played = (member: Member) => game.seats.some(({ member_id }) => member_id === member.id);
  const last = allOf(events, 'seat_resigned').at(-1);
  // The result's reason has told of this one.
  const walkedOut = last?.data.cause === 'left_table' && game.seats[last.seat ?? -1]?.member_id;
  const gone = table.members.filter(
    (member) => member.left && played(member) && !member.local && !isMe(member) && member.id !== walkedOut,
  );
  const resting = present(table).filter((member) => member.sitting_out && played(member));
  const others = otherPeople(table);
  return sentences(
    ...(gone.length > 2
      ? [namesThat(gone, 'has gone', 'have gone')]
      : gone.map((one) => departureOf(one, events)?.text)),
    changes,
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

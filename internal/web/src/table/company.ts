import { session } from '../api/session';
import { otherPeople, ownMember, present } from '../api/tables';
import type { Game, Member, Table, TableEvent } from '../api/types';
import { allOf, step, type Teller } from '../games/telling';
import { sentences, someOf } from '../lib/text';

const isMe = (member: Member) => !member.local && member.player_id === session.value?.player.id;

const closing = (byOperator?: boolean) =>
  byOperator ? 'Whoever runs this server closed the table.' : 'This table is closed.';

function departure(member: Member, removed: boolean): string {
  if (removed) return `The host removed ${isMe(member) ? 'you' : member.name} from the table.`;
  return `${isMe(member) ? 'You' : member.name} left the table.`;
}

/** Tells of those who come and go during a game and after it. */
export const tellCompany =
  (table: Table): Teller =>
  ({ event, game }) => {
    if (event.type === 'table_closed') return step(closing(event.data.by_operator));
    if (event.type === 'table_reseeded' && !game.result)
      return step('The server was restored. This game counts for nothing.', true);
    const member = table.members.find(({ id }) => 'member_id' in event.data && id === event.data.member_id);
    if (!member) return undefined;
    // The result has a line of its own for all this.
    const isNews = !game.result;
    const who = isMe(member) ? 'You' : member.name;
    switch (event.type) {
      case 'member_joined':
        return step(
          `${who} joined, ${event.data.sitting_out ? 'to watch' : 'for the next game'}.`,
          isNews && !isMe(member),
        );
      case 'member_leaving':
        return step(
          `${who} will ${event.data.removed ? 'be removed by the host' : 'leave'} when this game ends.`,
          isNews,
        );
      case 'member_left':
        return step(departure(member, event.data.removed));
      case 'member_sat_out':
        return step(`${who} will sit out the next game.`, isNews && isMe(member) && event.data.cause !== 'choice');
      case 'member_sat_in':
        return step(`${who} will play the next game.`);
    }
  };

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
  if (table.status === 'closed') return closing(allOf(events, 'table_closed')[0]?.data.by_operator);
  const played = (member: Member) => game.seats.some(({ member_id }) => member_id === member.id);
  const last = allOf(events, 'seat_resigned').at(-1);
  // The result's reason has told of this one.
  const walkedOut = last?.data.cause === 'left_table' && game.seats[last.seat ?? -1]?.member_id;
  const gone = table.members.filter(
    (member) => member.left && played(member) && !member.local && member.id !== walkedOut,
  );
  const resting = present(table).filter((member) => member.sitting_out && played(member));
  const leavings = allOf(events, 'member_left');
  const removed = (member: Member) =>
    leavings.findLast(({ data }) => data.member_id === member.id)?.data.removed ?? false;
  const told = gone.length > 2 ? gone.filter(isMe) : gone;
  const others = otherPeople(table);
  return sentences(
    offerLapsed(table, events) && 'Your offer of a rematch has ended.',
    ...told.map((member) => departure(member, removed(member))),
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

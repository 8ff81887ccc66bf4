import { localTime } from '../api/clock';
import { inbox } from '../api/inbox';
import { agree, changeMember, endInvitation, join, startNext } from '../api/tables';
import type { InboxItem } from '../api/types';
import { KindArt, kindName } from '../games/catalog';
import { someOf } from '../lib/text';
import { addresses, navigate } from '../routes';
import { nameOfGoal } from '../table/goals';
import { BlockButton } from '../ui/BlockButton';
import { Countdown } from '../ui/Countdown';
import { TaskButton } from '../ui/TaskButton';

const TimeLeft = ({ deadline, time_left_ms: left }: Partial<InboxItem>) =>
  deadline ? <Countdown endsAt={localTime(deadline)} seconds={(left ?? 0) / 1000} /> : null;

function Turn({ table_id, kind, name, others = [], ...clock }: InboxItem) {
  return (
    <a class="entry" href={addresses.table(table_id)}>
      <KindArt kind={kind} />
      <span class="text">
        <b class="name">{name}</b>
        <small class="name">
          {kindName(kind)} with {someOf(others)}
        </small>
      </span>
      <TimeLeft {...clock} />
      <span class="tag gold">Play</span>
    </a>
  );
}

/** Gives an answer that leads to a game, and goes to its table. */
const enter = (id: string, answer: Promise<unknown>) => answer.then(() => navigate(addresses.table(id)));

/** Others are ready for a game, and wait for the player to be ready too, or to start it. A league waits from the first. */
function Waiting({ type, table_id: id, member_id = '', kind, name, others = [], round, rematch, ...clock }: InboxItem) {
  const [table, member] = [{ id }, { id: member_id }];
  const asked = type === 'ready';
  return (
    <div class="entry offer">
      <KindArt kind={kind} />
      <span class="text">
        <a class="name" href={addresses.table(id)}>
          <b>{name}</b>
        </a>
        <small>
          {others.length === 0 ? (
            'Your table is set'
          ) : (
            <>
              <bdi>{someOf(others)}</bdi> {others.length > 1 ? 'are' : 'is'} ready
            </>
          )}{' '}
          for {rematch && 'a rematch at '}
          {kindName(kind)}
        </small>
      </span>
      <div class="row">
        <TimeLeft {...clock} />
        <TaskButton
          class="button primary compact"
          task={() => enter(id, asked ? agree(table, member) : startNext(table))}
        >
          {asked ? 'I’m ready' : 'Start the game'}
        </TaskButton>
        {asked && !round && (
          <TaskButton class="button compact" task={() => changeMember(table, member, { sitting_out: true })}>
            Sit out
          </TaskButton>
        )}
      </div>
    </div>
  );
}

function Invitation({ table_id: id, kind, name, from, settings }: InboxItem) {
  return (
    <div class="entry offer">
      <KindArt kind={kind} />
      <span class="text">
        <b class="name">{name}</b>
        <small>
          <bdi>{from?.name}</bdi> invites you to {kindName(kind)}
          {settings?.match && ` · Match: ${nameOfGoal(settings.match)}`}
        </small>
      </span>
      <div class="row">
        <TaskButton class="button primary compact" task={() => enter(id, join(id))}>
          Accept
        </TaskButton>
        <TaskButton class="button compact" task={() => endInvitation(id, 'me')}>
          Decline
        </TaskButton>
        {from && <BlockButton player={from} />}
      </div>
    </div>
  );
}

const sections = [
  { types: ['turn'], title: 'Your turn', Entry: Turn },
  { types: ['ready', 'start'], title: 'Waiting for you', Entry: Waiting },
  { types: ['invitation'], title: 'Invitations', Entry: Invitation },
];

/** All that waits for the player, live. */
export function Inbox() {
  return sections.map(({ types, title, Entry }) => {
    const items = inbox.value.filter(({ type }) => types.includes(type));
    if (items.length === 0) return null;
    return (
      <section key={title} class="panel stack inbox" aria-label={title}>
        <h2>{title}</h2>
        <ul class="entries">
          {items.map((item) => (
            <li key={item.table_id}>
              <Entry {...item} />
            </li>
          ))}
        </ul>
      </section>
    );
  });
}

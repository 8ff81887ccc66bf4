import { isRefusal } from '../api/client';
import { localTime } from '../api/clock';
import { inbox } from '../api/inbox';
import { endInvitation, join } from '../api/tables';
import type { InboxItem } from '../api/types';
import { KindArt, kindName } from '../games/catalog';
import { someOf } from '../lib/text';
import { addresses, navigate } from '../routes';
import { BlockButton } from '../ui/BlockButton';
import { Countdown } from '../ui/Countdown';
import { inform } from '../ui/notices';
import { TaskButton } from '../ui/TaskButton';

function Turn({ table_id, kind, name, others = [], deadline, time_left_ms: left }: InboxItem) {
  return (
    <a class="entry" href={addresses.table(table_id)}>
      <KindArt kind={kind} />
      <span class="text">
        <b class="name">{name}</b>
        <small class="name">
          {kindName(kind)} with {someOf(others)}
        </small>
      </span>
      {deadline && <Countdown endsAt={localTime(deadline)} seconds={(left ?? 0) / 1000} />}
      <span class="tag gold">Play</span>
    </a>
  );
}

async function accept(id: string): Promise<void> {
  try {
    await join(id);
  } catch (error) {
    if (!isRefusal(error, 'table_full')) throw error;
    await join(id, { sitting_out: true });
    inform('This table is full. You can watch, and take a seat when one is free.');
  }
  navigate(addresses.table(id));
}

function Invitation({ table_id: id, kind, name, from }: InboxItem) {
  return (
    <div class="entry offer">
      <KindArt kind={kind} />
      <span class="text">
        <b class="name">{name}</b>
        <small>
          <bdi>{from?.name}</bdi> invites you to {kindName(kind)}
        </small>
      </span>
      <div class="row">
        <TaskButton class="button primary compact" task={() => accept(id)}>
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
  { type: 'turn', title: 'Your turn', Entry: Turn },
  { type: 'invitation', title: 'Invitations', Entry: Invitation },
];

/** All that waits for the player, live. */
export function Inbox() {
  return sections.map(({ type, title, Entry }) => {
    const items = inbox.value.filter((item) => item.type === type);
    if (items.length === 0) return null;
    return (
      <section key={type} class="panel stack inbox" aria-label={title}>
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

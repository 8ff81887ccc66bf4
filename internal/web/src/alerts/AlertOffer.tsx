import { session } from '../api/session';
import { isSeeking, otherPeople } from '../api/tables';
import type { Table } from '../api/types';
import { addresses } from '../routes';
import { IconButton } from '../ui/Button';
import { TaskButton } from '../ui/TaskButton';
import { obstacle, offeredTo, turnOn } from './state';

/** Whether a member may well close the page while someone else is to move. */
const isSlow = (table: Table): boolean =>
  table.status !== 'closed' &&
  table.your_member_ids.length > 0 &&
  (table.move_seconds ?? Infinity) >= 3600 &&
  (otherPeople(table).length > 0 || isSeeking(table));

/** Offers alerts at a slow table, until the player has answered once. */
export function AlertOffer({ table }: { table: Table }) {
  const player = session.value?.player.id;
  const inTheWay = obstacle();
  if (!player || offeredTo.value === player || !isSlow(table) || (inTheWay && inTheWay !== 'uninstalled')) return null;
  return (
    <section class="alert-offer" aria-label="Alerts">
      Get an alert on your turn?
      {inTheWay ? (
        <a href={addresses.account}>See how</a>
      ) : (
        <TaskButton class="button compact" task={turnOn}>
          Alert me
        </TaskButton>
      )}
      <IconButton icon="close" name="No alerts" onPress={() => (offeredTo.value = player)} />
    </section>
  );
}

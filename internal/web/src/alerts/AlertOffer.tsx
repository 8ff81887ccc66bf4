import { session } from '../api/session';
import { hasRealDice, isSlow, otherPeople } from '../api/tables';
import type { Table } from '../api/types';
import { addresses } from '../routes';
import { IconButton } from '../ui/Button';
import { TaskButton } from '../ui/TaskButton';
import { obstacle, offeredTo, turnOn } from './state';

/** Whether a member may well close the page while others are to move, or before the first game, are yet to come. */
const isWorthAlerts = (table: Table): boolean =>
  table.status !== 'closed' &&
  table.your_member_ids.length > 0 &&
  isSlow(table) &&
  !hasRealDice(table.options) &&
  (otherPeople(table).length > 0 || !table.game_id);

/** Offers alerts at a slow table, until the player has answered once. */
export function AlertOffer({ table }: { table: Table }) {
  const player = session.value?.player.id;
  const inTheWay = obstacle();
  if (!player || offeredTo.value === player || !isWorthAlerts(table)) return null;
  if (inTheWay && inTheWay !== 'uninstalled') return null;
  return (
    <section class="alert-offer" aria-label="Alerts">
      Get an alert {otherPeople(table).length > 0 ? 'on your turn' : 'when a player comes'}?
      {inTheWay ? (
        <a href={addresses.alerts}>See how</a>
      ) : (
        <TaskButton class="button compact" task={turnOn}>
          Alert me
        </TaskButton>
      )}
      <IconButton icon="close" name="No alerts" onPress={() => (offeredTo.value = player)} />
    </section>
  );
}

import { session } from '../api/session';
import { seek, termsOf } from '../api/tables';
import type { Table } from '../api/types';
import { addresses, navigate } from '../routes';
import { TaskButton } from '../ui/TaskButton';

/** Looks for an opponent on the terms of a table that a seek made. */
export const seekAgain = async (table: Table): Promise<void> =>
  navigate(addresses.table((await seek(termsOf(table))).id));

/** The way on from a table that has no game to offer the viewer. */
export function WayOut({ table }: { table: Table }) {
  return table.seek && session.value ? (
    <TaskButton class="button primary" data-next task={() => seekAgain(table)}>
      Find an opponent
    </TaskButton>
  ) : (
    <a class="button primary" data-next href={addresses.home}>
      Find a game
    </a>
  );
}

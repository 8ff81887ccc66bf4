import type { Table } from '../api/types';
import { lazy } from '../ui/lazy';
import { JoinForm } from './JoinForm';

const Invited = lazy(async () => (await import('../extras')).Invited);

/** A newcomer's way to a seat, which may be an invitation to answer. */
export function Entrance({ table }: { table: Table }) {
  return table.actions.includes('decline_invitation') ? <Invited table={table} /> : <JoinForm table={table} />;
}

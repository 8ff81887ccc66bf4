import type { Table } from '../api/types';
import { DialogButton } from '../ui/Dialog';
import { lazy } from '../ui/lazy';

const BotForm = lazy(async () => (await import('../extras')).BotForm);
const LocalForm = lazy(async () => (await import('../extras')).LocalForm);
const Opponents = lazy(async () => (await import('../extras')).Opponents);

export function AddMembers({ table }: { table: Table }) {
  const ways = [
    { title: 'Add a bot', Content: BotForm, open: table.actions.includes('add_bot') },
    { title: 'Add someone on this device', Content: LocalForm, open: table.actions.includes('add_local') },
    { title: 'Invite a recent opponent', Content: Opponents, open: table.actions.includes('invite') },
  ];
  return (
    <div class="row fill">
      {ways
        .filter(({ open }) => open)
        .map(({ title, Content }) => (
          <DialogButton key={title} icon="plus" face={title} title={title}>
            {(close) => <Content table={table} onAdded={close} />}
          </DialogButton>
        ))}
    </div>
  );
}

import { useState } from 'preact/hooks';
import { api, byId, ok } from '../api/client';
import type { NewMember, Table, Team } from '../api/types';
import { useTask } from '../lib/load';
import { favouriteBot } from '../lib/preferences';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { Form, Segments, TextField } from '../ui/fields';
import { Icon } from '../ui/Icon';
import { BotFields } from './SettingsFields';

interface Props {
  table: Table;
  add: (member: NewMember) => void;
}

function BotForm({ table, add }: Props) {
  const bot = favouriteBot.value;
  const [team, setTeam] = useState<Team | undefined>(table.teams.toSorted((a, b) => a.size - b.size)[0]?.team);
  return (
    <Form onSubmit={() => add({ bot, team })}>
      <BotFields value={bot} onChange={(next) => (favouriteBot.value = next)} />
      {team && <Segments label="Team" options={table.teams.map((side) => side.team)} value={team} onChange={setTeam} />}
      <Button type="submit" class="button primary">
        Seat the bot
      </Button>
    </Form>
  );
}

function LocalForm({ add }: Props) {
  const [name, setName] = useState('');
  return (
    <Form onSubmit={() => add({ local_name: name })}>
      <TextField label="Their name" help="You take turns on this screen." required value={name} onChange={setName} />
      <Button type="submit" class="button primary">
        Seat them
      </Button>
    </Form>
  );
}

const additions = [
  { action: 'add_bot', title: 'Add a bot', Fields: BotForm },
  { action: 'add_local', title: 'Add someone on this device', Fields: LocalForm },
] as const;

export function AddMembers({ table }: { table: Table }) {
  const [open, setOpen] = useState<(typeof additions)[number]>();
  const [run] = useTask();
  const add = (body: NewMember) =>
    run(async () => {
      await ok(api.POST('/v1/tables/{id}/members', { ...byId(table.id), body }));
      setOpen(undefined);
    });
  return (
    <div class="row fill">
      {additions
        .filter(({ action }) => table.actions.includes(action))
        .map((addition) => (
          <Button key={addition.action} aria-haspopup="dialog" onPress={() => setOpen(addition)}>
            <Icon name="plus" /> {addition.title}
          </Button>
        ))}
      {open && (
        <Dialog title={open.title} onClose={() => setOpen(undefined)}>
          <open.Fields table={table} add={add} />
        </Dialog>
      )}
    </div>
  );
}

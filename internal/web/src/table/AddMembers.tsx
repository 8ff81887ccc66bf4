import { useState } from 'preact/hooks';
import { addMember } from '../api/tables';
import type { NewMember, Table, Team } from '../api/types';
import { useTask } from '../lib/load';
import { chosenBot } from '../lib/preferences';
import { Button } from '../ui/Button';
import { DialogButton } from '../ui/Dialog';
import { Form, Segments, TextField } from '../ui/fields';
import { Opponents } from './Opponents';
import { BotFields } from './SettingsFields';

interface Props {
  table: Table;
  add: (member: NewMember) => void;
}

function BotForm({ table, add }: Props) {
  const [team, setTeam] = useState<Team | undefined>(table.teams.toSorted((a, b) => a.size - b.size)[0]?.team);
  return (
    <Form onSubmit={() => add({ bot: chosenBot(), team })}>
      <BotFields />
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
  const [run] = useTask();
  const invitation = 'Invite a recent opponent';
  return (
    <div class="row fill">
      {additions
        .filter(({ action }) => table.actions.includes(action))
        .map(({ title, Fields }) => (
          <DialogButton key={title} icon="plus" face={title} title={title}>
            {(close) => <Fields table={table} add={(body) => run(() => addMember(table.id, body).then(close))} />}
          </DialogButton>
        ))}
      {table.invite_code && table.status === 'open' && (
        <DialogButton icon="people" face={invitation} title={invitation}>
          <Opponents table={table} />
        </DialogButton>
      )}
    </div>
  );
}

import { useState } from 'preact/hooks';
import { addMember, present } from '../api/tables';
import type { Table, Team } from '../api/types';
import { useTask } from '../lib/load';
import { chosenBot } from '../lib/preferences';
import { Button } from '../ui/Button';
import { Form, Segments, TextField } from '../ui/fields';
import { BotFields } from './BotFields';
import { addLocal, checkName } from './locals';

interface Props {
  table: Table;
  onAdded: () => void;
}

export function BotForm({ table, onAdded }: Props) {
  const [run] = useTask();
  const [team, setTeam] = useState<Team | undefined>(table.teams.toSorted((a, b) => a.size - b.size)[0]?.team);
  return (
    <Form onSubmit={() => run(() => addMember(table.id, { bot: chosenBot(), team }).then(onAdded))}>
      <BotFields />
      {team && <Segments label="Team" options={table.teams.map((side) => side.team)} value={team} onChange={setTeam} />}
      <Button type="submit" class="button primary">
        Seat the bot
      </Button>
    </Form>
  );
}

export function LocalForm({ table, onAdded }: Props) {
  const [run] = useTask();
  const [name, setName] = useState('');
  const seat = async () => {
    checkName(
      name,
      present(table).flatMap((member) => (member.bot ? [] : member.name)),
    ); // a bot gives way
    await addLocal(table.id, name);
    onAdded();
  };
  return (
    <Form onSubmit={() => run(seat)}>
      <TextField label="Their name" help="You take turns on this screen." required value={name} onChange={setName} />
      <Button type="submit" class="button primary">
        Seat them
      </Button>
    </Form>
  );
}

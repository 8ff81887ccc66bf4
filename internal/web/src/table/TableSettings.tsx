import { useState } from 'preact/hooks';
import { api, byId, ok } from '../api/client';
import { useKind } from '../api/kinds';
import { seated } from '../api/tables';
import type { Table } from '../api/types';
import { useTask } from '../lib/load';
import { Button } from '../ui/Button';
import { Form, TextField } from '../ui/fields';
import { Pending } from '../ui/Pending';
import { nameOfGoal } from './goals';
import { MatchField } from './MatchField';
import { describeRanking, settingsBody, SettingsFields, type Settings } from './SettingsFields';

export function TableSettings({ table, onSaved }: { table: Table; onSaved: () => void }) {
  const { options, move_seconds, clock_per, bot_delay_ms } = table;
  const [name, setName] = useState(table.name);
  const [settings, setSettings] = useState<Settings>({ options, move_seconds, clock_per, bot_delay_ms });
  const [match, setMatch] = useState(table.match);
  const resets = table.current_match.games_played > 0 && nameOfGoal(match) !== nameOfGoal(table.match);
  const [run, busy] = useTask();
  const save = () =>
    ok(
      api.PATCH('/v1/tables/{id}', {
        ...byId(table.id),
        body: { name, match: match ?? {}, ...settingsBody(settings) },
      }),
    );
  return (
    <Form onSubmit={() => run(() => save().then(onSaved))}>
      <TextField label="Table name" required value={name} onChange={setName} />
      <Pending of={useKind(table.kind)}>
        {(info) => (
          <>
            <SettingsFields info={info} value={settings} onChange={setSettings} />
            <MatchField kind={table.kind} value={match} onChange={setMatch} />
            {resets && <p role="alert">This begins a new match, with every score back at nothing.</p>}
            <small role="status">{describeRanking(info, { ...table, ...settings, members: seated(table) })}</small>
          </>
        )}
      </Pending>
      <Button type="submit" class="button primary" off={busy}>
        Save
      </Button>
    </Form>
  );
}

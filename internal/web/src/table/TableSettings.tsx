import { useState } from 'preact/hooks';
import { api, byId, ok } from '../api/client';
import { useKind } from '../api/kinds';
import { present } from '../api/tables';
import type { Table } from '../api/types';
import { describeRanking } from '../games/ranking';
import { useTask } from '../lib/load';
import { Button } from '../ui/Button';
import { DialogButton } from '../ui/Dialog';
import { Form, TextField } from '../ui/fields';
import { Pending } from '../ui/Pending';
import { settingsBody, SettingsFields, type Settings } from './SettingsFields';

function SettingsForm({ table, onSaved }: { table: Table; onSaved: () => void }) {
  const { options, move_seconds, bot_delay_ms } = table;
  const [name, setName] = useState(table.name);
  const [settings, setSettings] = useState<Settings>({ options, move_seconds, bot_delay_ms });
  const [run, busy] = useTask();
  const save = () => ok(api.PATCH('/v1/tables/{id}', { ...byId(table.id), body: { name, ...settingsBody(settings) } }));
  return (
    <Form onSubmit={() => run(() => save().then(onSaved))}>
      <TextField label="Table name" required value={name} onChange={setName} />
      <Pending of={useKind(table.kind)}>
        {(info) => (
          <>
            <SettingsFields info={info} value={settings} onChange={setSettings} />
            <small role="status">{describeRanking(info, { ...table, ...settings, members: present(table) })}</small>
          </>
        )}
      </Pending>
      <Button type="submit" class="button primary" off={busy}>
        Save
      </Button>
    </Form>
  );
}

export function TableSettings({ table }: { table: Table }) {
  return (
    <DialogButton face="Settings" title="Table settings">
      {(close) => <SettingsForm table={table} onSaved={close} />}
    </DialogButton>
  );
}

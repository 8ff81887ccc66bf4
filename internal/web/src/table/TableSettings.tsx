import { useState } from 'preact/hooks';
import { api, byId, ok } from '../api/client';
import { useKind } from '../api/kinds';
import type { Table } from '../api/types';
import { useTask } from '../lib/load';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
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
        {(info) => <SettingsFields info={info} value={settings} onChange={setSettings} />}
      </Pending>
      <Button type="submit" class="button primary" off={busy}>
        Save
      </Button>
    </Form>
  );
}

export function TableSettings({ table }: { table: Table }) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <Button aria-haspopup="dialog" onPress={() => setOpen(true)}>
        Settings
      </Button>
      {open && (
        <Dialog title="Table settings" onClose={close}>
          <SettingsForm table={table} onSaved={close} />
        </Dialog>
      )}
    </>
  );
}

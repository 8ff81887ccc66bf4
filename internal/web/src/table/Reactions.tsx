import { api, byId, ok } from '../api/client';
import type { Table } from '../api/types';
import { useLoad, useTask } from '../lib/load';
import { muted } from '../lib/preferences';
import { Button } from '../ui/Button';
import { Switch } from '../ui/fields';
import { Pending } from '../ui/Pending';

/** All that a member can say, and the switch that mutes the others. */
export function Reactions({ table, onSaid }: { table: Table; onSaid: () => void }) {
  const [run, busy] = useTask();
  const phrases = useLoad(() => ok(api.GET('/v1/reactions')), []);
  const say = (reaction: string) =>
    run(() => ok(api.POST('/v1/tables/{id}/reactions', { ...byId(table.id), body: { reaction } })).then(onSaid));
  return (
    <>
      {table.actions.includes('react') && (
        <Pending of={phrases}>
          {({ items }) => (
            <div class="columns tight">
              {items.map(({ reaction, text }) => (
                <Button key={reaction} class="button compact" off={busy} onPress={() => say(reaction)}>
                  {text}
                </Button>
              ))}
            </div>
          )}
        </Pending>
      )}
      <Switch
        label="Mute reactions"
        help="Hides what other people say, at every table on this device."
        value={muted.value}
        onChange={(on) => (muted.value = on)}
      />
    </>
  );
}

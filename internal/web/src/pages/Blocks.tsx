import { useState } from 'preact/hooks';
import { api, ok } from '../api/client';
import { usePages } from '../lib/load';
import { Button } from '../ui/Button';
import { TaskButton } from '../ui/TaskButton';

/** The players whom this one has blocked, if there are any. */
export function Blocks() {
  const [changes, setChanges] = useState(0);
  const blocked = usePages(
    (cursor) => ok(api.GET('/v1/players/me/blocks', { params: { query: { cursor } } })),
    [changes],
  );
  const unblock = async (player_id: string) => {
    await ok(api.DELETE('/v1/players/me/blocks/{player_id}', { params: { path: { player_id } } }));
    setChanges((count) => count + 1);
  };
  if (!blocked.data?.length) return null;
  return (
    <section class="panel stack">
      <h2>Blocked players</h2>
      <ul class="entries">
        {blocked.data.map(({ id, name }) => (
          <li key={id} class="entry">
            <b class="text name">{name}</b>
            <TaskButton class="button compact" aria-label={`Unblock ${name}`} task={() => unblock(id)}>
              Unblock
            </TaskButton>
          </li>
        ))}
      </ul>
      {blocked.more && <Button onPress={blocked.more}>Show more</Button>}
    </section>
  );
}

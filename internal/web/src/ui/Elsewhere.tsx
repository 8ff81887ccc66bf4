import { inbox } from '../api/inbox';
import type { InboxItem } from '../api/types';
import { addresses, path } from '../routes';
import { Icon } from './Icon';

function describe({ type, name, rematch }: InboxItem): string {
  if (type === 'turn') return `Your turn at ${name}`;
  if (type === 'invitation') return `Invitation to ${name}`;
  return `${rematch ? 'Rematch' : 'Waiting for you'} at ${name}`;
}

/** A bell that counts the other tables that wait for the player, and leads to the most urgent. Home lists them itself. */
export function Elsewhere() {
  const here = path.value;
  const items = inbox.value.filter(({ table_id }) => here !== addresses.home && here !== addresses.table(table_id));
  const [first] = items;
  const count = new Set(items.map(({ table_id }) => table_id)).size;
  const text = first && describe(first) + (count > 1 ? `, and ${count - 1} more` : '');
  return (
    <div class="elsewhere" aria-live="polite">
      {first && (
        <a class="nav-link" href={addresses.table(first.table_id)} title={text} data-count={count} aria-label={text}>
          <Icon name="bell" />
          <span class="spare name">{text}</span>
        </a>
      )}
    </div>
  );
}

import type { Kind } from '../api/types';
import { kindName, kinds } from '../games/catalog';
import { useChoice } from '../routes';
import { Admission } from '../ui/Admission';
import { Segments } from '../ui/fields';
import { Page } from '../ui/Page';
import { noOpenTables, TableList } from './TableLists';

/** The public tables. */
export function Lobby() {
  const kind = useChoice<Kind | 'all'>('kind', ['all', ...kinds]);
  const purpose = useChoice('to', ['join', 'watch']);
  const watching = purpose.value === 'watch';
  return (
    <Page title="Lobby" class="narrow">
      <h1>Lobby</h1>
      <Admission />
      <section class="panel stack">
        <Segments
          label="Show"
          nameOf={(option) => (option === 'join' ? 'Tables to join' : 'Games to watch')}
          {...purpose}
        />
        <Segments label="Game" nameOf={kindName} {...kind} />
        <TableList
          query={{
            kind: kind.value === 'all' ? undefined : kind.value,
            limit: 12,
            ...(watching ? { status: 'playing' } : { joinable: true }),
          }}
          empty={watching ? 'No public game is being played right now.' : noOpenTables}
        />
      </section>
    </Page>
  );
}

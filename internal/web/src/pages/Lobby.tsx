import { isKnown, kindName, kinds } from '../games/catalog';
import { useParam } from '../routes';
import { Segments } from '../ui/fields';
import { Page } from '../ui/Page';
import { noOpenTables, TableList } from './TableLists';

/** The public tables. */
export function Lobby() {
  const [kind, setKind] = useParam('kind', 'all');
  const [purpose, setPurpose] = useParam('to', 'join');
  const watching = purpose === 'watch';
  return (
    <Page title="Lobby" class="narrow">
      <h1>Lobby</h1>
      <section class="panel stack">
        <Segments
          label="Show"
          options={['join', 'watch']}
          nameOf={(option) => (option === 'join' ? 'Tables to join' : 'Games to watch')}
          value={watching ? 'watch' : 'join'}
          onChange={setPurpose}
        />
        <Segments
          label="Game"
          options={['all', ...kinds]}
          nameOf={kindName}
          value={isKnown(kind) ? kind : 'all'}
          onChange={setKind}
        />
        <TableList
          query={{
            kind: isKnown(kind) ? kind : undefined,
            limit: 12,
            ...(watching ? { status: 'playing' } : { joinable: true }),
          }}
          empty={watching ? 'No public game is being played right now.' : noOpenTables}
        />
      </section>
    </Page>
  );
}

import { localTime } from '../api/clock';
import { session } from '../api/session';
import { ownMember, present, seated } from '../api/tables';
import type { Table } from '../api/types';
import { duration, label } from '../lib/text';
import { measureOf } from '../table/goals';
import { Button } from '../ui/Button';
import { Pending } from '../ui/Pending';
import { describeLineup } from './lineup';
import { Entries, gameAt, listTables, useTables } from './TableLists';

/** The first page has every running game, however many newer tables there are. */
async function listOwn(cursor?: string) {
  const [running, open] = await Promise.all([
    cursor ? { items: [] } : listTables({ mine: true, status: 'playing', limit: 200 }),
    listTables({ mine: true, status: 'open', limit: 20 }, cursor),
  ]);
  // A game that begins or ends between the two answers is in both.
  const rest = open.items.filter(({ id }) => running.items.every((table) => table.id !== id));
  return { ...open, items: [...running.items, ...rest] };
}

/** Whether it has had a game, and neither a league, a match nor anyone at it waits for another. */
const isFinished = (table: Table): boolean =>
  table.status === 'open' &&
  table.game_id !== null &&
  !table.round &&
  !(table.match && table.current_match.status === 'open') &&
  !present(table).some(({ ready, bot }) => ready && !bot);

const timeOf = (table: Table): number => localTime(table.played_at ?? table.created_at);

function describeTime(table: Table): string {
  const minutes = Math.floor((performance.now() - timeOf(table)) / 60_000);
  const what = table.status === 'playing' ? 'Began' : table.game_id ? 'Ended' : 'Set up';
  return `${what} ${minutes < 1 ? 'just now' : `${duration(minutes * 60)} ago`}`;
}

/** Teams and those who play alone have only points, and one game says more by its points than by who won it. */
function measureAt({ teams, members, match, current_match }: Table) {
  const single = !match && current_match.games_played === 1;
  return teams.length > 0 || members.length === 1 || single ? 'points' : measureOf(match);
}

/** Who plays, the running score with the player's own figure first, and when. */
function describe(table: Table) {
  const own = ownMember(table);
  const measure = measureAt(table);
  // Whoever has left since is still who it was played against.
  const others = table.members
    .filter(
      (member) =>
        member !== own && (seated(table).includes(member) || (member.score.games > 0 && table.status === 'open')),
    )
    .sort((a, b) => b.score[measure] - a.score[measure]);
  const teams = table.teams[0]?.team === own?.team ? table.teams : table.teams.toReversed();
  const figures =
    teams.length > 0
      ? teams.map(({ points }) => points)
      : [own, ...others.slice(0, 3)].map((member) => member?.score[measure]);
  return (
    <>
      <small class="lineup">
        {gameAt(table)} {describeLineup(own, others) || (table.game_id && 'alone')}
      </small>
      {table.current_match.games_played > 0 && (
        <small>
          {label(measure)} {figures.join('–')}
        </small>
      )}
      <small>{describeTime(table)}</small>
    </>
  );
}

function OwnList() {
  const tables = useTables(listOwn);
  return (
    <Pending of={tables}>
      {(items) => {
        const running = (table: Table) => Number(table.status === 'playing');
        const sorted = items.toSorted((a, b) => running(b) - running(a) || timeOf(b) - timeOf(a));
        const finished = sorted.filter(isFinished);
        const more = tables.more && <Button onPress={tables.more}>Show more tables</Button>;
        return (
          <>
            {items.length === 0 && <p class="empty">The tables that you sit at will be listed here.</p>}
            <Entries tables={sorted.filter((table) => !isFinished(table))} describe={describe} />
            {finished.length === 0 ? (
              more
            ) : (
              <details>
                <summary>
                  Finished ({finished.length}
                  {more && ' or more'})
                </summary>
                <div class="stack">
                  <Entries tables={finished} describe={describe} />
                  {more}
                </div>
              </details>
            )}
          </>
        );
      }}
    </Pending>
  );
}

export function OwnTables() {
  if (!session.value) return null;
  return (
    <section class="panel stack">
      <h2>Your tables</h2>
      <OwnList />
    </section>
  );
}

import { api, byId, ok } from '../api/client';
import type { Kind, Match, Table } from '../api/types';
import { usePages } from '../lib/load';
import { label, plural, someOf } from '../lib/text';
import { Button } from '../ui/Button';
import { Pending } from '../ui/Pending';
import { TaskButton } from '../ui/TaskButton';
import { explainUpset, measureOf, nameOfGoal } from './goals';

const askToReset = {
  title: 'Reset the score?',
  text: 'Every score goes back to nothing, and a new match begins. This one is kept, with no winner.',
  action: 'Reset',
};

/** A decided match needs none, since the next game begins another. */
export function ResetScore({ table }: { table: Table }) {
  if (!table.actions.includes('begin_match') || table.current_match.status !== 'open') return null;
  return (
    <TaskButton ask={askToReset} task={() => ok(api.POST('/v1/tables/{id}/matches', byId(table.id)))}>
      Reset the score
    </TaskButton>
  );
}

/** A match's teams or members, the best first. */
function sidesOf({ goal, scores, teams, winners }: Match) {
  const won = scores.filter(({ member_id }) => winners.includes(member_id));
  const measure = scores.length === 1 ? 'points' : measureOf(goal);
  const sides =
    teams.length > 0
      ? teams.map(({ team, points }) => ({
          name: label(team),
          figure: points,
          won: won.some((winner) => winner.team === team),
        }))
      : scores.map((one) => ({ name: one.name, figure: one.score[measure], won: won.includes(one) }));
  return sides.toSorted((a, b) => Number(b.won) - Number(a.won) || b.figure - a.figure);
}

function PastMatch({ kind, match }: { kind: Kind; match: Match }) {
  const sides = sidesOf(match);
  const winners = sides.filter(({ won }) => won).map(({ name }) => name);
  const verdict = winners.length > 0 ? `${someOf(winners)} ${winners.length > 1 ? 'shared it' : 'won'}` : 'No winner';
  const upset = explainUpset(kind, match);
  const whole = match.games_played === match.goal?.games;
  return (
    <li class="entry">
      <span class="text">
        <b class="name">
          Match {match.number}: {verdict}
        </b>
        <small>
          {sides.map(({ name, figure }, index) => (
            <span key={index}>
              {index > 0 && ', '}
              <bdi>{name}</bdi> {figure}
            </span>
          ))}
        </small>
        <small>
          {nameOfGoal(match.goal)}
          {!whole && ` · ${plural(match.games_played, 'game')} played`}
        </small>
        {upset && <small>{upset}</small>}
      </span>
    </li>
  );
}

/** The matches before the current one. */
export function PastMatches({ table }: { table: Table }) {
  const { number } = table.current_match;
  const matches = usePages(
    (cursor) =>
      ok(api.GET('/v1/tables/{id}/matches', { params: { path: { id: table.id }, query: { cursor, limit: 10 } } })),
    [table.id, number],
  );
  return (
    <>
      <h3>Past matches</h3>
      <Pending of={matches}>
        {(all) => (
          <ul class="entries" aria-label="Past matches">
            {all.map(
              (match) => match.number < number && <PastMatch key={match.number} kind={table.kind} match={match} />,
            )}
          </ul>
        )}
      </Pending>
      {matches.more && <Button onPress={matches.more}>Earlier matches</Button>}
    </>
  );
}

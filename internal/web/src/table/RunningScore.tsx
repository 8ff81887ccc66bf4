import type { ComponentChildren } from 'preact';
import { present } from '../api/tables';
import type { Table } from '../api/types';
import { label, plural, someOf } from '../lib/text';
import { DialogButton } from '../ui/Dialog';
import { Name } from '../ui/Name';
import { TeamMark } from '../ui/TeamMark';
import { forfeitRule, measureOf, nameOfGoal } from './goals';
import { InviteLink } from './InviteLink';
import { PastMatches, ResetScore } from './Matches';
import { HandOver, SitOut } from './Members';

function Standings({ table }: { table: Table }) {
  return (
    <table class="figures">
      <thead>
        <tr>
          <th class="name">Player</th>
          <th>Wins</th>
          <th>Draws</th>
          <th>Losses</th>
          <th>Points</th>
        </tr>
      </thead>
      <tbody>
        {table.members.map(({ id, name, team, left, bot, score }) => (
          <tr key={id}>
            <th scope="row" class="name">
              {team && <TeamMark team={team} />} {name}
              {(left || bot) && <small>{left ? 'Left' : `${label(bot?.level ?? '')} bot`}</small>}
            </th>
            <td>{score.wins}</td>
            <td>{score.draws}</td>
            <td>{score.losses}</td>
            <td>{score.points}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Alone, there are only points to count. */
const measureAt = (table: Table) =>
  present(table).length === 1 && table.teams.length === 0 ? 'points' : measureOf(table.match);

/** How far the match has come, in the few words that fit beside the score. */
function progressOf(table: Table): string {
  const { match, current_match: current } = table;
  if (match?.games) return `Game ${current.games_played + Number(table.status === 'playing') || 1} of ${match.games}`;
  return match?.wins && measureAt(table) === 'wins' ? `First to ${match.wins}` : label(measureAt(table));
}

function describeMatch({ match, current_match: { number, status, games_played, winners }, members }: Table): string {
  const names = members.filter(({ id }) => winners.includes(id)).map(({ name }) => name);
  const played = games_played > 0 && `${plural(games_played, 'game')} played`;
  const state = status === 'decided' && names.length > 0 ? `won by ${someOf(names)}` : played;
  return [`Match ${number}`, nameOfGoal(match), state].filter(Boolean).join(' · ');
}

/** The current match in full, and at the foot those before it. */
export function Scores({ table, children }: { table: Table; children?: ComponentChildren }) {
  const rule = table.members.length > 1 && forfeitRule(table.kind, table.match);
  return (
    <>
      {table.match && <p>{describeMatch(table)}</p>}
      <Standings table={table} />
      {rule && <small>{rule}</small>}
      {children}
      <ResetScore table={table} />
      {table.current_match.number > 1 && <PastMatches table={table} />}
    </>
  );
}

/** Each side's score in this match, in one line that opens the full standings. */
export function RunningScore({ table }: { table: Table }) {
  const members = present(table);
  const measure = measureAt(table);
  const sides =
    table.teams.length > 0
      ? table.teams.map(({ team, points }) => ({ name: label(team), figure: points, own: false }))
      : members.map(({ id, name, score }) => ({ name, figure: score[measure], own: table.your_member_ids[0] === id }));
  // Of a crowd, the viewer and the leaders.
  const shown =
    sides.length > 4
      ? sides.toSorted((a, b) => Number(b.own) - Number(a.own) || b.figure - a.figure).slice(0, 3)
      : sides;
  const face = (
    <>
      <span class="visually-hidden">Running score:</span>
      <small>{progressOf(table)}</small>
      <span class="sides">
        {shown.map(({ name, figure }, index) => (
          <span key={index} class="side">
            <Name name={name} among={shown} /> <b key={figure}>{figure}</b>
          </span>
        ))}
        {shown !== sides && <span class="side">+{sides.length - shown.length}</span>}
      </span>
    </>
  );
  return (
    <DialogButton class="running-score" icon="trophy" face={face} title="Running score">
      <small>
        The trophy counts each side’s {measure} in{' '}
        {table.match || table.current_match.number > 1 ? 'this match' : 'all games'} at “<bdi>{table.name}</bdi>”.
      </small>
      <Scores table={table}>
        <InviteLink code={table.invite_code} />
        <SitOut table={table} />
        <HandOver table={table} />
      </Scores>
    </DialogButton>
  );
}

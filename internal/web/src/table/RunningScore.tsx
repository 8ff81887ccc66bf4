import { present } from '../api/tables';
import type { Table } from '../api/types';
import { label } from '../lib/text';
import { DialogButton } from '../ui/Dialog';
import { Name } from '../ui/Name';
import { TeamMark } from '../ui/TeamMark';
import { InviteLink } from './InviteLink';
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

/** Each side's wins so far, in one line that opens the full standings. Alone, there are only points to count. */
export function RunningScore({ table }: { table: Table }) {
  const members = present(table);
  const measure = members.length === 1 && table.teams.length === 0 ? 'points' : 'wins';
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
      <small>{label(measure)}</small>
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
        The trophy counts each side’s {measure} in all games at “<bdi>{table.name}</bdi>”.
      </small>
      <Standings table={table} />
      <InviteLink code={table.invite_code} />
      <SitOut table={table} />
      <HandOver table={table} />
    </DialogButton>
  );
}

import { useState } from 'preact/hooks';
import type { Table } from '../api/types';
import { label } from '../lib/text';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { Icon } from '../ui/Icon';
import { TeamMark } from '../ui/TeamMark';
import { InviteLink } from './InviteLink';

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
        {table.members.map(({ id, name, team, left, score }) => (
          <tr key={id}>
            <th scope="row" class="name">
              {team && <TeamMark team={team} />} {name} {left && '(left)'}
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
  const [open, setOpen] = useState(false);
  const present = table.members.filter(({ left }) => !left);
  const solo = present.length === 1;
  const sides =
    table.teams.length > 0
      ? table.teams.map(({ team, points }) => ({ name: label(team), figure: points }))
      : present.map(({ name, score }) => ({ name, figure: solo ? score.points : score.wins }));
  const shown = sides.length > 4 ? sides.toSorted((a, b) => b.figure - a.figure).slice(0, 3) : sides;
  return (
    <>
      <Button class="running-score" title="Running score" aria-haspopup="dialog" onPress={() => setOpen(true)}>
        <Icon name="trophy" />
        <span class="visually-hidden">Running score:</span>
        {shown.map(({ name, figure }, index) => (
          <span key={index} class="side">
            <span class="name">{name}</span> <b key={figure}>{figure}</b>
          </span>
        ))}
        {shown !== sides && <span class="side">+{sides.length - shown.length}</span>}
      </Button>
      {open && (
        <Dialog title="Running score" onClose={() => setOpen(false)}>
          <Standings table={table} />
          <InviteLink code={table.invite_code} />
        </Dialog>
      )}
    </>
  );
}

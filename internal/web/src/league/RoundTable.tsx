import { ok } from '../api/client';
import type { Round } from '../api/types';
import { entryOf } from '../games/catalog';
import { classes } from '../lib/text';
import { addresses } from '../routes';
import { TaskButton } from '../ui/TaskButton';
import { TeamMark } from '../ui/TeamMark';
import { isMe, organizes, type Followed } from './follow';
import { askToSitOut } from './Members';
import { nameOfResult } from './words';

type Table = Round['tables'][number];

type Props = Followed & { table: Table };

function State({ live, league, table, seat }: Props & { seat: Table['players'][number] }) {
  if (table.status === 'closed') {
    return (
      <>
        <small>{nameOfResult(seat)}</small>
        <b class={classes('tag', seat.outcome === 'win' && 'gold')}>
          +{seat.points}
          <span class="visually-hidden"> points</span>
        </b>
      </>
    );
  }
  if (seat.left) return <small>Left</small>;
  if (table.status === 'playing') return null;
  if (seat.ready) return <small class="ready">Ready</small>;
  const holdsUp = table.players.some(({ ready, left }) => ready || left);
  if (!holdsUp || !organizes(league) || isMe(seat.player)) return <small>Not ready</small>;
  return (
    <TaskButton
      class="button compact"
      aria-label={`Sit out: ${seat.player.name} is not ready`}
      ask={askToSitOut(league, seat.player)}
      task={() => ok(live.sitOut(true, seat.player.id))}
    >
      Sit out
    </TaskButton>
  );
}

const statuses = { open: 'Waiting', playing: 'Playing', closed: 'Done' };

/** One table of a round: who is there, and how it stands or ended. */
export function RoundTable(props: Props) {
  const { id, number, status, game_id, players } = props.table;
  const own = players.some(({ player, left }) => isMe(player) && !left);
  // A round does not say whether it played a match, so Replay leads to the table, which lists its games.
  const verb = status === 'closed' ? game_id && 'Replay' : own ? 'Open' : 'Watch';
  // A round knows only the sums of a game for points, and they say nothing of a race for wins.
  const telling = !props.league.match?.wins || !entryOf(props.league.kind).scored;
  const scored = telling && players.some(({ score }) => score > (status === 'closed' ? 1 : 0));
  return (
    <li class={classes(own && 'own')}>
      <div class="spread">
        <h3>Table {number}</h3>
        <small class={status}>{statuses[status]}</small>
        {verb && (
          <a href={addresses.table(id)} aria-label={`${verb} table ${number}`}>
            {verb}
          </a>
        )}
      </div>
      <ul>
        {players.map((seat) => (
          <li key={seat.player.id}>
            {seat.team && (
              <>
                <TeamMark team={seat.team} />
                <span class="visually-hidden">{seat.team}</span>
              </>
            )}
            <span class="name">{seat.player.name}</span>
            {scored && <span>{seat.score}</span>}
            <State {...props} seat={seat} />
          </li>
        ))}
      </ul>
    </li>
  );
}

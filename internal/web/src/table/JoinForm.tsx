import { ensurePlayer } from '../api/players';
import { session } from '../api/session';
import { mayPlay } from '../api/signUps';
import { join } from '../api/tables';
import type { Table } from '../api/types';
import { useTask } from '../lib/load';
import { plural } from '../lib/text';
import { addresses } from '../routes';
import { Admission } from '../ui/Admission';
import { Button } from '../ui/Button';
import { Form } from '../ui/fields';
import { Identity } from '../ui/Identity';
import { TeamMark } from '../ui/TeamMark';

interface Props {
  table: Pick<Table, 'id' | 'status' | 'free_seats' | 'teams'>;
  code?: string;
  onJoined?: () => void;
}

export function mayJoin({ your_member_ids: own, status, seek, actions }: Table): boolean {
  // The server lists no actions for a visitor with no name.
  if (!session.value) return mayPlay() && status !== 'closed' && !seek;
  return own.length === 0 && ['join', 'join_next_game', 'join_sitting_out'].some((way) => actions.includes(way));
}

/** Takes a seat, now or in the next game. At a full table it offers to watch. */
export function JoinForm({ table, code, onJoined }: Props) {
  const [run, busy] = useTask();
  if (table.status === 'closed')
    return (
      <>
        <p>This table is closed.</p>
        <a class="button primary" href={addresses.home}>
          Find a game
        </a>
      </>
    );
  const full = table.free_seats === 0;
  const playing = table.status === 'playing';
  const teams = full ? [] : table.teams;
  const enter = async (choice: string) => {
    await ensurePlayer(code);
    await join(table.id, {
      team: teams.find(({ team }) => team === choice)?.team,
      sitting_out: full,
      invite_code: code,
    });
    onJoined?.();
  };
  return (
    <Admission code={code}>
      <Form class="stack join" onSubmit={(choice) => run(() => enter(choice))}>
        {full && <p>This table is full. You can watch, and take a seat when one is free.</p>}
        {!full && playing && <p>A game is under way. You can watch it, and your seat in the next one is held.</p>}
        <Identity />
        <div class="columns tight">
          {teams.map(({ team, size }) => (
            <Button key={team} type="submit" value={team} class={`button team-choice ${team}`} off={busy}>
              <span>
                <TeamMark team={team} /> Join {team}
              </span>
              <small>{plural(size, 'player')}</small>
            </Button>
          ))}
          {teams.length === 0 && (
            <Button type="submit" class="button primary large" off={busy}>
              {full ? 'Watch' : playing ? 'Watch, and play next' : 'Take a seat'}
            </Button>
          )}
        </div>
      </Form>
    </Admission>
  );
}

import { useState } from 'preact/hooks';
import { ok } from '../api/client';
import { localTime } from '../api/clock';
import type { League, Round } from '../api/types';
import { useTask, useTick } from '../lib/load';
import { duration, plural, sentences, someOf } from '../lib/text';
import { addresses } from '../routes';
import { Button } from '../ui/Button';
import { DialogButton } from '../ui/Dialog';
import { Form, Select } from '../ui/fields';
import { TaskButton } from '../ui/TaskButton';
import { isMe, isRunning, organizes, ownTable, playing, type Followed } from './follow';
import { describeDeadline, describeResult } from './words';

const limits = [0, 300, 600, 900, 1800, 3600, 7200, 86400, 3 * 86400, 7 * 86400];

const ending =
  'Every table closes now, and whoever came wins over whoever did not. A running game is called off, and all who are still in it draw, even if they have not moved. A match goes by its score so far.';

function BeginRound({ live, league, onBegun }: Followed & { onBegun: () => void }) {
  const { round } = league;
  const last = round?.deadline ? (Date.parse(round.deadline) - Date.parse(round.started_at)) / 1000 : 0;
  const [seconds, setSeconds] = useState(limits.find((limit) => Math.abs(limit - last) < 60) ?? 0);
  const [run, busy] = useTask();
  const resting = league.members.filter(({ sitting_out }) => sitting_out).map(({ player }) => player.name);
  return (
    <Form onSubmit={() => run(() => ok(live.beginRound({ seconds: seconds || undefined })).then(onBegun))}>
      <p>
        It seats {plural(playing(league).length, 'player')}.{' '}
        {resting.length > 0 && `${someOf(resting)} ${resting.length > 1 ? 'sit' : 'sits'} out.`}
      </p>
      <Select
        label="Time limit"
        options={limits}
        nameOf={(limit) => (limit ? duration(limit) : 'None')}
        value={seconds}
        onChange={setSeconds}
      />
      <small>
        {seconds
          ? 'When the time is up, running games are called off, and whoever came wins over whoever did not.'
          : 'The round ends when its last table has finished, or when you end it.'}
      </small>
      <Button type="submit" class="button primary" off={busy}>
        Begin
      </Button>
    </Form>
  );
}

function TimeLeft({ deadline }: { deadline: string }) {
  useTick(1000);
  const left = Math.max(0, Math.floor((localTime(deadline) - performance.now()) / 1000));
  return (
    <p class="time-left">
      <b role="timer">
        {left < 3600 ? `${Math.floor(left / 60)}:${String(left % 60).padStart(2, '0')}` : duration(left)} left
      </b>
      <small>Ends {describeDeadline(deadline)}</small>
    </p>
  );
}

/** What a round has in store for the viewer, or has brought them. */
function describePart(round: Round): string {
  if (round.bye && isMe(round.bye)) return 'You have the bye, which scores as a draw.';
  for (const { number, status, players } of round.tables) {
    const own = players.find(({ player }) => isMe(player));
    if (!own) continue;
    if (status === 'closed') return describeResult(own);
    return own.left ? 'You have given up this round.' : `You are at table ${number}.`;
  }
  return '';
}

/** What the league is waiting for. */
function describeWait(league: League): string {
  const { round, members, organizer_id } = league;
  if (round?.status === 'running') {
    const open = round.tables.filter(({ status }) => status !== 'closed').length;
    return `Waiting for ${plural(open, 'table')} to finish.`;
  }
  if (playing(league).length < 2) return 'A round needs two players. Share the code to bring them in.';
  if (organizes(league)) return `${playing(league).length} players are waiting for you to begin a round.`;
  const organizer = members.find(({ player }) => player.id === organizer_id)?.player.name;
  return `Waiting for ${organizer} to begin round ${league.rounds + 1}. Your table will show here, and in the game room.`;
}

function headingOf({ round, season }: League): string {
  if (!round) return season > 1 ? `Season ${season} has yet to begin` : 'No round yet';
  return `Round ${round.number} ${round.status === 'running' ? 'is on' : 'is over'}`;
}

/** How the league stands for the viewer, and what they can do next. */
export function Now(followed: Followed) {
  const { live, league } = followed;
  const { round } = league;
  const running = isRunning(league) && round;
  const table = ownTable(league);
  const resting = league.members.some(({ player, sitting_out }) => sitting_out && isMe(player));
  const part = round && describePart(round);
  const next = `Begin round ${league.rounds + 1}`;
  return (
    <section class="panel now">
      <div class="text" role="status">
        <h2>{headingOf(league)}</h2>
        <p>
          {sentences(
            part,
            resting
              ? !organizes(league) && (table ? 'You sit out from the next round.' : 'You are sitting out.')
              : running && !part && 'You play from the next round.',
            !table && describeWait(league),
          )}
        </p>
      </div>
      {running && running.deadline && <TimeLeft deadline={running.deadline} />}
      <div class="row fill">
        {table && (
          <a class="button primary large" href={addresses.table(table.id)}>
            Go to your table
          </a>
        )}
        {resting && !organizes(league) && (
          <TaskButton class="button primary" task={() => ok(live.sitOut(false))}>
            Play again
          </TaskButton>
        )}
        {organizes(league) && running && (
          <TaskButton
            key={running.number}
            ask={{ title: `End round ${running.number} now?`, text: ending, action: 'End it' }}
            task={() => ok(live.endRound(running.number))}
          >
            End the round
          </TaskButton>
        )}
        {organizes(league) && !running && playing(league).length > 1 && (
          <DialogButton class="button primary large" face={next} title={next}>
            {(close) => <BeginRound {...followed} onBegun={close} />}
          </DialogButton>
        )}
      </div>
    </section>
  );
}

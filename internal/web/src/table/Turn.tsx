import { usePassed } from '../api/clock';
import { hasRealDice, isHost, playsNext, removeMember } from '../api/tables';
import type { Member, Table } from '../api/types';
import { isMine, isMyTurn } from '../games/common';
import { latestOf, wordsOf } from '../games/events';
import { seatsInPlay } from '../games/turns';
import { WhoseTurn } from '../games/WhoseTurn';
import { classes } from '../lib/text';
import { Button } from '../ui/Button';
import { Countdown } from '../ui/Countdown';
import { DialogButton } from '../ui/Dialog';
import { TaskButton } from '../ui/TaskButton';
import { Entrance } from './Entrance';
import { HintButton } from './HintButton';
import { mayJoin } from './JoinForm';
import { LogButton } from './Log';
import { Messages } from './Messages';
import type { StatusProps } from './Stage';

/** With real dice there is no clock to call, so only the host can end the wait for someone who has gone. */
function GoOnWithout({ table, member }: { table: Table; member: Member }) {
  const ask = {
    title: `Go on without ${member.name}?`,
    text: 'They lose this game, and their running score leaves the table with them. They can join again for the next one.',
    action: 'Remove',
  };
  return (
    <TaskButton class="button compact" ask={ask} task={() => removeMember(table, member, { bar: false })}>
      Gone?
    </TaskButton>
  );
}

/** The one thing that the viewer can do about the game, other than move. */
function Offer({ table, game, feed, controls, decided }: StatusProps) {
  const overdue = usePassed(game.clock_callable_at);
  const own = seatsInPlay(game);
  const offer = (name: string, onPress: () => void) => (
    <Button class="button compact" onPress={onPress}>
      {name}
    </Button>
  );
  if (own.length === 0 && decided) return offer('Skip to the end', () => feed.skip());
  if (own.some(({ away }) => away)) return offer('I’m back', () => void controls.move({ action: 'return' }));
  const keptWaiting = own.length > 0 && game.waiting_for.some((seat) => !isMine(game, seat) && !game.seats[seat]?.bot);
  if (keptWaiting && overdue) return offer('Call the clock', () => void controls.move({ action: 'call_clock' }));
  const awaited = table.members.find(({ id }) => game.waiting_for.some((seat) => game.seats[seat]?.member_id === id));
  if (awaited && hasRealDice(game.options) && isHost(table) && !isMyTurn(game)) {
    return <GoOnWithout key={awaited.id} table={table} member={awaited} />;
  }
  if (game.practice && own.length > 0) return <HintButton game={game} />;
  if (!mayJoin(table)) return null;
  return (
    <DialogButton class="button compact" face="Join in" title="Join this table">
      <Entrance table={table} />
    </DialogButton>
  );
}

/** Whose turn it is, what happened last, and the clock. */
export function Turn(props: StatusProps) {
  const { game, table, log, endsAt } = props;
  const watching = playsNext(table) ? 'You play the next game.' : 'You are watching.';
  return (
    <div class="turn">
      <p>
        <b class={classes('name', isMyTurn(game) && 'mine')}>
          <WhoseTurn game={game} events={props.events} />
        </b>
        <small>
          {game.your_seats.length === 0 && watching} {wordsOf(latestOf(log))}
        </small>
      </p>
      <Offer {...props} />
      {endsAt !== undefined && <Countdown endsAt={endsAt} seconds={table.move_seconds ?? 60} />}
      <LogButton game={game} log={log} />
      <Messages {...props} />
    </div>
  );
}

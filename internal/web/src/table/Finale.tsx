import { useEffect, useState } from 'preact/hooks';
import { ownMember, playsNext } from '../api/tables';
import type { Game, Table, TableEvent } from '../api/types';
import { Fireworks, Slime } from '../art/effects';
import { isMine, outcomeOf } from '../games/common';
import { Counts, EveryonesCounts, peopleOf } from '../games/Counts';
import { allOf, resultOf, wordsOf } from '../games/events';
import { noteOn } from '../games/labels';
import { Places } from '../games/Places';
import { useFocusRescue } from '../lib/keyboard';
import { classes, sentences } from '../lib/text';
import { addresses } from '../routes';
import { Button, IconButton } from '../ui/Button';
import { DialogButton } from '../ui/Dialog';
import { Icon } from '../ui/Icon';
import { lazy } from '../ui/lazy';
import { LoginOffer } from '../ui/LoginOffer';
import { AddMembers } from './AddMembers';
import { describeCompany } from './company';
import { explainUpset } from './goals';
import { InviteLink } from './InviteLink';
import { mayJoin } from './JoinForm';
import { LogButton } from './Log';
import { Members, SitOut } from './Members';
import { Messages } from './Messages';
import { describeLack, describeWait, isAlone, NextGame, Withdraw } from './NextGame';
import { Rivalry } from './Rivalry';
import { Speech } from './Speech';
import type { StatusProps } from './Stage';
import { WayOut } from './WayOut';

export const LeagueSteps = lazy(async () => (await import('../league-table')).LeagueSteps);

/** How long a bot has the floor before the next game is offered. */
const gloatingTime = 1500;

/** The remark that closes a game: mockery if there is any, else the winner's word, else anyone's. */
function lastWord(events: TableEvent[]) {
  const remarks = allOf(events, 'bot_spoke');
  const about = (occasion: string) => remarks.find(({ data }) => data.occasion.startsWith(occasion));
  return about('mock') ?? about('won') ?? remarks[0];
}

/** A game that decides a match celebrates only the match's `winners`. */
function Celebration({ game, winners }: { game: Game; winners?: string[] }) {
  const own = game.seats.filter(({ seat }) => isMine(game, seat));
  if (winners) return own.some(({ member_id }) => winners.includes(member_id)) ? <Fireworks /> : null;
  const outcomes = own.map((sitter) => {
    const outcome = outcomeOf(game, sitter.seat);
    if (outcome === 'solo' && sitter.resigned) return 'loss';
    return outcome !== 'loss' && sitter.counts.reason === 'stand_in' ? undefined : outcome;
  });
  if (outcomes.includes('win') || outcomes.includes('solo')) return <Fireworks />;
  return outcomes.length > 0 && outcomes.every((outcome) => outcome === 'loss') ? <Slime /> : null;
}

/** What the game counts for, for the viewer, or to a spectator for the best-placed player. The rest are a tap away. */
function Stakes({ game }: { game: Game }) {
  const people = peopleOf(game);
  const players = people.filter(({ local }) => !local);
  const own = players.find(({ seat }) => isMine(game, seat));
  const shown = own ?? players[0];
  if (!shown) return null;
  return (
    <div class="counts">
      {!own && !game.called_off && (
        <span>
          For <bdi>{shown.name}</bdi>:
        </span>
      )}
      <Counts of={shown} />
      {people.length > 1 && !game.called_off && (
        <DialogButton class="link" face="All players" title="What it counts for">
          <EveryonesCounts game={game} />
        </DialogButton>
      )}
    </div>
  );
}

/** Moves, invites and adds players, without leaving the result. */
function Seating({ table, ...button }: { table: Table; face: string; class?: string }) {
  return (
    <DialogButton title="Who plays next" {...button}>
      <Members table={table} />
      <AddMembers table={table} />
      <InviteLink code={table.invite_code} />
    </DialogButton>
  );
}

/** The result's main button, for any viewer. */
function Onward({ table, feed, onDismiss }: StatusProps) {
  if (table.status !== 'closed' && playsNext(table)) {
    const lacking = describeLack(table);
    return (
      <NextGame table={table} feed={feed}>
        <Seating
          table={table}
          class={classes('button', lacking && 'primary')}
          face={lacking ? 'Add players' : 'Change players'}
        />
      </NextGame>
    );
  }
  if (table.actions.includes('sit_in')) return <SitOut table={table} />;
  if (!mayJoin(table)) return <WayOut table={table} />;
  return (
    <Button class="button primary" onPress={onDismiss}>
      Join in
    </Button>
  );
}

export function Finale(props: StatusProps) {
  const { table, game, events, log, onDismiss } = props;
  // It ended before the viewer's eyes, and not before the page was opened.
  const [justEnded] = useState(Boolean(props.event));
  const remark = lastWord(events);
  const speaker = game.seats[remark?.seat ?? -1];
  const [offered, setOffered] = useState(!remark || !justEnded);
  useEffect(() => {
    const timer = setTimeout(() => setOffered(true), gloatingTime);
    return () => clearTimeout(timer);
  }, []);
  useFocusRescue();
  const own = ownMember(table);
  const company = sentences(
    describeCompany(table, game, events),
    own?.sitting_out && table.status === 'open' && !table.actions.includes('sit_in') && 'No seat is free.',
    describeLack(table) || ((own?.ready || !playsNext(table)) && describeWait(table)),
  );
  const mayPlayAlone = isAlone(table) && table.actions.includes('start') && !table.seek;
  const { headline, reason } = resultOf(events);
  const match = allOf(events, 'match_ended').find(({ data }) => data.status === 'decided');
  const heading = match?.text?.replace(/\.$/, '') ?? headline;
  const records = (
    <>
      <a class="button" href={addresses.replay(game.id)} title="Replay">
        <Icon name="history" /> <span class="spare">Replay</span>
      </a>
      <LogButton class="button" game={game} log={log} />
      <IconButton
        class="button"
        icon="people"
        name={table.round ? 'Players' : 'Players and settings'}
        onPress={onDismiss}
      />
    </>
  );

  return (
    <div class="finale">
      {justEnded && <Celebration game={game} winners={match?.data.winners} />}
      {/* The focus comes here and not to a button, so that one Enter too many does nothing. */}
      <h2 class={classes(heading.length > 24 && 'long')} tabIndex={-1} data-next>
        {heading}
      </h2>
      <p class="reason">
        {match
          ? sentences(explainUpset(table.kind, match.data), 'Last game:', wordsOf(allOf(events, 'game_finished')[0]))
          : reason}
      </p>
      <Messages {...props} />
      <Places game={game} noteOf={(sitter) => noteOn(game, sitter)} />
      {!table.round && <Stakes game={game} />}
      {!table.round && <Rivalry game={game} />}
      {remark && speaker && (
        <Speech
          name={speaker.name}
          bot={speaker.bot}
          mood={outcomeOf(game, speaker.seat) === 'win' ? 'happy' : 'calm'}
          text={remark.data.text}
        />
      )}
      {table.round ? (
        <LeagueSteps table={table} round={table.round} game={game}>
          {records}
        </LeagueSteps>
      ) : (
        <>
          <div class="company" aria-live="polite">
            {company || (!mayPlayAlone && game.your_seats.length > 0 && <LoginOffer />)}{' '}
            <Withdraw table={table} class="link" />
            {mayPlayAlone && <Seating table={table} class="link" face="Add players" />}
          </div>
          <div class="next-steps">
            {offered && (
              <>
                <Onward {...props} />
                {records}
              </>
            )}
          </div>
        </>
      )}
    </div>
  );
}

import { api, byId, ok } from '../api/client';
import { isHost, isSeeking, isSlow, ownMember, playsNext, present, removeMember, seek, termsOf } from '../api/tables';
import type { Member, Table, TableEvent } from '../api/types';
import { entryOf, KindArt } from '../games/catalog';
import { ClockRule } from '../games/Rules';
import { useFocusRescue } from '../lib/keyboard';
import { duration, label, sentences, timeOfDay } from '../lib/text';
import { addresses, navigate } from '../routes';
import { Admission } from '../ui/Admission';
import { DialogButton } from '../ui/Dialog';
import { lazy } from '../ui/lazy';
import { Spinner } from '../ui/Pending';
import { TaskButton } from '../ui/TaskButton';
import { AddMembers } from './AddMembers';
import { describeChanges } from './company';
import { Entrance } from './Entrance';
import type { Feed } from './feed';
import { forfeitRule, nameOfClock, nameOfGoal } from './goals';
import { InviteLink } from './InviteLink';
import { mayJoin } from './JoinForm';
import { HandOver, Members, SitOut } from './Members';
import { describeLack, describeWait, NextGame, Withdraw } from './NextGame';
import { Scores } from './RunningScore';
import { WayOut } from './WayOut';

const Invitations = lazy(async () => (await import('../extras')).Invitations);
const TableSettings = lazy(async () => (await import('../setup')).TableSettings);
const LeagueRoom = lazy(async () => (await import('../league-table')).LeagueRoom);

const goHome = () => navigate(addresses.home);

function Summary({ table }: { table: Table }) {
  const { name, describeOptions } = entryOf(table.kind);
  return (
    <>
      <div class="page-title">
        <KindArt kind={table.kind} />
        <h2>{name}</h2>
      </div>
      <p class="row">
        <span class="tag">{label(table.visibility)}</span>
        <span class="tag">{nameOfClock(table) || 'No clock'}</span>
        {table.match && <span class="tag">Match: {nameOfGoal(table.match)}</span>}
        {table.practice && <span class="tag">Practice</span>}
      </p>
      <small>
        {describeOptions(table.options)}{' '}
        <ClockRule kind={table.kind} options={table.options} seconds={table.move_seconds} />{' '}
        {forfeitRule(table.kind, table.match)}
      </small>
    </>
  );
}

function Seeking({ table, own }: { table: Table; own: Member }) {
  return (
    <>
      <h3 class="centred">Looking for an opponent…</h3>
      <Spinner />
      <small>
        The game starts as soon as someone comes.{' '}
        {isSlow(table)
          ? `You can leave this page: the search goes on for ${duration(table.move_seconds ?? 0)}, and your turn will wait in the game room.`
          : 'Keep any page of the Parlor open, and it will tell you.'}
      </small>
      <div class="row fill">
        <TaskButton task={() => seek({ ...termsOf(table), bots_after_seconds: 0 })}>Play a bot instead</TaskButton>
        <TaskButton task={() => removeMember(table, own).then(goHome)}>Cancel</TaskButton>
      </div>
    </>
  );
}

/** Why no game is starting, when nobody is missing or unready. */
function describeHoldUp(table: Table): string {
  if (!playsNext(table)) return 'You are sitting out.';
  if (table.auto_start && !ownMember(table)?.ready)
    return 'No game starts until you are ready. On a quick clock, being ready ends if you go away or wait in vain.';
  if (table.actions.includes('start')) return '';
  if (table.auto_start) return `The game starts by itself once all ${table.max_seats} seats are taken.`;
  if (isHost(table) || table.game_id) return 'Waiting for more players. Invite a friend or add a bot.';
  const host = present(table).find(({ player_id, local }) => player_id === table.host_id && !local);
  return sentences(
    `Waiting for the host, ${host?.name}, to start.`,
    table.may_start_at && `From ${timeOfDay(table.may_start_at)} you may start it yourself.`,
    'You can play elsewhere meanwhile: a bell shows when it is your turn here.',
  );
}

/** Who is missing, and what the viewer can do about that. */
function adviseOnLack(table: Table): string {
  const lack = describeLack(table);
  if (!lack || table.seek) return lack;
  const ways = [
    table.teams.some(({ size }) => size > 1) && 'move someone',
    'invite a friend',
    table.actions.includes('add_bot') && 'add a bot',
  ];
  return `${lack} You can ${ways.filter(Boolean).join(', or ')}.`;
}

/** Why the viewer has no place at a table that is open, or at one that a seek made. */
function describeOutside({ seek, game_id, status }: Table): string {
  if (seek && !game_id) return 'A search ends when you stay away, or begin another quick game.';
  return status === 'closed' ? '' : 'There is no seat for you here, but you can watch the next game.';
}

function NextStep({ table, feed }: { table: Table; feed: Feed }) {
  const own = ownMember(table);
  if (mayJoin(table)) return <Entrance table={table} />;
  if (!own || table.status === 'closed')
    return (
      <Admission>
        <small>{describeOutside(table)}</small>
        <WayOut table={table} />
      </Admission>
    );
  if (isSeeking(table)) return <Seeking table={table} own={own} />;
  return (
    <>
      <InviteLink code={table.invite_code} />
      <NextGame table={table} feed={feed} />
      {(table.game_id || !isHost(table)) && <Withdraw table={table} />}
      <small role="status">{adviseOnLack(table) || describeWait(table) || describeHoldUp(table)}</small>
    </>
  );
}

function askToLeave(table: Table) {
  const last = present(table).every(({ id, bot }) => bot || table.your_member_ids.includes(id));
  const text = last
    ? 'You are the last one here, so the table closes and its running score ends.'
    : sentences(
        table.your_member_ids.length > 1 && 'Those on your device leave with you.',
        table.seek ? 'You cannot come back to it.' : 'Your running score is kept, in case you come back.',
      );
  return { title: 'Leave this table?', text, action: last ? 'Leave and close it' : 'Leave' };
}

const askToClose = {
  title: 'Close this table?',
  text: 'Nobody can play here again. Its games can still be replayed.',
  action: 'Close it',
};

function Exits({ table }: { table: Table }) {
  const own = table.actions.includes('leave') && !isSeeking(table) && ownMember(table);
  return (
    <div class="row fill exits">
      {table.game_id && (
        <a class="button" href={addresses.replay(table.game_id)}>
          Replay last game
        </a>
      )}
      {table.game_id && (
        <DialogButton face="Score" title="Running score">
          <Scores table={table} />
        </DialogButton>
      )}
      {table.actions.includes('change_settings') && (
        <DialogButton face="Settings" title="Table settings">
          {(close) => <TableSettings table={table} onSaved={close} />}
        </DialogButton>
      )}
      <HandOver table={table} />
      {own && <SitOut table={table} />}
      {own && (
        <TaskButton ask={askToLeave(table)} task={() => removeMember(table, own).then(goHome)}>
          Leave
        </TaskButton>
      )}
      {table.actions.includes('close') && (
        <TaskButton ask={askToClose} task={() => ok(api.DELETE('/v1/tables/{id}', byId(table.id))).then(goHome)}>
          Close table
        </TaskButton>
      )}
    </div>
  );
}

/** A table between games. */
export function Room({ table, events, feed }: { table: Table; events: TableEvent[]; feed: Feed }) {
  useFocusRescue();
  if (table.round)
    return (
      <LeagueRoom table={table} round={table.round}>
        <Summary table={table} />
      </LeagueRoom>
    );
  return (
    <div class="room">
      <section class="panel stack">
        <Summary table={table} />
        <p class="changes" aria-live="polite">
          {describeChanges(table, events)}
        </p>
        <NextStep table={table} feed={feed} />
      </section>
      <section class="panel stack">
        <Members table={table} />
        {table.invitations.length + table.declined.length > 0 && <Invitations table={table} />}
        <AddMembers table={table} />
      </section>
      <Exits table={table} />
    </div>
  );
}

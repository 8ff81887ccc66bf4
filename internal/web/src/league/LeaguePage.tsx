import { session } from '../api/session';
import type { League } from '../api/types';
import { KindArt, kindName } from '../games/catalog';
import { classes } from '../lib/text';
import { addresses } from '../routes';
import { nameOfClock, nameOfGoal } from '../table/goals';
import { InviteLink } from '../table/InviteLink';
import { QrCode } from '../table/QrCode';
import { LoginOffer } from '../ui/LoginOffer';
import { Page, Trouble } from '../ui/Page';
import { Spinner } from '../ui/Pending';
import { Controls } from './Controls';
import { useLeague, type Followed } from './follow';
import './league.css';
import { Now } from './Now';
import { Rounds } from './Rounds';
import { SeasonField, useSeason } from './seasons';
import { Standings } from './Standings';

/** With more members than this, each list scrolls by itself on a phone too. */
const crowd = 24;

const outside =
  'There is no such league, or you are not in it. To join, ask a member for its invite code, and enter that in the game room.';

function describeTables({ kind, max_seats, match, ...clock }: League): string {
  return [
    kindName(kind),
    max_seats === 2 ? 'Duels' : `Tables of up to ${max_seats}`,
    match ? nameOfGoal(match) : 'One game a round',
    nameOfClock(clock),
  ]
    .filter(Boolean)
    .join(' · ');
}

function Board(followed: Followed) {
  const { league, offline } = followed;
  const season = Number(useSeason(league).value);
  return (
    <Page title={league.name} class={classes('league', league.size > crowd && 'crowd')}>
      <div class="page-title">
        <KindArt kind={league.kind} />
        <div class="text">
          <h1>{league.name}</h1>
          <small>{describeTables(league)}</small>
        </div>
      </div>
      <div class="offline" role="status">
        {offline && <p class="notice warning">No connection, so this page is out of date. Trying again…</p>}
      </div>
      <Now {...followed} />
      <Standings {...followed} season={season}>
        {league.season > 1 && <SeasonField league={league} />}
      </Standings>
      <Rounds {...followed} season={season} />
      <section class="panel stack joining">
        <h2>Scan to join</h2>
        <QrCode text={location.origin + addresses.invite(league.invite_code)} label="QR code of the invitation" />
        <InviteLink code={league.invite_code} scannable={false} />
        <Controls {...followed} />
        <LoginOffer />
      </section>
    </Page>
  );
}

export function LeaguePage({ id }: { id: string }) {
  const { live, league, standings, offline = false, refusal } = useLeague(id);
  if (refusal && session.value) {
    return <Trouble title="Cannot show that league">{refusal.status === 404 ? outside : refusal.message}</Trouble>;
  }
  if (live && league && standings && session.value) return <Board {...{ live, league, standings, offline }} />;
  return (
    <Page title="League" class="narrow">
      {session.value ? (
        <div class="stack centred">
          <Spinner />
          <p role="status">{offline && 'The server cannot be reached. Trying again…'}</p>
        </div>
      ) : (
        <section class="panel stack">
          <h1>This league is private</h1>
          <p>
            <a href={addresses.logIn()}>Log in</a> if you are a member. To join, ask one for the invite code, and enter
            it in <a href={addresses.home}>the game room</a>.
          </p>
        </section>
      )}
    </Page>
  );
}

import { useEffect, useState } from 'preact/hooks';
import { ownMember, playsNext } from '../api/tables';
import type { Game, TableEvent } from '../api/types';
import { Character } from '../art/Character';
import { Fireworks, Slime } from '../art/effects';
import { isMine, outcomeOf } from '../games/common';
import { describeUnranked } from '../games/ranking';
import { describeResult, explainResult, standingsOf } from '../games/result';
import { allOf } from '../games/telling';
import { useFocusRescue } from '../lib/keyboard';
import { classes, sentences } from '../lib/text';
import { addresses } from '../routes';
import { Button, IconButton } from '../ui/Button';
import { Icon } from '../ui/Icon';
import { LoginOffer } from '../ui/LoginOffer';
import { Name } from '../ui/Name';
import { describeCompany } from './company';
import { mayJoin } from './JoinForm';
import { LogButton } from './Log';
import { SitOut } from './Members';
import { describeWait, NextGame } from './NextGame';
import type { StatusProps } from './Stage';

/** How long a bot has the floor before the next game is offered. */
const gloatingTime = 1500;

/** The remark that closes a game: mockery if there is any, else the winner's word, else anyone's. */
function lastWord(events: TableEvent[]) {
  const remarks = allOf(events, 'bot_spoke');
  const about = (occasion: string) => remarks.find(({ data }) => data.occasion.startsWith(occasion));
  return about('mock') ?? about('won') ?? remarks[0];
}

function Celebration({ game }: { game: Game }) {
  const own = game.seats.filter(({ seat }) => isMine(game, seat));
  const outcomes = own.map(({ seat, resigned }) => (resigned ? 'loss' : outcomeOf(game, seat)));
  if (outcomes.includes('win') || outcomes.includes('solo')) return <Fireworks />;
  return outcomes.length > 0 && outcomes.every((outcome) => outcome === 'loss') ? <Slime /> : null;
}

function Standings({ game, events }: StatusProps) {
  const standings = standingsOf(game, events);
  // An early resignation is left off the boards, and the game does not say whether it was one.
  const ranked = game.result?.reason === 'completed' && (game.rated ? 'Rated' : 'Ranked');
  const counts = game.unranked_reason ? describeUnranked(game.unranked_reason) : ranked;
  return (
    <ul class="standings" aria-label="Standings">
      {standings.map(({ place, name, note }, index) => (
        <li key={index}>
          <b>{place}.</b> <Name name={name} among={standings} /> {note}
        </li>
      ))}
      {counts && <li class="counts">{counts}</li>}
    </ul>
  );
}

export function Finale(props: StatusProps) {
  const { table, game, events, log, feed, onDismiss } = props;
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
  const company = sentences(describeCompany(table, game, events), ownMember(table)?.ready && describeWait(table));
  const verdict = describeResult(game);

  return (
    <div class="finale">
      {justEnded && !game.called_off && <Celebration game={game} />}
      <h2 class={classes(verdict.length > 24 && 'long')}>{verdict}</h2>
      <p class="reason">{explainResult(game, events)}</p>
      <Standings {...props} />
      {remark && speaker && (
        <figure class="speech">
          <Character
            name={speaker.name}
            bot={speaker.bot}
            mood={outcomeOf(game, speaker.seat) === 'win' ? 'happy' : 'calm'}
          />
          <blockquote>
            <b class="name">{speaker.name}</b> {remark.data.text}
          </blockquote>
        </figure>
      )}
      <p class="company" aria-live="polite">
        {company || (game.your_seats.length > 0 && <LoginOffer />)}
      </p>
      <div class="next-steps">
        {offered && (
          <>
            {playsNext(table) ? <NextGame table={table} feed={feed} /> : <SitOut table={table} />}
            {mayJoin(table) && (
              <Button class="button primary" onPress={onDismiss}>
                Join in
              </Button>
            )}
            <a class="button" href={addresses.replay(game.id)} title="Replay">
              <Icon name="history" /> <span class="spare">Replay</span>
            </a>
            <LogButton class="button" game={game} log={log} />
            <IconButton class="button" icon="people" name="Players and settings" onPress={onDismiss} />
          </>
        )}
      </div>
    </div>
  );
}

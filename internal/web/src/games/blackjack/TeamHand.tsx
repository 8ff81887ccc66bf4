import { useLayoutEffect, useRef } from 'preact/hooks';
import type { BlackjackGame, Seat, TableEvent } from '../../api/types';
import { Card } from '../../art/Card';
import { Character } from '../../art/Character';
import { flyFrom } from '../../lib/motion';
import { classes, label, plural } from '../../lib/text';
import { TeamMark } from '../../ui/TeamMark';
import { moodOf, outcomeOf } from '../common';

type Hand = BlackjackGame['state']['teams'][number];

interface Props {
  game: BlackjackGame;
  hand: Hand;
}

function Voter({ game, hand, sitter }: Props & { sitter: Seat }) {
  const vote = hand.votes.find(({ seat }) => seat === sitter.seat);
  const thinking = game.waiting_for.includes(sitter.seat);
  return (
    <li class={classes('voter', sitter.resigned && 'resigned')}>
      <Character name={sitter.name} bot={sitter.bot} mood={moodOf(game, sitter.seat)} />
      <span class="name">{sitter.name}</span>
      {vote && (
        <span key={vote.choice} class={classes('tag vote', vote.choice && 'gold')}>
          {label(vote.choice ?? 'voted')}
        </span>
      )}
      {thinking && <span class="thinking" role="img" aria-label="has not voted" />}
      {sitter.resigned && <span class="tag">Left</span>}
    </li>
  );
}

/** A team's open ballot in figures. */
function Tally({ game, hand, members }: Props & { members: Seat[] }) {
  const cast = (choice: string | null) => hand.votes.filter((vote) => vote.choice === choice).length;
  const waiting = members.filter(({ seat }) => game.waiting_for.includes(seat)).length;
  return (
    <>
      {['hit', 'stand'].map(
        (choice) =>
          cast(choice) > 0 && (
            <span key={choice} class="tag gold">
              {cast(choice)} {choice}
            </span>
          ),
      )}
      {cast(null) > 0 && <span class="tag">{cast(null)} voted</span>}
      {waiting > 0 && <span class="tag">{waiting} to vote</span>}
    </>
  );
}

/** The most members that fit on a phone beside the cards and the ballot. */
const smallTeam = 4;

/** Who has voted for what. A big team gets a tally, and a list that scrolls. */
function Votes({ members, mine, ...props }: Props & { members: Seat[]; mine: boolean }) {
  const live = mine ? 'polite' : 'off';
  const voters = members.map((sitter) => <Voter key={sitter.seat} {...props} sitter={sitter} />);
  if (members.length <= smallTeam) {
    return (
      <ul class="voters" aria-live={live}>
        {voters}
      </ul>
    );
  }
  return (
    <div class="crowd">
      <p class="tally" aria-live={live}>
        <Tally {...props} members={members} />
      </p>
      <ul class="voters" tabIndex={0} aria-label={`Members of the ${props.hand.team} team`}>
        {voters}
      </ul>
    </div>
  );
}

export function TeamHand({ game, hand, event, mine }: Props & { event?: TableEvent; mine: boolean }) {
  const cards = useRef<HTMLUListElement>(null);
  useLayoutEffect(() => {
    if (event?.type !== 'card_dealt' || event.data.team !== hand.team) return;
    flyFrom(cards.current?.lastElementChild, new DOMRect(innerWidth / 2, -120, 0, 100));
  }, [event]);
  const members = game.seats.filter(({ team }) => team === hand.team);
  const won = members.some(({ seat }) => outcomeOf(game, seat) === 'win');
  const { bust } = hand;
  const name = `${label(hand.team)} team`;

  return (
    <section class={classes('panel team-hand', hand.team, won && 'won')} aria-label={name}>
      <div class="spread">
        <h2>
          <TeamMark team={hand.team} /> {name}
        </h2>
        <small>
          {mine && 'Yours · '}
          {plural(members.filter(({ resigned }) => !resigned).length, 'player')}
        </small>
      </div>
      <div class="hand-and-total" aria-live={mine ? 'polite' : 'off'}>
        <ul class="fan" ref={cards} style={{ '--cards': Math.max(hand.cards.length, 2) }}>
          {hand.cards.map((card, index) => (
            <li key={`${game.state.round}.${index}`} style={{ '--turn-delay': `${index * 0.12}s` }}>
              <Card card={card} />
            </li>
          ))}
        </ul>
        <p class={classes('hand-total', bust && 'bust')}>
          <span class="visually-hidden">Total </span>
          <b key={hand.total}>{hand.total ?? '?'}</b>
          {(bust || hand.stood) && <span class="tag">{bust ? 'Bust' : 'Stands'}</span>}
        </p>
      </div>
      <Votes game={game} hand={hand} members={members} mine={mine} />
    </section>
  );
}

import { useLayoutEffect, useRef } from 'preact/hooks';
import type { BlackjackGame, Seat, TableEvent } from '../../api/types';
import { Card } from '../../art/Card';
import { Character } from '../../art/Character';
import { flyFrom } from '../../lib/motion';
import { classes, label, plural } from '../../lib/text';
import { Name } from '../../ui/Name';
import { TeamMark } from '../../ui/TeamMark';
import { moodOf, outcomeOf } from '../common';
import { exitOf } from '../labels';
import type { ClosedBallot } from './ballots';

type Hand = BlackjackGame['state']['teams'][number];

interface Props {
  game: BlackjackGame;
  hand: Hand;
  /** The team's latest ballot to have closed. */
  ballot?: ClosedBallot;
}

/** The votes to draw: those of the team's open ballot, or else of the one that has just closed. */
function votesOf({ game, hand, ballot }: Props): { votes: ClosedBallot['votes']; absent: ClosedBallot['absent'] } {
  const open = hand.votes.length > 0 || game.waiting_for.some((seat) => game.seats[seat]?.team === hand.team);
  return ballot && !open
    ? ballot
    : { votes: new Map(hand.votes.map(({ seat, choice }) => [seat, choice])), absent: [] };
}

type VoteProps = ReturnType<typeof votesOf> & { game: BlackjackGame };

function Voter({ game, votes, absent, sitter }: VoteProps & { sitter: Seat }) {
  const { seat, name, bot, resigned } = sitter;
  const vote = votes.get(seat);
  return (
    <li class={classes('voter', resigned && 'resigned')}>
      <Character name={name} bot={bot} mood={moodOf(game, seat)} among={game.seats} />
      <Name name={name} among={game.seats} />
      {vote !== undefined && (
        <span key={vote} class={classes('tag vote', vote && 'gold')}>
          {label(vote ?? 'voted')}
        </span>
      )}
      {game.waiting_for.includes(seat) && <span class="thinking" role="img" aria-label="has not voted" />}
      {(resigned || absent.includes(seat)) && <span class="tag">{label(exitOf(sitter) ?? 'no vote')}</span>}
    </li>
  );
}

/** A team's ballot in figures. */
function Tally({ game, votes, absent, members }: VoteProps & { members: Seat[] }) {
  const cast = (choice: string | null) => [...votes.values()].filter((vote) => vote === choice).length;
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
      {absent.length > 0 && <span class="tag">{absent.length} absent</span>}
    </>
  );
}

/** The most members that fit on a phone beside the cards and the ballot. */
const smallTeam = 4;

/** Who has voted for what. A big team gets a tally, and a list that scrolls. */
function Votes({ members, mine, ...props }: Props & { members: Seat[]; mine: boolean }) {
  const live = mine ? 'polite' : 'off';
  const shown = { game: props.game, ...votesOf(props) };
  const voters = members.map((sitter) => <Voter key={sitter.seat} {...shown} sitter={sitter} />);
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
        <Tally {...shown} members={members} />
      </p>
      <ul class="voters" tabIndex={0} aria-label={`Members of the ${props.hand.team} team`}>
        {voters}
      </ul>
    </div>
  );
}

export function TeamHand({ game, hand, ballot, event, mine }: Props & { event?: TableEvent; mine: boolean }) {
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
      <Votes game={game} hand={hand} ballot={ballot} members={members} mine={mine} />
    </section>
  );
}

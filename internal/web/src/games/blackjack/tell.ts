import { cardName } from '../../art/Card';
import { label, listOf, sentences } from '../../lib/text';
import { isMine, nameOf, namesOf } from '../common';
import { allOf, detail, step, type EventOf, type Moment, type Teller } from '../telling';
import { describeBallot, isTied, lastBallot } from './ballots';

export const describeShowdown = ({ teams }: EventOf<'round_finished'>['data']): string =>
  `${label(listOf(teams.map(({ team, total }) => `${team} ${total > 21 ? 'is bust with' : 'has'} ${total}`)))}.`;

function tellBallots({ before, after, game }: Moment, event: EventOf<'ballot_closed'>) {
  const ballots = event.data.teams.flatMap(({ team }) => lastBallot([...before, event], game, team) ?? []);
  const absent = ballots.flatMap((ballot) => ballot.absent);
  const names = namesOf(game, absent);
  const outvoted = ballots.some(({ votes, decision }) =>
    [...votes].some(([seat, vote]) => isMine(game, seat) && vote !== decision),
  );
  const text = sentences(
    ...ballots.map((ballot) => describeBallot(ballot, game)),
    names && `${names} did not vote in time.`,
  );
  return step(
    text,
    absent.length > 0 || ballots.some(isTied) || (outvoted && allOf(after, 'ballot_closed').length === 0),
  );
}

export const tellBlackjack: Teller = (moment) => {
  const { event, game } = moment;
  switch (event.type) {
    case 'round_started':
      return step(event.data.round === 1 ? 'The cards are dealt.' : `Round ${event.data.round} is dealt.`);
    case 'card_dealt': {
      const { team, card } = event.data;
      return detail(`${label(team)} gets ${card ? `the ${cardName(card)}` : 'a card, face down'}.`);
    }
    case 'ballot_opened':
      return detail(`The vote is open for ${listOf(event.data.teams)}.`);
    case 'vote_cast':
      return detail(`${nameOf(game, event.seat)} voted${event.data.choice ? ` to ${event.data.choice}` : ''}.`);
    case 'ballot_closed':
      return tellBallots(moment, event);
    case 'round_finished': {
      const tied = !event.data.winner && event.data.teams.some(({ total }) => total <= 21);
      const text = sentences('Showdown.', describeShowdown(event.data), tied && 'A tie is dealt again.');
      return step(text, tied);
    }
  }
};

import '../../shell';
import type { BlackjackGame, Choice } from '../../api/types';
import { label } from '../../lib/text';
import { Button } from '../../ui/Button';
import { Icon } from '../../ui/Icon';
import { isMine, type BoardProps, type Controls } from '../common';
import { lastBallot } from './ballots';
import { TeamHand } from './TeamHand';
import './blackjack.css';

const choices: Choice[] = ['hit', 'stand'];

function Ballot({ game, controls }: { game: BlackjackGame; controls: Controls }) {
  const { pending } = controls;
  const votes = game.state.teams.flatMap((team) => team.votes);
  const cast = pending?.action === 'vote' ? pending : votes.find(({ seat }) => isMine(game, seat));
  return (
    <div class="ballot">
      {choices.map((choice) => (
        <Button
          key={choice}
          class="button primary large"
          aria-pressed={cast?.choice === choice}
          aria-keyshortcuts={choice.charAt(0).toUpperCase()}
          data-next
          off={!controls.can('vote') || !game.state.choices.includes(choice)}
          onPress={() => void controls.move({ action: 'vote', choice })}
        >
          {cast?.choice === choice && <Icon name="check" />}
          {label(choice)}
        </Button>
      ))}
    </div>
  );
}

export function BlackjackBoard({ game, events, event, controls, status }: BoardProps<BlackjackGame>) {
  const myTeam = game.seats[game.your_seats[0] ?? -1]?.team;
  // One's own team sits nearest, at the bottom.
  const teams = game.state.teams.toSorted((a, b) => Number(a.team === myTeam) - Number(b.team === myTeam));
  return (
    <div class="blackjack">
      {teams.map((hand) => (
        <TeamHand
          key={hand.team}
          game={game}
          ballot={lastBallot(events, game, hand.team)}
          event={event}
          hand={hand}
          mine={hand.team === myTeam}
        />
      ))}
      <section class="panel ballot-box" aria-label="Ballot">
        {status}
        {controls && !game.result && <Ballot game={game} controls={controls} />}
      </section>
    </div>
  );
}

import { useState } from 'preact/hooks';
import type { Game } from '../api/types';
import { Button } from '../ui/Button';
import { Confirm } from '../ui/Dialog';
import { Icon } from '../ui/Icon';
import type { Feed } from './feed';

export function GiveUp({ game, feed }: { game: Game; feed: Feed }) {
  const [asking, setAsking] = useState(false);
  // This does not go by `actions`, which are empty while a step is animated: the question would close unanswered.
  const beaten = (seat: number) => game.kind === 'ninety_nine' && game.state.hands[seat]?.eliminated;
  const own = game.seats.filter(({ seat, resigned }) => game.your_seats.includes(seat) && !resigned && !beaten(seat));
  // On a shared device, it is the one in turn who gives up.
  const quitter = own.find(({ seat }) => game.waiting_for.includes(seat)) ?? own[0];
  if (!quitter) return null;
  return (
    <>
      <Button class="nav-link" title="Give up" aria-haspopup="dialog" onPress={() => setAsking(true)}>
        <Icon name="flag" />
        <span>Give up</span>
      </Button>
      {asking && (
        <Confirm
          title={own.length > 1 ? `Give up for ${quitter.name}?` : 'Give up this game?'}
          action="Give up"
          onConfirm={() => void feed.move({ action: 'resign', seat: quitter.seat })}
          onClose={() => setAsking(false)}
        >
          <p>There is no coming back into this game, but the seat is kept for the next one.</p>
        </Confirm>
      )}
    </>
  );
}

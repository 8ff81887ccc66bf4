import { useEffect, useState } from 'preact/hooks';
import { api, ok } from '../api/client';
import type { Game, Table } from '../api/types';
import { Character } from '../art/Character';
import { Fireworks, Slime } from '../art/effects';
import { outcomeOf } from '../games/common';
import { describeResult } from '../games/narrate';
import { useFocusRescue } from '../lib/keyboard';
import { useLoad } from '../lib/load';
import { classes } from '../lib/text';
import { addresses } from '../routes';
import { Button, IconButton } from '../ui/Button';
import { Icon } from '../ui/Icon';
import type { Start } from './Room';

interface Props {
  table: Table;
  game: Game;
  /** It ended before the viewer's eyes, and not before the page was opened. */
  justEnded: boolean;
  start: Start;
  onDismiss: () => void;
}

/** How long a bot has the floor before the next game is offered. */
const gloatingTime = 1500;

/** The remark that closes a game: mockery if there is any, else the winner's word, else anyone's. */
async function lastWord(game: Game) {
  // Bots speak just before the end, a few times each at most.
  const after = Math.max(game.first_seq, game.seq - 2 * game.seats.length - 1);
  const { items } = await ok(api.GET('/v1/games/{id}/events', { params: { path: { id: game.id }, query: { after } } }));
  const remarks = items.filter((event) => event.type === 'bot_spoke');
  const about = (occasion: string) => remarks.find(({ data }) => data.occasion.startsWith(occasion));
  return about('mock') ?? about('won') ?? remarks[0] ?? null;
}

function Celebration({ game }: { game: Game }) {
  const own = game.seats.filter(({ seat }) => game.your_seats.includes(seat));
  const outcomes = own.map(({ seat, resigned }) => (resigned ? 'loss' : outcomeOf(game, seat)));
  if (outcomes.includes('win') || outcomes.includes('solo')) return <Fireworks />;
  return outcomes.length > 0 && outcomes.every((outcome) => outcome === 'loss') ? <Slime /> : null;
}

export function Finale({ table, game, justEnded, start, onDismiss }: Props) {
  const { data: remark, error } = useLoad(() => lastWord(game), [game.id]);
  const speaker = game.seats[remark?.seat ?? -1];
  const [offered, setOffered] = useState(false);
  useEffect(() => {
    if (remark === undefined && !error) return;
    const timer = setTimeout(() => setOffered(true), remark && justEnded ? gloatingTime : 0);
    return () => clearTimeout(timer);
  }, [remark, error]);
  useFocusRescue();
  const verdict = describeResult(game);

  return (
    <div class="finale">
      {justEnded && !game.called_off && <Celebration game={game} />}
      <h2 class={classes(verdict.length > 24 && 'long')}>{verdict}</h2>
      <div aria-live="polite">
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
      </div>
      <div class="next-steps">
        {offered && (
          <>
            {table.actions.includes('start') && (
              <Button class="button primary" data-next off={start.busy} onPress={start.run}>
                Rematch
              </Button>
            )}
            {table.your_member_ids.length === 0 && (
              <Button class="button primary" onPress={onDismiss}>
                Join in
              </Button>
            )}
            <a class="button" href={addresses.replay(game.id)}>
              <Icon name="history" /> Replay
            </a>
            <IconButton class="button" icon="people" name="Players and settings" onPress={onDismiss} />
          </>
        )}
      </div>
    </div>
  );
}

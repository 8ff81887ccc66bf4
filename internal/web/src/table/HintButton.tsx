import { useState } from 'preact/hooks';
import { api, byId, ok } from '../api/client';
import type { Game } from '../api/types';
import { describeMove, describeValue } from '../games/labels';
import { hasChoice } from '../games/turns';
import { useLoad } from '../lib/load';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { Icon } from '../ui/Icon';
import { Pending } from '../ui/Pending';

function Advice({ game }: { game: Game }) {
  return (
    <Pending of={useLoad(() => ok(api.GET('/v1/games/{id}/hint', byId(game.id))), [])}>
      {({ moves, unit }) => (
        <>
          <small>
            {unit === 'points'
              ? 'Each figure is your final total to expect, with best play after that move.'
              : 'Your chance to win after each move.'}
          </small>
          <ol class="entries">
            {moves.slice(0, 4).map((move, rank) => (
              <li key={rank} class="entry">
                <b class="text">{describeMove(move, game)}</b>
                {rank === 0 && <span class="tag gold">Best</span>}
                {describeValue(move.value, unit)}
              </li>
            ))}
          </ol>
        </>
      )}
    </Pending>
  );
}

export function HintButton({ game }: { game: Game }) {
  // A hint is for one prompt, and closes with it.
  const [askedAt, setAskedAt] = useState<number | null>();
  return (
    <>
      <Button
        class="button compact"
        title="Hint"
        off={!hasChoice(game)}
        aria-haspopup="dialog"
        onPress={() => setAskedAt(game.prompt)}
      >
        <Icon name="bulb" /> <span class="spare">Hint</span>
      </Button>
      {askedAt === game.prompt && (
        <Dialog title="A word of advice" onClose={() => setAskedAt(undefined)}>
          <Advice game={game} />
        </Dialog>
      )}
    </>
  );
}

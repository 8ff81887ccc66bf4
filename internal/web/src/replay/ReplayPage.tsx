import { api, byId, ok } from '../api/client';
import { kindName } from '../games/catalog';
import { Rules } from '../games/Rules';
import { useLoad } from '../lib/load';
import { IconButton } from '../ui/Button';
import { Failure } from '../ui/Failure';
import { GamePage, Trouble } from '../ui/Page';
import { Pending } from '../ui/Pending';
import { Theatre } from './Theatre';

/** On a phone the board fills the screen, and nothing else shows that there is more below. */
const toAnalysis = () => document.querySelector('.notes')?.scrollIntoView();

export function ReplayPage({ id }: { id: string }) {
  const loaded = useLoad(() => ok(api.GET('/v1/games/{id}', byId(id))), [id]);
  const game = loaded.data;
  if (loaded.error) return <Failure title="Cannot show that game" of={loaded} />;
  if (game && !game.result) return <Trouble title="Not over yet">This game can be replayed once it has ended.</Trouble>;
  const title = game ? `Replay: ${kindName(game.kind)}` : 'Replay';
  return (
    <GamePage
      title={title}
      heading={title}
      class="replay"
      tools={
        game && (
          <>
            <IconButton icon="bulb" name="Go to the analysis" onPress={toAnalysis} />
            <Rules kind={game.kind} options={game.options} />
          </>
        )
      }
    >
      <Pending of={loaded}>{(finished) => <Theatre game={finished} />}</Pending>
    </GamePage>
  );
}

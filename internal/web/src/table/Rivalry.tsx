import { describeRecord, useHeadToHead } from '../api/headToHead';
import type { Game } from '../api/types';
import { kindName } from '../games/catalog';
import { isMine } from '../games/common';
import { Name } from '../ui/Name';
import './rivalry.css';

function Record({ kind, id, name }: { kind: string; id: string; name: string }) {
  const record = useHeadToHead(id)?.find((one) => one.kind === kind);
  // The line is there before its words, so that Rematch does not move under a finger.
  return (
    <p class="rivalry">
      {record && (
        <>
          You and <Name name={name} among={[]} /> at {kindName(kind)}: <b>{describeRecord(record)}</b>
        </>
      )}
    </p>
  );
}

/** After a game that counted between two people, the viewer's record against the other in games of its kind. */
export function Rivalry({ game }: { game: Game }) {
  const people = game.seats.filter(({ bot }) => !bot);
  const own = people.find(({ seat }) => isMine(game, seat));
  const rival = people.find(({ seat }) => !isMine(game, seat));
  if (people.length !== 2 || !own?.counts.stats || !rival?.counts.stats || !rival.player_id) return null;
  if (own.team && own.team === rival.team) return null;
  return <Record kind={game.kind} id={rival.player_id} name={rival.name} />;
}

import { api, byId, ok } from '../api/client';
import type { Round } from '../api/types';
import { useLoad, type Loaded } from '../lib/load';
import { useParam } from '../routes';
import { IconButton } from '../ui/Button';
import { Pending } from '../ui/Pending';
import { isMe, type Followed } from './follow';
import { RoundTable } from './RoundTable';

type Props = Followed & { season: number };

/** How many rounds a season has had, once that is known. */
function useLength({ league, season, offline }: Props): number | undefined {
  const past = season < league.season;
  const { data } = useLoad(
    async () => (past ? (await ok(api.GET('/v1/leagues/{id}/seasons', byId(league.id)))).items : undefined),
    [past, league.season, offline],
  );
  return past ? data?.find(({ number }) => number === season)?.rounds : league.rounds;
}

function useRound({ league, season, offline }: Props, number: number): Loaded<Round> {
  const is = (round?: Round | null): round is Round => round?.season === season && round.number === number;
  const latest = is(league.round) ? league.round : undefined;
  const params = { path: { id: league.id, number }, query: { season } };
  const { data, error } = useLoad(
    async () => (latest || !number ? undefined : ok(api.GET('/v1/leagues/{id}/rounds/{number}', { params }))),
    [season, number, Boolean(latest), offline],
  );
  return { data: latest ?? (is(data) ? data : undefined), error };
}

function Tables({ round, ...followed }: Followed & { round: Round }) {
  const isOwn = ({ players }: Round['tables'][number]) => Number(players.some(({ player }) => isMe(player)));
  return (
    <>
      <div class="scrolls" tabIndex={0} role="group" aria-label="Tables">
        <ul class="tables">
          {round.tables
            .toSorted((a, b) => isOwn(b) - isOwn(a))
            .map((table) => (
              <RoundTable key={table.id} {...followed} table={table} />
            ))}
        </ul>
      </div>
      {round.bye && (
        <p>
          <b>
            <bdi>{round.bye.name}</bdi>
          </b>{' '}
          has the bye.
        </p>
      )}
    </>
  );
}

/** A season's latest round, or an earlier one that the viewer has turned back to. */
export function Rounds(props: Props) {
  const length = useLength(props);
  const last = length ?? 0;
  const [asked, ask] = useParam('round', '');
  const number = /^[1-9]\d*$/.test(asked) ? Math.min(Number(asked), last) : last;
  // The latest has no number in the address, so that the page moves on with the league.
  const show = (next: number) => ask(next < last ? String(next) : '');
  const round = useRound(props, number);
  return (
    <section class="panel stack rounds">
      <div class="spread">
        <h2>{number ? `Round ${number}${number < last ? ` of ${last}` : ''}` : 'Tables'}</h2>
        {last > 1 && (
          <div class="row">
            <IconButton icon="back" name="Earlier round" repeats off={number === 1} onPress={() => show(number - 1)} />
            <IconButton icon="next" name="Later round" repeats off={number === last} onPress={() => show(number + 1)} />
          </div>
        )}
      </div>
      {length === 0 ? (
        <p class="empty">Each round seats everyone with players of like standing. Its tables will show here.</p>
      ) : (
        <Pending of={round}>{(shown) => <Tables {...props} round={shown} />}</Pending>
      )}
    </section>
  );
}

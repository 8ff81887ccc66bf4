import { api, byId, ok } from '../api/client';
import { ensurePlayer, typedName } from '../api/players';
import { session } from '../api/session';
import { mayPlay } from '../api/signUps';
import { dayATurn, seek, startGame } from '../api/tables';
import type { Goal, Kind, Table } from '../api/types';
import { entryOf, KindArt } from '../games/catalog';
import type { Task } from '../lib/load';
import { chosenBot } from '../lib/preferences';
import { range } from '../lib/text';
import { addresses, navigate } from '../routes';
import { addLocal, checkName } from '../table/locals';
import { Button } from '../ui/Button';
import { DialogButton } from '../ui/Dialog';
import { lazy } from '../ui/lazy';

const SharedDevice = lazy(async () => (await import('../setup')).SharedDevice);

/** Starts a game against bots, people on this device, or nobody. */
async function play(
  kind: Kind,
  botCount: number,
  localNames: string[] = [],
  real_dice?: true,
  match: Goal = {},
): Promise<Table> {
  const table = await ok(
    api.POST('/v1/tables', { body: { kind, options: { real_dice }, match, bots: range(botCount).map(chosenBot) } }),
  );
  try {
    for (const name of localNames) await addLocal(table.id, name);
    await startGame(table.id);
    return table;
  } catch (error) {
    // The next try makes a table of its own.
    await api.DELETE('/v1/tables/{id}', { ...byId(table.id), retry: false }).catch(() => {});
    throw error;
  }
}

async function sitDown(find: () => Promise<Table>): Promise<void> {
  await ensurePlayer();
  navigate(addresses.table((await find()).id));
}

interface Props {
  kind: Kind;
  /** Every way to begin a game shares one, so that two taps make one table. */
  task: Task;
}

/** A game, and every way to begin one. */
export function Poster({ kind, task: [run, off] }: Props) {
  const { name, pitch, rivals, open, realDice } = entryOf(kind);
  const { level } = chosenBot();
  const bots = rivals > 1 ? `${rivals} ${level} bots` : `${level === 'easy' ? 'an' : 'a'} ${level} bot`;
  // A visitor with no name yet is sent to the field that asks for it.
  const oneTap = (find: () => Promise<Table>) => ({
    off,
    onPress: () => document.querySelector<HTMLFormElement>('.welcome')?.reportValidity() && run(() => sitDown(find)),
  });
  const share = (realDice?: true) => {
    const start = async (others: string[], match: Goal) => {
      const own = session.value?.player.name ?? typedName.value;
      others.forEach((other, index) => checkName(other, [own, ...others.slice(0, index)]));
      await sitDown(() => play(kind, 0, others, realDice, match));
    };
    return <SharedDevice {...{ kind, realDice }} busy={off} onStart={(...chosen) => run(() => start(...chosen))} />;
  };
  return (
    <li class="panel poster">
      <KindArt kind={kind} />
      <h2>{name}</h2>
      <p>{pitch}</p>
      <div class="ways" hidden={!mayPlay()}>
        <Button class="button primary" aria-label={`Play ${bots} at ${name}`} {...oneTap(() => play(kind, rivals))}>
          Play {bots}
        </Button>
        <Button aria-label={`Find an opponent for ${name}`} {...oneTap(() => seek({ kind, max_seats: 2 }))}>
          Find an opponent
        </Button>
        {open && (
          <>
            <Button {...oneTap(() => play(kind, 0))}>Play alone</Button>
            <DialogButton face="Share this device" title={`${name} on this device`}>
              {share()}
            </DialogButton>
          </>
        )}
        {realDice && (
          <DialogButton
            class="button wide"
            face={
              <>
                Keep score <small>with real dice</small>
              </>
            }
            title={`Keep score at ${name}`}
          >
            {share(true)}
          </DialogButton>
        )}
        <a class="button" href={addresses.newTable(kind)} aria-label={`Set up a table for ${name}`}>
          Set up a table
        </a>
        <Button
          class="button slow"
          aria-label={`Find an opponent a day a turn at ${name}`}
          {...oneTap(() => seek({ kind, max_seats: 2, ...dayATurn }))}
        >
          Find an opponent <small>a day a turn</small>
        </Button>
      </div>
    </li>
  );
}

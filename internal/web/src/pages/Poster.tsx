import { useState } from 'preact/hooks';
import { api, ok } from '../api/client';
import { ensurePlayer } from '../api/players';
import { mayPlay } from '../api/signUps';
import { addMember, dayATurn, seek, startGame } from '../api/tables';
import type { Goal, Kind, Table } from '../api/types';
import { entryOf, KindArt } from '../games/catalog';
import { useTask } from '../lib/load';
import { chosenBot } from '../lib/preferences';
import { range } from '../lib/text';
import { addresses, navigate } from '../routes';
import { MatchField } from '../table/MatchField';
import { Button } from '../ui/Button';
import { DialogButton } from '../ui/Dialog';
import { Form, TextField } from '../ui/fields';
import { Identity } from '../ui/Identity';
import { TaskButton } from '../ui/TaskButton';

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
  for (const local_name of localNames) await addMember(table.id, { local_name });
  await startGame(table.id);
  return table;
}

async function sitDown(find: () => Promise<Table>): Promise<void> {
  await ensurePlayer();
  navigate(addresses.table((await find()).id));
}

function SharedDevice({ kind, realDice }: { kind: Kind; realDice?: true }) {
  const [names, setNames] = useState(['', '', '']);
  const [match, setMatch] = useState<Goal | null>(null);
  const [run, busy] = useTask();
  const needed = realDice ? 0 : 1;
  const given = names.filter((name) => name.trim());
  return (
    <Form onSubmit={() => run(() => sitDown(() => play(kind, 0, given, realDice, match ?? {})))}>
      <Identity />
      {['Second', 'Third', 'Fourth'].map((place, index) => (
        <TextField
          key={place}
          label={`${place} player`}
          required={index < needed}
          placeholder={index < needed ? undefined : 'Optional'}
          value={names[index] ?? ''}
          onChange={(name) => setNames(names.with(index, name))}
        />
      ))}
      <MatchField kind={kind} value={match} onChange={setMatch} />
      <small>
        {realDice ? 'Throw your own dice, and tap them in on this screen.' : 'You take turns on this screen.'} These
        games stay off the leaderboards.
      </small>
      <Button type="submit" class="button primary" off={busy}>
        Start the game
      </Button>
    </Form>
  );
}

/** A game, and every way to begin one. */
export function Poster({ kind }: { kind: Kind }) {
  const { name, pitch, rivals, open, realDice } = entryOf(kind);
  const { level } = chosenBot();
  const bots = rivals > 1 ? `${rivals} ${level} bots` : `${level === 'easy' ? 'an' : 'a'} ${level} bot`;
  // A visitor with no name yet is sent to the field that asks for it.
  const oneTap = (find: () => Promise<Table>) => async () => {
    if (document.querySelector<HTMLFormElement>('.welcome')?.reportValidity()) await sitDown(find);
  };
  return (
    <li class="panel poster">
      <KindArt kind={kind} />
      <h2>{name}</h2>
      <p>{pitch}</p>
      <div class="ways" hidden={!mayPlay()}>
        <TaskButton
          class="button primary"
          aria-label={`Play ${bots} at ${name}`}
          task={oneTap(() => play(kind, rivals))}
        >
          Play {bots}
        </TaskButton>
        <TaskButton aria-label={`Find an opponent for ${name}`} task={oneTap(() => seek({ kind, max_seats: 2 }))}>
          Find an opponent
        </TaskButton>
        {open && (
          <>
            <TaskButton task={oneTap(() => play(kind, 0))}>Play alone</TaskButton>
            <DialogButton face="Share this device" title={`${name} on this device`}>
              <SharedDevice kind={kind} />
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
            <SharedDevice kind={kind} realDice />
          </DialogButton>
        )}
        <a class="button" href={addresses.newTable(kind)} aria-label={`Set up a table for ${name}`}>
          Set up a table
        </a>
        <TaskButton
          class="button slow"
          aria-label={`Find an opponent a day a turn at ${name}`}
          task={oneTap(() => seek({ kind, max_seats: 2, ...dayATurn }))}
        >
          Find an opponent <small>a day a turn</small>
        </TaskButton>
      </div>
    </li>
  );
}

import { useState } from 'preact/hooks';
import { api, ok } from '../api/client';
import { useKind } from '../api/kinds';
import { ensurePlayer } from '../api/players';
import { hasRealDice } from '../api/tables';
import type { Goal, Kind, KindInfo, Table } from '../api/types';
import { Character } from '../art/Character';
import { entryOf, KindArt } from '../games/catalog';
import { Rules } from '../games/Rules';
import { useTask } from '../lib/load';
import { chosenBot } from '../lib/preferences';
import { range } from '../lib/text';
import { addresses, navigate } from '../routes';
import { BotFields } from '../table/BotFields';
import { MatchField } from '../table/MatchField';
import { describeRanking, settingsBody, SettingsFields, type Settings } from '../table/SettingsFields';
import { Admission } from '../ui/Admission';
import { Button } from '../ui/Button';
import { Form, Segments, Switch, TextField } from '../ui/fields';
import { Identity } from '../ui/Identity';
import { Page } from '../ui/Page';
import { Pending } from '../ui/Pending';

const visibilities: Record<Table['visibility'], string> = {
  unlisted: 'Anyone with the link can watch or join.',
  public: 'Listed in the game room, for anyone to join.',
  private: 'Only members can watch, and joining needs the code.',
};

/** More can be added at the table. */
const mostBots = 7;

interface Props {
  kind: Kind;
  info: KindInfo;
  /** Absent until one is changed. */
  chosen?: Settings;
  onChoose: (settings: Settings) => void;
}

function Setup({ kind, info, chosen, onChoose: setSettings }: Props) {
  const [tableName, setTableName] = useState('');
  const [visibility, setVisibility] = useState<Table['visibility']>('unlisted');
  const [practice, setPractice] = useState(false);
  const [match, setMatch] = useState<Goal | null>(null);
  const [botCount, setBotCount] = useState(entryOf(kind).rivals);
  const settings = chosen ?? { options: info.options, move_seconds: info.move_seconds || null, bot_delay_ms: 800 };
  /** The clock came with Public, and so goes with it. */
  const [clockLent, setClockLent] = useState(false);
  const realDice = hasRealDice(settings.options);
  const bots = range(realDice ? 0 : botCount).map(chosenBot);
  const [run, busy] = useTask();

  const create = async () => {
    await ensurePlayer();
    const body = {
      kind,
      name: tableName.trim() || undefined,
      visibility,
      practice,
      bots,
      match: match ?? {},
      ...settingsBody(settings),
    };
    navigate(addresses.table((await ok(api.POST('/v1/tables', { body }))).id), { replace: true });
  };
  const chooseVisibility = (next: Table['visibility']) => {
    setVisibility(next);
    // Among strangers, one who walks away should not stall the table.
    const lend = next === 'public' && settings.move_seconds === null;
    if (lend || clockLent) setSettings({ ...settings, move_seconds: lend ? 120 : null });
    setClockLent(lend);
  };
  const chooseSettings = (next: Settings) => {
    if (next.move_seconds !== settings.move_seconds) setClockLent(false);
    setSettings(next);
  };

  return (
    <Form onSubmit={() => run(create)}>
      <section class="panel stack">
        <h2>The table</h2>
        <div class="columns">
          <Identity />
          <TextField label="Table name" placeholder="Optional" value={tableName} onChange={setTableName} />
        </div>
        <Segments
          label="Who can find it"
          help={visibilities[visibility]}
          options={['unlisted', 'public', 'private']}
          value={visibility}
          onChange={chooseVisibility}
        />
      </section>
      {!realDice && (
        <section class="panel stack">
          <div class="spread">
            <h2>The bots</h2>
            <span class="line-up">
              {bots.map((bot, index) => (
                <Character key={index} name={`${index}${index}${index}`} bot={bot} />
              ))}
            </span>
          </div>
          <Segments
            label="How many"
            help={`Friends can join once the table is set${info.shared_device ? ', online or on this device' : ''}.`}
            options={range(Math.min(info.max_seats - 1, mostBots) + 1)}
            value={botCount}
            onChange={setBotCount}
          />
          {botCount > 0 && <BotFields />}
        </section>
      )}
      <section class="panel stack">
        <h2>The game</h2>
        <SettingsFields info={info} value={settings} onChange={chooseSettings} />
        <MatchField kind={kind} value={match} onChange={setMatch} />
        <Switch
          label="Practice table"
          help="Hints are allowed, and games stay out of stats and leaderboards."
          value={practice}
          onChange={setPractice}
        />
      </section>
      <small class="centred" role="status">
        {describeRanking(info, {
          practice,
          visibility,
          options: settings.options,
          members: bots.map((bot) => ({ bot })),
        })}
      </small>
      <Button type="submit" class="button primary large" off={busy}>
        Set the table
      </Button>
    </Form>
  );
}

export function NewTable({ kind }: { kind: Kind }) {
  const title = `New ${entryOf(kind).name} table`;
  const [chosen, setChosen] = useState<Settings>();
  return (
    <Page title={title} class="narrow">
      <div class="page-title">
        <KindArt kind={kind} />
        <h1>{title}</h1>
        <Rules kind={kind} options={chosen?.options} />
      </div>
      <Admission>
        <Pending of={useKind(kind)}>
          {(info) => <Setup kind={kind} info={info} chosen={chosen} onChoose={setChosen} />}
        </Pending>
      </Admission>
    </Page>
  );
}

import { useState } from 'preact/hooks';
import { api, byId, ok } from '../api/client';
import { session } from '../api/session';
import type { Table } from '../api/types';
import { KindArt, kindName } from '../games/catalog';
import { describeOptions } from '../games/OptionFields';
import { useFocusRescue } from '../lib/keyboard';
import { useTask } from '../lib/load';
import { duration, label } from '../lib/text';
import { addresses, navigate } from '../routes';
import { Button } from '../ui/Button';
import { Confirm } from '../ui/Dialog';
import { AddMembers } from './AddMembers';
import { InviteLink } from './InviteLink';
import { JoinForm } from './JoinForm';
import { isHost, Members, ownMember, removeMember } from './Members';
import { TableSettings } from './TableSettings';

/** Starts the table's next game. */
export interface Start {
  run: () => void;
  busy: boolean;
}

function Summary({ table }: { table: Table }) {
  return (
    <>
      <div class="page-title">
        <KindArt kind={table.kind} />
        <h2>{kindName(table.kind)}</h2>
      </div>
      <p class="row">
        <span class="tag">{label(table.visibility)}</span>
        <span class="tag">{table.move_seconds ? `${duration(table.move_seconds)} a move` : 'No clock'}</span>
        {table.practice && <span class="tag">Practice</span>}
      </p>
      <small>{describeOptions(table.options)}</small>
    </>
  );
}

function NextStep({ table, start }: { table: Table; start: Start }) {
  if (table.status === 'closed') return <p class="empty">This table is closed.</p>;
  // The server lists no actions for someone who has yet to give a name.
  if (!session.value || table.actions.includes('join')) return <JoinForm tableId={table.id} teams={table.teams} />;
  if (table.your_member_ids.length === 0) return <p class="empty">There is no seat for you here, but you can watch.</p>;
  const mayStart = table.actions.includes('start');
  return (
    <>
      <InviteLink code={table.invite_code} />
      <Button class="button primary large" data-next off={start.busy || !mayStart} onPress={start.run}>
        Start the game
      </Button>
      {!mayStart && (
        <small>
          {isHost(table) || table.game_id
            ? 'Waiting for more players. Invite a friend or add a bot.'
            : 'Waiting for the host to start.'}
        </small>
      )}
    </>
  );
}

function Exits({ table }: { table: Table }) {
  const [closing, setClosing] = useState(false);
  const [run] = useTask();
  const own = ownMember(table);
  const goHomeAfter = (task: () => Promise<unknown>) => run(() => task().then(() => navigate(addresses.home)));
  const close = () => ok(api.DELETE('/v1/tables/{id}', byId(table.id)));
  return (
    <div class="row fill exits">
      {table.game_id && (
        <a class="button" href={addresses.replay(table.game_id)}>
          Replay last game
        </a>
      )}
      {isHost(table) && table.status === 'open' && <TableSettings table={table} />}
      {own && table.actions.includes('leave') && (
        <Button onPress={() => goHomeAfter(() => removeMember(table, own))}>Leave</Button>
      )}
      {table.actions.includes('close') && <Button onPress={() => setClosing(true)}>Close table</Button>}
      {closing && (
        <Confirm
          title="Close this table?"
          action="Close it"
          onConfirm={() => goHomeAfter(close)}
          onClose={() => setClosing(false)}
        >
          <p>Nobody can play here again. Its games can still be replayed.</p>
        </Confirm>
      )}
    </div>
  );
}

/** A table between games. */
export function Room({ table, start }: { table: Table; start: Start }) {
  useFocusRescue();
  return (
    <div class="room">
      <section class="panel stack">
        <Summary table={table} />
        <NextStep table={table} start={start} />
      </section>
      <section class="panel stack">
        <Members table={table} />
        <AddMembers table={table} />
      </section>
      <Exits table={table} />
    </div>
  );
}

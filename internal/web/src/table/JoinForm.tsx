import { api, byId, ok } from '../api/client';
import { playAs } from '../api/players';
import type { Table, Team } from '../api/types';
import { useTask } from '../lib/load';
import { plural } from '../lib/text';
import { Button } from '../ui/Button';
import { Form } from '../ui/fields';
import { NameField, useName } from '../ui/NameField';
import { TeamMark } from '../ui/TeamMark';

interface Props {
  tableId: string;
  teams: { team: Team; size: number }[];
  code?: string;
  onJoined?: () => void;
}

export function JoinForm({ tableId, teams, code, onJoined }: Props) {
  const [name, setName] = useName();
  const [run, busy] = useTask();
  const join = async (choice: string): Promise<Table> => {
    await playAs(name);
    const body = { team: teams.find(({ team }) => team === choice)?.team, invite_code: code };
    return ok(api.POST('/v1/tables/{id}/members', { ...byId(tableId), body }));
  };
  return (
    <Form class="stack join" onSubmit={(choice) => run(() => join(choice).then(onJoined))}>
      <NameField value={name} onChange={setName} />
      <div class="columns tight">
        {teams.map(({ team, size }) => (
          <Button key={team} type="submit" value={team} class={`button team-choice ${team}`} off={busy}>
            <span>
              <TeamMark team={team} /> Join {team}
            </span>
            <small>{plural(size, 'player')}</small>
          </Button>
        ))}
        {teams.length === 0 && (
          <Button type="submit" class="button primary large" off={busy}>
            Take a seat
          </Button>
        )}
      </div>
    </Form>
  );
}

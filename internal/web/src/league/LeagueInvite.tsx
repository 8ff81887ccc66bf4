import { useEffect } from 'preact/hooks';
import { api, byId, ok, parlor } from '../api/client';
import { ensurePlayer } from '../api/players';
import { session } from '../api/session';
import { useLoad, useTask } from '../lib/load';
import { addresses, navigate } from '../routes';
import { Admission } from '../ui/Admission';
import { Button } from '../ui/Button';
import { Form } from '../ui/fields';
import { Identity } from '../ui/Identity';
import { Spinner } from '../ui/Pending';

/** Joins a league by its code. A member just arrives, and so goes on sitting out if they do. */
export function LeagueInvite({ id, code, full }: { id: string; code: string; full: boolean }) {
  const [run, busy] = useTask();
  const enter = () => navigate(addresses.league(id), { replace: true });
  const { data: member, error } = useLoad(
    async () => Boolean(session.value) && (await ok(parlor.leagues())).some((league) => league.id === id),
    [session.value?.token],
  );
  useEffect(() => void (member && enter()), [member]);
  const join = async () => {
    await ensurePlayer(code);
    await ok(api.POST('/v1/leagues/{id}/members', { ...byId(id), body: { invite_code: code } }));
    enter();
  };
  if (member !== false && !error) return <Spinner />;
  if (full) return <p>This league is full. Ask its organizer to make room.</p>;
  return (
    <Admission code={code}>
      <Form class="stack join" onSubmit={() => run(join)}>
        <Identity />
        <Button type="submit" class="button primary large" off={busy}>
          Join the league
        </Button>
      </Form>
    </Admission>
  );
}

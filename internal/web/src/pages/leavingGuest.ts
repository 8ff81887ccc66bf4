import { hasSomethingToLose } from '../api/players';
import { session } from '../api/session';
import { useQuestion } from '../ui/question';

/** Asks before the device gives up a guest who has games, since they have no way back of their own. */
export function useMayLeaveGuest(action: string): () => Promise<boolean> {
  const ask = useQuestion();
  const title = `Leave ${session.value?.player.name}’s games behind?`;
  const text =
    'A guest has no login, so you cannot get back to their games, tables and stats. Unless they play on another device too, they leave every table and give up any running game. To keep all that, create a login first.';
  return async () => !(await hasSomethingToLose().catch(() => true)) || ask({ title, text, action });
}

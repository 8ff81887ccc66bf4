import { api, ok } from '../api/client';
import type { Player } from '../api/types';
import { Icon } from './Icon';
import { inform } from './notices';
import { TaskButton } from './TaskButton';

interface Props {
  player: Pick<Player, 'id' | 'name'>;
  onBlocked?: () => void;
}

export function BlockButton({ player: { id, name }, onBlocked }: Props) {
  const ask = {
    title: `Block ${name}?`,
    text: 'You will not see their invitations or reactions, or be paired with them, and they cannot join a table that you host. If they start a game with you, you sit out. They are not told. You can undo it in your account.',
    action: 'Block',
  };
  const block = async () => {
    await ok(api.PUT('/v1/players/me/blocks/{player_id}', { params: { path: { player_id: id } } }));
    inform(`${name} is blocked.`);
    onBlocked?.();
  };
  return (
    <TaskButton class="icon-button" aria-label={`Block ${name}`} title={`Block ${name}`} ask={ask} task={block}>
      <Icon name="block" />
    </TaskButton>
  );
}

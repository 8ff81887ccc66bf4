import { ok } from '../api/client';
import type { League, Player } from '../api/types';
import { sentences } from '../lib/text';
import type { Question } from '../ui/question';
import { TaskButton } from '../ui/TaskButton';
import { isMe, organizes, tableOf, type Followed } from './follow';

/** Asks only if the player has a table to lose. A running game is no guard, since it may have ended since the last read. */
export function askToSitOut(league: League, player: Player): Question | undefined {
  const table = tableOf(league, player);
  if (!table) return undefined;
  const [they, their] = isMe(player) ? ['You', 'your'] : ['They', 'their'];
  const text = sentences(
    table.status === 'playing'
      ? `${they} keep ${their} table if its game is still running, and otherwise give it up.`
      : `${they} give up ${their} table${table.game_id ? ' and its match' : ''} for good, and finish below those who stay.`,
    `${they} have no seat in later rounds until ${isMe(player) ? 'you choose to play again' : 'they or you say otherwise'}.`,
  );
  return { title: isMe(player) ? 'Sit out?' : `Have ${player.name} sit out?`, text, action: 'Sit out' };
}

type Props = Followed & { member: League['members'][number] };

/** Sits a member out, or lets them play again. */
export function Sitting({ live, league, member: { player, sitting_out }, class: style }: Props & { class: string }) {
  const verb = sitting_out ? 'Play' : 'Sit out';
  return (
    <TaskButton
      class={style}
      aria-label={isMe(player) ? undefined : `${verb}: ${player.name}`}
      ask={sitting_out ? undefined : askToSitOut(league, player)}
      task={() => ok(live.sitOut(!sitting_out, player.id))}
    >
      {sitting_out && isMe(player) ? 'Play too' : verb}
    </TaskButton>
  );
}

function Powers(props: Props) {
  const { live, member } = props;
  const { id, name } = member.player;
  const handing = 'They begin and end the rounds from now on, and only they can hand it back.';
  const removal =
    'They leave their table once its running game has ended, and their results stay. The league gets a new invite code.';
  return (
    <div class="row">
      <Sitting {...props} class="button compact" />
      <TaskButton
        class="button compact"
        aria-label={`Hand over to ${name}`}
        ask={{ title: `Hand the league to ${name}?`, text: handing, action: 'Hand over' }}
        task={() => ok(live.change({ organizer_id: id }))}
      >
        Hand over
      </TaskButton>
      <TaskButton
        class="button compact"
        aria-label={`Remove ${name}`}
        ask={{ title: `Remove ${name}?`, text: removal, action: 'Remove' }}
        task={() => ok(live.remove(id))}
      >
        Remove
      </TaskButton>
    </div>
  );
}

export function Members(followed: Followed) {
  const { league } = followed;
  return (
    <ul class="entries league-members">
      {league.members.map((member) => {
        const { player, sitting_out } = member;
        const notes = [
          isMe(player) && 'You',
          player.id === league.organizer_id && 'Organizer',
          sitting_out && 'Sitting out',
        ];
        return (
          <li key={player.id} class="entry">
            <span class="text">
              <b class="name">{player.name}</b>
              <small>{notes.filter(Boolean).join(' · ')}</small>
            </span>
            {organizes(league) && !isMe(player) && <Powers {...followed} member={member} />}
          </li>
        );
      })}
    </ul>
  );
}

import type { KindInfo, Member, Table, UnrankedReason } from '../api/types';

const reasons: Record<UnrankedReason, string> = {
  practice: 'practice table',
  private: 'private table',
  local_member: 'shared device',
  easy_bot: 'easy bot',
  house_rules: 'house rules',
  called_off: 'called off',
  no_show: 'a player never showed up',
};

/** Why a game stays off the leaderboards. */
export const describeUnranked = (reason: UnrankedReason): string => `Unranked: ${reasons[reason] ?? 'not counted'}`;

type Plan = Pick<Table, 'practice' | 'visibility' | 'options'> & { members: Partial<Member>[] };

/** Whether a table's games will be ranked. The server only says so once a game has begun. */
export function describeRanking(info: KindInfo, { practice, visibility, options, members }: Plan): string {
  const seated = members.filter(({ sitting_out }) => !sitting_out);
  const defaults: Record<string, unknown> = info.options;
  const changed = Object.entries(options).some(
    ([name, value]) => JSON.stringify(value) !== JSON.stringify(defaults[name]),
  );
  const applies: Partial<Record<UnrankedReason, boolean>> = {
    practice,
    private: visibility === 'private',
    local_member: seated.some(({ local }) => local),
    easy_bot: seated.some(({ bot }) => bot?.level === 'easy'),
    house_rules: changed && info.kind !== 'blackjack',
  };
  const reason = (Object.keys(applies) as UnrankedReason[]).find((key) => applies[key]);
  return reason
    ? `${describeUnranked(reason)}. These games stay off the leaderboards.`
    : 'Ranked: these games count on the leaderboards, for players with a login.';
}

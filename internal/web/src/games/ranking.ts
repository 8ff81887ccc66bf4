import type { UnrankedReason } from '../api/types';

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

import { LiveLeague } from 'parlor-client';
import { useEffect, useState } from 'preact/hooks';
import { parlor, type Refusal } from '../api/client';
import { inbox } from '../api/inbox';
import { session } from '../api/session';
import type { League, LeagueStandings, Player } from '../api/types';

/** A league as it was last read, and the means to change it. */
export interface Followed {
  live: LiveLeague;
  league: League;
  standings: LeagueStandings;
  offline: boolean;
}

type State = Partial<Followed> & { refusal?: Refusal };

export function useLeague(id: string): State {
  const [state, setState] = useState<State>({});
  const token = session.value?.token;
  useEffect(() => {
    setState({});
    if (!token) return;
    const live = new LiveLeague(parlor, id);
    const update = (change: State) => setState((before) => ({ ...before, ...change }));
    live.on('league', (league) => update({ live, league, standings: live.standings }));
    live.on('connection', (connection) => update({ offline: connection === 'reconnecting' }));
    live.on('error', (refusal) => update({ refusal }));
    // The inbox has a stream, so it is the first to know that a round has begun.
    const stop = inbox.subscribe((items) => {
      const known = live.league as League | undefined;
      const own = items.find(({ round }) => round?.league_id === id);
      if (known && own && own.table_id !== known.round?.your_table_id) void live.refresh();
    });
    return () => {
      stop();
      live.close();
    };
  }, [id, token]);
  return state;
}

export const isMe = ({ id }: Pick<Player, 'id'>): boolean => id === session.value?.player.id;

export const organizes = (league: League): boolean => isMe({ id: league.organizer_id });

export const isRunning = (league: League): boolean => league.round?.status === 'running';

/** The table that a player still has to play at. */
export const tableOf = ({ round }: League, { id }: Pick<Player, 'id'>) =>
  round?.tables.find(
    ({ status, players }) => status !== 'closed' && players.some(({ player, left }) => player.id === id && !left),
  );

export const ownTable = (league: League) => session.value && tableOf(league, session.value.player);

/** Those whom the next round seats. */
export const playing = (league: League) => league.members.filter(({ sitting_out }) => !sitting_out);

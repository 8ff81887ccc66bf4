import { api, byId, isRefusal, ok } from './client';
import { session } from './session';
import type { Game, Member, MemberChange, NewMember, SeekRequest, Table } from './types';

export const startGame = (tableId: string): Promise<Game> => ok(api.POST('/v1/tables/{id}/games', byId(tableId)));

/** The clock of a game that is played over days. */
export const dayATurn = { move_seconds: 86400, clock_per: 'turn' } as const;

/** Whether its players may well close the page between moves. The server lets a seek for such a table stand meanwhile. */
export const isSlow = ({ move_seconds }: Table): boolean => (move_seconds ?? Infinity) >= 3600;

/** Whether the players throw their own dice, which leaves no room for bots or a clock. */
export const hasRealDice = (options: object): boolean => 'real_dice' in options && options.real_dice === true;

export const seek = (terms: SeekRequest): Promise<Table> => ok(api.POST('/v1/seeks', { body: terms }));

/** What was sought, at a table that a seek made. */
export const termsOf = ({ kind, max_seats, move_seconds, clock_per }: Table) => ({
  kind,
  max_seats,
  clock_per,
  move_seconds: move_seconds ?? undefined,
});

export const addMember = (tableId: string, body: NewMember): Promise<Table> =>
  ok(api.POST('/v1/tables/{id}/members', { ...byId(tableId), body }));

/** Joins at once, or for the next game if one is running. Someone who has joined before is simply there. */
export async function join(tableId: string, body: NewMember = {}): Promise<void> {
  try {
    await addMember(tableId, { ...body, next_game: true });
  } catch (error) {
    if (!isRefusal(error, 'already_joined')) throw error;
  }
}

type Id = { id: string };

const memberRoute = '/v1/tables/{id}/members/{member_id}';
const memberParams = (table: Id, member: Id) => ({ path: { id: table.id, member_id: member.id } });

export const changeMember = (table: Id, member: Id, change: MemberChange): Promise<Table> =>
  ok(api.PATCH(memberRoute, { params: memberParams(table, member), body: change }));

export const removeMember = (table: Table, member: Member, query?: { bar: boolean }) =>
  ok(api.DELETE(memberRoute, { params: { ...memberParams(table, member), query } }));

/** Starts the next game. Of two who ask at once, one is refused and gets no Game, but both have what they asked for. */
export async function startNext(table: Id): Promise<Game | undefined> {
  try {
    return await startGame(table.id);
  } catch (error) {
    if (!isRefusal(error, 'game_in_progress')) throw error;
  }
}

/** Agrees to the next game. The last to be ready starts it. */
export async function agree(table: Id, member: Id): Promise<Game | undefined> {
  const now = await changeMember(table, member, { ready: true });
  if (now.actions.includes('start') && unready(now).length === 0) return startNext(now);
}

/** Declines an invitation, for the player `me`, or withdraws one. */
export const endInvitation = (id: string, player_id: string) =>
  ok(api.DELETE('/v1/tables/{id}/invitations/{player_id}', { params: { path: { id, player_id } } }));

/** A table that a seek or a league made has a host in name only. */
export const isHost = (table: Table): boolean =>
  !table.seek && !table.round && table.host_id === session.value?.player.id;

export const isSeeking = (table: Table): boolean => table.seek !== null && table.status === 'open' && !table.game_id;

export const present = (table: Table): Member[] => table.members.filter(({ left }) => !left);

export const ownMember = (table: Table): Member | undefined =>
  present(table).find(({ id, local }) => table.your_member_ids.includes(id) && !local);

/** Those who have a seat in the next game. */
export const seated = (table: Table): Member[] => present(table).filter(({ sitting_out }) => !sitting_out);

/** Whether anyone on this device is among them. */
export const playsNext = (table: Table): boolean => seated(table).some(({ id }) => table.your_member_ids.includes(id));

/** The people on other devices who are. */
export const otherPeople = (table: Table): Member[] =>
  seated(table).filter(({ id, bot, local }) => !bot && !local && !table.your_member_ids.includes(id));

export const unready = (table: Table): Member[] => otherPeople(table).filter(({ ready }) => !ready);

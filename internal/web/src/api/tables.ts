import { api, byId, isRefusal, ok } from './client';
import { session } from './session';
import type { Game, Member, MemberChange, NewMember, SeekRequest, Table } from './types';

export const startGame = (tableId: string): Promise<Game> => ok(api.POST('/v1/tables/{id}/games', byId(tableId)));

export const seek = (terms: SeekRequest): Promise<Table> => ok(api.POST('/v1/seeks', { body: terms }));

/** What was sought, at a table that a seek made. */
export const termsOf = ({ kind, max_seats, move_seconds }: Table) => ({
  kind,
  max_seats,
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

const memberRoute = '/v1/tables/{id}/members/{member_id}';
const memberParams = (table: Table, member: Member) => ({ path: { id: table.id, member_id: member.id } });

export const changeMember = (table: Table, member: Member, change: MemberChange): Promise<Table> =>
  ok(api.PATCH(memberRoute, { params: memberParams(table, member), body: change }));

export const removeMember = (table: Table, member: Member) =>
  ok(api.DELETE(memberRoute, { params: memberParams(table, member) }));

/** Declines an invitation, for the player `me`, or withdraws one. */
export const endInvitation = (id: string, player_id: string) =>
  ok(api.DELETE('/v1/tables/{id}/invitations/{player_id}', { params: { path: { id, player_id } } }));

/** A table that a seek made has a host in name only. */
export const isHost = (table: Table): boolean => !table.seek && table.host_id === session.value?.player.id;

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

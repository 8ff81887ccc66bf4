import type { Method } from './api.js';
import type { Link } from './link.js';
import type { paths } from './schema.js';
import type { Game, Schemas, Table } from './types.js';

/** The request behind an action, and what the action itself puts in its body. */
type Recipe = [Method, keyof paths, Record<string, unknown>?];

type Nothing = Record<never, never>;

interface MoveBodies {
  roll: Schemas['RollRequest'];
  freeze: Schemas['FreezeRequest'];
  score: Schemas['ScoreRequest'];
  take_back: Schemas['TakebackRequest'];
  vote: Schemas['VoteRequest'];
  play: Schemas['PlayRequest'];
  resign: Schemas['ResignRequest'];
  call_clock: Schemas['ClockCallRequest'];
  return: Nothing;
}

/** One of a Game's `actions` with its fields, or an item of a hint. */
export type Move = {
  [A in Schemas['GameAction']]: { action: A; prompt?: number } & Omit<MoveBodies[A], 'action' | 'prompt'>;
}[Schemas['GameAction']];

const moves: Record<Move['action'], Recipe> = {
  roll: ['POST', '/v1/games/{id}/rolls'],
  freeze: ['PUT', '/v1/games/{id}/frozen-dice'],
  score: ['POST', '/v1/games/{id}/scores'],
  take_back: ['POST', '/v1/games/{id}/takebacks'],
  vote: ['PUT', '/v1/games/{id}/vote'],
  play: ['POST', '/v1/games/{id}/plays'],
  resign: ['POST', '/v1/games/{id}/resignations'],
  call_clock: ['POST', '/v1/games/{id}/clock-calls'],
  return: ['DELETE', '/v1/games/{id}/clock-calls'],
};

export type Joining = Omit<Schemas['AddMemberRequest'], 'bot' | 'local_name'>;

interface Named {
  member_id: string;
}

interface ActBodies {
  join: Joining;
  join_next_game: Joining;
  join_sitting_out: Joining;
  decline_invitation: Nothing;
  start: Schemas['StartRequest'];
  ready: Nothing;
  unready: Nothing;
  sit_out: Partial<Named>;
  sit_in: Partial<Named>;
  react: { reaction: Schemas['Reaction'] };
  invite: Schemas['InviteRequest'];
  add_bot: Pick<Schemas['AddMemberRequest'], 'bot' | 'next_game'>;
  add_local: { local_name: string; next_game?: boolean };
  change_team: { team: Schemas['Team'] };
  move_member: Named & { team: Schemas['Team'] };
  sit_out_member: Named;
  remove_member: Named;
  hand_over: { host_id: string };
  change_settings: Schemas['ChangeTableRequest'];
  begin_match: Nothing;
  leave: Nothing;
  close: Nothing;
}

type TableAction = Schemas['TableAction'];

/** One of a Table's `actions` with its fields. */
export type Act = { [A in TableAction]: { action: A } & ActBodies[A] }[TableAction];

const members = '/v1/tables/{id}/members';
const member = '/v1/tables/{id}/members/{member_id}';

const acts: Record<TableAction, Recipe> = {
  join: ['POST', members],
  join_next_game: ['POST', members, { next_game: true }],
  join_sitting_out: ['POST', members, { next_game: true, sitting_out: true }],
  decline_invitation: ['DELETE', '/v1/tables/{id}/invitations/{player_id}'],
  start: ['POST', '/v1/tables/{id}/games'],
  ready: ['PATCH', member, { ready: true }],
  unready: ['PATCH', member, { ready: false }],
  sit_out: ['PATCH', member, { sitting_out: true }],
  sit_in: ['PATCH', member, { sitting_out: false }],
  react: ['POST', '/v1/tables/{id}/reactions'],
  invite: ['POST', '/v1/tables/{id}/invitations'],
  add_bot: ['POST', members, { bot: {} }],
  add_local: ['POST', members],
  change_team: ['PATCH', member],
  move_member: ['PATCH', member],
  sit_out_member: ['PATCH', member, { sitting_out: true }],
  remove_member: ['DELETE', member],
  hand_over: ['PATCH', '/v1/tables/{id}'],
  change_settings: ['PATCH', '/v1/tables/{id}'],
  begin_match: ['POST', '/v1/tables/{id}/matches'],
  leave: ['DELETE', member],
  close: ['DELETE', '/v1/tables/{id}'],
};

function send(
  link: Link,
  recipes: Record<string, Recipe>,
  action: string,
  path: Record<string, string | undefined>,
  fields: object,
) {
  const recipe = Object.hasOwn(recipes, action) && recipes[action];
  if (!recipe) throw new TypeError(`The action must be one of ${Object.keys(recipes).join(', ')}, not "${action}".`);
  const [method, route, fixed] = recipe;
  return link.send(method, route, {
    params: { path },
    body: method === 'DELETE' ? undefined : { ...fixed, ...fields },
  });
}

/** Sends a move with the prompt of the Game that it was chosen in, so that it can never count for a later one. */
export async function sendMove(link: Link, game: Game, { action, ...fields }: Move): Promise<Game> {
  // Giving up answers no prompt: it must hold even if the others have moved meanwhile.
  const prompt = fields.prompt ?? (action === 'resign' ? undefined : (game.prompt ?? 0));
  return (await send(link, moves, action, { id: game.id }, { ...fields, prompt })) as Game;
}

/** Sends an action at a table, and gives the `seq` that it led to, if the answer has one. */
export async function sendAct(link: Link, table: Table, act: Act): Promise<number | undefined> {
  const own = table.members.find(({ id, local, left }) => table.your_member_ids.includes(id) && !local && !left);
  // An action on another member must never fall back to the caller.
  const fallback = act.action.endsWith('_member') ? undefined : own?.id;
  const { action, member_id = fallback, ...fields } = act as Act & Partial<Named>;
  const answer = await send(link, acts, action, { id: table.id, member_id, player_id: 'me' }, fields);
  return (answer as { seq?: number } | undefined)?.seq;
}

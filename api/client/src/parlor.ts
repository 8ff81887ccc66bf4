import type { Joining } from './actions.js';
import { apiOf, type Api } from './api.js';
import { ParlorError } from './error.js';
import { LiveInbox } from './inbox.js';
import { LiveLeague } from './league.js';
import { Link, type Options } from './link.js';
import { LiveTable, type WatchOptions } from './table.js';
import type { PastHint, Schemas, Table } from './types.js';

const tableId = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;

/** More events than one request to join can cause, unless bots play a whole game in it. */
const joinReach = 500;

/** One caller of one server: a player, an app acting as one of its players, or a spectator. */
export class Parlor {
  /** Every route, as in `api.GET('/v1/games/{id}/hint', { params: { path: { id } } })`. */
  readonly api: Api;
  /** For the followers. */
  readonly link: Link;

  constructor(url: string | URL, options: Options = {}) {
    this.link = new Link(url, { ...options });
    this.api = apiOf(this.link);
  }

  /** The player's token. Save it, and pass it as an option to come back as them. */
  get token(): string | undefined {
    const { token } = this.link.options;
    return typeof token === 'function' ? token() : token;
  }

  /** Becomes a new guest, which on some servers takes an `invite_code`. With `appKey` and `player`, it creates or renames that player. */
  async signUp(name: string, more: { automated?: boolean; invite_code?: string } = {}): Promise<Schemas['Player']> {
    const { appKey, player: external_id = '' } = this.link.options;
    const body = { name, ...more };
    if (!appKey) return this.become(await this.api.POST('/v1/players', { body }));
    return this.api.PUT('/v1/app/players/{external_id}', { params: { path: { external_id } }, body });
  }

  /** Becomes the player who has this login. */
  async signIn(username: string, password: string): Promise<Schemas['Player']> {
    return this.become(await this.api.POST('/v1/tokens', { body: { username, password } }));
  }

  /** Becomes the player whose sign-in code this is, and uses it up. */
  async signInByCode(code: string): Promise<Schemas['Player']> {
    return this.become(await this.api.POST('/v1/tokens', { body: { code } }));
  }

  /** Asks for opponents, and gives the table at once. Its game starts when it is full. */
  async seek(body: Schemas['SeekRequest'], options?: WatchOptions): Promise<LiveTable> {
    return this.follow(await this.api.POST('/v1/seeks', { body }), 0, options);
  }

  async createTable(body: Schemas['CreateTableRequest'], options?: WatchOptions): Promise<LiveTable> {
    return this.follow(await this.api.POST('/v1/tables', { body }), 0, options);
  }

  /** Joins by an invite code or a table's id, for the next game if one is running. A member simply comes back. */
  async join(codeOrId: string, joining: Joining = {}, options?: WatchOptions): Promise<LiveTable> {
    const code = tableId.test(codeOrId) ? undefined : codeOrId;
    const id = code === undefined ? codeOrId : (await this.invite(code)).table_id;
    if (!id) throw new ParlorError('wrong_code', 'That code is a league’s. Use joinLeague.');
    const body = { invite_code: code, next_game: true, ...joining };
    let table: Table;
    try {
      table = await this.api.POST('/v1/tables/{id}/members', { params: { path: { id } }, body });
    } catch (error) {
      if ((error as ParlorError).code !== 'already_joined') throw error;
      return this.watch(id, options);
    }
    return this.follow(table, await this.beforeJoining(table), options);
  }

  /** Follows a table from now on, as the member or the spectator that you are. */
  async watch(id: string, options?: WatchOptions): Promise<LiveTable> {
    const table = await this.api.GET('/v1/tables/{id}', { params: { path: { id } } });
    return this.follow(table, table.seq, options);
  }

  /** Follows the turns and invitations that wait for you. */
  inbox(): Promise<LiveInbox> {
    return new LiveInbox(this).opened();
  }

  /** Makes a league, which you organize. You sit out until you call its `sitOut(false)`. */
  async createLeague(body: Schemas['CreateLeagueRequest']): Promise<LiveLeague> {
    return this.watchLeague((await this.api.POST('/v1/leagues', { body })).id);
  }

  /** Joins a league by its invite code, from the next round. A member stops sitting out. */
  async joinLeague(code: string): Promise<LiveLeague> {
    const id = (await this.invite(code)).league_id;
    if (!id) throw new ParlorError('wrong_code', 'That code is a table’s. Use join.');
    await this.api.POST('/v1/leagues/{id}/members', { params: { path: { id } }, body: { invite_code: code } });
    return this.watchLeague(id);
  }

  /** Follows a league that you are in. */
  watchLeague(id: string): Promise<LiveLeague> {
    return new LiveLeague(this, id).opened();
  }

  /** The leagues that you are in, the latest to change first. */
  async leagues(): Promise<Schemas['LeagueSummary'][]> {
    return (await this.api.GET('/v1/leagues')).items;
  }

  /** Your record against another player, with one item for each kind of game. */
  async headToHead(opponent: string): Promise<Schemas['Stats'][]> {
    const params = { path: { id: 'me' }, query: { opponent } };
    return (await this.api.GET('/v1/players/{id}/stats', { params })).items;
  }

  /** Judges every move that a seat had just before an event of a finished game. It takes a decision of the analysis as it is. */
  async hintBefore(gameId: string, { seq, seat }: { seq: number; seat: number }): Promise<PastHint> {
    const params = { path: { id: gameId }, query: { at: seq - 1, as_seat: seat } };
    return (await this.api.GET('/v1/games/{id}/hint', { params })) as PastHint;
  }

  private invite(code: string): Promise<Schemas['Invite']> {
    return this.api.GET('/v1/invites/{code}', { params: { path: { code } } });
  }

  private become({ player, token }: Schemas['Session']): Schemas['Player'] {
    this.link.options.token = token;
    return player;
  }

  private follow({ id }: Table, after: number, options: WatchOptions = {}): Promise<LiveTable> {
    return new LiveTable(this, id, { ...options, after: options.after ?? after }).opened();
  }

  /** Finds where the log stood, since joining may have started a game. A private table cannot be asked beforehand. */
  private async beforeJoining({ id, seq, your_member_ids: own }: Table): Promise<number> {
    const after = Math.max(0, seq - joinReach);
    const query = { after, limit: seq - after };
    const { items } = await this.api.GET('/v1/tables/{id}/events', { params: { path: { id }, query } });
    const joined = items.findLast((event) => event.type === 'member_joined' && own.includes(event.data.member_id));
    return joined ? joined.seq - 1 : after;
  }
}

import type { Joining } from './actions.js';
import { type Api } from './api.js';
import { LiveInbox } from './inbox.js';
import { LiveLeague } from './league.js';
import { Link, type Options } from './link.js';
import { LiveTable, type WatchOptions } from './table.js';
import type { PastHint, Schemas } from './types.js';
/** One caller of one server: a player, an app acting as one of its players, or a spectator. */
export declare class Parlor {
    /** Every route, as in `api.GET('/v1/games/{id}/hint', { params: { path: { id } } })`. */
    readonly api: Api;
    /** For the followers. */
    readonly link: Link;
    constructor(url: string | URL, options?: Options);
    /** The player's token. Save it, and pass it as an option to come back as them. */
    get token(): string | undefined;
    /** Becomes a new guest, which on some servers takes an `invite_code`. With `appKey` and `player`, it creates or renames that player. */
    signUp(name: string, more?: {
        automated?: boolean;
        invite_code?: string;
    }): Promise<Schemas['Player']>;
    /** Becomes the player who has this login. */
    signIn(username: string, password: string): Promise<Schemas['Player']>;
    /** Becomes the player whose sign-in code this is, and uses it up. */
    signInByCode(code: string): Promise<Schemas['Player']>;
    /** Asks for opponents, and gives the table at once. Its game starts when it is full. */
    seek(body: Schemas['SeekRequest'], options?: WatchOptions): Promise<LiveTable>;
    createTable(body: Schemas['CreateTableRequest'], options?: WatchOptions): Promise<LiveTable>;
    /** Joins by an invite code or a table's id, for the next game if one is running. A member simply comes back. */
    join(codeOrId: string, joining?: Joining, options?: WatchOptions): Promise<LiveTable>;
    /** Follows a table from now on, as the member or the spectator that you are. */
    watch(id: string, options?: WatchOptions): Promise<LiveTable>;
    /** Follows the turns and invitations that wait for you. */
    inbox(): Promise<LiveInbox>;
    /** Makes a league, which you organize. You sit out until you call its `sitOut(false)`. */
    createLeague(body: Schemas['CreateLeagueRequest']): Promise<LiveLeague>;
    /** Joins a league by its invite code, from the next round. A member stops sitting out. */
    joinLeague(code: string): Promise<LiveLeague>;
    /** Follows a league that you are in. */
    watchLeague(id: string): Promise<LiveLeague>;
    /** The leagues that you are in, the latest to change first. */
    leagues(): Promise<Schemas['LeagueSummary'][]>;
    /** Your record against another player, with one item for each kind of game. */
    headToHead(opponent: string): Promise<Schemas['Stats'][]>;
    /** Judges every move that a seat had just before an event of a finished game. It takes a decision of the analysis as it is. */
    hintBefore(gameId: string, { seq, seat }: {
        seq: number;
        seat: number;
    }): Promise<PastHint>;
    private invite;
    private become;
    private follow;
    /** Finds where the log stood, since joining may have started a game. A private table cannot be asked beforehand. */
    private beforeJoining;
}

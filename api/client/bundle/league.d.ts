import { Follower, type Once } from './follower.js';
import type { Parlor } from './parlor.js';
import type { League, Schemas } from './types.js';
interface Topics {
    league: League;
    /** The current season's, by points. */
    standings: Schemas['LeagueStandings'];
}
/** Follows a league, and runs it. A league has no stream, so it is read every few seconds, except in a hidden page. */
export declare class LiveLeague extends Follower<Topics> {
    readonly id: string;
    private readonly api;
    private readonly params;
    private owed;
    /** Starts following without waiting, unlike `parlor.watchLeague()`. */
    constructor(parlor: Parlor, id: string);
    /** The League, with its members and latest round. Like `standings`, it is there once `opened()` has resolved. */
    get league(): League;
    get standings(): Topics['standings'];
    /** Reads it now. It resolves once listeners have heard, or the connection is known to be down. */
    refresh(): Promise<void>;
    /** Changes its name, the settings of its next tables, or its organizer. */
    change(body: Schemas['ChangeLeagueRequest']): Promise<League>;
    /** Sits out, and gives up a table where no game runs, or with false plays again. The organizer may name another member. */
    sitOut(sitting_out?: boolean, player_id?: string): Promise<League>;
    /** Removes a member, which changes the invite code. */
    remove(player_id: string): Promise<void>;
    /** Leaves the league, and stops following it. */
    leave(): Promise<void>;
    beginRound(body?: Schemas['BeginRoundRequest']): Promise<Schemas['Round']>;
    /** Ends a round of the current season. It takes the number, so that it can never end a later round than you saw. */
    endRound(number: number): Promise<Schemas['Round']>;
    beginSeason(): Promise<Schemas['Season']>;
    protected follow(once: Once): Promise<void>;
    private read;
    private shown;
}
export {};

import type { Link } from './link.js';
import type { Game, Schemas, Table } from './types.js';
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
    [A in Schemas['GameAction']]: {
        action: A;
        prompt?: number;
    } & Omit<MoveBodies[A], 'action' | 'prompt'>;
}[Schemas['GameAction']];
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
    react: {
        reaction: Schemas['Reaction'];
    };
    invite: Schemas['InviteRequest'];
    add_bot: Pick<Schemas['AddMemberRequest'], 'bot' | 'next_game'>;
    add_local: {
        local_name: string;
        next_game?: boolean;
    };
    change_team: {
        team: Schemas['Team'];
    };
    move_member: Named & {
        team: Schemas['Team'];
    };
    sit_out_member: Named;
    remove_member: Named;
    hand_over: {
        host_id: string;
    };
    change_settings: Schemas['ChangeTableRequest'];
    begin_match: Nothing;
    leave: Nothing;
    close: Nothing;
}
type TableAction = Schemas['TableAction'];
/** One of a Table's `actions` with its fields. */
export type Act = {
    [A in TableAction]: {
        action: A;
    } & ActBodies[A];
}[TableAction];
/** Sends a move with the prompt of the Game that it was chosen in, so that it can never count for a later one. */
export declare function sendMove(link: Link, game: Game, { action, ...fields }: Move): Promise<Game>;
/** Sends an action at a table, and gives the `seq` that it led to, if the answer has one. */
export declare function sendAct(link: Link, table: Table, act: Act): Promise<number | undefined>;
export {};

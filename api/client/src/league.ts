import type { Api } from './api.js';
import { gist } from './emitter.js';
import { Follower, type Once } from './follower.js';
import type { Parlor } from './parlor.js';
import type { League, Schemas } from './types.js';
import { pause } from './waiting.js';

interface Topics {
  league: League;
  /** The current season's, by points. */
  standings: Schemas['LeagueStandings'];
}

const member = '/v1/leagues/{id}/members/{player_id}';

/** Follows a league, and runs it. A league has no stream, so it is read every few seconds, except in a hidden page. */
export class LiveLeague extends Follower<Topics> {
  private readonly api: Api;
  private readonly params: { path: { id: string } };
  private owed = true;

  /** Starts following without waiting, unlike `parlor.watchLeague()`. */
  constructor(
    parlor: Parlor,
    readonly id: string,
  ) {
    super(parlor.link, ['league', 'standings']);
    this.api = parlor.api;
    this.params = { path: { id } };
  }

  /** The League, with its members and latest round. Like `standings`, it is there once `opened()` has resolved. */
  get league(): League {
    return this.current.league as League;
  }

  get standings(): Topics['standings'] {
    return this.current.standings as Topics['standings'];
  }

  /** Reads it now. It resolves once listeners have heard, or the connection is known to be down. */
  refresh(): Promise<void> {
    this.owed = true;
    this.reconnect();
    return this.until(() => !this.owed || this.connection === 'reconnecting');
  }

  /** Changes its name, the settings of its next tables, or its organizer. */
  change(body: Schemas['ChangeLeagueRequest']): Promise<League> {
    return this.shown(this.api.PATCH('/v1/leagues/{id}', { params: this.params, body }));
  }

  /** Sits out, and gives up a table where no game runs, or with false plays again. The organizer may name another member. */
  sitOut(sitting_out = true, player_id = 'me'): Promise<League> {
    const params = { path: { id: this.id, player_id } };
    return this.shown(this.api.PATCH(member, { params, body: { sitting_out } }));
  }

  /** Removes a member, which changes the invite code. */
  remove(player_id: string): Promise<void> {
    return this.shown(this.api.DELETE(member, { params: { path: { id: this.id, player_id } } }));
  }

  /** Leaves the league, and stops following it. */
  async leave(): Promise<void> {
    await this.api.DELETE(member, { params: { path: { id: this.id, player_id: 'me' } } });
    this.close();
  }

  beginRound(body: Schemas['BeginRoundRequest'] = {}): Promise<Schemas['Round']> {
    return this.shown(this.api.POST('/v1/leagues/{id}/rounds', { params: this.params, body }));
  }

  /** Ends a round of the current season. It takes the number, so that it can never end a later round than you saw. */
  endRound(number: number): Promise<Schemas['Round']> {
    const params = { path: { id: this.id, number } };
    return this.shown(this.api.POST('/v1/leagues/{id}/rounds/{number}/end', { params }));
  }

  beginSeason(): Promise<Schemas['Season']> {
    return this.shown(this.api.POST('/v1/leagues/{id}/seasons', { params: this.params }));
  }

  protected async follow(once: Once): Promise<void> {
    const { signal } = once;
    try {
      await this.read(once);
    } catch (error) {
      if (!signal.aborted) throw error;
    }
    const page = globalThis.document as Document | undefined;
    page?.addEventListener('visibilitychange', () => page.hidden || this.reconnect(), { signal });
    do await pause(this.link.timing.poll, signal);
    while (page?.hidden && !signal.aborted);
    if (!signal.aborted) this.reconnect(); // which takes the listener away
  }

  private async read(once: Once): Promise<void> {
    const { params } = this;
    const league = await this.api.GET('/v1/leagues/{id}', { params, ...once });
    // Whatever changes the standings shows in the league too.
    if (gist(league) !== gist(this.current.league)) {
      const query = { season: league.season };
      const standings = await this.api.GET('/v1/leagues/{id}/standings', { params: { ...params, query }, ...once });
      once.signal.throwIfAborted();
      this.set('standings', standings);
      this.set('league', league);
    }
    once.signal.throwIfAborted();
    this.owed = false;
    this.caughtUp('polling');
  }

  private async shown<T>(write: Promise<T>): Promise<T> {
    const answer = await write;
    await this.refresh();
    return answer;
  }
}

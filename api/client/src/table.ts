import { sendAct, sendMove, type Act, type Move } from './actions.js';
import type { Api } from './api.js';
import { Cursor } from './cursor.js';
import { ParlorError } from './error.js';
import type { Once } from './follower.js';
import type { Frame } from './frames.js';
import type { Parlor } from './parlor.js';
import { Streamer } from './streamer.js';
import type { Game, Table, TableEvent } from './types.js';

export interface WatchOptions {
  /** Give the events after this `seq`, and not only those from now on. */
  after?: number;
  /** Give a Game after every event of a game, for animation. Only the latest has `actions`. */
  steps?: boolean;
  /** With false, events come without `text`. */
  words?: boolean;
}

interface Topics {
  event: TableEvent;
  game: Game;
  table: Table;
  /** The server has lost the events after this `seq`. Those that take their place come next. */
  rewind: number;
}

const longestPage = 1000;

const changesTable = ({ game_id, type }: TableEvent) =>
  game_id ? type === 'game_started' || type === 'game_finished' : type !== 'member_reacted';

const isSeeking = ({ seek, actions }: Table) => seek !== null && actions.includes('leave');

/**
 * Follows one table, and plays at it. Listeners hear only what the log brings, and never an answer to a move,
 * so everything comes in one order.
 */
export class LiveTable extends Streamer<Topics> {
  private readonly api: Api;
  private readonly cursor: Cursor;
  private readonly steps: boolean;
  private readonly words: boolean;
  /** The `seq` that the next Table must reach, while one is owed. */
  private tableOwed?: number = 0;
  private gameOwed = true;
  /** The `seq` of a game_finished whose Game has not come. */
  private finalOwed?: number;
  /** The log does not seem to be the one that was read. */
  private doubtful = false;
  private rewinds = 0;
  private lastMove: Promise<unknown> = Promise.resolve();

  /** Starts following without waiting, unlike `parlor.watch()`. */
  constructor(
    parlor: Parlor,
    readonly id: string,
    { after, steps = false, words = true }: WatchOptions = {},
  ) {
    super(parlor.link, ['event', 'game', 'table', 'rewind']);
    this.api = parlor.api;
    this.cursor = new Cursor(after === undefined ? after : Number(after)); // storage and addresses hold text
    this.steps = steps;
    this.words = words;
  }

  /** The current Table. It is there once `opened()` has resolved, which the methods of Parlor wait for. */
  get table(): Table {
    return this.current.table as Table;
  }

  /** The running or latest Game, if there has been one. */
  get game(): Game | undefined {
    return this.current.game;
  }

  /**
   * Makes a move, after any that are still on their way, and resolves once listeners have heard of it.
   * @param game The Game that it was chosen in, if your screen can be behind.
   */
  async move(move: Move, game = this.game): Promise<Game> {
    if (!game) await this.until(() => this.whole() && (Boolean(this.game) || !isSeeking(this.table)));
    const chosenIn = game ?? this.game;
    if (!chosenIn) throw new ParlorError('no_game', 'No game has started at this table.');
    const sending = this.lastMove.then(() => sendMove(this.link, chosenIn, move));
    this.lastMove = sending.catch(() => undefined);
    const answer = await sending;
    await this.reach(answer.seq);
    return answer;
  }

  /** Does one of the Table's `actions`, such as `start`, `ready`, `add_bot` or `leave`. */
  async act(act: Act): Promise<void> {
    if (!this.current.table) await this.opened();
    // Some answers have no seq. Whoever has just left a private table can no longer read one, and has no more to hear.
    const seq = (await sendAct(this.link, this.table, act)) ?? (await this.readTable().catch(() => null))?.seq;
    await this.reach(seq ?? 0);
  }

  /** Resolves once listeners have heard all up to a `seq` that an answer gave, or when patience runs out. */
  async reach(seq: number): Promise<void> {
    const { rewinds } = this;
    const { frame, patience } = this.link.timing;
    let tired = false;
    // The server has answered, so a connection that stays silent is dead.
    const suspicion = setTimeout(this.reconnect, frame);
    const limit = setTimeout(() => {
      tired = true;
      this.wake();
    }, patience);
    await this.until(() => tired || this.rewinds > rewinds || (this.whole() && (this.cursor.seq ?? 0) >= seq));
    clearTimeout(suspicion);
    clearTimeout(limit);
  }

  protected async begin(once: Once): Promise<void> {
    this.tableOwed = 0;
    this.gameOwed = true;
    if (!this.doubtful) return;
    const { cursor } = this;
    const before = cursor.seq ?? 0;
    const after = Math.min(cursor.horizon, (await this.readTable(once)).seq);
    cursor.align(after, await this.readEvents({ after }, once));
    this.doubtful = false;
    if (cursor.seq === before) return; // it was only a node that lagged
    this.rewinds++;
    this.finalOwed = this.current.game = undefined;
    this.announce('rewind', cursor.seq ?? 0);
  }

  protected open(once: Once): Promise<ReadableStream<Uint8Array>> {
    const query = { after: this.resumption(), steps: this.steps, words: this.words };
    return this.api.GET('/v1/tables/{id}/stream', {
      params: { path: { id: this.id }, query },
      parseAs: 'stream',
      ...once,
    });
  }

  protected receive({ name, data }: Frame): void {
    if (name === 'message') this.takeEvent(data as TableEvent);
    if (name === 'table') this.takeTable(this.checked(data as Table));
    if (name === 'game') this.takeGame(data as Game);
  }

  /** Brings what a stream would, in the same order. */
  protected async poll(wait: number, once: Once): Promise<void> {
    const after = wait ? this.cursor.seq : this.resumption();
    let events = after === undefined ? [] : await this.readEvents({ after, wait }, once);
    // A name changes with no event, so a quiet table is read again too.
    const stale = !wait || events.length === 0 || events.length === longestPage || events.some(changesTable);
    const table = stale ? this.checked(await this.readTable(once)) : this.table;
    const id = (stale || events.some(({ game_id }) => game_id)) && table.game_id;
    const game = id ? await this.api.GET('/v1/games/{id}', { params: { path: { id } }, ...once }) : undefined;

    // These may be ahead of the events, which must come first.
    const head = Math.max(table.seq, game?.seq ?? 0, events.at(-1)?.seq ?? 0);
    this.cursor.seq ??= table.seq;
    await this.play(events, game, once);
    while (this.cursor.seq < head) {
      events = await this.readEvents(
        { after: this.cursor.seq, limit: Math.min(head - this.cursor.seq, longestPage) },
        once,
      );
      if (events.length === 0) this.doubt();
      await this.play(events, game, once);
    }
    once.signal.throwIfAborted();
    if (stale) this.takeTable(table);
    if (game && !this.closed) this.takeGame(game);
  }

  protected whole(): boolean {
    return this.tableOwed === undefined && !this.gameOwed;
  }

  /** Starts one event early, since only that event can show a log that was rewound and has grown again. */
  private resumption(): number | undefined {
    const last = this.finalOwed ?? this.cursor.seq;
    return last && last - 1;
  }

  private takeEvent(event: TableEvent): void {
    const novelty = this.cursor.take(event);
    if (novelty === 'foreign') this.doubt();
    if (event.game_id) this.gameOwed = true;
    if (novelty === 'known') return;
    if (changesTable(event)) this.tableOwed = event.seq;
    if (event.type === 'game_finished') this.finalOwed = event.seq;
    this.announce('event', event);
  }

  private takeTable(table: Table): void {
    this.cursor.seq ??= table.seq;
    if (table.seq >= (this.tableOwed ?? 0)) this.tableOwed = undefined;
    if (!table.game_id) this.gameOwed = false;
    this.set('table', table);
  }

  private takeGame(game: Game): void {
    this.gameOwed = false;
    if (game.result) this.finalOwed = undefined;
    this.set('game', game);
  }

  private checked(table: Table): Table {
    return table.seq < (this.cursor.seq ?? 0) ? this.doubt() : table;
  }

  private doubt(): never {
    this.doubtful = true;
    throw new Error('The log has changed.');
  }

  /** Hands over polled events, each with the Game that a stream would send after it. */
  private async play(events: TableEvent[], latest: Game | undefined, once: Once): Promise<void> {
    const games = new Map(latest && [[latest.seq, latest]]);
    for (const event of events) {
      const { seq, game_id: id } = event;
      const shown = id && (this.steps || event.type === 'game_finished');
      if (shown && !games.has(seq)) {
        const query = { after: seq - 1, limit: this.steps ? events.length : 1 };
        const { items } = await this.api.GET('/v1/games/{id}/replay', { params: { path: { id }, query }, ...once });
        for (const step of items) if (!games.has(step.event.seq)) games.set(step.event.seq, step.game);
      }
      once.signal.throwIfAborted();
      this.takeEvent(event);
      const game = games.get(seq);
      if (shown && game && !this.closed) this.takeGame(game);
    }
  }

  private readTable(once?: Once): Promise<Table> {
    return this.api.GET('/v1/tables/{id}', { params: { path: { id: this.id } }, ...once });
  }

  private async readEvents(span: { after: number; wait?: number; limit?: number }, once: Once): Promise<TableEvent[]> {
    const params = { path: { id: this.id }, query: { limit: longestPage, words: this.words, ...span } };
    try {
      return (await this.api.GET('/v1/tables/{id}/events', { params, ...once })).items;
    } catch (error) {
      if ((error as ParlorError).code === 'log_rewound') this.doubt();
      throw error;
    }
  }
}

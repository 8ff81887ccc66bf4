import { signal } from '@preact/signals';
import { api, ok, type Refusal } from '../api/client';
import { sendMove, type Move } from '../api/moves';
import { follow } from '../api/stream';
import type { Game, Table, TableEvent } from '../api/types';
import { pause } from '../lib/motion';
import { until } from '../lib/signals';
import { warn } from '../ui/notices';
import { Journal } from './journal';
import { dwell } from './pace';

export interface Scene {
  table?: Table;
  game?: Game;
  /** All that has happened at the table since the game began. */
  events: TableEvent[];
  /** What has just happened to the game. It is absent after a jump, when there is nothing to animate. */
  event?: TableEvent;
  dwell?: number;
  /** The prompt's deadline, as a reading of `performance.now()`. */
  endsAt?: number;
  /** A move that is on its way, or that the screen has yet to catch up with. */
  pending?: Move;
  /** The server has not answered that move in the time that it usually takes. */
  stalled?: boolean;
  /** The game has ended, though the screen may not have come so far. */
  decided?: boolean;
  /** The id of the game before this one, if the viewer played it and had no time to see its result. */
  missed?: string;
  reconnecting?: boolean;
  /** Why the table cannot be watched. */
  refusal?: Refusal;
}

type Change = Partial<Scene>;

/** How long an answer waits for the stream, which brings the same change in steps that can be animated. */
const streamHeadStart = 700;

const usualAnswerTime = 800;

/** A result that is replaced sooner than this has not been seen. */
const glance = 200;

/** Follows one table, and shows what happens there in order and at a pace that people can follow. */
export class Feed {
  readonly scene = signal<Scene>({ events: [] });
  private journal: Journal;
  /** The `seq` of the latest game received, which may still be waiting to be shown. */
  private readonly newest = signal(0);
  /** Resolves when all that was received is on screen. */
  private shown = Promise.resolve();
  private backlog = 0;
  /** Resolves when what is on screen has had its time. */
  private seen = Promise.resolve();
  private hurry = new AbortController();
  private resultShownAt = 0;
  private lastMove = Promise.resolve();

  constructor(private readonly tableId: string) {
    this.journal = new Journal(tableId);
  }

  /** Stays connected until `stop`. */
  async follow(stop: AbortSignal): Promise<void> {
    let event: TableEvent | undefined;
    let known = 0;
    const open = async (signal: AbortSignal) => {
      const params = { path: { id: this.tableId }, query: { steps: true } };
      const stream = await ok(api.GET('/v1/tables/{id}/stream', { params, parseAs: 'stream', signal }));
      // A connection opens with the whole table and game. After a failover they may be older than ours, and still the truth.
      known = this.newest.value;
      this.newest.value = 0;
      this.journal = new Journal(this.tableId);
      this.update({ reconnecting: false, refusal: undefined });
      return stream;
    };
    const receive = (name: string | undefined, data: unknown) => {
      if (!name) this.journal.add((event = data as TableEvent));
      if (name === 'table') {
        const table = data as Table;
        if (table.seq < known) warn('The server lost its latest moves, and goes on from here.');
        known = 0;
        this.enqueue(table.game_id ? { table } : { table, game: undefined });
      }
      if (name === 'game') {
        const game = data as Game;
        this.receiveGame(game, event?.seq === game.seq ? event : undefined);
        event = undefined; // a new name brings the same game again, and its event is not played twice
      }
    };
    const refusal = await follow({ open, receive, lost: () => this.update({ reconnecting: true }) }, stop);
    this.update({ refusal, reconnecting: false });
  }

  /** Sends a move after those before it. Only freezing leaves the controls live, so that quick clicks all count. */
  move(game: Game, move: Move): Promise<void> {
    if (this.scene.value.pending && move.action !== 'resign') return this.lastMove;
    if (move.action !== 'freeze') this.update({ pending: move });
    this.lastMove = this.lastMove
      .then(() => this.send(game, move))
      .then((answer) => this.catchUp(answer))
      .catch(warn)
      .finally(() => this.scene.value.pending === move && this.update({ pending: undefined }));
    return this.lastMove;
  }

  /** Resolves once the game in an answer, or a later one, is on screen. */
  async catchUp(game: Game): Promise<void> {
    const endsAt = deadlineOf(game);
    await Promise.race([until(() => this.newest.value >= game.seq), pause(streamHeadStart)]);
    if (game.seq > this.newest.value) this.receiveGame(game, undefined, endsAt);
    await this.shown;
  }

  /** Shows all that is waiting at once. */
  skip(): void {
    this.hurry.abort();
  }

  private async send(game: Game, move: Move): Promise<Game> {
    const timer = setTimeout(() => this.update({ stalled: true }), usualAnswerTime);
    try {
      return await sendMove(game, move);
    } finally {
      clearTimeout(timer);
      this.update({ stalled: false });
    }
  }

  private receiveGame(game: Game, event?: TableEvent, endsAt = deadlineOf(game)): void {
    if (game.seq < this.newest.value) return;
    this.newest.value = game.seq;
    this.update({ decided: game.result !== null });
    this.enqueue({ game, event, endsAt });
  }

  private enqueue(change: Change): void {
    this.backlog++;
    this.shown = this.shown.then(() => this.show(change)).catch(warn);
  }

  private async show(change: Change): Promise<void> {
    await this.seen;
    const waiting = --this.backlog;
    const skipping = this.hurry.signal.aborted;
    if (skipping && waiting === 0) this.hurry = new AbortController();
    const { table, game } = { ...this.scene.value, ...change };
    // A table that is ahead of its game, as on a return to the tab, is about to be followed by the next one.
    const last = Math.max(game?.seq ?? 0, table && table.game_id === game?.id ? table.seq : 0);
    const events = game ? await this.journal.span(game.first_seq, last) : [];
    if (!change.game) return this.update({ ...change, events });
    const { event } = change;
    const ms = event && !skipping ? dwell({ event, game: change.game }, waiting) : 0;
    this.noteResult(change.game);
    this.update({ ...change, events, dwell: ms });
    if (ms > 0) this.seen = pause(ms, this.hurry.signal);
  }

  private noteResult(next: Game): void {
    const { game } = this.scene.value;
    if (game && game.id !== next.id) {
      const seen = game.result !== null && performance.now() - this.resultShownAt > glance;
      this.update({ missed: seen || game.your_seats.length === 0 || game.number > next.number ? undefined : game.id });
    }
    if (next.result && !game?.result) this.resultShownAt = performance.now();
  }

  private update(change: Change): void {
    this.scene.value = { ...this.scene.value, ...change };
  }
}

const deadlineOf = (game: Game) => (game.time_left_ms === null ? undefined : performance.now() + game.time_left_ms);

import { signal } from '@preact/signals';
import { LiveTable, type Move } from 'parlor-client';
import { pause } from '../../../../api/client/src/waiting';
import { ok, parlor, type Refusal } from '../api/client';
import type { Game, Reacted, Table, TableEvent } from '../api/types';
import { warn, warnHere } from '../ui/notices';
import { Journal } from './journal';
import { dwell, grace, isOnTheClock } from './pace';
import { Talk } from './talk';

export interface Scene {
  table?: Table;
  game?: Game;
  /** All that has happened at the table since the game began, or lately if none has. */
  events: TableEvent[];
  /** What has just happened to the game. It is absent after a jump, when there is nothing to animate. */
  event?: TableEvent;
  dwell?: number;
  /** The latest reaction, if it came after the table. No Table or Game follows one. */
  said?: Reacted;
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

const usualAnswerTime = 800;

/** A result that is replaced sooner than this has not been seen. */
const glance = 200;

const rewound = 'The server lost its latest moves, and goes on from here.';

/** Follows one table, and shows what happens there in order and at a pace that people can follow. */
export class Feed {
  readonly scene = signal<Scene>({ events: [] });
  readonly talk: Talk;
  private journal: Journal;
  private live?: LiveTable;
  private names = new Map<string, string>();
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
    this.talk = new Talk(tableId);
  }

  /** Stays connected until `stop`. */
  follow(stop: AbortSignal): void {
    // Nothing was followed while the tab was hidden, so a rewind then shows only in a lower `seq`.
    let known = this.live?.game?.seq ?? 0;
    let event: TableEvent | undefined;
    const live = (this.live = new LiveTable(parlor, this.tableId, { steps: true }));
    const upToDate = () => live.connection === 'live' || live.connection === 'polling';
    stop.addEventListener('abort', () => live.close());

    live.on('event', (latest) => {
      this.journal.add((event = latest));
      if (latest.type === 'member_reacted') this.enqueue({ said: latest });
    });
    live.on('table', (table) => {
      if (table.seq < known) warn(rewound);
      known = 0;
      if (upToDate()) this.receiveTable(table);
    });
    live.on('game', (game) => {
      if (upToDate()) this.receiveGame(game, event?.seq === game.seq ? event : undefined);
      event = undefined; // a new name brings the same game again, and its event is not played twice
    });
    // After a break the screen jumps to the present, and does not play all that it has missed.
    live.on('connection', (connection) => {
      this.update({ reconnecting: connection === 'reconnecting' });
      if (!upToDate()) return;
      this.journal = new Journal(this.tableId);
      this.update({ refusal: undefined });
      this.receiveTable(live.table);
      if (live.game) this.receiveGame(live.game);
      void this.shown.then(() => this.talk.catchUp(live.table, this.journal));
    });
    live.on('rewind', () => warn(rewound));
    live.on('error', (refusal) => this.update({ refusal }));
  }

  /** Sends a move. Only freezing leaves the controls live, so that quick clicks all count. */
  move(game: Game, move: Move): Promise<void> {
    if (this.scene.value.pending && move.action !== 'resign') return this.lastMove;
    if (move.action !== 'freeze') this.update({ pending: move });
    this.lastMove = this.send(game, move)
      .then(() => this.shown)
      .catch(warnHere())
      .finally(() => this.scene.value.pending === move && this.update({ pending: undefined }));
    return this.lastMove;
  }

  /** Resolves once the game in an answer, or a later one, is on screen. */
  async catchUp(game: Game): Promise<void> {
    await this.live?.reach(game.seq);
    await this.shown;
  }

  /** Shows all that is waiting at once. */
  skip(): void {
    this.hurry.abort();
  }

  private async send(game: Game, move: Move): Promise<void> {
    const timer = setTimeout(() => this.update({ stalled: true }), usualAnswerTime);
    try {
      if (this.live) await ok(this.live.move(move, game));
    } finally {
      clearTimeout(timer);
      this.update({ stalled: false });
    }
  }

  private receiveTable(table: Table): void {
    // The words of the events that were read hold the names of that time.
    const renamed = table.members.some(({ id, name }) => (this.names.get(id) ?? name) !== name);
    if (renamed) this.journal = new Journal(this.tableId);
    this.names = new Map(table.members.map(({ id, name }) => [id, name]));
    this.enqueue({ table, said: undefined, ...(!table.game_id && { game: undefined }) });
  }

  private receiveGame(game: Game, event?: TableEvent): void {
    this.update({ decided: game.result !== null });
    this.enqueue({ game, event, endsAt: deadlineOf(game) });
    if (!isOnTheClock(game)) return;
    const timer = setTimeout(() => this.skip(), grace);
    void this.shown.then(() => clearTimeout(timer));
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
    const { table, game, said } = { ...this.scene.value, ...change };
    // A table that is ahead of its game, as on a return to the tab, is about to be followed by the next one.
    const last = Math.max(game?.seq ?? 0, table && table.game_id === game?.id ? (said ?? table).seq : 0);
    const events = await (game ? this.journal.span(game.first_seq, last) : this.journal.beforeFirstGame(table));
    if (change.said) this.talk.hear(change.said);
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

import { signal } from '@preact/signals';
import { Refusal } from '../api/client';
import { sendMove, type Move } from '../api/moves';
import { readStream } from '../api/stream';
import type { Game, Table, TableEvent } from '../api/types';
import { narrate } from '../games/narrate';
import { pause } from '../lib/motion';
import { until } from '../lib/signals';
import { warn } from '../ui/notices';
import { dwell } from './pace';

export interface Scene {
  table?: Table;
  game?: Game;
  /** What has just happened to the game. It is absent after a jump, when there is nothing to animate. */
  event?: TableEvent;
  /** The latest event worth telling, in words. */
  story?: string;
  /** The prompt's deadline, as a reading of `performance.now()`. */
  endsAt?: number;
  /** A move is on its way, or the screen has yet to catch up with it. */
  busy?: boolean;
  reconnecting?: boolean;
  /** Why the table cannot be watched. */
  refusal?: Refusal;
}

/** How long an answer waits for the stream, which brings the same change in steps that can be animated. */
const streamHeadStart = 700;

/** Follows one table, and shows what happens there in order and at a pace that people can follow. */
export class Feed {
  readonly scene = signal<Scene>({});
  private readonly backlog: Scene[] = [];
  /** The `seq` of the latest game received, which may still be waiting in the backlog. */
  private newest = 0;
  private showing = false;
  private lastMove = Promise.resolve();

  constructor(private readonly tableId: string) {}

  /** Stays connected until `stop`. Each connection opens with the whole table and game, so a gap loses nothing. */
  async follow(stop: AbortSignal): Promise<void> {
    let event: TableEvent | undefined;
    let failures = 0;
    const listener = {
      event: (next: TableEvent) => (event = next),
      game: (game: Game) => {
        this.receiveGame(game, event?.seq === game.seq ? event : undefined);
        event = undefined; // a new name brings the same game again, and its event is not played twice
      },
      table: (table: Table) => {
        failures = 0;
        this.update({ reconnecting: false, refusal: undefined });
        this.enqueue({ table });
      },
    };
    while (!stop.aborted) {
      const failure = await readStream(this.tableId, listener, stop).catch((error: unknown) => error);
      if (stop.aborted) return;
      if (failure instanceof Refusal && [400, 403, 404].includes(failure.status)) {
        return this.update({ refusal: failure });
      }
      this.update({ reconnecting: true });
      // The random part keeps a restarted server from meeting all its clients at once.
      await pause(Math.min(250 * 2 ** failures++, 3000) * (1 + Math.random()), stop);
    }
  }

  /** Sends a move after those before it. Only freezing leaves the controls live, so that quick clicks all count. */
  move(move: Move): Promise<void> {
    const { game, busy } = this.scene.value;
    if (!game || (busy && move.action !== 'resign')) return this.lastMove;
    const blocks = move.action !== 'freeze';
    if (blocks) this.update({ busy: true });
    this.lastMove = this.lastMove
      .then(async () => this.catchUp(await sendMove(game, move)))
      .catch(warn)
      .finally(() => blocks && this.update({ busy: false }));
    return this.lastMove;
  }

  /** Resolves once the game in an answer, or a later one, is on screen. */
  async catchUp(game: Game): Promise<void> {
    const endsAt = deadlineOf(game);
    const fallback = setTimeout(
      () => game.seq > this.newest && this.receiveGame(game, undefined, endsAt),
      streamHeadStart,
    );
    await until(() => (this.scene.value.game?.seq ?? 0) >= game.seq);
    clearTimeout(fallback);
  }

  private receiveGame(game: Game, event?: TableEvent, endsAt = deadlineOf(game)): void {
    if (game.seq < this.newest) return;
    this.newest = game.seq;
    this.enqueue({ game, event, endsAt });
  }

  private enqueue(change: Scene): void {
    this.backlog.push(change);
    if (!this.showing) void this.showBacklog();
  }

  private async showBacklog(): Promise<void> {
    this.showing = true;
    for (let change = this.backlog.shift(); change; change = this.backlog.shift()) {
      const ms = this.show(change);
      if (ms > 0) await pause(ms);
    }
    this.showing = false;
  }

  /** Puts a change on screen, and says for how many milliseconds it should stay. */
  private show(change: Scene): number {
    const { game, event } = change;
    if (!game || !event) {
      this.update(game ? { ...change, story: undefined } : change);
      return 0;
    }
    this.update({ ...change, story: narrate(event, game) ?? this.scene.value.story });
    return dwell({ event, game }, this.backlog.length);
  }

  private update(change: Scene): void {
    this.scene.value = { ...this.scene.value, ...change };
  }
}

const deadlineOf = (game: Game) => (game.time_left_ms === null ? undefined : performance.now() + game.time_left_ms);

import { api } from '../api/client';
import type { Table, TableEvent } from '../api/types';

/** How long the screen waits for events that it lacks, in milliseconds. */
const longestWait = 10_000;

/** How many events are enough to explain how a table stands. */
const lookBack = 50;

/** A table's events. The stream brings the new ones, and any others are read when they are first wanted. */
export class Journal {
  private readonly events = new Map<number, TableEvent>();

  constructor(private readonly tableId: string) {}

  add(event: TableEvent): void {
    this.events.set(event.seq, event);
  }

  /** The events with a `seq` from `first` to `last`, or those of them that can be had. */
  async span(first: number, last: number): Promise<TableEvent[]> {
    const found: TableEvent[] = [];
    for (let seq = first, reachable = true; seq <= last; seq++) {
      if (reachable && !this.events.has(seq)) reachable = await this.fetch(seq);
      const event = this.events.get(seq);
      if (event) found.push(event);
    }
    return found;
  }

  /** The latest events of a table that has had no game. */
  async beforeFirstGame(table?: Table): Promise<TableEvent[]> {
    return table?.game_id === null ? this.span(Math.max(1, table.seq - lookBack), table.seq) : [];
  }

  private async fetch(seq: number): Promise<boolean> {
    const query = { after: seq - 1, limit: 1000, words: true };
    const call = { params: { path: { id: this.tableId }, query }, signal: AbortSignal.timeout(longestWait) };
    const page = await api.GET('/v1/tables/{id}/events', call).catch(() => null);
    page?.items.forEach((event) => this.add(event));
    return this.events.has(seq);
  }
}

import { signal } from '@preact/signals';
import { pause } from '../../../../api/client/src/waiting';
import type { Reacted, Table, TableEvent } from '../api/types';
import { allOf } from '../games/events';
import { muted } from '../lib/preferences';
import { savedSignal } from '../lib/signals';
import type { Journal } from './journal';

/** How long a reaction stays up, in milliseconds. */
const bubbleTime = 6000;

const mostBubbles = 3;

/** How many events back a visitor looks for what was said without them. */
const earshot = 200;

/** For each of the latest tables, the `seq` up to which this device has heard what was said. */
const heard = savedSignal<Record<string, number>>('parlor.heard', {});

/** Whether an event is not a reaction that this device has muted. */
export const isAudible = (table: Table, event: TableEvent): boolean =>
  event.type !== 'member_reacted' || !muted.value || table.your_member_ids.includes(event.data.member_id ?? '');

/** The reactions that are on screen at one table: the last word of each of the latest speakers. */
export class Talk {
  readonly bubbles = signal<Reacted[]>([]);

  constructor(private readonly tableId: string) {}

  hear(said: Reacted, read: Promise<unknown> = pause(bubbleTime)): void {
    this.mark(said.seq);
    if (!said.text) return; // its sender is blocked
    const others = this.bubbles.value.filter(({ data }) => data.member_id !== said.data.member_id);
    this.bubbles.value = [...others, said].slice(-mostBubbles);
    void read.then(() => (this.bubbles.value = this.bubbles.value.filter((one) => one !== said)));
  }

  /** Shows a member what others said while they were away, until they press something. */
  async catchUp({ seq, your_member_ids: own }: Table, journal: Journal): Promise<void> {
    if (own.length === 0) return;
    const events = await journal.span(Math.max(heard.value[this.tableId] ?? 0, seq - earshot) + 1, seq);
    for (const said of allOf(events, 'member_reacted')) {
      if (said.data.member_id === own[0]) continue;
      this.hear(said, new Promise((read) => addEventListener('click', read, { once: true })));
    }
    this.mark(events.at(-1)?.seq ?? 0);
  }

  private mark(seq: number): void {
    const { [this.tableId]: last = 0, ...others } = heard.value;
    if (seq > last) heard.value = { ...Object.fromEntries(Object.entries(others).slice(-50)), [this.tableId]: seq };
  }
}

import { createParser, type EventSourceMessage } from 'eventsource-parser';
import { api, ok } from './client';
import type { Game, Table, TableEvent } from './types';

export interface Listener {
  event(event: TableEvent): void;
  game(game: Game): void;
  table(table: Table): void;
}

/** The server writes at least every 15 seconds, so a longer silence means a dead connection. */
const longestSilence = 35_000;

function deliver({ event: name, data }: EventSourceMessage, listener: Listener): void {
  if (name === 'table') listener.table(JSON.parse(data) as Table);
  else if (name === 'game') listener.game(JSON.parse(data) as Game);
  else if (!name) listener.event(JSON.parse(data) as TableEvent);
}

/**
 * Reads a table's stream until it ends. It uses fetch and not EventSource, which can
 * neither say why it was refused nor notice that the heartbeat has stopped.
 */
export async function readStream(id: string, listener: Listener, stop: AbortSignal): Promise<void> {
  const silence = new AbortController();
  const watch = () => setTimeout(() => silence.abort(), longestSilence);
  let watchdog = watch();
  try {
    const body = await ok(
      api.GET('/v1/tables/{id}/stream', {
        params: { path: { id }, query: { steps: true } },
        parseAs: 'stream',
        signal: AbortSignal.any([stop, silence.signal]),
      }),
    );
    const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
    const parser = createParser({ onEvent: (message) => deliver(message, listener) });
    for (let chunk = await reader?.read(); chunk?.done === false; chunk = await reader?.read()) {
      clearTimeout(watchdog);
      watchdog = watch();
      parser.feed(chunk.value);
    }
  } finally {
    clearTimeout(watchdog);
    silence.abort();
  }
}

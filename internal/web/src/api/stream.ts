import { createParser } from 'eventsource-parser';
import { pause } from '../lib/motion';
import { Refusal } from './client';

export interface Source {
  open(signal: AbortSignal): Promise<ReadableStream<BufferSource> | null>;
  /** Takes one frame's name, if it has one, and its JSON. */
  receive(name: string | undefined, data: unknown): void;
  /** Hears that the connection has broken, or could not be made. */
  lost?(): void;
}

/** The server writes at least every 15 seconds, so a longer silence means a dead connection. */
const longestSilence = 35_000;

/** Reads until the stream ends. EventSource could neither say why it was refused nor notice a silence. */
async function read(source: Source, stop: AbortSignal, onFrame: () => void): Promise<void> {
  const dead = new AbortController();
  const watch = () => setTimeout(() => dead.abort(), longestSilence);
  let watchdog = watch();
  addEventListener('offline', () => dead.abort(), { signal: dead.signal });
  try {
    const body = await source.open(AbortSignal.any([stop, dead.signal]));
    const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
    const parser = createParser({
      onEvent({ event, data }) {
        onFrame();
        source.receive(event, JSON.parse(data));
      },
    });
    for (let chunk = await reader?.read(); chunk?.done === false && !stop.aborted; chunk = await reader?.read()) {
      clearTimeout(watchdog);
      watchdog = watch();
      parser.feed(chunk.value);
    }
  } finally {
    clearTimeout(watchdog);
    dead.abort();
  }
}

/** Stays connected to a stream of server-sent events until `stop`, or until a refusal that will not pass. */
export async function follow(source: Source, stop: AbortSignal): Promise<Refusal | undefined> {
  let failures = 0;
  while (!stop.aborted) {
    const failure = await read(source, stop, () => (failures = 0)).catch((error: unknown) => error);
    if (stop.aborted) return;
    if (failure instanceof Refusal && [400, 403, 404].includes(failure.status)) return failure;
    source.lost?.();
    // The random part keeps a restarted server from meeting all its clients at once.
    await pause(Math.min(250 * 2 ** failures++, 3000) * (1 + Math.random()), stop);
  }
}

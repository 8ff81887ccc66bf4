export interface Frame {
  /** `message` for a frame that has none. */
  name: string;
  data: unknown;
}

/** Reads Parlor's server-sent events, each of which has one line of JSON. It yields those of each chunk that arrives. */
export async function* framesOf(body: ReadableStream<Uint8Array>): AsyncGenerator<Frame[]> {
  const reader = body.getReader();
  const decoder = new TextDecoder();
  let rest = '';
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const blocks = (rest + decoder.decode(chunk.value, { stream: true })).split('\n\n');
    rest = blocks.pop() ?? '';
    yield blocks.flatMap((block) => {
      const lines = block.split('\n');
      const field = (start: string) => lines.find((line) => line.startsWith(start))?.slice(start.length);
      const data = field('data: ');
      return data ? { name: field('event: ') ?? 'message', data: JSON.parse(data) as unknown } : [];
    });
  }
}

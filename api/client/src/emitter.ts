type Listener<T> = (value: T) => unknown;

/** The most that is kept for a first listener, who may never come. */
const longestBacklog = 10_000;

/** Runs a listener so that its failure, even a later one, stops nothing else. */
function tell<T>(listener: Listener<T>, value: T): void {
  new Promise((resolve) => resolve(listener(value))).catch(console.error);
}

/** Tells listeners of states, which replace each other, and of happenings, which all count. */
export class Emitter<Topics> {
  private readonly listeners: { [T in keyof Topics]?: Set<Listener<Topics[T]>> } = {};
  private readonly backlogs: { [T in keyof Topics]?: Topics[T][] } = {};
  protected readonly current: Partial<Topics> = {};

  constructor(private readonly topics: (keyof Topics)[]) {}

  /**
   * Adds a listener, and returns the means to remove it. It is called at once with the current state, or if it is
   * the first for its topic, with the events that have come so far.
   */
  on<T extends keyof Topics>(topic: T, listener: Listener<Topics[T]>): () => void {
    if (!this.topics.includes(topic))
      throw new TypeError(`The topic must be one of ${this.topics.join(', ')}, not "${String(topic)}".`);
    const listeners = (this.listeners[topic] ??= new Set());
    listeners.add(listener);
    const state = this.current[topic];
    if (state !== undefined) tell(listener, state);
    for (const value of this.backlogs[topic]?.splice(0) ?? []) tell(listener, value);
    return () => void listeners.delete(listener);
  }

  protected announce<T extends keyof Topics>(topic: T, value: Topics[T]): void {
    if (this.listeners[topic]) return this.emit(topic, value);
    const backlog = (this.backlogs[topic] ??= []);
    if (backlog.push(value) > longestBacklog) backlog.shift();
  }

  /** Replaces a state. Listeners hear of it unless only its countdown differs, as after a reconnection. */
  protected set<T extends keyof Topics>(topic: T, state: Topics[T]): void {
    const before = this.current[topic];
    this.current[topic] = state;
    if (gist(before) !== gist(state)) this.emit(topic, state);
  }

  private emit<T extends keyof Topics>(topic: T, value: Topics[T]): void {
    for (const listener of [...(this.listeners[topic] ?? [])]) tell(listener, value);
  }
}

export const gist = (state: unknown) =>
  JSON.stringify(state, (name, value: unknown) => (name === 'time_left_ms' ? undefined : value));

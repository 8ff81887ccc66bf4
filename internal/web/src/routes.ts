import { signal } from '@preact/signals';

/** The path as it was meant, without the capitals, slash or punctuation that a pasted link may have. */
const readPath = () =>
  location.pathname
    .replace(/%[\dA-F]{2}/gi, '')
    .replace(/(?!^)[/_-]*([^\w/-].*)?$/, '')
    .toLowerCase();

/** The address on show. `pages` in web.go lists the same ones, so that each survives a reload. */
export const path = signal(readPath());

const query = signal(location.search);

/** The page of this site to which logging in leads back, if that is not Home. */
export function wayBack(): string | undefined {
  const loggingIn = [addresses.account, addresses.signIn].includes(path.value);
  const address = loggingIn ? (new URLSearchParams(query.value).get('then') ?? '') : path.value + query.value;
  return /^\/[a-z]/.test(address) ? address : undefined;
}

/** An address that keeps the way back. */
export function andBack(address: string): string {
  const then = wayBack();
  return then ? `${address}?${new URLSearchParams({ then })}` : address;
}

export const addresses = {
  home: '/',
  account: '/account',
  /** The account page, which leads back to the page on show. */
  logIn: () => andBack('/account'),
  alerts: '/account?show=alerts',
  signIn: '/sign-in',
  leaderboards: '/leaderboards',
  lobby: '/lobby',
  newTable: (kind: string) => `/new/${kind}`,
  table: (id: string) => `/tables/${id}`,
  newLeague: '/leagues/new',
  league: (id: string) => `/leagues/${id}`,
  replay: (id: string) => `/replays/${id}`,
  /** A game's mistakes, or without one the viewer's recent ones. */
  quiz: (id?: string) => (id ? `/try-again/${id}` : '/try-again'),
  invite: (code: string) => `/join/${encodeURIComponent(code)}`,
  player: (id: string) => `/players/${id}`,
};

function readAddress(): void {
  path.value = readPath();
  query.value = location.search;
}

/** Amends the current entry of the history. */
function amend(state: unknown): void {
  try {
    history.replaceState(state, '', location.pathname + query.value);
  } catch {
    // Safari refuses more than a hundred in ten seconds. The next change writes it.
  }
}

const leftAt = () => (history.state as { top?: number } | null)?.top;

/** After Back a page loads its content afresh, too late for the browser's own return to where it was scrolled. */
const keepPlace = new ResizeObserver(() => scrollTo(0, leftAt() ?? 0));

export function navigate(address: string, { replace = false } = {}): void {
  keepPlace.disconnect();
  amend({ top: scrollY });
  history[replace ? 'replaceState' : 'pushState'](null, '', address);
  readAddress();
  scrollTo(0, 0);
}

/** Follows ordinary links without loading the page again. A link with a `target` is left to the browser. */
export function followLinks(): void {
  for (const type of ['popstate', 'pointerdown', 'wheel', 'keydown']) {
    addEventListener(type, () => keepPlace.disconnect());
  }
  addEventListener('popstate', () => {
    readAddress();
    if (leftAt()) keepPlace.observe(document.body);
  });
  addEventListener('click', (click) => {
    const link = click.target instanceof Element ? click.target.closest('a') : null;
    if (!link || link.target || link.download || link.origin !== location.origin) return;
    if (click.ctrlKey || click.metaKey || click.shiftKey || click.altKey) return;
    click.preventDefault();
    navigate(link.pathname + link.search);
  });
}

/** State that the address's query holds, so that a link, a reload and Back all return to it. */
export function useParam(name: string, initial: string): [string, (value: string) => void] {
  const set = (value: string) => {
    const params = new URLSearchParams(query.value);
    if (value === initial) params.delete(name);
    else params.set(name, value);
    query.value = params.size > 0 ? `?${params}` : '';
    amend(history.state);
  };
  return [new URLSearchParams(query.value).get(name) ?? initial, set];
}

/** One of `options`, as the address has it and as a field's props. For anything else it is the first. */
export function useChoice<T extends string>(name: string, options: T[]) {
  const first = options[0] as T;
  const [asked, onChange] = useParam(name, first);
  return { options, value: options.find((option) => option === asked) ?? first, onChange };
}

import { signal } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';

/** The address on show. `pages` in web.go lists the same ones, so that each survives a reload. */
export const path = signal(location.pathname);

export const isWayBack = (address: string): boolean => /^\/(join|tables)\/[\w-]+$/.test(address);

export const addresses = {
  home: '/',
  account: '/account',
  /** The account page, which leads back to the invitation or table on show. */
  logIn: () => (isWayBack(path.value) ? `/account?then=${path.value}` : '/account'),
  leaderboards: '/leaderboards',
  lobby: '/lobby',
  newTable: (kind: string) => `/new/${kind}`,
  table: (id: string) => `/tables/${id}`,
  replay: (id: string) => `/replays/${id}`,
  invite: (code: string) => `/join/${encodeURIComponent(code)}`,
  player: (id: string) => `/players/${id}`,
};

export function navigate(address: string, { replace = false } = {}): void {
  history[replace ? 'replaceState' : 'pushState'](null, '', address);
  path.value = location.pathname;
  scrollTo(0, 0);
}

/** Follows ordinary links without loading the page again. A link with a `target` is left to the browser. */
export function followLinks(): void {
  addEventListener('popstate', () => (path.value = location.pathname));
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
  const [value, setValue] = useState(new URLSearchParams(location.search).get(name) ?? initial);
  useEffect(() => {
    const address = new URL(location.href);
    if (value === initial) address.searchParams.delete(name);
    else address.searchParams.set(name, value);
    try {
      history.replaceState(history.state, '', address);
    } catch {
      // Safari refuses more than a hundred in ten seconds. The next change writes it.
    }
  }, [value]);
  return [value, setValue];
}

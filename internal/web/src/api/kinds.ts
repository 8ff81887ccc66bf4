import { useLoad, type Loaded } from '../lib/load';
import { api, ok } from './client';
import type { KindInfo } from './types';

let kinds: KindInfo[] | undefined;

/** What the server says of one kind of game: its rules, seats and default options. */
export function useKind(kind: string): Loaded<KindInfo> {
  return useLoad(async () => {
    kinds ??= (await ok(api.GET('/v1/kinds'))).items;
    const info = kinds.find((item) => item.kind === kind);
    if (!info) throw new Error('There is no such game here.');
    return info;
  }, [kind]);
}

import { useEffect } from 'preact/hooks';
import type { Pages } from '../lib/load';
import { useParam } from '../routes';
import { Button } from '../ui/Button';

/** No address makes the page fetch more than this unasked. */
const mostRows = 500;

/** Asks for a list's next page. The address holds how far it has grown, so that Back finds the same rows. */
export function More({ of: { data, more }, children }: { of: Pages<unknown>; children: string }) {
  const [rows, setRows] = useParam('rows', '');
  const length = data?.length ?? 0;
  useEffect(() => {
    if (length < Math.min(Number(rows), mostRows)) more?.();
  }, [data]);
  if (!more) return null;
  const grow = () => {
    setRows(String(length + 1));
    more();
  };
  return <Button onPress={grow}>{children}</Button>;
}

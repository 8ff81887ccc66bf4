import { useEffect, useState } from 'preact/hooks';
import { session } from '../api/session';
import { TextField } from './fields';

/** The name being typed, which starts as the name of this device's player. */
export function useName(): [string, (name: string) => void] {
  const known = session.value?.player.name;
  const [name, setName] = useState(known ?? '');
  useEffect(() => {
    if (known) setName(known);
  }, [known]);
  return [name, setName];
}

export const NameField = (props: { value: string; onChange: (name: string) => void }) => (
  <TextField label="Your name" placeholder="Who’s playing?" autocomplete="nickname" required {...props} />
);

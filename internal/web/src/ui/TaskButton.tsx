import type { ComponentProps } from 'preact';
import { useTask } from '../lib/load';
import { Button } from './Button';
import { useQuestion, type Question } from './question';

type Props = Omit<ComponentProps<typeof Button>, 'onPress'> & { task: () => Promise<unknown>; ask?: Question };

/** A button that is off while its request runs, and shows a refusal. With `ask`, it asks first. */
export function TaskButton({ task, ask, off, ...button }: Props) {
  const [run, busy] = useTask();
  const put = useQuestion();
  const press = () => (ask ? void put(ask).then((agreed) => agreed && run(task)) : run(task));
  return <Button off={off || busy} aria-haspopup={ask && 'dialog'} onPress={press} {...button} />;
}

import { signal } from '@preact/signals';
import { useEffect, useRef } from 'preact/hooks';
import { Button } from './Button';
import { Dialog } from './Dialog';

export interface Question {
  title: string;
  text: string;
  /** The name of the button that agrees. */
  action: string;
}

const asked = signal<Question & { answer: (agreed: boolean) => void }>();

/**
 * Asks before something that cannot be undone. The words and the deed are settled as the question is
 * put, so nothing that happens meanwhile can change what is agreed to. It is withdrawn if its asker goes.
 */
export function useQuestion(): (question: Question) => Promise<boolean> {
  const own = useRef<typeof asked.value>(undefined);
  useEffect(() => () => own.current?.answer(false), []);
  return (question) =>
    new Promise((resolve) => {
      const answer = (agreed: boolean) => {
        if (asked.peek()?.answer === answer) asked.value = undefined;
        resolve(agreed);
      };
      asked.value = own.current = { ...question, answer };
    });
}

export function OpenQuestion() {
  if (!asked.value) return null;
  const { title, text, action, answer } = asked.value;
  return (
    <Dialog title={title} onClose={() => answer(false)}>
      <p>{text}</p>
      <div class="row end">
        <Button onPress={() => answer(false)}>Cancel</Button>
        <Button class="button danger" onPress={() => answer(true)}>
          {action}
        </Button>
      </div>
    </Dialog>
  );
}

import { useParam } from '../routes';

/** How far a quiz has come. The address holds it, so that a reload neither starts again nor gives a second first try. */
export function useProgress() {
  const [asked, setAsked] = useParam('n', '1');
  // For each question: y if the first try was good, n if not, and a dash if there was none.
  const [marks, setMarks] = useParam('marks', '');
  const index = Math.min(Math.max(parseInt(asked) || 1, 1), 999) - 1;
  const count = (mark: string) => marks.split(mark).length - 1;
  return {
    index,
    stopped: asked === 'end',
    found: count('y'),
    tried: count('y') + count('n'),
    mark: (good: boolean) => {
      if (marks.length <= index) setMarks(marks.padEnd(index, '-') + (good ? 'y' : 'n'));
    },
    next: () => setAsked(String(index + 2)),
    stop: () => setAsked('end'),
    restart: () => {
      setMarks('');
      setAsked('1');
    },
  };
}

export type Progress = ReturnType<typeof useProgress>;

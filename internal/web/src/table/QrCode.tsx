import '../shell';
import { generate } from 'lean-qr/nano';
import { range } from '../lib/text';

/** The blank border that a camera needs, in modules. */
const quietZone = 4;

export function QrCode({ text, label }: { text: string; label: string }) {
  const code = generate(text);
  const cells = range(code.size);
  const dark = cells.flatMap((y) => cells.map((x) => (code.get(x, y) ? `M${x} ${y}h1v1h-1z` : '')));
  const side = code.size + 2 * quietZone;
  return (
    <svg class="qr-code" viewBox={`${-quietZone} ${-quietZone} ${side} ${side}`} role="img" aria-label={label}>
      <path d={dark.join('')} />
    </svg>
  );
}

import { range } from '../lib/text';

/** For each face, the cells of a 3 by 3 grid that hold a pip. */
const pips = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** One side of a die. A value of 0 is blank. */
export function DieFace({ value }: { value: number }) {
  return (
    <svg class="die-face" viewBox="0 0 60 60" aria-hidden="true">
      {pips[value]?.map((cell) => (
        <circle key={cell} cx={16 + (cell % 3) * 14} cy={16 + Math.floor(cell / 3) * 14} r={value === 1 ? 7.5 : 5.4} />
      ))}
    </svg>
  );
}

/** A whole die with `value` at the front. The other sides show while it tumbles. */
export function Die({ value }: { value: number }) {
  return (
    <span class="die">
      {range(6).map((side) => (
        <DieFace key={side} value={value && ((value + side - 1) % 6) + 1} />
      ))}
    </span>
  );
}

import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { classes } from '../lib/text';

export interface Line {
  name: string;
  note?: string;
  colour?: string;
}

/** One moment, with a value for each line. */
export interface Sample {
  x: number;
  name: ComponentChildren;
  values: number[];
}

/** A shortcut for the pointer. The page must offer the same as a button. */
export interface Mark {
  x: number;
  y: number;
  text: string;
  gold?: boolean;
  onPick: () => void;
}

interface Props {
  title: string;
  lines: Line[];
  /** In the order of `x`, which starts at 0. */
  samples: Sample[];
  ends: [string, string];
  unit?: string;
  /** Each value holds until the next. Otherwise the samples are dots, joined up. */
  stepped?: boolean;
  marks?: Mark[];
  /** The `x` to point out. */
  now?: number;
}

const dashes = ['none', '7 4', '2 4', '9 3 2 3', '13 5', '2 2', '4 7', '2 3 2 8'];

export const mostLines = dashes.length;

/** Each line differs in its dashes as well as in its colour. */
const penOf = ({ colour }: Line, index: number) => ({
  stroke: colour ?? `hsl(${43 + index * 152} 90% 72%)`,
  strokeDasharray: dashes[index],
});

function Plot({ title, lines, samples, ends, unit, stepped, marks, now }: Props) {
  const all = samples.flatMap(({ values }) => values);
  const most = Math.max(1, ...all.map(Math.abs));
  const notch = most > 20 ? 10 : 2;
  // Rounding errors must not push a chance of 100 up a notch.
  const top = notch * Math.ceil(most / notch - 1e-6);
  const bottom = all.some((value) => value < 0) ? -top : 0;
  const last = samples.at(-1)?.x;
  // In percent, so that the plot stretches and its text does not.
  const across = (x: number) => (last ? (100 * x) / last : 50);
  const down = (y: number) => (100 * (top - y)) / (top - bottom);
  const trace = (line: number) =>
    samples.map(({ x, values }, index) => {
      const [left, y] = [across(x), down(values[line] ?? 0)];
      return stepped && index > 0 ? `H${left}V${y}` : `${index > 0 ? 'L' : 'M'}${left} ${y}`;
    });
  return (
    <svg class="plot" role="img" aria-label={`Chart: ${title}`}>
      {[bottom, (bottom + top) / 2, top].map((y) => (
        <svg key={y} y={`${down(y)}%`}>
          <line x2="100%" />
          <text x="-6" dy=".35em" text-anchor="end">
            {y}
            {unit}
          </text>
        </svg>
      ))}
      <text y="100%" dy="1.5em">
        {ends[0]}
      </text>
      <text x="100%" y="100%" dy="1.5em" text-anchor="end">
        {ends[1]}
      </text>
      {now !== undefined && <line class="now" x1={`${across(now)}%`} x2={`${across(now)}%`} y2="100%" />}
      {lines.map((line, index) => (
        <g key={index} style={penOf(line, index)}>
          <svg viewBox="0 0 100 100" preserveAspectRatio="none">
            <path d={trace(index).join('')} />
          </svg>
          {!stepped &&
            samples.map(({ x, values }) => (
              <circle
                key={x}
                cx={`${across(x)}%`}
                cy={`${down(values[index] ?? 0)}%`}
                r="1.5"
                stroke-dasharray="none"
              />
            ))}
        </g>
      ))}
      {marks?.map(({ x, y, text, gold, onPick }) => (
        <svg
          key={text}
          class={classes('marker', gold && 'gold')}
          x={`${across(x)}%`}
          y={`${down(y)}%`}
          onClick={onPick}
        >
          <circle r="9" />
          <text dy=".35em" text-anchor="middle">
            {text}
          </text>
        </svg>
      ))}
    </svg>
  );
}

/** The same as a table, which is drawn only while it is open: it may have hundreds of rows. */
function Figures({ title, lines, samples, unit }: Props) {
  const [open, setOpen] = useState(false);
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>Show as a table</summary>
      {open && (
        <div role="group" aria-label={title} tabIndex={0}>
          <table class="figures">
            <thead>
              <tr>
                <th>When</th>
                {lines.map(({ name }, index) => (
                  <th key={index}>{name}</th>
                ))}
              </tr>
            </thead>
            <tbody>
              {samples.map(({ name, values }, row) => (
                <tr key={row}>
                  <th scope="row">{name}</th>
                  {values.map((value, index) => (
                    <td key={index}>
                      {value.toFixed(1)}
                      {unit}
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      )}
    </details>
  );
}

/** Lines over time, with their legend and their figures. */
export function Chart(props: Props) {
  return (
    <div class="chart stack">
      <Plot {...props} />
      <ul class="columns legend">
        {props.lines.map((line, index) => (
          <li key={index}>
            <svg class="stroke" viewBox="0 0 28 4" aria-hidden="true">
              <path d="M0 2h28" style={penOf(line, index)} />
            </svg>
            <b class="name">{line.name}</b>
            {line.note && <small>{line.note}</small>}
          </li>
        ))}
      </ul>
      <Figures {...props} />
    </div>
  );
}

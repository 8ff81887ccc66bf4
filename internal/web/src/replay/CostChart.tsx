import type { Analysis, Decision, Game } from '../api/types';

const frame = { width: 400, height: 170, left: 38, right: 388, top: 14, bottom: 150 };

const dashes = ['none', '7 4', '2 4', '9 3 2 3', '13 5', '2 2', '4 7', '2 3 2 8'];

export const mostLines = dashes.length;

/** Each line differs in its dashes as well as in its colour. */
const penOf = (line: number) => ({ stroke: `hsl(${43 + line * 152} 90% 72%)`, 'stroke-dasharray': dashes[line] });

export const Stroke = ({ line }: { line: number }) => (
  <svg class="stroke" viewBox="0 0 28 4" aria-hidden="true">
    <path d="M0 2h28" {...penOf(line)} />
  </svg>
);

interface Props {
  game: Game;
  analysis: Analysis;
  costly: Decision[];
  /** The `seq` on screen. */
  now: number;
  onPick: (seq: number) => void;
}

/** Each seat's running cost as a staircase, with the costly moves numbered. The list below it says the same in words. */
export function CostChart({ game, analysis, costly, now, onPick }: Props) {
  const { decisions, seats, unit } = analysis;
  const [scale, suffix] = unit === 'points' ? [1, ''] : [100, '%'];
  const ceiling = 2 * Math.ceil(Math.max(1, ...seats.map(({ cost }) => cost * scale)) / 2);
  const x = (seq: number) =>
    frame.left + ((frame.right - frame.left) * (seq - game.first_seq)) / (game.seq - game.first_seq);
  const y = (value: number) => frame.bottom - ((frame.bottom - frame.top) * value) / ceiling;

  const spent = new Map<number, number>();
  const points = decisions.map((decision) => {
    const total = (spent.get(decision.seat) ?? 0) + decision.cost * scale;
    spent.set(decision.seat, total);
    return { decision, x: x(decision.seq), y: y(total), rank: costly.indexOf(decision) + 1 };
  });
  const staircase = (seat: number) =>
    points.map((point) => (point.decision.seat === seat ? `H${point.x}V${point.y}` : '')).join('');

  return (
    <svg
      class="chart"
      viewBox={`0 0 ${frame.width} ${frame.height}`}
      role="img"
      aria-label="Chart of what each seat’s moves cost"
    >
      {[0, ceiling / 2, ceiling].map((value) => (
        <g key={value}>
          <path class="grid" d={`M${frame.left} ${y(value)}H${frame.right}`} />
          <text x={frame.left - 5} y={y(value) + 4} text-anchor="end">
            {value}
            {suffix}
          </text>
        </g>
      ))}
      <text x={frame.left} y={frame.height - 4}>
        Start
      </text>
      <text x={frame.right} y={frame.height - 4} text-anchor="end">
        End
      </text>
      <path class="now" d={`M${x(now)} ${frame.top}V${frame.bottom}`} />
      {seats.map(({ seat }, line) => (
        <path key={seat} d={`M${frame.left} ${frame.bottom}${staircase(seat)}H${frame.right}`} {...penOf(line)} />
      ))}
      {points
        .filter(({ rank }) => rank > 0)
        .map(({ decision, rank, ...at }) => (
          <g key={rank} class="marker" transform={`translate(${at.x} ${at.y})`} onClick={() => onPick(decision.seq)}>
            <circle r="8" />
            <text dy=".35em" text-anchor="middle">
              {rank}
            </text>
          </g>
        ))}
    </svg>
  );
}

import { useRef } from 'preact/hooks';
import type { NinetyNineGame } from '../../api/types';
import { Card } from '../../art/Card';
import { classes, label } from '../../lib/text';
import { Face } from './Face';

function Count({ count, direction }: NinetyNineGame['state']) {
  // From calm gold to alarm red as the count climbs.
  const hue = 45 - 40 * Math.max(0, count / 100) ** 3;
  return (
    <div class={classes('count', direction !== 'clockwise' && 'reversed')} style={{ color: `hsl(${hue} 100% 72%)` }}>
      <svg viewBox="-50 -50 100 100" aria-hidden="true">
        <g>
          {[0, 120, 240].map((angle) => (
            <path key={angle} transform={`rotate(${angle})`} d="M-33.7-28.3A44 44 0 0 1 33.7-28.3m-8-1.5 8 1.5-.5-8" />
          ))}
        </g>
      </svg>
      <span class="visually-hidden">Count </span>
      <b key={count}>{count}</b>
      <small>{label(direction).replace('Counter', 'Counter\u00ad')}</small>
    </div>
  );
}

/** The top discard, over the one seen before it, which shows while the new one is in the air. */
function Discards({ top }: { top: NinetyNineGame['state']['top_discard'] }) {
  const seen = useRef({ top, under: null as typeof top });
  if (seen.current.top?.card !== top?.card) seen.current = { top, under: top && seen.current.top };
  const { under } = seen.current;
  return (
    <div class="pile-cards">
      <div aria-hidden="true">{under && <Card card={under.card} />}</div>
      {top && <Face key={top.card} of={top} />}
    </div>
  );
}

export function Centre({ state }: { state: NinetyNineGame['state'] }) {
  return (
    <div class="centre">
      <figure class="pile deck">
        <div class="pile-cards">{state.draw_pile > 0 && <Card card={null} />}</div>
        <figcaption>Deck · {state.draw_pile}</figcaption>
      </figure>
      <Count {...state} />
      <figure class="pile discards">
        <Discards top={state.top_discard} />
        <figcaption>Discards</figcaption>
      </figure>
    </div>
  );
}

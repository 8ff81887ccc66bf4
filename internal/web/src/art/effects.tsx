import { range } from '../lib/text';

/** Bursts that fill the screen for a few seconds. They stay out of the way of clicks. */
export function Fireworks() {
  return (
    <div class="effect fireworks" aria-hidden="true">
      {range(9).map((burst) => (
        <svg
          key={burst}
          viewBox="-50 -50 100 100"
          style={{
            left: `${8 + ((burst * 37) % 85)}%`,
            top: `${12 + ((burst * 23) % 50)}%`,
            color: `hsl(${45 + burst * 77} 100% 62%)`,
            animationDelay: `${burst * 0.22}s`,
          }}
        >
          {range(18).map((spark) => (
            <path
              key={spark}
              d={spark % 2 ? 'M0 16v2M0 25v9' : 'M0 22v1M0 31v10M0 47v.1'}
              transform={`rotate(${spark * 20})`}
            />
          ))}
        </svg>
      ))}
    </div>
  );
}

/** Green drips that run down the screen and then fade. */
export function Slime() {
  return (
    <div class="effect slime" aria-hidden="true">
      {range(17).map((drip) => (
        <i
          key={drip}
          style={{
            flexGrow: 2 + ((drip * 7) % 4),
            '--reach': `${drip % 2 ? 5 + ((drip * 5) % 7) : 16 + ((drip * 29) % 37)}vh`,
            animationDelay: `${((drip * 13) % 9) * 0.07}s`,
          }}
        />
      ))}
    </div>
  );
}

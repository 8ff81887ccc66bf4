import { useTick } from '../lib/load';
import { classes, duration, plural } from '../lib/text';

function digits(seconds: number): string {
  if (seconds >= 86400) return `${Math.round(seconds / 86400)}d`;
  if (seconds >= 3600) return `${Math.round(seconds / 3600)}h`;
  return seconds >= 100 ? `${Math.round(seconds / 60)}m` : String(seconds);
}

/** `endsAt` is a reading of `performance.now()`, which is right even where the device's date and time are not. */
export function Countdown({ endsAt, seconds: whole }: { endsAt: number; seconds: number }) {
  useTick(250);
  const left = Math.max(0, endsAt - performance.now()) / 1000;
  const seconds = Math.ceil(left);
  return (
    <div
      class={classes('countdown', seconds <= 5 && 'urgent')}
      role="timer"
      aria-label={`${seconds < 3600 ? plural(seconds, 'second') : duration(seconds)} left`}
    >
      <svg viewBox="0 0 40 40" aria-hidden="true">
        <circle cx="20" cy="20" r="17" />
        <circle cx="20" cy="20" r="17" pathLength={1} stroke-dasharray={`${left / Math.max(whole, left)} 1`} />
      </svg>
      {digits(seconds)}
    </div>
  );
}

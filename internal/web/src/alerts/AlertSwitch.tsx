import { useEffect, useRef } from 'preact/hooks';
import { useTask } from '../lib/load';
import { useParam } from '../routes';
import { Switch } from '../ui/fields';
import { alertsOn, obstacle, turnOn } from './state';
import { stopAlerts } from './subscription';

const advice = {
  insecure: 'Browsers allow alerts only over HTTPS, and this server is reached without it.',
  uninstalled:
    'On an iPhone or iPad, tap Share and then Add to Home Screen. Parlor will not know you there: copy the link from “Add a device” below, open Parlor from the Home Screen, and paste it under Log in, “Use a sign-in code”. Then turn alerts on.',
  unsupported: 'This browser has no alerts. A private window often has none.',
  denied: 'Notifications are blocked for this site. Allow them in your browser’s settings, and load this page again.',
};

/** Turns this device's alerts on or off, or says what is in the way. */
export function AlertSwitch() {
  const [run] = useTask();
  const inTheWay = obstacle();
  const panel = useRef<HTMLElement>(null);
  const [shown] = useParam('show', '');
  useEffect(() => void (shown === 'alerts' && panel.current?.scrollIntoView()), [shown]);
  return (
    <section ref={panel} class="panel stack">
      <h2>Alerts</h2>
      {inTheWay ? (
        <p>{advice[inTheWay]}</p>
      ) : (
        <Switch
          label="Alert this device"
          help="When a turn, an invitation or a rematch has waited a minute for you, even with Parlor closed."
          value={alertsOn.value}
          onChange={(on) => run(on ? turnOn : stopAlerts)}
        />
      )}
    </section>
  );
}

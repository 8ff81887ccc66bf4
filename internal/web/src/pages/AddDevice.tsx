import { useState } from 'preact/hooks';
import { api, ok } from '../api/client';
import { usePassed } from '../api/clock';
import { useLoad } from '../lib/load';
import { addresses } from '../routes';
import { Button } from '../ui/Button';
import { DialogButton } from '../ui/Dialog';
import { Icon } from '../ui/Icon';
import { lazy } from '../ui/lazy';
import { inform } from '../ui/notices';
import { Pending } from '../ui/Pending';
import { TaskButton } from '../ui/TaskButton';

const QrCode = lazy(async () => (await import('../table/QrCode')).QrCode);

const copy = (link: string) => navigator.clipboard.writeText(link).then(() => inform('The sign-in link is copied.'));

/** Makes a sign-in code, and shows it for as long as it lasts. */
function DeviceCode() {
  const [wish, renew] = useState({});
  const made = useLoad(() => ok(api.POST('/v1/players/me/sign-in-codes')), [wish]);
  if (usePassed(made.data?.expires_at ?? null)) {
    return <Button onPress={() => renew({})}>That code has run out. Make another</Button>;
  }
  return (
    <Pending of={made}>
      {({ code }) => {
        const link = `${location.origin}${addresses.signIn}#${code}`;
        return (
          <>
            <p>
              Scan this with your other device, or open the link there. It works once, within ten minutes, and whoever
              uses it plays as you.
            </p>
            <div class="invite">
              <QrCode text={link} label="QR code of the sign-in link" />
              <output>{link}</output>
              {isSecureContext && (
                <TaskButton task={() => copy(link)}>
                  <Icon name="link" /> Copy link
                </TaskButton>
              )}
            </div>
          </>
        );
      }}
    </Pending>
  );
}

export const AddDevice = () => (
  <section class="panel spread" aria-label="Devices">
    <small>Play on your phone or tablet too, with no password.</small>
    <DialogButton icon="qr" face="Add a device" title="Add a device">
      <DeviceCode />
    </DialogButton>
  </section>
);

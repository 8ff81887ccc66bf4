import { useState } from 'preact/hooks';
import { addresses } from '../routes';
import { Button, IconButton } from '../ui/Button';
import { Icon } from '../ui/Icon';
import { lazy } from '../ui/lazy';
import { inform } from '../ui/notices';

const QrCode = lazy(async () => (await import('./QrCode')).QrCode);

/** Without `scannable` it offers no QR code, for a page that shows one anyway. */
export function InviteLink({ code, scannable = true }: { code: string | null; scannable?: boolean }) {
  // Browsers keep the clipboard from pages on plain HTTP. There, the link is shown to copy by hand.
  const [byHand, setByHand] = useState(false);
  const [scanning, setScanning] = useState(false);
  if (!code) return null;
  const link = location.origin + addresses.invite(code);
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(link);
      inform('The invitation link is copied.');
    } catch {
      setByHand(true);
    }
  };
  return (
    <div class="invite">
      <p>
        <small>Invite code</small>
        <code>{code}</code>
      </p>
      <div class="row">
        <Button onPress={() => void copy()}>
          <Icon name="link" /> Copy link
        </Button>
        {scannable && (
          <IconButton
            class="button"
            icon="qr"
            name="QR code"
            aria-pressed={scanning}
            onPress={() => setScanning(!scanning)}
          />
        )}
      </div>
      {scanning && <QrCode text={link} label="QR code of the invitation" />}
      {byHand && <output>{link}</output>}
    </div>
  );
}

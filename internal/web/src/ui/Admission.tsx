import type { ComponentChildren } from 'preact';
import { signedOut } from '../api/session';
import { mayPlay, signUps } from '../api/signUps';
import { addresses, path } from '../routes';

/** Draws an offer to play if the server would admit the visitor, and otherwise says how to get in. */
export function Admission({ code, children }: { code?: string | undefined; children?: ComponentChildren }) {
  if (mayPlay(code)) return <>{children}</>;
  if (!signUps.value) return null;
  return (
    <p class="admission">
      {signedOut.value && 'This device has been signed out. '}
      {signUps.value === 'invite'
        ? 'This Parlor is by invitation. To play, ask a member for their table’s invite link.'
        : 'This Parlor takes no new players.'}{' '}
      {path.value !== addresses.account && (
        <>
          Played here before? <a href={addresses.logIn()}>Log in</a>.
        </>
      )}
    </p>
  );
}

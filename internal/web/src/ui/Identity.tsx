import { typedName } from '../api/players';
import { session, signedOut } from '../api/session';
import { addresses } from '../routes';
import { TextField } from './fields';

export const NameField = (props: { value: string; onChange: (name: string) => void }) => (
  <TextField label="Your name" placeholder="Who’s playing?" autocomplete="nickname" required {...props} />
);

/** Who is about to play: the device's player, or else a name for a new guest. Nobody is renamed from here. */
export function Identity() {
  const player = session.value?.player;
  const lost = signedOut.value;
  const logIn = (text: string) => <a href={addresses.logIn()}>{text}</a>;
  if (player) {
    return (
      <p class="identity">
        Playing as <b class="name">{player.name}</b> {logIn('Not you?')}
      </p>
    );
  }
  return (
    <div class="identity new">
      {lost && (
        <p class="notice warning">
          <span>
            <bdi>{lost.name}</bdi> has been signed out of this device. {logIn('Log in')} to go on, or give a name to
            start afresh as a new guest.
          </span>
        </p>
      )}
      <NameField value={typedName.value} onChange={(name) => (typedName.value = name)} />
    </div>
  );
}

import { ok, parlor } from '../api/client';
import { session } from '../api/session';
import { KindArt } from '../games/catalog';
import { useLoad } from '../lib/load';
import { plural } from '../lib/text';
import { addresses } from '../routes';
import { Pending } from '../ui/Pending';

export function OwnLeagues() {
  const leagues = useLoad(async () => (session.value ? ok(parlor.leagues()) : []), [session.value?.token]);
  return (
    <section class="panel stack">
      <h2>Your leagues</h2>
      <Pending of={leagues}>
        {(items) =>
          items.length === 0 ? (
            <p class="empty">Play in rounds, for an evening or a year, with standings for everyone.</p>
          ) : (
            <ul class="entries">
              {items.map(({ id, kind, name, size, rounds }) => (
                <li key={id}>
                  <a class="entry" href={addresses.league(id)}>
                    <KindArt kind={kind} />
                    <span class="text">
                      <b class="name">{name}</b>
                      <small>
                        {plural(size, 'member')} · {rounds ? `Round ${rounds}` : 'No round yet'}
                      </small>
                    </span>
                  </a>
                </li>
              ))}
            </ul>
          )
        }
      </Pending>
      <a href={addresses.newLeague}>Make a league</a>
    </section>
  );
}

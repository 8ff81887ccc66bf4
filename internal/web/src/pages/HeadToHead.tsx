import { describeRecord, useHeadToHead } from '../api/headToHead';
import { kindName } from '../games/catalog';

/** The viewer's record against the player of a profile, if they have met. */
export function HeadToHead({ id, name }: { id: string; name: string }) {
  const records = useHeadToHead(id);
  if (!records?.length) return null;
  return (
    <section class="panel stack head-to-head">
      <h2>
        You and <bdi>{name}</bdi>: {describeRecord(...records)}
      </h2>
      <ul>
        {records.map((record) => (
          <li key={record.kind}>
            {kindName(record.kind)}: {describeRecord(record)}
          </li>
        ))}
      </ul>
    </section>
  );
}

import type { ComponentProps } from 'preact';
import type { Table } from '../api/types';
import { Character } from '../art/Character';
import { Name } from '../ui/Name';
import { isAudible, type Talk } from './talk';

/** A bot or a person, and what they say. */
export function Speech({ text, ...speaker }: ComponentProps<typeof Character> & { text: string | null }) {
  return (
    <figure class="speech">
      <Character {...speaker} />
      <blockquote>
        <Name name={speaker.name} among={speaker.among ?? []} /> {text}
      </blockquote>
    </figure>
  );
}

/** The latest reactions. A press puts them away. */
export function Bubbles({ table, talk }: { table: Table; talk: Talk }) {
  return (
    <div class="bubbles" role="log" aria-label="Reactions" onClick={() => (talk.bubbles.value = [])}>
      {talk.bubbles.value.map((said) => {
        const name = table.members.find(({ id }) => id === said.data.member_id)?.name;
        const shown = name && isAudible(table, said);
        return shown && <Speech key={said.seq} name={name} among={table.members} text={said.data.text} />;
      })}
    </div>
  );
}

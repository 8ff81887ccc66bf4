import { useState } from 'preact/hooks';
import type { Goal, Kind } from '../api/types';
import { MatchField } from '../table/MatchField';
import { Button } from '../ui/Button';
import { Form, TextField } from '../ui/fields';
import { Identity } from '../ui/Identity';

interface Props {
  kind: Kind;
  realDice?: true;
  busy: boolean;
  onStart: (others: string[], match: Goal) => void;
}

/** Asks who plays on this device. */
export function SharedDevice({ kind, realDice, busy, onStart }: Props) {
  const [names, setNames] = useState(['', '', '']);
  const [match, setMatch] = useState<Goal | null>(null);
  const needed = realDice ? 0 : 1;
  const given = names.filter((name, index) => index < needed || name.trim());
  return (
    <Form onSubmit={() => onStart(given, match ?? {})}>
      <Identity />
      {['Second', 'Third', 'Fourth'].map((place, index) => (
        <TextField
          key={place}
          label={`${place} player`}
          required={index < needed}
          placeholder={index < needed ? undefined : 'Optional'}
          value={names[index] ?? ''}
          onChange={(name) => setNames(names.with(index, name))}
        />
      ))}
      <MatchField kind={kind} value={match} onChange={setMatch} />
      <small>
        {realDice ? 'Throw your own dice, and tap them in on this screen.' : 'You take turns on this screen.'} These
        games stay off the leaderboards.
      </small>
      <Button type="submit" class="button primary" off={busy}>
        Start the game
      </Button>
    </Form>
  );
}

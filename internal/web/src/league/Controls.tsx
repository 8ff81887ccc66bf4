import { useState } from 'preact/hooks';
import { ok } from '../api/client';
import { useKind } from '../api/kinds';
import type { League } from '../api/types';
import { useTask } from '../lib/load';
import { plural, sentences } from '../lib/text';
import { addresses, navigate } from '../routes';
import { Button } from '../ui/Button';
import { DialogButton } from '../ui/Dialog';
import { Form, TextField } from '../ui/fields';
import { Pending } from '../ui/Pending';
import { TaskButton } from '../ui/TaskButton';
import { isMe, organizes, ownTable, type Followed } from './follow';
import { Members, Sitting } from './Members';
import { termsBody, TermsFields, type Terms } from './TermsFields';

function Settings({ live, league, onSaved }: Followed & { onSaved: () => void }) {
  const { max_seats, match, options, move_seconds, clock_per } = league;
  const [name, setName] = useState(league.name);
  const [terms, setTerms] = useState<Terms>({ max_seats, match, options, move_seconds, clock_per });
  const [run, busy] = useTask();
  return (
    <Form onSubmit={() => run(() => ok(live.change({ name, ...termsBody(terms) })).then(onSaved))}>
      <TextField label="League name" required value={name} onChange={setName} />
      <Pending of={useKind(league.kind)}>
        {(info) => <TermsFields info={info} value={terms} onChange={setTerms} />}
      </Pending>
      <small>Changes to the tables apply from the next round.</small>
      <Button type="submit" class="button primary" off={busy}>
        Save
      </Button>
    </Form>
  );
}

function askToLeave(league: League) {
  const heir = league.members.find(({ player }) => !isMe(player))?.player.name;
  const text = sentences(
    ownTable(league) && 'You leave your table too, once its running game has ended.',
    organizes(league) && heir && `${heir} becomes the organizer.`,
    heir
      ? 'Your results stay, and you need the invite code to come back.'
      : 'You are its last member, so nobody can ever open it again.',
  );
  return { title: 'Leave this league?', text, action: 'Leave' };
}

/** All that a member or the organizer does now and then. */
export function Controls(followed: Followed) {
  const { live, league } = followed;
  const own = league.members.find(({ player }) => isMe(player));
  const organizer = organizes(league);
  const askForSeason = {
    title: `Begin season ${league.season + 1}?`,
    text: `The standings start at nothing. Season ${league.season} stays readable, and gets no more rounds.`,
    action: 'Begin it',
  };
  return (
    <div class="row fill">
      <DialogButton class="button compact" face={plural(league.size, 'member')} title="Members">
        <Members {...followed} />
      </DialogButton>
      {own && (organizer || !own.sitting_out) && <Sitting {...followed} member={own} class="button compact" />}
      {organizer && (
        <DialogButton class="button compact" face="Settings" title="League settings">
          {(close) => <Settings {...followed} onSaved={close} />}
        </DialogButton>
      )}
      {organizer && league.round?.status === 'ended' && (
        <TaskButton class="button compact" ask={askForSeason} task={() => ok(live.beginSeason())}>
          New season
        </TaskButton>
      )}
      <TaskButton
        class="button compact"
        ask={askToLeave(league)}
        task={() => ok(live.leave()).then(() => navigate(addresses.home))}
      >
        Leave
      </TaskButton>
    </div>
  );
}

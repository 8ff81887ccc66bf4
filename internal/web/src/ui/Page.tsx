import type { ComponentChildren } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { inbox } from '../api/inbox';
import { session } from '../api/session';
import { Character } from '../art/Character';
import { DieFace } from '../art/Die';
import { plural } from '../lib/text';
import { addresses, path } from '../routes';
import { Appearance } from './Appearance';
import { Elsewhere } from './Elsewhere';
import { Icon, type IconName } from './Icon';

interface Props {
  title: string;
  class?: string;
  children: ComponentChildren;
}

/** What the inbox holds, for a tab's title. */
function waiting(): string[] {
  const count = (...types: string[]) => inbox.value.filter(({ type }) => types.includes(type)).length;
  const [turns, tables, invitations] = [count('turn'), count('ready', 'start'), count('invitation')];
  return [
    ...(turns ? [turns > 1 ? `Your turn at ${turns} tables` : 'Your turn'] : []),
    ...(tables ? [`${plural(tables, 'table')} waiting`] : []),
    ...(invitations ? [plural(invitations, 'invitation')] : []),
  ];
}

/** Names the browser tab, and starts keyboard and screen reader at the content of a page that has just opened. */
function Main({ title, ...main }: Props) {
  const element = useRef<HTMLElement>(null);
  const tab = [...waiting(), ...new Set([title, 'Parlor'])].join(' · ');
  useEffect(() => void (document.title = tab), [tab]);
  useEffect(() => element.current?.focus({ preventScroll: true }), []);
  return <main ref={element} tabIndex={-1} {...main} />;
}

function NavLink({ to, icon, children }: { to: string; icon: IconName; children: string }) {
  return (
    <a href={to} class="nav-link" aria-current={to.split('?')[0] === path.value ? 'page' : undefined}>
      <Icon name={icon} />
      <span class="spare">{children}</span>
    </a>
  );
}

/** A page away from the table, under the site's navigation. */
export function Page(props: Props) {
  const me = session.value?.player;
  return (
    <>
      <header class="bar">
        <a href={addresses.home} class="brand">
          <DieFace value={5} />
          Parlor
        </a>
        <Elsewhere />
        <nav aria-label="Site">
          <NavLink to={addresses.leaderboards} icon="trophy">
            Leaderboards
          </NavLink>
          {me && (
            <NavLink to={addresses.player(me.id)} icon="history">
              Your games
            </NavLink>
          )}
          <NavLink to={me?.username ? addresses.account : addresses.logIn()} icon="key">
            {me ? 'Account' : 'Log in'}
          </NavLink>
        </nav>
        <Appearance />
      </header>
      <Main {...props} class={`page ${props.class ?? ''}`} />
    </>
  );
}

/** A page that gives the whole screen to a game. It leads back to the game room, or to the `league` with that id. */
export function GamePage(props: Props & { heading: string; tools: ComponentChildren; league?: string }) {
  const [back, name] = props.league
    ? [addresses.league(props.league), 'To the league']
    : [addresses.home, 'Back to the game room'];
  return (
    <>
      <header class="bar">
        <a href={back} class="icon-button" aria-label={name} title={name}>
          <Icon name="back" />
        </a>
        <h1>{props.heading}</h1>
        <Elsewhere />
        {props.tools}
        <Appearance />
      </header>
      <Main title={props.title} class={`game-page ${props.class ?? ''}`}>
        {props.children}
      </Main>
    </>
  );
}

export function Trouble({ title, children }: { title: string; children: string }) {
  return (
    <Page title={title} class="narrow">
      <div class="panel stack centred trouble">
        <Character name="Doorman" bot={{ personality: 'grumpy' }} />
        <h1>{title}</h1>
        <p>{children}</p>
        <a class="button primary" href={addresses.home}>
          Back to the game room
        </a>
      </div>
    </Page>
  );
}

// A league's own pages. They are one file to the browser.
import './shell';
export { LeagueInvite } from './league/LeagueInvite';
export { LeaguePage } from './league/LeaguePage';
export { NewLeague } from './league/NewLeague';

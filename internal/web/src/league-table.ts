// What only a league's table shows, which no other table need load.
import './shell';
export { LeagueRoom } from './league/LeagueRoom';
export { LeagueSteps } from './league/LeagueSteps';

import type { Team } from '../api/types';

/** Each team has a shape as well as a colour: red a diamond, blue a circle. */
export const TeamMark = ({ team }: { team: Team }) => <span class={`team-mark ${team}`} aria-hidden="true" />;

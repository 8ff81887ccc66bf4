// All that a board does not need. It is one file to the browser, since many small ones compress badly.
import './shell';
export { mendAlerts, startAlerts } from './alerts/subscription';
export { Doorstep, Invited } from './pages/Doorstep';
export { Site } from './pages/Site';
export { BotForm, LocalForm } from './table/newcomers';
export { NewHost } from './table/NewHost';
export { Invitations, Opponents } from './table/Opponents';
export { Reactions } from './table/Reactions';

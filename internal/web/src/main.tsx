import { render } from 'preact';
import { followAlerts } from './alerts/state';
import { followInbox } from './api/inbox';
import { followDepartures, followPlayer } from './api/players';
import { followSignUps } from './api/signUps';
import { App } from './App';
import { listenToKeyboard } from './lib/keyboard';
import { background } from './lib/preferences';
import { followLinks } from './routes';

background.subscribe((name) => (document.documentElement.dataset.background = name));
followLinks();
listenToKeyboard();
followPlayer();
followDepartures();
followSignUps();
followInbox();
followAlerts();
render(<App />, document.getElementById('app') ?? document.body);

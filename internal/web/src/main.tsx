import { render } from 'preact';
import { followInbox } from './api/inbox';
import { followPlayer } from './api/players';
import { App } from './App';
import { listenToKeyboard } from './lib/keyboard';
import { background } from './lib/preferences';
import { followLinks } from './routes';

background.subscribe((name) => (document.documentElement.dataset.background = name));
followLinks();
listenToKeyboard();
followPlayer();
followInbox();
render(<App />, document.getElementById('app') ?? document.body);

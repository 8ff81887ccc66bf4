import { render } from 'preact';
import { App } from './App';
import { listenToKeyboard } from './lib/keyboard';
import { background } from './lib/preferences';
import { followLinks } from './routes';

background.subscribe((name) => (document.documentElement.dataset.background = name));
followLinks();
listenToKeyboard();
render(<App />, document.getElementById('app') ?? document.body);

import { render } from 'preact';
import { App } from './App';
import { listenToKeyboard } from './lib/keyboard';
import { background } from './lib/preferences';
import { followLinks } from './routes';

const paintBackground = () => (document.documentElement.dataset.background = background.value);

paintBackground();
background.subscribe(paintBackground);
followLinks();
listenToKeyboard();
render(<App />, document.getElementById('app') ?? document.body);

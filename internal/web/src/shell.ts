// What every address loads. Each lazy module imports this, and so it is one file to the browser: many small ones compress badly.
import './alerts/state';
import './lib/keyboard';
import './table/JoinForm';
import './ui/lazy';
import './ui/LoginOffer';
import './ui/Page';
import './ui/TaskButton';

// The screens that show a finished game. They are one file to the browser, since many small ones compress badly.
import './shell';
import './replay/replay.css';
import './quiz/quiz.css';

export { QuizPage } from './quiz/QuizPage';
export { ReplayPage } from './replay/ReplayPage';

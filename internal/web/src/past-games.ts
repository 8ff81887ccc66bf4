// The screens that show a finished game. They are one file to the browser, since many small ones compress badly.
export { QuizPage } from './quiz/QuizPage';
export { ReplayPage } from './replay/ReplayPage';

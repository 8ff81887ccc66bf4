// The forms that set a table up. They are one file to the browser, and stay out of Home's first load.
import './shell';
export { NewTable } from './pages/NewTable';
export { SharedDevice } from './pages/SharedDevice';
export { TableSettings } from './table/TableSettings';

/** `marbled/local`: whole games with no server, in Node or a browser. */
export { ApiError as LocalGameError } from '../platform/errors.js';
export { LocalGame } from './local-game.js';
export type { LocalGameOptions } from './opening.js';
export type { LocalEntry, LocalRecord, LocalTable, SavedGame } from './shapes.js';

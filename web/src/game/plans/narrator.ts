/** Loaded only when a move is planned, since it brings much of the engine with it. */
export { Narrator } from 'marbled/engine';

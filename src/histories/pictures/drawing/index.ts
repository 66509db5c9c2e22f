/** Boards and events as pictures and words. Pure, and safe for names that users chose. */
export { boardSvg } from './board-svg.js';
export { boardText } from './board-text.js';
export { describeEvent, headlineOf } from './describe-event.js';
export { plainText } from './plain-text.js';
export type { Scene } from './scene.js';

/** Boards as pictures. Pure, and safe for names that users chose. */
export { boardSvg } from './board-svg.js';
export type { SvgOptions } from './board-svg.js';
export { boardText } from './board-text.js';
export { plainText, withinFont } from './plain-text.js';
export type { Scene } from './scene.js';

import { plainText } from '../../histories/pictures/drawing/plain-text.js';

/** Lines hold other players' names and a module's errors, none of which may drive the terminal. */
export function say(line: string): void {
  console.log(plainText(line));
}

export function warn(line: string): void {
  console.error(plainText(line));
}

import { message } from '../platform/words/message.js';

/** Unicode counts some characters that show nothing as letters or marks. */
export const LOGIN_PATTERN = {
  regex: /^(?!\p{M})(?!.*\p{Default_Ignorable_Code_Point})[\p{L}\p{M}\p{Nd}_.@+-]+$/u,
  why: message('login.characters'),
};

/** An Arabic mail has these round a login, and they come along when it is copied. */
const ISOLATES = /[\u2068\u2069]/g;

/** The one form in which a login is stored and looked up, whichever keyboard it was typed on. */
export function asLogin(typed: string): string {
  // The lower case of the Turkish İ is an i with a second dot.
  const lower = typed
    .replace(ISOLATES, '')
    .normalize('NFKC')
    .trim()
    .toLowerCase()
    .replaceAll('i\u0307', 'i');
  return lower.normalize('NFKC');
}

/** Unicode counts some characters that show nothing as letters or marks. */
export const LOGIN_PATTERN = {
  regex: /^(?!\p{M})(?!.*\p{Default_Ignorable_Code_Point})[\p{L}\p{M}\p{Nd}_.@+-]+$/u,
  meaning: 'made of letters, digits and . _ @ + -',
};

/** The one form in which a login is stored and looked up, whichever keyboard it was typed on. */
export function asLogin(typed: string): string {
  // The lower case of the Turkish İ is an i with a second dot.
  const lower = typed.normalize('NFKC').trim().toLowerCase().replaceAll('i\u0307', 'i');
  return lower.normalize('NFKC');
}

export const LONGEST_EXTERNAL_ID = 100;

/** It must pass unchanged through a header, and through a URL's path, which drops `.` and `..`. */
export const EXTERNAL_ID_PATTERN = {
  regex: /^(?!\.\.?$)[!-~]+$/,
  why: 'must be printable ASCII with no space, and not . or ...',
};

export function isExternalId(text: string): boolean {
  return text.length <= LONGEST_EXTERNAL_ID && EXTERNAL_ID_PATTERN.regex.test(text);
}

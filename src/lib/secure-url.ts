const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

/** Whether nobody on the network can read or change what goes there: HTTPS, or HTTP to this machine. */
export function isSecureUrl(text: string): boolean {
  const url = URL.parse(text);
  return url?.protocol === 'https:' || (url?.protocol === 'http:' && LOOPBACK.test(url.hostname));
}

export const ISSUER_RULE =
  'must be an HTTPS URL with no query or user name, and without /.well-known. Plain HTTP will do only on loopback';

/** Whether it can name an OpenID provider. */
export function isIssuerUrl(text: string): boolean {
  return isSecureUrl(text) && !/[?#@\s]|\/\.well-known\//.test(text);
}

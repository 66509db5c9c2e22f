import { domainToASCII } from 'node:url';
import { hashOf } from '../../identity/token.entity.js';
import { message } from '../../platform/words/message.js';

export const LONGEST_ADDRESS = 254;

/** One plain address, which leaves no room for a second recipient or a header. */
export const ADDRESS_PATTERN = {
  regex: /^[\w#$&'*+/=?^`{|}~-]+(\.[\w#$&'*+/=?^`{|}~-]+)*@[a-z\d][a-z\d-]*(\.[a-z\d][a-z\d-]*)+$/,
  why: message('email.address'),
};

/** Takes an address as it is pasted: with spaces round it, capitals, `mailto:` or `Name <…>`. */
export function asAddress(typed: string): string {
  const bare = (/^[^<>]*<([^<>]*)>\s*$/.exec(typed)?.[1] ?? typed).trim().toLowerCase();
  return bare
    .replace(/^mailto:/, '')
    .replace(/(?<=@)[\p{L}\p{M}\d.-]+$/u, (domain) => domainToASCII(domain));
}

/** The same for all spellings that mostly reach one person, with dots or a `+tag`. */
export function mailboxHashOf(address: string): string {
  return hashOf(address.replace(/\+[^@]*|\.(?=.*@)/g, ''));
}

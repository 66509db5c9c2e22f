import { codeOf, reasonOf } from './failures.js';

const BY_ROLE = 'ALTER ROLE marbled SET search_path = marbled';

/** Each pattern is tried on an error's code and message. The first that fits is taken. */
const ADVICE: readonly (readonly [RegExp, string])[] = [
  [
    /ALTNAME_INVALID/,
    'Use the host name that the certificate has, or sslmode=no-verify to encrypt without the check.',
  ],
  [
    /CERT|UNABLE_TO_VERIFY/,
    'Here sslmode=require checks the certificate, as verify-full does. Add sslrootcert=<the file of its authority> to the URL, or use sslmode=no-verify to encrypt without the check.',
  ],
  [/does not support SSL/, 'Turn TLS on in the server, or put sslmode=disable in the URL.'],
  [
    /^28000 .*(no encryption|SSL)/,
    'If the server demands TLS, add sslmode=verify-full to the URL.',
  ],
  [/^28P01|SASL/, 'Check the user and password in the URL. Signs in them must be percent-encoded.'],
  [/^3D000/, 'Create it first: Marbled makes its tables, but not the database.'],
  [/^42501/, 'The role needs USAGE and CREATE on its schema, and must own Marbled’s tables.'],
  [
    /^42P07/,
    `Another program has taken that name. Give Marbled a database of its own, or a schema: ${BY_ROLE}.`,
  ],
  [
    /unsupported startup parameter/,
    `The pooler refuses options in a URL. To choose a schema, use ${BY_ROLE}.`,
  ],
  [/not allowed in statement pooling/, 'Set the pooler’s pool_mode to transaction or session.'],
];

/** What went wrong with the database, and what its operator can do about it where that is known. */
export function withAdvice(error: unknown): string {
  const reason = reasonOf(error);
  const advice = ADVICE.find(([pattern]) => pattern.test(`${codeOf(error)} ${reason}`))?.[1];
  return advice ? `${reason.replace(/[.:\s]+$/, '')}. ${advice}` : reason;
}

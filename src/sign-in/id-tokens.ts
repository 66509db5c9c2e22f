import {
  type createLocalJWKSet,
  errors,
  type JWTPayload,
  jwtVerify,
  type JWTVerifyGetKey,
  type JWTVerifyOptions,
  type JWTVerifyResult,
} from 'jose';
import { ApiError } from '../platform/errors.js';
import { refusedToken, type TokenFlaw } from './refusals.js';

/** Only those with a public key. With a shared secret, whoever can check a token can forge one. */
const ALGORITHMS = [
  ...['RS', 'PS', 'ES'].flatMap((family) => [256, 384, 512].map((bits) => family + bits)),
  ...['EdDSA', 'Ed25519'],
];
const CLOCK_TOLERANCE_SECONDS = 5;
const SUBJECT = /^[ -~]{1,255}$/;

export interface Signer {
  readonly issuer: string;
  readonly keys: ReturnType<typeof createLocalJWKSet>;
}

export type IdClaims = JWTPayload & { readonly iss: string; readonly sub: string };

/** The claims of a sound ID token. `signer` is not asked about one that is not even well formed. */
export async function verifyIdToken(
  token: string,
  audience: string,
  currentDate: Date,
  signer: () => Promise<Signer>,
): Promise<IdClaims> {
  const { payload, protectedHeader } = await verified(
    token,
    async (header, jws) => (await signer()).keys(header, jws),
    {
      audience,
      currentDate,
      algorithms: ALGORITHMS,
      requiredClaims: ['exp'],
      clockTolerance: CLOCK_TOLERANCE_SECONDS,
    },
  ).catch((error: unknown) => {
    throw error instanceof ApiError ? error : refusedToken(flawOf(error));
  });

  const { iss, sub, aud, azp, events } = payload;
  if (iss !== (await signer()).issuer) throw refusedToken('WRONG_ISSUER');
  // The same key signs access tokens and notices of a logout, which sign nobody in.
  if (events || /\+jwt$/i.test(String(protectedHeader.typ))) throw refusedToken('NOT_AN_ID_TOKEN');
  if (Array.isArray(aud) && aud.length > 1 && (azp ?? audience) !== audience)
    throw refusedToken('WRONG_AUDIENCE');
  if (typeof sub !== 'string' || !SUBJECT.test(sub)) throw refusedToken('BAD_SUBJECT');
  return { ...payload, iss, sub };
}

/** A token need not name its key, and is then tried with each that fits. */
async function verified(
  token: string,
  keys: JWTVerifyGetKey,
  options: JWTVerifyOptions,
): Promise<JWTVerifyResult> {
  try {
    return await jwtVerify(token, keys, options);
  } catch (error) {
    if (!(error instanceof errors.JWKSMultipleMatchingKeys)) throw error;
    for await (const key of error) {
      try {
        return await jwtVerify(token, key, options);
      } catch (failure) {
        if (!(failure instanceof errors.JWSSignatureVerificationFailed)) throw failure;
      }
    }
    throw error;
  }
}

function flawOf(error: unknown): TokenFlaw {
  if (error instanceof errors.JWTExpired) return 'EXPIRED';
  if (error instanceof errors.JOSEAlgNotAllowed) return 'BAD_ALGORITHM';
  if (error instanceof errors.JWSInvalid || error instanceof errors.JWTInvalid)
    return 'NOT_AN_ID_TOKEN';
  if (!(error instanceof errors.JWTClaimValidationFailed)) return 'BAD_SIGNATURE';
  if (error.claim === 'aud') return 'WRONG_AUDIENCE';
  return error.claim === 'nbf' ? 'NOT_YET_VALID' : 'NOT_AN_ID_TOKEN';
}

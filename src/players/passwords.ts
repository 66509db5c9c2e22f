import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';

/** 32 MiB and three passes. Each hash records its own cost, so this can be raised later. */
const COST = { N: 2 ** 15, r: 8, p: 3 };
const KEY_BYTES = 32;

export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16);
  const key = await derive(password, salt, COST);
  return ['scrypt', COST.N, COST.r, COST.p, salt.toString('hex'), key.toString('hex')].join('$');
}

/** With no hash it takes as long as with one, so that timing tells no login from a wrong one. */
export async function isPassword(password: string, stored: string | null): Promise<boolean> {
  if (stored === null) return hashPassword(password).then(() => false);
  const [, N, r, p, salt = '', key = ''] = stored.split('$');
  const cost = { N: Number(N), r: Number(r), p: Number(p) };
  const derived = await derive(password, Buffer.from(salt, 'hex'), cost);
  return timingSafeEqual(derived, Buffer.from(key, 'hex'));
}

function derive(password: string, salt: Buffer, cost: typeof COST): Promise<Buffer> {
  const options = { ...cost, maxmem: 256 * cost.N * cost.r };
  return new Promise((resolve, reject) => {
    // Two keyboards may send one accented letter in two forms.
    scrypt(password.normalize('NFKC'), salt, KEY_BYTES, options, (error, key) =>
      error ? reject(error) : resolve(key),
    );
  });
}

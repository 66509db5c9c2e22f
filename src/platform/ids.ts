import { hash, randomBytes, timingSafeEqual } from 'node:crypto';
import { v7 } from 'uuid';

const UUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/;

/** Sorts after every id, so a list that runs newest first can start from it. */
export const LAST_ID = 'ffffffff-ffff-ffff-ffff-ffffffffffff';

/** Those of one process sort in the order in which they were made. */
export function newId(): string {
  return v7();
}

export function isId(text: string): boolean {
  return UUID.test(text);
}

/** Random text that is safe in a URL. */
export function newSecret(bytes: number): string {
  return randomBytes(bytes).toString('base64url');
}

export function sha256(data: string | Buffer): Buffer {
  return hash('sha256', data, 'buffer');
}

/** It takes the same time however much of the code was guessed. */
export function isCode(given: string | null | undefined, code: string): boolean {
  return typeof given === 'string' && timingSafeEqual(sha256(given), sha256(code));
}

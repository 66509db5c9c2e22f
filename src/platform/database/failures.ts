import { inspect } from 'node:util';

const NETWORK_CODES = /^E(CONN|PIPE|TIMEDOUT|HOST|NET|NOTFOUND|AI_AGAIN|NOENT)/;
/**
 * Connection lost, out of resources, stopping or timed out, a failing disk, read-only, a transaction
 * left idle, and a statement that a standby cancelled.
 */
const SERVER_CODES = /^(08...|53...|57...|58...|25006|25P03|40001)$/;
/** The driver and TypeORM give these no code. */
const DRIVER_MESSAGES =
  /Connection terminated|timeout exceeded when trying to connect|Query read timeout|not queryable|after calling end on the pool|Driver not Connected|already released/i;

interface DriverError {
  readonly code?: unknown;
  readonly constraint?: unknown;
}

/** No connection could be made, for whatever reason. */
export class ConnectError extends Error {}

/** The server's SQLSTATE or Node's own code, if an error has one. */
export function codeOf(error: unknown): string {
  const { code } = (error ?? {}) as DriverError;
  return typeof code === 'string' ? code : '';
}

/** An error's message. Node gives none when each of a host's addresses has refused. */
export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message || codeOf(error) : inspect(error);
}

/** Whether an error means that the database is away, rather than that a statement is wrong. */
export function isOutage(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  if (error instanceof ConnectError) return true;
  const code = codeOf(error);
  return NETWORK_CODES.test(code) || SERVER_CODES.test(code) || DRIVER_MESSAGES.test(error.message);
}

export function isReadOnly(error: unknown): boolean {
  return codeOf(error) === '25006';
}

/** What a write would have met, for a check that finds the database read-only without one. */
export function readOnlyError(): Error {
  const message = 'The database is read-only: it is a standby, or its writes are turned off.';
  return Object.assign(new Error(message), { code: '25006' });
}

export function silenceError(milliseconds: number): Error {
  const message = `The database has not answered for ${milliseconds / 1000} s.`;
  return Object.assign(new Error(message), { code: 'ETIMEDOUT' });
}

/** Whether the database's disk is full or failing. */
export function isDiskFault(error: unknown): boolean {
  return ['53100', '58030'].includes(codeOf(error));
}

/** Whether some text has a character that the database's encoding lacks. */
export function isUnencodable(error: unknown): boolean {
  return codeOf(error) === '22P05';
}

/** The name of the unique constraint that an error broke, if it is of that kind. */
export function brokenUnique(error: unknown): string | null {
  return codeOf(error) === '23505' ? String((error as DriverError).constraint) : null;
}

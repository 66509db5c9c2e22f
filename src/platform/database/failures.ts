const NETWORK_CODES = /^E(CONN|PIPE|TIMEDOUT|HOST|NET|NOTFOUND|AI_AGAIN|NOENT)/;
/** Connection lost, out of resources, shutting down or starting, and read-only after a failover. */
const SERVER_CODES = /^(08...|53...|57...|25006)$/;
/** The driver gives these no code. */
const DRIVER_MESSAGES =
  /Connection terminated|timeout exceeded when trying to connect|Query read timeout|not queryable|after calling end on the pool|Driver not Connected/i;

interface DriverError {
  readonly code?: unknown;
  readonly constraint?: unknown;
}

/** Whether an error means that the database is away, rather than that a statement is wrong. */
export function isOutage(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  const code = String((error as DriverError).code);
  return NETWORK_CODES.test(code) || SERVER_CODES.test(code) || DRIVER_MESSAGES.test(error.message);
}

/** The name of the unique constraint that an error broke, if it is of that kind. */
export function brokenUnique(error: unknown): string | null {
  const { code, constraint } = (error ?? {}) as DriverError;
  return code === '23505' ? String(constraint) : null;
}

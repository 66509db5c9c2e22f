/** The id of a server-sent event, which `EventSource` sends back as `Last-Event-ID`. */
export interface EventId {
  /** How far the stream has come, such as a game's version. */
  readonly position: string;
  /** Empty unless a ticket opened the stream. */
  readonly secret: string;
}

export function writeEventId({ position, secret }: EventId): string {
  return secret ? `${position}~${secret}` : position;
}

export function readEventId(header: unknown): EventId {
  const [position = '', secret = ''] = typeof header === 'string' ? header.split('~') : [];
  return { position, secret };
}

import type { LimitedApplication } from '../platform/application-limits.js';
import type { Language } from '../platform/words/message.js';

/** Who a request is made as. */
export interface Principal {
  /** A key that acts as one of its players is that `player`. */
  readonly kind: 'nobody' | 'player' | 'application' | 'operator';
  /** A key by itself has its application's id, under which it hosts games and owns webhooks. */
  readonly playerId: string | null;
  readonly application: LimitedApplication | null;
  /** What to answer in: the language that the request asks for, or else the player's `locale`. */
  readonly language: Language;
  /** It has no token, and registration is not open. Nothing is public to it: only a code opens anything. */
  readonly needsCode?: boolean;
}

/** The token or key that a request was made with. */
export interface Credential {
  readonly id: string;
  /** The player, or for a key the application. */
  readonly ownerId: string;
  readonly expiresAt: Date | null;
}

/** A player or an application, and what proved it. */
export interface Identity extends Principal {
  readonly kind: 'player' | 'application';
  readonly playerId: string;
  readonly credential: Credential;
}

export const NOBODY = {
  kind: 'nobody',
  playerId: null,
  application: null,
  credential: null,
  language: 'en',
} as const;
export const OPERATOR = { ...NOBODY, kind: 'operator' } as const;

/** Whether the request came with an application's key, whomever it acts as. */
export function holdsKey({
  application,
  credential,
}: Principal & { readonly credential: Credential | null }): boolean {
  return application !== null && credential?.ownerId === application.id;
}

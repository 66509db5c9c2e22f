import type { ExecutionContext } from '@nestjs/common';
import type { Payer } from '../limits.js';

/** What a REST request and a GraphQL context have in common. */
export interface Call {
  readonly headers: {
    readonly authorization?: string | undefined;
    readonly 'act-as'?: string | undefined;
    readonly 'last-event-id'?: unknown;
  };
  readonly ip: string;
  readonly query?: unknown;
  readonly url?: string;
  /** Set once the guard has let the call through. */
  visitor?: Payer & { readonly resumeSecret?: string };
}

export function callOf<Kind extends Call = Call>(context: ExecutionContext): Kind {
  return context.getArgByIndex<Kind>(context.getType() === 'http' ? 0 : 2);
}

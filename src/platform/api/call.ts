import type { ExecutionContext } from '@nestjs/common';
import type { Payer } from '../limits.js';
import type { Language } from '../words/message.js';
import { Inserts } from '../workers/deferred-list.js';

/** What a REST request and a GraphQL context have in common. */
export interface Call {
  readonly headers: {
    readonly authorization?: string | undefined;
    readonly 'act-as'?: string | undefined;
    readonly 'accept-language'?: string | undefined;
    readonly 'last-event-id'?: unknown;
  };
  readonly ip: string;
  readonly query?: unknown;
  readonly url?: string;
  /** Of its answer. The guard sets it once it knows the caller, even one whom it then refuses. */
  language?: Language;
  /** Set once the guard has let the call through. */
  visitor?: Payer & { readonly resumeSecret?: string };
  /** The deferred lists of its answer. */
  inserts?: Inserts;
}

export function insertsOf(call: Call): Inserts {
  return (call.inserts ??= new Inserts());
}

export function callOf<Kind extends Call = Call>(context: ExecutionContext): Kind {
  return context.getArgByIndex<Kind>(context.getType() === 'http' ? 0 : 2);
}

import { createParamDecorator } from '@nestjs/common';
import { type Call, callOf } from '../platform/api/call.js';

/** Who is calling, as far as is known. */
export interface Visitor {
  readonly playerId: string | null;
  readonly tokenId: string | null;
  readonly address: string;
  /** Of the request's URL, if it was a ticket in it that said who is calling. */
  readonly ticketUrlHash?: string;
}

export interface Caller extends Visitor {
  readonly playerId: string;
  readonly tokenId: string;
}

export type Identity = Omit<Caller, 'address'>;

/** A call that the guard has let through. */
export interface AdmittedCall extends Call {
  visitor?: Visitor;
}

/** The `Visitor`; on an operation for players, a `Caller`. */
export const Who = createParamDecorator(
  (_: unknown, context) => callOf<AdmittedCall>(context).visitor,
);

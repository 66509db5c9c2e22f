import { createParamDecorator } from '@nestjs/common';
import { type Call, callOf } from '../platform/api/call.js';
import type { Credential, Identity, Principal } from './principal.js';

/** Who is calling, as far as is known. */
export interface Visitor extends Principal {
  readonly credential: Credential | null;
  readonly address: string;
}

export type Caller = Visitor & Identity;

/** An application's key by itself. */
export type KeyHolder = Caller & { readonly application: NonNullable<Principal['application']> };

/** A call that the guard has let through. */
export interface AdmittedCall extends Call {
  visitor?: Visitor;
}

/** The `Visitor`; for players and hosts a `Caller`, and for applications a `KeyHolder`. */
export const Who = createParamDecorator(
  (_: unknown, context) => callOf<AdmittedCall>(context).visitor,
);

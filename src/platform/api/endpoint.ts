import { Res } from '@nestjs/common';
import { ROUTE_ARGS_METADATA } from '@nestjs/common/constants.js';
import type { FastifyReply } from 'fastify';
import type { Operation } from './operation.js';
import { Resolve } from './resolve.js';
import { Route } from './route.js';

type Method = (...args: unknown[]) => unknown;

/** Serves an operation over both APIs with one method, so that they cannot drift apart. */
export function Endpoint(operation: Operation): MethodDecorator {
  return (prototype, name, descriptor) => {
    Resolve(operation)(prototype, name, descriptor);

    const method = descriptor.value as Method;
    const twin = `${String(name)}OverRest`;
    const handler = { value: replying(method, operation) };
    const { constructor } = prototype;
    const parameters: unknown = Reflect.getMetadata(ROUTE_ARGS_METADATA, constructor, name);
    Object.defineProperty(prototype, twin, handler);
    Reflect.defineMetadata(ROUTE_ARGS_METADATA, parameters, constructor, twin);
    Res()(prototype, twin, method.length);
    Route(operation)(prototype, twin, handler);
  };
}

/**
 * The method with one more parameter, the reply, which it sends itself. When Nest sends an answer,
 * it notes the whole exchange in a `WeakMap`, and that carries it into the heap's old generation.
 */
function replying(method: Method, { media }: Operation): Method {
  return async function (this: object, ...args: unknown[]): Promise<void> {
    const reply = args.pop() as FastifyReply;
    const answer = await method.apply(this, args);
    if (media) reply.type(`${media.type}; charset=utf-8`);
    reply.send(answer);
  };
}

import { applyDecorators, Controller } from '@nestjs/common';
import { Resolver } from '@nestjs/graphql';
import { ApiTags } from '@nestjs/swagger';
import type { Operation } from './operation.js';
import { Resolve } from './resolve.js';
import { Route } from './route.js';

/** Marks a class as both a controller and a resolver. List it among its module’s `endpoints`. */
export function Endpoints(tag: string): ClassDecorator {
  return applyDecorators(Controller(), Resolver(), ApiTags(tag));
}

/** Serves an operation over both APIs with one method, so that they cannot drift apart. */
export function Endpoint(operation: Operation): MethodDecorator {
  return applyDecorators(Route(operation), Resolve(operation));
}

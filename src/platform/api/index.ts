/** What a feature needs to offer an operation over both REST and GraphQL. */
import { applyDecorators } from '@nestjs/common';
import type { Operation } from './operation.js';
import { Resolve } from './resolve.js';
import { Route } from './route.js';

export { Input, Who } from './call.js';
export type { Caller, Visitor } from './call.js';
export { In, InputFields, InputType } from './input.js';
export { Endpoints } from './operation.js';
export type { Operation } from './operation.js';
export { derivedType, Out, OutputType } from './output.js';
export { badCursor, idCursorOf, Page, pageOf, PageQuery, Pager, PageSizeQuery } from './page.js';
export type { JsonObject } from '../json.js';
export { Resolve, Route };

/** Serves an operation over both APIs with one method, so that they cannot drift apart. */
export function Endpoint(operation: Operation): MethodDecorator {
  return applyDecorators(Route(operation), Resolve(operation));
}

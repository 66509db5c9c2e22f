/** What a feature needs to offer an operation over both REST and GraphQL. */
export { Input } from './call.js';
export { Endpoint } from './endpoint.js';
export { In, InputFields, InputType } from './input.js';
export { Endpoints } from './operation.js';
export type { Operation } from './operation.js';
export { derivedType, Out, OutputType } from './output.js';
export { badCursor, idCursorOf, Page, pageOf, PageQuery, Pager, PageSizeQuery } from './page.js';
export type { JsonObject } from '../json.js';
export { Resolve } from './resolve.js';
export { Route } from './route.js';

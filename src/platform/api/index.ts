/** What a feature needs to offer an operation over both REST and GraphQL. */
export { Access } from './access.js';
export { Holds, refusedWith } from './constraints.js';
export { Endpoint, Endpoints } from './endpoint.js';
export { FeatureModule } from './feature-module.js';
export { Input } from './input.decorator.js';
export { In, InputFields, InputType } from './input.js';
export { NodeInterface } from './node.js';
export type { Operation } from './operation.js';
export { derivedType, Out, OutputFields, OutputType } from './output.js';
export { badCursor, idCursorOf, Page, pageOf, PageQuery, Pager, PageSizeQuery } from './page.js';
export type { JsonObject } from '../json.js';
export { Resolve } from './resolve.js';
export { Route } from './route.js';
export { asNamedValue } from './tidying.js';

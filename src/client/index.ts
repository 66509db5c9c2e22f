/** The SDK for Node and browsers. It holds no rule of the games and no code of the service. */
export type {
  ImportFailure,
  ImportOptions,
  ImportProgress,
  ImportSummary,
} from './bulk/import-all.js';
export type { RecordSource } from './bulk/sources.js';
export { keepNewestLink, typePolicies } from './caches/apollo.js';
export { keepNewestExchange, keys, resolvers, updates } from './caches/urql.js';
export { checkDeal } from './check-deal.js';
export type { DealCheck, DealCheckOptions } from './check-deal.js';
export { MarbledClient } from './client.js';
export type { GameEventsQuery } from './client.js';
export { ApiError, ConnectionError, ERROR_CODES, isApiError } from './errors.js';
export type { ErrorCode } from './errors.js';
export type { Listing, Page } from './listing.js';
export type { CallOptions, ClientOptions, CommandOptions, StreamOptions } from './options.js';
export { MovePicker, tokenOf } from './picker.js';
export type { Leg, Picks } from './picker.js';
export { randomKey } from './retrying.js';
export type { components, operations, paths } from './schema.generated.js';
export type * from './types.js';
export { viewOf } from './view-of.js';
export type { PlayView } from './view-of.js';

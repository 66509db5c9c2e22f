import type { FastifyHelmetOptions } from '@fastify/helmet';

const NONE = ["'none'"];
const SELF = "'self'";

/** Helmet's other defaults would keep other sites from showing a board, or are for browsers long gone. */
export const SECURITY_HEADERS = {
  xFrameOptions: { action: 'deny' },
  crossOriginOpenerPolicy: false,
  crossOriginResourcePolicy: false,
  originAgentCluster: false,
  xDnsPrefetchControl: false,
  xDownloadOptions: false,
  xPermittedCrossDomainPolicies: false,
  xXssProtection: false,
} as const satisfies FastifyHelmetOptions;

/** An answer of the API, an SVG included, may load and run nothing. */
const API_POLICY = { defaultSrc: NONE, frameAncestors: NONE };

/** The pages may load only what this service serves. */
const PAGE_POLICY = {
  defaultSrc: [SELF],
  styleSrc: [SELF, "'unsafe-inline'"],
  imgSrc: [SELF, 'data:', 'blob:'],
  fontSrc: [SELF, 'data:'],
  objectSrc: NONE,
  baseUri: NONE,
  frameAncestors: NONE,
};

/** What differs from one answer to the next. */
export function securityHeadersOf(isApi: boolean, isHttps: boolean): FastifyHelmetOptions {
  return {
    contentSecurityPolicy: { useDefaults: false, directives: isApi ? API_POLICY : PAGE_POLICY },
    strictTransportSecurity: isHttps && { maxAge: 15_552_000, includeSubDomains: false },
  };
}

import { IncomingMessage, type OutgoingHttpHeaders, ServerResponse } from 'node:http';
import { Socket } from 'node:net';
import helmet, { type HelmetOptions } from 'helmet';

const NONE = ["'none'"];
const SELF = "'self'";

/** Helmet's other defaults would keep other sites from showing a board, or are for browsers long gone. */
const OPTIONS = {
  xFrameOptions: { action: 'deny' },
  crossOriginOpenerPolicy: false,
  crossOriginResourcePolicy: false,
  originAgentCluster: false,
  xDnsPrefetchControl: false,
  xDownloadOptions: false,
  xPermittedCrossDomainPolicies: false,
  xXssProtection: false,
} as const satisfies HelmetOptions;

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

const OVER_HTTP = { api: headersOf(API_POLICY, false), page: headersOf(PAGE_POLICY, false) };
const OVER_HTTPS = { api: headersOf(API_POLICY, true), page: headersOf(PAGE_POLICY, true) };

export function securityHeadersOf(answer: 'api' | 'page', protocol: string): OutgoingHttpHeaders {
  return (protocol === 'https' ? OVER_HTTPS : OVER_HTTP)[answer];
}

/** Nothing in them depends on the request, so Helmet is asked once. */
function headersOf(directives: Record<string, string[]>, isHttps: boolean): OutgoingHttpHeaders {
  const response = new ServerResponse(new IncomingMessage(new Socket()));
  helmet({
    ...OPTIONS,
    contentSecurityPolicy: { useDefaults: false, directives },
    strictTransportSecurity: isHttps && { maxAge: 15_552_000, includeSubDomains: false },
  })(response.req, response, () => undefined);
  return { ...response.getHeaders() };
}

import { Transform } from 'node:stream';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { OpenCounts } from '../../lib/open-counts.js';
import type { Config } from '../config.js';
import { ApiError, unavailable } from '../errors.js';
import { parseJson } from '../json.js';
import { networkOf } from '../limits.js';
import type { StrayRequests } from '../stray-requests.js';
import { message } from '../words/message.js';
import type { WorkOf } from '../workers/work.js';
import type { Workers } from '../workers/workers.js';
import type { parseLargeBody } from './large-body.worker.js';

/** Game records are far larger than any other body, so they are left for a thread to parse. */
const RECORD_ROUTE = '/v1/games/import';
const IMPORT_ROUTES = [RECORD_ROUTE, '/graphql'];
/** The pages that mails link to are plain forms. */
const FORM_ROUTES = '/email/';
const LARGE_BODIES_AT_ONCE = 16;
const LARGE_BODIES_OF_ONE_ADDRESS = 8;

const PARSING: WorkOf<typeof parseLargeBody> = {
  script: import.meta.resolve('./large-body.worker.js'),
  name: 'parseLargeBody',
};

/** Takes only JSON in the API, and bounds the memory that bodies can fill. */
export function readBodies(fastify: FastifyInstance, config: Config): void {
  fastify.addHook('onRoute', (route) => {
    if (IMPORT_ROUTES.includes(route.url)) route.bodyLimit = config.maxImportBytes;
  });
  rationLargeBodies(fastify, config);

  fastify.removeAllContentTypeParsers();
  fastify.addContentTypeParser(
    'application/json',
    { parseAs: 'buffer' },
    (request, bytes, done) => {
      try {
        done(null, parseBody(request, bytes as Buffer, config));
      } catch (error) {
        done(error as Error);
      }
    },
  );
  // Many clients label even an empty body, and some label it as a form.
  fastify.addContentTypeParser('*', { parseAs: 'buffer' }, (request, bytes, done) => {
    if (request.routeOptions.url?.startsWith(FORM_ROUTES))
      return done(null, Object.fromEntries(new URLSearchParams(bytes.toString())));
    const refusal = new ApiError('UNSUPPORTED_MEDIA_TYPE', 'Send the body as application/json.');
    done(bytes.length > 0 ? refusal : null);
  });
}

function parseBody(request: FastifyRequest, bytes: Buffer, { maxBodyBytes }: Config): unknown {
  if (bytes.length === 0) return undefined;
  const route = request.routeOptions.url;
  if (route === RECORD_ROUTE) return bytes;
  const isLargeGraphql = route === '/graphql' && bytes.length > maxBodyBytes;
  return isLargeGraphql ? bytes : parseJson('body', bytes);
}

/** A GraphQL body that may hold a record is left as bytes. This has a thread parse it. */
export function parseLargeBodies(
  fastify: FastifyInstance,
  { maxBodyBytes: mostBytes }: Config,
  workers: Workers,
  strays: StrayRequests,
): void {
  const parse = async (request: FastifyRequest, bytes: Buffer): Promise<void> => {
    await strays.admitBytes(request.ip, bytes.length);
    request.body = await workers.run(PARSING, networkOf(request.ip), () => ({ bytes, mostBytes }));
  };
  fastify.addHook('preValidation', (request, _reply, done) => {
    if (!Buffer.isBuffer(request.body) || request.routeOptions.url !== '/graphql') return done();
    parse(request, request.body).then(() => done(), done);
  });
}

/** A body is held whole before its sender is known, so only a few large ones may be under way. */
function rationLargeBodies(fastify: FastifyInstance, { maxBodyBytes }: Config): void {
  const underWay = new OpenCounts();
  fastify.addHook('preParsing', (request, reply, payload, done) => {
    const { headers } = request;
    const mayBeLarge =
      headers['transfer-encoding'] ?? Number(headers['content-length']) > maxBodyBytes;
    if (!mayBeLarge || !IMPORT_ROUTES.includes(request.routeOptions.url ?? '')) return done();

    const admit = (): Error | null => {
      const places = [
        underWay.take('all', LARGE_BODIES_AT_ONCE),
        underWay.take(networkOf(request.ip), LARGE_BODIES_OF_ONE_ADDRESS),
      ];
      const release = (): void => places.forEach((it) => it?.());
      if (reply.raw.closed) release();
      else reply.raw.once('close', release);
      return places.includes(null) ? unavailable(message('error.tooManyUploads')) : null;
    };
    let size = 0;
    const meter = new Transform({
      transform(chunk: Buffer, _encoding, next): void {
        const growsLarge = size <= maxBodyBytes && (size += chunk.length) > maxBodyBytes;
        next(growsLarge ? admit() : null, chunk);
      },
    });
    payload.on('error', (error) => meter.destroy(error));
    done(null, payload.pipe(meter));
  });
}

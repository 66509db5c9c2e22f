import 'reflect-metadata';
import fastifyCors from '@fastify/cors';
import type { DynamicModule, LoggerService, NestApplicationOptions } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import type { FastifyAdapter, NestFastifyApplication } from '@nestjs/platform-fastify';
import type { FastifyInstance } from 'fastify';
import type { DestinationStream } from 'pino';
import { BackgroundTasks } from '../platform/background-tasks.js';
import type { Config } from '../platform/config.js';
import { Database } from '../platform/database/database.js';
import { GraphqlSockets } from '../platform/graphql/sockets.js';
import { createAdapter } from '../platform/http/adapter.js';
import { parseLargeBodies } from '../platform/http/bodies.js';
import { sendDeferredLists } from '../platform/http/deferred-lists.js';
import { drainable } from '../platform/http/drain.js';
import { EventStreams } from '../platform/http/event-streams.js';
import { addHooks } from '../platform/http/hooks.js';
import { limitStrays } from '../platform/http/limit-strays.js';
import { type Log, standardError } from '../platform/observability/log.js';
import { Metrics } from '../platform/observability/metrics.js';
import { Pacer } from '../platform/pacer.js';
import { StrayRequests } from '../platform/stray-requests.js';
import { Workers } from '../platform/workers/workers.js';
import { AppModule } from './app.module.js';
import { addPages } from './pages.js';
import { SCHEMA } from './schema.js';

export interface Server {
  readonly url: string;
  /** Answers the requests that are under way, ends the streams, and closes the database. */
  stop(): Promise<void>;
}

/** What a test gives in place of production's own. All else about the set-up is the same. */
export interface ServerOptions {
  readonly logStream?: DestinationStream;
  readonly createApp?: (
    module: DynamicModule,
    adapter: FastifyAdapter,
    options: NestApplicationOptions,
  ) => Promise<NestFastifyApplication>;
}

/** Migrates, and listens. */
export async function startServer(config: Config, options: ServerOptions = {}): Promise<Server> {
  const database = await Database.open(config, SCHEMA, 'migrated');
  try {
    await database.migrate();
    return await listen(config, database, options);
  } catch (error) {
    await database.close();
    throw error;
  }
}

async function listen(
  config: Config,
  database: Database,
  {
    logStream = standardError(),
    createApp = (...args) => NestFactory.create<NestFastifyApplication>(...args),
  }: ServerOptions,
): Promise<Server> {
  const adapter = createAdapter(config, logStream);
  const fastify = adapter.getInstance<FastifyInstance>();
  const app = await createApp(AppModule.register({ config, database, log: fastify.log }), adapter, {
    bodyParser: false,
    abortOnError: false,
    logger: nestLogger(fastify.log),
  });
  // Nest's `enableCors` would set each header twice, on the reply and on Node's response.
  await fastify.register(fastifyCors, {
    origin: config.corsOrigins === '*' ? '*' : config.corsOrigins.split(',').map((it) => it.trim()),
    methods: ['GET', 'HEAD', 'POST', 'PUT', 'PATCH', 'DELETE'],
    exposedHeaders: 'ETag, Preference-Applied, Retry-After, X-Request-Id',
    maxAge: 7200,
  });
  parseLargeBodies(fastify, config, app.get(Workers), app.get(StrayRequests));
  sendDeferredLists(fastify, app.get(Workers));
  addHooks(fastify, app.get(Metrics));
  limitStrays(fastify, app.get(StrayRequests));
  const drain = drainable(fastify);
  const pacer = app.get(Pacer);
  fastify.addHook('onRequest', (_request, _reply, done) => pacer.gather(done));
  await addPages(app);

  const close = async (): Promise<void> => {
    await drain();
    app.get(GraphqlSockets).close();
    await app.get(EventStreams).close();
    app.get(BackgroundTasks).stop();
    await app.close();
  };
  await app.listen(config.port, config.host).catch(async (error: unknown) => {
    await close();
    throw error;
  });
  return { url: await app.getUrl(), stop: () => close().then(() => database.close()) };
}

/** Nest lists every route and module as it starts. Only its warnings and errors are kept. */
function nestLogger(log: Log): LoggerService {
  return {
    log: (message: unknown) => log.debug({}, String(message)),
    warn: (message: unknown) => log.warn({}, String(message)),
    error: (message: unknown) => log.error({}, String(message)),
  };
}

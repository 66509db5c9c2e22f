import fastifyStatic from '@fastify/static';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { SwaggerModule } from '@nestjs/swagger';
import type { FastifyInstance } from 'fastify';
import { RECORD_SCHEMA } from '../histories/records/schema.js';
import { isVisit } from '../platform/http/hooks.js';
import { openapiOf } from './openapi.js';
import { PAGES_FOLDER } from './package.js';

/** In the browser, from `web/explorer/plugin.js`. */
declare function marbledPlugin(system: unknown): object;

/** Serves what is meant for browsers: the web client, the OpenAPI browser and GraphiQL. */
export async function addPages(app: NestFastifyApplication): Promise<void> {
  const fastify: FastifyInstance = app.getHttpAdapter().getInstance();
  await fastify.register(fastifyStatic, { root: PAGES_FOLDER, wildcard: false });

  fastify.addHook('onRequest', (request, reply, done) => {
    if (isVisit(request) && request.routeOptions.url === '/graphql')
      void reply.sendFile('graphiql/index.html');
    else done();
  });
  fastify.get('/game-record.schema.json', () => RECORD_SCHEMA);

  SwaggerModule.setup('docs', app, () => openapiOf(app), {
    customSiteTitle: 'Marbled API',
    jsonDocumentUrl: 'openapi.json',
    raw: ['json'],
    customJs: '/explorer/plugin.js',
    customCssUrl: '/explorer/docs.css',
    swaggerOptions: {
      // The badge would have the spec checked by another host.
      validatorUrl: null,
      layout: 'BaseLayout',
      // Nest sends a function to the page as its source text.
      plugins: [(system: unknown) => marbledPlugin(system)],
    },
  });
}

import type { INestApplication } from '@nestjs/common';
import { DocumentBuilder, type OpenAPIObject, SwaggerModule } from '@nestjs/swagger';
import { addExamples, refTo, type Spec, writeNullablesAsOneOf } from '../platform/http/openapi.js';
import { ProblemDto } from '../platform/http/problem.js';
import { describeEvents } from './event-schemas.js';
import { EXAMPLE_RECORD } from './example-record.js';
import { VERSION } from './package.js';

const DESCRIPTION = `Tock and Marbles as a service. A client needs no rules of its own, and can never lose or double a move.

Register to get a token, make a game, and send one of its \`legalMoves\` with the \`version\` that you saw. Every operation here is also a GraphQL field of the same name at \`/graphql\`.

Whatever a player may read comes in the language of \`Accept-Language\`, or else in that of the player’s \`locale\`. \`GET /v1/service\` lists the languages.

Statuses, phases, modes, move kinds, event types and error codes are open sets, and objects may gain fields. Tolerate what you do not know.`;

const TAGS = {
  Players: 'Guests, accounts and their tokens.',
  Rules: 'Rulesets, boards and analysis. They need no game.',
  Games: 'Making, finding and joining games.',
  Playing: 'Moves, the log and its stream.',
  Decks: 'Cards, and the proof that they were dealt fairly.',
  'Playing by turns': 'The inbox, pauses, resigning and rematches.',
  'Table talk': 'Messages among a game’s players and its host.',
  'Email and push': 'Notices for people, where the operator has turned them on.',
  Webhooks: 'Notices that are posted to your own server.',
  Histories: 'Records, forks, reviews, pictures and statistics.',
  Results: 'Standings, ratings and the queue that finds a table.',
  Tournaments: 'Knockouts, Swiss and round robins, which run by themselves.',
  Applications: 'A backend’s own players. These need its key.',
  Admin: 'Running the service. These need `ADMIN_TOKEN`, and are 404 where it is not set.',
};

const NOTICE_WEBHOOK = {
  post: {
    operationId: 'receiveNotice',
    tags: ['Webhooks'],
    summary: 'A notice arrives',
    description: 'Signed as Standard Webhooks says. It may arrive twice, or after a later one.',
    security: [],
    requestBody: {
      required: true,
      content: {
        'application/json': {
          schema: {
            allOf: [{ $ref: refTo('TurnNotice') }],
            type: 'object',
            required: ['playerId', 'timestamp'],
            properties: {
              playerId: { type: 'string', description: 'Whose webhook this is.' },
              timestamp: { type: 'string', format: 'date-time', description: 'When it happened.' },
            },
          },
        },
      },
    },
    responses: {
      '2XX': { description: 'Taken. Any other answer is tried again.' },
      410: { description: 'Gone: the webhook is disabled.' },
    },
  },
};

export function openapiOf(app: INestApplication): OpenAPIObject {
  const builder = new DocumentBuilder()
    .setOpenAPIVersion('3.1.0')
    .setTitle('Marbled')
    .setDescription(DESCRIPTION)
    .setVersion(VERSION)
    .setLicense('MIT', 'https://opensource.org/license/mit')
    .addServer('/')
    .addSecurity('bearer', {
      type: 'http',
      scheme: 'bearer',
      description: 'A player’s token, an application’s key, or the admin token.',
    });
  for (const [name, description] of Object.entries(TAGS)) builder.addTag(name, description);

  const document = SwaggerModule.createDocument(app, builder.build(), {
    extraModels: [ProblemDto],
  });
  const spec = document as unknown as Spec;
  describeEvents(spec);
  spec.components.schemas.GameRecord = {
    ...spec.components.schemas.GameRecord,
    example: EXAMPLE_RECORD,
  };
  spec.webhooks = { notice: NOTICE_WEBHOOK };
  writeNullablesAsOneOf(spec);
  addExamples(spec);
  return document;
}

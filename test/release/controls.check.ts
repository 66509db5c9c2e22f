/** Each comparison is shown a break, which it must name, and an addition, which it must allow. */
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { commandOffers, lostOffers, manifestOffers, moduleOffers } from './compare/offers.js';
import { graphqlBreaks, openApiBreaks, recordBreaks } from './compare/specs.js';
import { typeBreaks } from './compare/types.js';
import { releases } from './releases.js';
import { scratchFolder } from './scratch.js';
import { differences } from './stored/answers.js';

const [{ release }] = releases;
const spec = (file) => readFileSync(join(release.folder, 'openapi', file), 'utf8');

function expectBreak(breaks, expected) {
  if (expected === null) assert.deepEqual(breaks, []);
  else assert(breaks.join('\n').includes(expected), `No "${expected}" in [${breaks.slice(0, 5)}]`);
}

function replaced(text, from, to) {
  assert(text.includes(from), `There is no "${from}" to replace.`);
  return text.replace(from, to);
}

test('GraphQL', () => {
  const schema = spec('schema.graphql');
  for (const [from, to, expected] of [
    ['  paused: Boolean!', '  isPaused: Boolean!', 'Game.paused was removed'],
    ['  paused: Boolean!', '  paused: Boolean', 'Game.paused changed type'],
    ['input NameInput {', 'input NameInput { age: Int!', 'A required field age'],
    ['type Game {', 'type Game { round: Int!', null],
  ])
    expectBreak(graphqlBreaks(schema, replaced(schema, from, to)), expected);
});

test('OpenAPI', () => {
  const read = () => JSON.parse(spec('openapi.json'));
  const getGame = (paths) => paths['/v1/games/{id}'].get;
  // prettier-ignore
  for (const [change, expected] of [
    [({ Game }) => delete Game.properties.paused, 'game 200.paused: removed'],
    [({ CardPlayed }) => delete CardPlayed.properties.card, 'events[]<CardPlayed>.card: removed'],
    [({ GameEvent }) => GameEvent.oneOf.pop(), '<GameEnded>: removed'],
    [({ Game }) => (Game.properties.version.type = ['integer', 'null']), 'version: may now be null'],
    [({ Game }) => (Game.properties.version.type = 'number'), 'version: may now be number'],
    [({ Game }) => (Game.properties.host = { anyOf: [Game.properties.host, { type: 'null' }] }), 'host: may now be null'],
    [({ Game }) => Game.required.shift(), 'may now lack id'],
    [({ TurnNotice }) => delete TurnNotice.properties.gameId, 'receiveNotice body.gameId: removed'],
    [({ CreateGameInput }) => CreateGameInput.required.push('seat'), 'body: now requires seat'],
    [({ CreateGameInput }) => CreateGameInput.properties.onTimeout.enum.shift(), 'no longer takes "bot"'],
    [({ CreateGameInput }) => (CreateGameInput.properties.seat.type = 'integer'), 'no longer takes null'],
    [({ CreateGameInput }) => CreateGameInput.properties.turnSeconds.maximum--, 'maximum is lower'],
    [({ NameInput }) => (NameInput.properties.name.pattern = '^a'), 'has a new pattern'],
    [(_, paths) => delete paths['/v1/me'].patch, 'renameMe removed'],
    [(_, paths) => getGame(paths).parameters.pop(), 'game query watch: removed'],
    [(_, paths) => (getGame(paths).parameters.at(-1).required = true), 'query watch: now required'],
    [(_, paths) => delete getGame(paths).responses[404], 'game 404: removed'],
    [(_, paths) => getGame(paths).security.shift(), 'can no longer be called with no token'],
    [({ Game }) => { Game.properties.round = { type: 'integer' }; Game.required.push('round'); }, null],
    [({ GameEvent }) => GameEvent.oneOf.push({ type: 'object', properties: { type: { const: 'New' } } }), null],
    [({ CreateGameInput }) => CreateGameInput.properties.onTimeout.enum.push('pass'), null],
  ]) {
    const changed = read();
    change(changed.components.schemas, changed.paths);
    expectBreak(openApiBreaks(read(), changed), expected);
  }
});

test('the record’s schema', () => {
  const read = () => JSON.parse(spec('game-record.schema.json'));
  for (const [change, expected] of [
    [(event) => delete event.properties.hints, '<GameCreated>.hints: removed'],
    [(event) => event.required.push('round'), '<GameCreated>: now requires round'],
    [(event) => event.properties.origin.enum.pop(), 'no longer takes "import"'],
    [(event) => (event.properties.round = { type: 'integer' }), null],
  ]) {
    const changed = read();
    change(changed.properties.entries.items.properties.events.items.oneOf[0]);
    expectBreak(recordBreaks(read(), changed), expected);
  }
});

test('package.json', () => {
  const { folder, manifest } = release;
  const { './engine': _, ...exports } = manifest.exports;
  const changed = { folder, manifest: { exports, bin: { marbled: 'moved.js' } } };
  assert.deepEqual(lostOffers(manifestOffers(release), manifestOffers(changed)), [
    'bin marbled',
    'export ./engine (types)',
    'export ./engine (default)',
  ]);
});

test('a module’s names', async () => {
  const sdk = await release.load('./client');
  const changed = { ...sdk, checkDeal: undefined, MarbledClient: class {} };
  const lost = lostOffers(moduleOffers(sdk), moduleOffers(changed));
  expectBreak(lost, 'function checkDeal');
  expectBreak(lost, 'MarbledClient.prototype.registerPlayer');
});

test('commands', async () => {
  const [serve, backup] = await Promise.all(
    ['serve', 'backup'].map((command) => release.marbled([command, '--help'])),
  );
  for (const [changed, expected] of [
    [{ serve }, 'marbled backup --data-dir'],
    [{ serve, backup: replaced(backup, '[file]', '<file>') }, 'backup needs 0 arguments'],
    [{ backup, serve: replaced(serve, '--max-query-aliases', '--aliases') }, 'max-query-aliases'],
    [{ backup, serve: replaced(serve, 'env: PORT', 'env: HTTP_PORT') }, '--port env: PORT'],
    [{ backup, serve: replaced(serve, '3000', '8080') }, '--port default: 3000'],
    [{ backup, serve: replaced(serve, '  --port', '  --quiet  says less\n  --port') }, null],
  ])
    expectBreak(lostOffers(commandOffers({ serve, backup }), commandOffers(changed)), expected);
});

const DECLARATIONS = `
  export interface Game { id: string; turn: number; events: Event[] }
  export type Event = { type: 'Moved'; to: string } | { type: 'Ended' };
  export interface Query { limit?: number; order: 'new' | 'old' }
  export type Unused = { size: number; put?: never };
  export declare const REASONS: { readonly code: 'FULL'; readonly text: 'It is full.' };
  export declare class Client {
    private secret;
    game(id: string | number): Promise<Game>;
    games(query: Query): AsyncGenerator<Game, void>;
    show(game: Game): string;
  }`;

test('types', () => {
  const fileOf = (text) => {
    const file = join(scratchFolder(), 'index.d.mts');
    writeFileSync(file, text);
    return file;
  };
  for (const [from, to, expected] of [
    ['id: string; ', '', 'type Game.id: removed'],
    ['export type Unused', 'export {}; type Unused', 'type Unused: removed'],
    ['turn: number', 'turn: number | null', '.turn: may now be null'],
    ['turn: number', 'turn?: number', '.turn: may now be undefined'],
    ['to: string', 'to: number', '<Moved>.to: was string, is number'],
    ['id: string | number', 'id: string', '.game(id): lacks number'],
    ['id: string | number', 'id: string | number, at: number', 'needs more arguments'],
    ['limit?: number', 'limit: number', '.limit: lacks undefined'],
    ['limit?: number', 'limit?: number; after: string', '.after: now required'],
    ["'new' | 'old'", "'new'", 'lacks old'],
    ['show(game: Game): string', 'show: (game: Game) => string', '.show: no longer a method'],
    ['id: string; ', 'id: string; round: number; ', null],
    ["{ type: 'Ended' }", "{ type: 'Ended' } | { type: 'Said' }", null],
    ['limit?: number', 'limit?: number | null; after?: string', null],
    ['private secret', 'private other', null],
    ['put?: never', 'put: { id: string }', null],
    ["'FULL'", "'NO_ROOM'", 'REASONS.code'],
    ['It is full.', 'There is no room.', null],
  ])
    expectBreak(
      typeBreaks(fileOf(DECLARATIONS), fileOf(replaced(DECLARATIONS, from, to))),
      expected,
    );
});

test('answers', () => {
  const answer = { version: 7, seats: [{ hand: ['AH'] }], result: null };
  for (const [change, expected] of [
    [{ version: 6 }, '.version: was 7, is 6'],
    [{ result: undefined }, '.result: was null, is undefined'],
    [{ seats: [{ hand: ['AH', '2C'] }] }, '.seats.0.hand: had 1 items, has 2'],
    [{ round: 1 }, null],
  ])
    expectBreak(differences(answer, { ...answer, ...change }), expected);
});

import { resolve } from 'node:path';
import ts from 'typescript';
import { eventFor } from '../../src/engine/index.js';
import { EVENTS } from '../../src/games/model/events.js';
import { pack, unpack } from '../../src/games/store/packing.js';

/** What the compiler says of a file beside the engine's events. */
function errorsIn(source) {
  const file = resolve('src/engine/flow/trial.ts');
  const options = { strict: true, types: [], lib: ['lib.es2023.d.ts'], skipLibCheck: true };
  const host = ts.createCompilerHost(options);
  const { readFile } = host;
  host.readFile = (name) => (name === file ? source : readFile(name));
  const program = ts.createProgram([file], options, host);
  return program
    .getSemanticDiagnostics(program.getSourceFile(file))
    .map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, ' '));
}

test('a field that does not say who may see it does not compile', () => {
  const errors = errorsIn(`
    import { type EventDeclarations, field, forItsSeat } from './event-declaration.js';
    const note = field('string', 'A note.');
    export const careful = { A: { about: '', fields: { note: forItsSeat(note) } } } satisfies EventDeclarations;
    export const careless = { B: { about: '', fields: { note } } } satisfies EventDeclarations;`);
  expect(errors).toEqual([expect.stringContaining("Property 'audience' is missing")]);
});

test('what is not declared is shown to nobody', () => {
  const stray = { type: 'TurnStarted', seat: 1, hand: ['AS'] };
  expect(eventFor(stray, 'all')).toEqual({ type: 'TurnStarted', seat: 1 });
  expect(eventFor({ type: 'CardGiven', card: 'AS' }, 'spectator')).toEqual({ type: 'CardGiven' });
});

test('no two events are stored under one number', () => {
  const numbers = Object.values(EVENTS).flatMap(({ storedAs }) => storedAs ?? []);
  expect([...new Set(numbers)]).toEqual(numbers);
});

test('an event is stored as its number or name, and then its values', () => {
  const dealt = { type: 'CardsDealt', cards: ['AS'], seat: 2, count: 1 };
  expect(pack(dealt)).toEqual([5, 2, 1, ['AS']]);
  expect(unpack(pack(dealt))).toEqual(dealt);
  expect(pack({ type: 'TeamConceded', team: 1 })).toEqual(['TeamConceded', 1]);
});

test('a stored event that lacks a field with no former value is not guessed at', () => {
  expect(() => unpack([5, 2, 1])).toThrow('lacks cards');
});

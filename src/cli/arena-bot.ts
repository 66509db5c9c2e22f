/** Turns a level's name, or the path of someone's module, into a contestant. */
import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { inspect } from 'node:util';
import { BOT_LEVELS } from '../bots/strategy/index.js';
import { type LegalMove, parseMove, type PlayView, type Uniform } from '../engine/index.js';
import { isWrittenAs } from '../engine/moves/move.js';
import { builtIn, type Contestant } from './arena-match.js';

type Chooser = (view: PlayView, moves: readonly LegalMove[], random: Uniform) => unknown;

const MOST_MOVES_SHOWN = 8;

/** `seconds` is how long to wait for the module to load, and for each promise that it returns. */
export async function contestantNamed(name: string, seconds: number): Promise<Contestant> {
  const level = BOT_LEVELS.find((it) => it === name);
  if (level) return builtIn(level);
  const chooser = await chooserIn(name, seconds);
  return {
    name,
    async choose(view, moves, random): Promise<LegalMove> {
      // It gets copies, and only the notation of its answer is read, so it cannot touch the game.
      const ask = (): unknown => chooser(structuredClone(view), structuredClone(moves), random);
      return moveNamedBy(await answerOf(ask, seconds), moves);
    },
  };
}

async function chooserIn(path: string, seconds: number): Promise<Chooser> {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile())
    throw new Error(`${path} is not a file, nor one of the levels ${BOT_LEVELS.join(', ')}.`);
  const loading = answerOf(() => import(pathToFileURL(resolve(path)).href), seconds);
  const module = await loading.catch((cause: Error) => {
    throw new Error(`${path} could not be loaded: it ${cause.message}`, { cause });
  });
  // CommonJS is imported as a default export, which holds another if it was compiled from ESM.
  const exported = memberOf(module, 'default');
  for (const owner of [module, exported, memberOf(exported, 'default')]) {
    const named = memberOf(owner, 'chooseMove');
    if (typeof named === 'function') return named.bind(owner) as Chooser;
    if (typeof owner === 'function') return owner as Chooser;
  }
  throw new Error(`${path} must export a function, as chooseMove or as its default.`);
}

function memberOf(owner: unknown, name: string): unknown {
  return (owner as Record<string, unknown> | null | undefined)?.[name];
}

/** What a call into the module comes to. Each error's message goes on from the module's name. */
async function answerOf(call: () => unknown, seconds: number): Promise<unknown> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<never>((_, reject) => {
    const message = `gave no answer in ${seconds} s. --timeout allows longer.`;
    timer = setTimeout(() => reject(new Error(message)), seconds * 1000);
  });
  const answer = new Promise((settle) => settle(call())).catch((cause: unknown) => {
    throw new Error(`threw ${describeThrown(cause)}`, { cause });
  });
  try {
    return await Promise.race([answer, late]);
  } finally {
    clearTimeout(timer);
  }
}

function describeThrown(thrown: unknown): string {
  if (!(thrown instanceof Error)) return shown(thrown);
  const frame = /^\s+(at (?!.*node:).*)$/m.exec(thrown.stack ?? '')?.[1];
  return `${thrown.name}: ${thrown.message}${frame ? `, ${frame}` : ''}`;
}

function moveNamedBy(answer: unknown, moves: readonly LegalMove[]): LegalMove {
  const notation = typeof answer === 'string' ? answer : memberOf(answer, 'move');
  if (typeof notation !== 'string')
    throw new Error(`returned ${shown(answer)}, which is neither a move nor its notation.`);
  const written = parseMove(notation);
  const move = written && moves.find((it) => isWrittenAs(it, written));
  if (move) return move;
  const listed = moves.slice(0, MOST_MOVES_SHOWN).map((it) => it.move);
  const more = moves.length > listed.length ? ` and ${moves.length - listed.length} more` : '';
  throw new Error(`played ${shown(notation)}, but the legal moves are ${listed.join(' ')}${more}.`);
}

function shown(value: unknown): string {
  return inspect(value, {
    depth: 0,
    breakLength: Infinity,
    maxArrayLength: 5,
    maxStringLength: 80,
  });
}

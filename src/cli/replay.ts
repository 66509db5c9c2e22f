import { emitKeypressEvents, type Key } from 'node:readline';
import type { Viewer } from '../engine/index.js';
import { moveSeenBy } from '../games/model/events.js';
import type { Step } from '../games/store/stored-game.js';
import { boardText, plainText } from '../histories/pictures/drawing/index.js';
import { plainNarrator, sceneOf, toldTo } from '../histories/pictures/scenes.js';
import { type GameRecord, readRecord } from '../histories/records/record.js';
import { verifiedSteps } from '../histories/records/verify.js';
import { nth } from '../lib/lists.js';
import { documentsIn } from './source.js';

const HELP = '← → step   ↑ ↓ ten steps   Home End   q quit';
const OWN_SCREEN = {
  enter: '\x1b[?1049h\x1b[?25l',
  clear: '\x1b[H\x1b[2J',
  leave: '\x1b[?25h\x1b[?1049l',
};
const STEPS_OF_KEY: Readonly<Record<string, number>> = {
  right: 1,
  space: 1,
  return: 1,
  left: -1,
  down: 10,
  up: -10,
  end: Infinity,
  home: -Infinity,
};

/** In a terminal, keys step through the game. In a pipe, every version is printed. */
export async function replay(
  source: string,
  options: { view: string; at?: string },
): Promise<void> {
  const documents = await documentsIn(source);
  if (documents.length > 1) throw new Error('This holds several games. Replay one of its lines.');
  const record = readRecord(documents[0]);
  const steps = [...verifiedSteps(record)];
  const viewer: Viewer =
    options.view === 'all' || options.view === 'spectator' ? options.view : Number(options.view);
  const at = Number(options.at ?? 1);
  if (at > steps.length) throw new Error(`The game has only ${steps.length} versions.`);
  if (Number(viewer) >= record.ruleset.seats) throw new Error(`The game has no seat ${viewer}.`);

  const frame = (version: number): string => frameOf(record, steps.slice(0, version), viewer);
  if (process.stdin.isTTY && process.stdout.isTTY) return stepByKeys(frame, at, steps.length);
  for (let version = at; version <= (options.at ? at : steps.length); version++)
    console.log(`${frame(version)}\n`);
}

function frameOf({ players, entries }: GameRecord, steps: readonly Step[], viewer: Viewer): string {
  const { entry, state } = nth(steps, steps.length - 1);
  const lastMove = steps.findLast((step) => step.entry.move !== null)?.entry;
  const narrator = plainNarrator(state, players);
  const colour = process.stdout.isTTY && process.stdout.hasColors();
  const move = moveSeenBy(viewer, entry);
  return [
    plainText(`Version ${entry.version} of ${entries.length}${move ? `: ${move}` : ''}`),
    boardText(sceneOf(state, lastMove, viewer, narrator), { colour }),
    plainText(toldTo(viewer, entry, narrator)),
  ].join('\n');
}

function stepByKeys(
  frame: (version: number) => string,
  first: number,
  last: number,
): Promise<void> {
  const { stdin, stdout } = process;
  let version = first;
  const draw = (): void => void stdout.write(`${OWN_SCREEN.clear}${frame(version)}\n\n${HELP}`);
  emitKeypressEvents(stdin);
  stdin.setRawMode(true);
  stdout.write(OWN_SCREEN.enter);
  draw();
  return new Promise((resolve) => {
    stdin.on('keypress', (_text: string, { name = '', ctrl }: Key) => {
      if (name === 'q' || name === 'escape' || (ctrl && (name === 'c' || name === 'd'))) {
        stdout.write(OWN_SCREEN.leave);
        stdin.setRawMode(false).pause();
        return resolve();
      }
      version = Math.min(last, Math.max(1, version + (STEPS_OF_KEY[name] ?? 0)));
      draw();
    });
  });
}

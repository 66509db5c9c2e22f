import type { Scene } from './scene.js';

/** A move that has been confirmed, until the log shows what became of it. */
export interface Attempt {
  readonly move: string;
  readonly seat: number | null;
  /** The version at which it was chosen. */
  readonly version: number;
  readonly idempotencyKey: string;
}

/** The log alone decides this. An answer can be lost, or be a proxy's. */
export function fateOf(
  { move, seat, version }: Attempt,
  { game, entries, ahead }: Pick<Scene, 'game' | 'entries' | 'ahead'>,
): 'open' | 'made' | 'overtaken' {
  const next = [...entries.slice(version), ...ahead].find(
    (it) => it.seat === seat && it.move !== null,
  );
  if (next) return next.move === move && next.by === 'player' ? 'made' : 'overtaken';
  return game.result ? 'overtaken' : 'open';
}

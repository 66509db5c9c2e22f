import type { Entry, EntryWithGame, Game, RuleBook } from 'marbled/client';

/** A game as it is on show at the table. */
export interface Scene {
  readonly book: RuleBook;
  readonly game: Game;
  /** The log up to `game`. */
  readonly entries: readonly Entry[];
  /** The last of them, if it came while the page was open. */
  readonly arrival: Entry | null;
  /** The entries that have come and wait to be shown. */
  readonly ahead: readonly EntryWithGame[];
}

/** The scene after the entries that are due. Any that it has already are passed over. */
export function advanced(
  scene: Scene,
  due: readonly EntryWithGame[],
  ahead: readonly EntryWithGame[],
): Scene {
  let now = scene;
  for (const { game, ...entry } of due) {
    if (entry.version === now.game.version + 1)
      now = { ...now, game, entries: [...now.entries, entry], arrival: entry };
  }
  return { ...now, ahead: ahead.filter(({ version }) => version > now.game.version) };
}

/** The version of the last move that the viewer made in person, or 0. */
export function lastOwnMove({ you }: Game, entries: readonly Entry[]): number {
  return (
    entries.findLast(({ seat, move, by }) => seat === you && move && by === 'player')?.version ?? 0
  );
}

/** How many moves a bot has made in the viewer's seat since they last chose one. */
export function movesByStandIn({ game, entries }: Pick<Scene, 'game' | 'entries'>): number {
  const own = entries.filter(({ seat, move }) => seat === game.you && move !== null);
  const isChosen = ({ by }: Entry): boolean => by === 'player' || by === 'plan';
  return own
    .slice(own.findLastIndex(isChosen) + 1)
    .filter(({ by }) => by === 'timeout' || by === 'bot').length;
}

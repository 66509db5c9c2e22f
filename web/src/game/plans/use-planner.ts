import type { Game, LegalMove, RuleBook, Ruleset } from 'marbled/client';
import { useLayoutEffect, useState } from 'preact/hooks';
import { useResource } from '../../shell/cache.js';
import { may } from '../../shell/rights.js';
import { api } from '../../shell/session.js';
import { sentences } from '../../text/joining.js';
import { tokenSign } from '../../text/names.js';
import { say, words } from '../../words/say.js';
import type { Scene } from '../scene.js';
import { isCalledOff } from './revision.js';
import type { StoredPlan } from './use-plan.js';

/** What the viewer could do if it were their turn now. With dice, that is after any roll. */
interface Prospects extends Pick<Game, 'legalMoves' | 'unplayable'> {
  readonly dice: number[];
  /** Tells one position from another. */
  readonly key: string;
}

export interface Planner extends StoredPlan {
  readonly mayPlan: boolean;
  /** While a move is being planned: the game as if it were the viewer's turn. */
  readonly draft: { readonly game: Game; readonly key: string } | null;
  readonly setPlanning: (isPlanning: boolean) => void;
  readonly add: (move: LegalMove) => void;
  /** The plan's moves in words. */
  readonly sentences: readonly string[];
}

export function usePlanner({ game, book }: Scene, stored: StoredPlan): Planner {
  const { marbles, hand, fresh } = game.position;
  const [isPlanning, setPlanning] = useState(false);
  const mayPlan = may(game, 'setPlan') && waitsToPlay(game);
  useLayoutEffect(() => setPlanning(false), [mayPlan]);

  const key = JSON.stringify([marbles, hand, fresh]);
  const isWanted = isPlanning || stored.plan !== null;
  const { value: prospects, error } = useResource({
    key: ['prospects', game.id, key],
    read: async (signal) => ({ key, ...(await prospectsIn(game, book, signal)) }),
    enabled: isWanted,
    keepsLast: true,
    staleTime: 'static',
  });
  const planned = stored.plan?.moves ?? [];
  const standing = stored.plan && isCalledOff(stored.plan) ? [] : planned;
  const sentenceFor = (move: string): string =>
    prospects?.legalMoves.find((it) => it.move === move)?.text ??
    sentences(outlineOf(move), prospects && say('game.plan.impossible'));
  return {
    ...stored,
    error: stored.error ?? (isPlanning ? error : null),
    mayPlan,
    draft: mayPlan && isPlanning && prospects ? draftOf(game, prospects) : null,
    setPlanning,
    add({ move }): void {
      stored.change({ moves: [...new Set([...standing, move])] });
      setPlanning(false);
    },
    sentences: planned.map(sentenceFor),
  };
}

/** All that can be told of a move that is not among the legal ones. */
function outlineOf(move: string): string {
  const [, token] = /^(\w+):/.exec(move) ?? [];
  return say('game.plan.move', { token: token ? tokenSign(token) : null });
}

/** Bots move at once, so only a wait for people leaves time to plan. */
function waitsToPlay({ seats, you, phase, position, ruleset }: Game): boolean {
  const mine = seats.find(({ seat }) => seat === you);
  if (!mine || mine.bot || phase !== 'play' || position.turn === you) return false;
  const hasMeans = ruleset.mode !== 'cards' || position.hand.length > 0;
  return hasMeans && seats.some((it) => it !== mine && !it.bot);
}

function draftOf(game: Game, { dice, key, ...choices }: Prospects): Planner['draft'] {
  const position = { ...game.position, dice, bonus: null, mustDiscard: false };
  return { game: { ...game, ...choices, position }, key: `plan ${key}` };
}

async function prospectsIn(
  game: Game,
  { faces, options }: RuleBook,
  signal: AbortSignal,
): Promise<Omit<Prospects, 'key'>> {
  const { marbles, hand, fresh } = game.position;
  const dice = faces.flatMap(({ face }) => (face.startsWith('d') ? Number(face.slice(1)) : []));
  const holdings = dice.length > 0 ? dice.map((die) => ({ dice: [die] })) : [{ hand }];
  // The game's own options, since its preset may have changed since it was made. A die's `then`
  // has no bearing on its moves, and an old game's may be one that a new ruleset cannot have.
  const plainFaces = options.faces.map(({ face, actions }) => ({ face, actions }));
  const house = (dice.length > 0 ? { ...options, faces: plainFaces } : options) as Ruleset['house'];
  const ruleset = { ...game.ruleset, preset: undefined, house };
  const analyses = await Promise.all(
    holdings.map((held) => {
      const position = { marbles, fresh, turn: game.you ?? 0, ...held };
      return api().analysis({ ruleset, position }, { signal });
    }),
  );
  // An analysis knows no game, and so no names.
  const { Narrator } = await import('./narrator.js');
  const narrator = new Narrator(game, words());
  return {
    dice,
    unplayable: analyses.flatMap(({ unplayable }) => unplayable),
    legalMoves: analyses
      .flatMap(({ legalMoves }) => legalMoves)
      .filter(({ kind }) => kind !== 'pass')
      .map((move) => ({ ...move, text: narrator.move(move, game.you ?? 0) })),
  };
}

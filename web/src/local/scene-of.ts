/** A game on this device in the shapes that the service gives, so that one table shows either. */
import type { Entry, Game, RuleBook } from 'marbled/client';
import { layoutOf, ruleBookOf, rulesOf } from 'marbled/engine';
import type { LocalGame } from 'marbled/local';
import type { Scene } from '../game/scene.js';
import { words } from '../words/say.js';

/** The person always has the first seat. */
export const OWN_SEAT = 0;

const NO_SERVICE = {
  origin: 'local',
  actions: ['makeMove', 'hint'],
  invited: [],
  substitutions: [],
  warnings: [],
  gameSeconds: null,
  wayToGo: null,
  paused: false,
  rated: false,
  quietTime: false,
  turnSeconds: null,
  bankSeconds: null,
  expiresAt: null,
} satisfies Partial<Game>;

export function bookOf(game: LocalGame): RuleBook {
  const rules = rulesOf(game.view(OWN_SEAT));
  const { ruleset, options, board } = rules;
  return asSent({ ruleset, options, board: layoutOf(board), ...ruleBookOf(rules, words()) });
}

/** With the scene before, only what is new has to be put into words. */
export function sceneOf(game: LocalGame, book: RuleBook, before?: Scene): Scene {
  const news = asSent<Entry[]>(game.log(OWN_SEAT, before?.entries.length, words()));
  return {
    book,
    game: asSent({ ...game.table(OWN_SEAT, words()), ...NO_SERVICE }),
    entries: [...(before?.entries ?? []), ...news],
    arrival: (before && news.at(-1)) ?? null,
    ahead: [],
  };
}

/** The engine's types are read-only and closed, and the API's neither, but the JSON is the same. */
function asSent<Sent>(value: object): Sent {
  return value as Sent;
}

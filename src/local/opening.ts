import { randomSeed } from '../decks/fair-chance.js';
import { type GivenPosition, readRuleset, RulesetError } from '../engine/index.js';
import { BOT_LEVELS } from '../games/model/bot-levels.js';
import type { NewEntry } from '../games/model/events.js';
import { type BotSeat, create } from '../games/model/seating.js';
import { basisOf, settingsOf } from '../games/model/settings.js';
import { range } from '../lib/lists.js';
import { isStorableText } from '../lib/text.js';
import { ApiError, invalidInput, messageIn } from '../platform/errors.js';
import type { Person } from './shapes.js';

/** As long as a record may hold. */
const LONGEST_NAME = 256;

export interface LocalGameOptions {
  readonly ruleset: Parameters<typeof readRuleset>[0];
  readonly players?: readonly { readonly seat: number; readonly name: string }[];
  /** A seat that neither list names has an `easy` bot. */
  readonly bots?: readonly BotSeat[];
  readonly setup?: GivenPosition | null;
  /** In Marbles with cards; by default, it is drawn by lot. */
  readonly dealer?: number | null;
  /** Any text. The same seed gives the same deals, rolls and bots' moves, here and on a service. */
  readonly seed?: string | null;
}

/** A version 4 UUID. `crypto.randomUUID` is missing from pages that are served over plain HTTP. */
export function newLocalId(): string {
  return randomSeed().replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-4$3-8$4-$5');
}

/** The first entry of a game, which seats everyone and deals, and the people whom it names. */
export function openingOf(options: LocalGameOptions): { entry: NewEntry; people: Person[] } {
  const { players = [], bots = [] } = options;
  const basis = basisOf(rulesetOf(options), options);
  for (const [index, { name }] of players.entries()) {
    if (typeof name !== 'string' || name.length > LONGEST_NAME || !isStorableText(name))
      throw invalidInput(
        `players[${index}].name`,
        `must be text of at most ${LONGEST_NAME} characters.`,
      );
  }
  for (const [index, { level }] of bots.entries()) {
    if (!BOT_LEVELS.includes(level))
      throw invalidInput(`bots[${index}].level`, `must be one of ${BOT_LEVELS.join(', ')}.`);
  }
  const seated = players.map(({ seat, name }) => ({ seat, name, playerId: newLocalId() }));
  const people = seated.map(({ playerId, name }) => ({ id: playerId, name }));
  const [host = { id: newLocalId(), name: 'Host' }, ...guests] = people;
  const unnamed = range(basis.ruleset.seats).filter(
    (seat) => ![...players, ...bots].some((it) => it.seat === seat),
  );
  const entry = create({
    settings: settingsOf(basis, host.id, { seed: options.seed }),
    entropy: null,
    maker: null,
    players: seated,
    bots: [...bots, ...unnamed.map((seat): BotSeat => ({ seat, level: 'easy' }))],
    invited: [],
    setup: basis.setup ?? null,
  });
  return { entry, people: [host, ...guests] };
}

function rulesetOf({ ruleset }: LocalGameOptions): ReturnType<typeof readRuleset> {
  try {
    return readRuleset(ruleset);
  } catch (error) {
    if (!(error instanceof RulesetError)) throw error;
    const prefix = error.field ? `ruleset: ${error.field}: ` : 'ruleset: ';
    throw new ApiError('INVALID_INPUT', messageIn(error), { field: 'ruleset' }, prefix);
  }
}

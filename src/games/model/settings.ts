/** What a new game is fixed to, from what its maker asks for. */
import { commitmentTo, randomSeed, seedFromText } from '../../decks/fair-chance.js';
import {
  type GivenPosition,
  hasHouseRules,
  RULES_VERSION,
  type Ruleset,
  rulesFor,
  rulesOf,
  type Setup,
  setupFrom,
  takesChosenDealer,
} from '../../engine/index.js';
import { range } from '../../lib/lists.js';
import { invalidInput, messageIn } from '../../platform/errors.js';
import type { Settings } from './events.js';
import { RATING_RULES } from './rated-games.js';
import { SHORTEST_QUIET_TURN_SECONDS } from './table-events.js';

/** What a new game, a rematch and a fork each settle in their own way. */
export interface Basis extends Partial<
  Pick<
    Settings,
    | 'rulesVersion'
    | 'options'
    | 'dealer'
    | 'forkOf'
    | 'forkAt'
    | 'rematchOf'
    | 'tags'
    | 'rated'
    | 'whyUnrated'
    | 'queued'
    | 'hostless'
    | 'partners'
    | 'tournamentId'
    | 'round'
  >
> {
  readonly ruleset: Ruleset;
  readonly setup?: Setup | null;
}

type Chosen =
  | 'visibility'
  | 'metadata'
  | 'turnSeconds'
  | 'gameSeconds'
  | 'bankSeconds'
  | 'quietTime'
  | 'onTimeout'
  | 'hints'
  | 'seed';

/** What every way of making a game lets the host choose. The seed is any text. */
export type Choices = { readonly [Name in Chosen]?: Settings[Name] | null };

/** The basis of a game that follows from no other. */
export function basisOf(
  ruleset: Ruleset,
  {
    dealer = null,
    setup: position,
  }: { readonly dealer?: number | null; readonly setup?: GivenPosition | null },
): Basis {
  const rules = rulesFor(ruleset);
  if (dealer !== null && !takesChosenDealer(rules))
    throw invalidInput('dealer', 'can be chosen only in Marbles with cards.');
  if (dealer !== null && !range(ruleset.seats).includes(dealer))
    throw invalidInput('dealer', `must be 0 to ${ruleset.seats - 1}.`);
  if (!position) return { ruleset, dealer };
  if (dealer !== null)
    throw invalidInput('dealer', 'cannot go with setup, where the seat before the turn deals.');
  const setup = setupFrom(rules, position);
  if ('detail' in setup) throw invalidInput(`setup.${setup.field}`, messageIn(setup));
  return { ruleset, setup };
}

export function settingsOf(basis: Basis, hostId: string, options: Choices): Settings {
  const { ruleset, rulesVersion = RULES_VERSION } = basis;
  const { dealer = null, forkOf = null, forkAt = null, rematchOf = null } = basis;
  const seed = options.seed ? seedFromText(options.seed) : randomSeed();
  return {
    ruleset,
    rulesVersion,
    origin: options.seed ? 'seeded' : forkOf ? 'fork' : basis.setup ? 'setup' : 'normal',
    visibility: options.visibility ?? 'private',
    hostId,
    metadata: options.metadata ?? {},
    dealer,
    turnSeconds: options.turnSeconds ?? null,
    onTimeout: options.onTimeout ?? 'bot',
    hints: options.hints ?? false,
    forkOf,
    forkAt,
    rematchOf,
    commitment: commitmentTo(seed),
    seed,
    ...(hasHouseRules(ruleset) && { options: rulesOf(basis).options }),
    ...clocksOf(options),
    ...(basis.tags?.length ? { tags: [...new Set(basis.tags)] } : {}),
    ...(basis.rated ? { rated: true, ratingRules: RATING_RULES } : {}),
    ...(options.gameSeconds ? { gameSeconds: options.gameSeconds } : {}),
    ...(basis.queued ? { queued: true } : {}),
    ...(basis.hostless ? { hostless: true } : {}),
    ...(basis.partners?.length ? { partners: basis.partners } : {}),
    ...(basis.whyUnrated ? { whyUnrated: basis.whyUnrated } : {}),
    ...(basis.tournamentId ? { tournamentId: basis.tournamentId, round: basis.round } : {}),
  };
}

/** What is not used is left out of the log. */
export function clocksOf({
  turnSeconds,
  bankSeconds,
  quietTime,
}: Choices): Pick<Settings, 'bankSeconds' | 'quietTime'> {
  if (bankSeconds && !turnSeconds) throw invalidInput('bankSeconds', 'needs turnSeconds.');
  if (quietTime && (turnSeconds ?? 0) < SHORTEST_QUIET_TURN_SECONDS)
    throw invalidInput(
      'quietTime',
      `needs a turnSeconds of ${SHORTEST_QUIET_TURN_SECONDS} or more.`,
    );
  return { ...(bankSeconds ? { bankSeconds } : {}), ...(quietTime ? { quietTime } : {}) };
}

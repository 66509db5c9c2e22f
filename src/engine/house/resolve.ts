/** From a ruleset to its options: the sheet, then the preset, then the house rules. */
import { RANKS } from '../rules/cards.js';
import { type Action, actionsOf, CARD_FACES, DIE_FACES, type Face } from '../rules/faces.js';
import { declarationOf, type House, neutralOptions, type OpenHouse, OPTION_NAMES, type Options } from '../rules/options.js';
import { findPreset, PRESETS } from './presets.js';
import { readHouse, RulesetError } from './read-house.js';
import type { Ruleset } from '../rules/ruleset.js';
import { SHEETS } from './sheets.js';

/**
 * Options in one order, with only the faces that are in play, so that equal rules are equal JSON.
 * It throws a `RulesetError` for rules that cannot work.
 */
export function resolveOptions(ruleset: Ruleset): Options {
  const sheet = sheetOf(ruleset);
  const { house = {} } = ruleset;
  requireFit(ruleset, house, sheet);
  return layered(ruleset, [sheet, presetHouseOf(ruleset), house]);
}

/** The options that a game was made with, in the same form. Its sheet and preset play no part. */
export function keptOptions(ruleset: Ruleset, kept: OpenHouse): Options {
  return layered(ruleset, [neutralOptions(), readHouse(kept)]);
}

/**
 * Whether a game of this ruleset could ever have been made with these options. A preset may have
 * been edited since, so it vouches for nothing, but the house rules and the sheet must be in them.
 */
export function canComeTo(ruleset: Ruleset, kept: OpenHouse): boolean {
  const options = keptOptions(ruleset, kept);
  const sheet = sheetOf(ruleset);
  requireFit(ruleset, options, sheet);
  const under = ruleset.preset === undefined ? sheet : options;
  const due = layered(ruleset, [under, ruleset.house ?? {}]);
  return JSON.stringify(due) === JSON.stringify(options);
}

/** Stored games pass through these checks, so none may ever be made stricter. */
function layered(ruleset: Ruleset, layers: readonly House[]): Options {
  const inOrder = Object.fromEntries(OPTION_NAMES.map((name) => [name, null]));
  const missing = OPTION_NAMES.find((name) => layers.every((layer) => !(name in layer)));
  if (missing) refuse(missing, 'is missing.');
  const latest = Object.assign(inOrder, ...layers) as Options;
  const options = { ...latest, faces: facesIn(ruleset, latest, layers) };
  if (ruleset.mode === 'cards') requireSoundDealing(ruleset, options);
  requireWayHome(options);
  return options;
}

function sheetOf(ruleset: Ruleset): House {
  return { ...neutralOptions(), ...SHEETS[ruleset.game](ruleset) };
}

function refuse(option: string, detail: string): never {
  throw new RulesetError(`house.${option}`, detail);
}

function presetHouseOf({ preset: id, game, mode, seats }: Ruleset): House {
  if (id === undefined) return {};
  const preset = findPreset(id);
  if (!preset)
    throw new RulesetError('preset', `must be one of ${PRESETS.map((it) => it.id).join(', ')}.`);
  if (preset.game === game && preset.mode === mode) return preset.house(seats);
  const detail = `${preset.id} needs the game ${preset.game} in the mode ${preset.mode}.`;
  throw new RulesetError('preset', detail);
}

/** An option of the other mode may be sent unchanged, as a form or a copy of `options` would send it. */
function requireFit({ game, mode }: Ruleset, house: House, sheet: House): void {
  const paidWith = mode === 'cards' ? 'cards' : 'dice';
  for (const name of OPTION_NAMES) {
    const { needs = paidWith } = declarationOf(name);
    const isChanged = name in house && JSON.stringify(house[name]) !== JSON.stringify(sheet[name]);
    if (needs !== paidWith && isChanged) refuse(name, `is only for games of ${needs}.`);
  }
  const { centre = 'none', faces = [] } = house;
  const stranger = faces.find(({ face }) => CARD_FACES.includes(face) !== (mode === 'cards'));
  if (stranger) refuse('faces', `a game of ${paidWith} has no ${stranger.face}.`);
  if (game !== 'tock') return;
  if (centre !== 'none') refuse('centre', 'is only for Marbles.');
  if (faces.some(({ actions }) => actions.some(({ kind }) => kind === 'leave-centre')))
    refuse('faces', 'Tock has no centre to leave.');
}

function facesIn({ mode }: Ruleset, { jokers }: Options, layers: readonly House[]): Face[] {
  const named = layers.flatMap(({ faces = [] }) => faces);
  const inPlay = mode !== 'cards' ? DIE_FACES : jokers > 0 ? CARD_FACES : RANKS;
  return inPlay.map(
    (name) =>
      named.findLast(({ face }) => face === name) ??
      refuse('jokers', 'Marbles has jokers only if `faces` gives X its actions.'),
  );
}

function requireSoundDealing({ seats, teams }: Ruleset, options: Options): void {
  const { suits, jokers, deals, refill, exchange } = options;
  if (exchange && teams === seats) refuse('exchange', 'needs partners.');
  if (refill !== 'never') {
    const needsWholeDeals = `needs refill to be never, but it is ${refill}.`;
    if (exchange) refuse('exchange', needsWholeDeals);
    if (options.whenStuck === 'fold') refuse('whenStuck', `fold ${needsWholeDeals}`);
    if (options.dealerMoves === 'each-hand') refuse('dealerMoves', `each-hand ${needsWholeDeals}`);
    if (deals.length > 1) refuse('deals', `must be one size, since refill is ${refill}.`);
  }
  const cards = suits * RANKS.length + jokers;
  const needed = seats * Math.max(...deals) + Number(refill !== 'never');
  if (cards < needed)
    refuse(
      'deals',
      `${seats} seats need ${needed} cards, but suits and jokers make only ${cards}.`,
    );
}

function requireWayHome({ faces, centre }: Options): void {
  const actions = faces.flatMap((face) => actionsOf(face, faces));
  const lacks = (kind: Action['kind']): boolean => actions.every((it) => it.kind !== kind);
  if (lacks('start')) refuse('faces', 'no face starts a marble.');
  if (lacks('split') && !actions.some((it) => it.kind === 'move' && it.steps === 1))
    refuse('faces', 'no face moves a marble exactly one hole forward, which filling a home needs.');
  if (centre !== 'none' && lacks('leave-centre')) refuse('faces', 'no face leaves the centre.');
  if (faces.every(({ then }) => then === 'again'))
    refuse('faces', 'every face has `again`, so a turn would never end.');
}

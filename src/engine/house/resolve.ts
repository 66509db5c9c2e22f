/** From a ruleset to its options: the sheet, then the preset, then the house rules. */
import { actionsOf } from '../actions/index.js';
import { COLOURS, RANKS } from '../rules/cards.js';
import { type Action, CARD_FACES, colourFace, DIE_FACES, type Face } from '../rules/faces.js';
import {
  declarationOf,
  type House,
  neutralOptions,
  type OpenHouse,
  OPTION_NAMES,
  type Options,
} from '../rules/options.js';
import type { Ruleset } from '../rules/ruleset.js';
import { type Message, message } from '../words/message.js';
import { findPreset, PRESETS } from './presets.js';
import { readHouse } from './read-house.js';
import { RulesetError } from './read-values.js';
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
  if (missing) refuse(missing, message('value.missing'));
  const latest = Object.assign(inOrder, ...layers) as Options;
  // Stars go with the centre, so a house that takes a preset's centre away has none.
  const stars = latest.stars && latest.centre !== 'none';
  const options = { ...latest, stars, faces: facesIn(ruleset, latest, layers) };
  if (ruleset.mode === 'cards') requireSoundDealing(ruleset, options);
  requireWayHome(options);
  return options;
}

function sheetOf(ruleset: Ruleset): House {
  return { ...neutralOptions(), ...SHEETS[ruleset.game](ruleset) };
}

function refuse(option: string, why: Message): never {
  throw new RulesetError(`house.${option}`, why);
}

function presetHouseOf({ preset: id, game, mode, seats }: Ruleset): House {
  if (id === undefined) return {};
  const preset = findPreset(id);
  if (!preset)
    throw new RulesetError('preset', message('value.oneOf', { names: PRESETS.map((it) => it.id) }));
  if (preset.game === game && preset.mode === mode) return preset.house(seats);
  const params = { preset: id, game: preset.game, mode: preset.mode };
  throw new RulesetError('preset', message('ruleset.presetElsewhere', params));
}

/** An option of the other mode may be sent unchanged, as a form or a copy of `options` would send it. */
function requireFit({ game, mode }: Ruleset, house: House, sheet: House): void {
  const paidWith = mode === 'cards' ? 'cards' : 'dice';
  for (const name of OPTION_NAMES) {
    const { needs = paidWith } = declarationOf(name);
    const isChanged = name in house && JSON.stringify(house[name]) !== JSON.stringify(sheet[name]);
    if (needs !== paidWith && isChanged) refuse(name, message('ruleset.otherMode', { needs }));
  }
  const { centre = 'none', faces = [] } = house;
  const stranger = faces.find(({ face }) => CARD_FACES.includes(face) !== (mode === 'cards'));
  if (stranger)
    refuse('faces', message('ruleset.faceOfOtherMode', { paidWith, face: stranger.face }));
  if (game !== 'tock') return;
  if (centre !== 'none') refuse('centre', message('ruleset.centreInTock'));
  if (faces.some(({ actions }) => actions.some(({ kind }) => kind === 'leave-centre')))
    refuse('faces', message('ruleset.noCentreToLeave'));
}

/** A rank has one face if its colours do the same, and else its red one and then its black one. */
function facesIn({ mode }: Ruleset, { jokers }: Options, layers: readonly House[]): Face[] {
  const named = layers.flatMap(({ faces = [] }) => faces);
  const find = (name: string): Face | undefined => named.findLast(({ face }) => face === name);
  const take = (name: string): Face =>
    find(name) ??
    (name === 'X'
      ? refuse('jokers', message('ruleset.jokersWithoutFace'))
      : refuse('faces', message('ruleset.faceMissing', { face: name })));
  if (mode !== 'cards') return DIE_FACES.map(take);

  const ranks = RANKS.flatMap((rank) => {
    const colours = COLOURS.map((colour) => colourFace(rank, colour));
    const faces = colours.map((face) => ({ ...(find(face) ?? take(rank)), face }));
    const [red, black] = faces.map((it) => ({ ...it, face: rank }));
    return red && JSON.stringify(red) === JSON.stringify(black) ? red : faces;
  });
  return jokers > 0 ? [...ranks, take('X')] : ranks;
}

function requireSoundDealing({ seats, teams }: Ruleset, options: Options): void {
  const { suits, jokers, deals, refill, exchange } = options;
  if (exchange && teams === seats) refuse('exchange', message('ruleset.needsPartners'));
  if (refill !== 'never') {
    const needsWholeDeals = (value: string): Message =>
      message('ruleset.valueNeedsWholeDeals', { value, refill });
    if (exchange) refuse('exchange', message('ruleset.needsWholeDeals', { refill }));
    if (options.whenStuck === 'fold') refuse('whenStuck', needsWholeDeals('fold'));
    if (options.dealerMoves === 'each-hand') refuse('dealerMoves', needsWholeDeals('each-hand'));
    if (deals.length > 1) refuse('deals', message('ruleset.oneDealSize', { refill }));
  }
  const cards = suits * RANKS.length + jokers;
  const needed = seats * Math.max(...deals) + Number(refill !== 'never');
  if (cards < needed) refuse('deals', message('ruleset.tooFewCards', { seats, needed, cards }));
}

function requireWayHome({ faces, centre }: Options): void {
  const actions = faces.flatMap((face) => actionsOf(face, faces));
  const lacks = (kind: Action['kind']): boolean => actions.every((it) => it.kind !== kind);
  if (lacks('start')) refuse('faces', message('ruleset.noStart'));
  if (lacks('split') && !actions.some((it) => it.kind === 'move' && it.steps === 1))
    refuse('faces', message('ruleset.noSingleStep'));
  if (centre !== 'none' && lacks('leave-centre'))
    refuse('faces', message('ruleset.noWayOutOfCentre'));
  if (faces.every(({ then }) => then === 'again')) refuse('faces', message('ruleset.alwaysAgain'));
}

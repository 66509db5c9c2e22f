/** Chooses who plays together, among those who wait on the same terms. */
import type { Ruleset } from '../../engine/index.js';
import { nth } from '../../lib/lists.js';

const FIRST_RANGE = 3;
const WIDENING_A_SECOND = 0.2;
/** After so long, any table is better than none. */
const PATIENCE_SECONDS = 120;
/** Bounds the search round one party, which blocks and pairs can send down blind alleys. */
const MOST_TRIES = 100;

export interface Waiter {
  readonly ticketId: string;
  readonly playerId: string;
  readonly partnerId: string | null;
  readonly rating: number;
  readonly waitedSeconds: number;
  readonly botsAfterSeconds: number | null;
  /** Whether the player is a bot account. */
  readonly isBot: boolean;
  readonly withBots: boolean;
}

/** One player, or two partners. */
export type Party = readonly Waiter[];

export type Shape = Pick<Ruleset, 'seats' | 'teams'>;

/** Whether either of two players has blocked the other. */
export type AreAtOdds = (one: string, other: string) => boolean;

export interface Block {
  readonly blocker: string;
  readonly blocked: string;
}

export interface Seating {
  readonly waiters: readonly Waiter[];
  readonly shape: Shape;
  readonly blocks: readonly Block[];
  readonly mostTables: number;
}

/** As `tablesAmong`, from plain data, so that a worker thread can do it. */
export function firstTables({ waiters, shape, blocks, mostTables }: Seating): (readonly Party[])[] {
  const odds = new Set(blocks.flatMap((it) => [it.blocker + it.blocked, it.blocked + it.blocker]));
  const tables: (readonly Party[])[] = [];
  for (const table of tablesAmong(waiters, shape, (one, other) => odds.has(one + other)))
    if (tables.push(table) === mostTables) break;
  return tables;
}

/** How far from a player's rating the others at their table may be. */
export function rangeAfter(seconds: number): number {
  return seconds >= PATIENCE_SECONDS ? Infinity : FIRST_RANGE + WIDENING_A_SECOND * seconds;
}

/**
 * The parties of each table. One that is short of people is for bots to fill. `waiters` come longest
 * wait first, and each in turn is given the nearest in rating, so nobody is passed over for ever.
 */
export function* tablesAmong(
  waiters: readonly Waiter[],
  shape: Shape,
  areAtOdds: AreAtOdds,
): Generator<readonly Party[]> {
  const fits = (table: readonly Party[], party: Party): boolean =>
    hasRoom(shape, [...table, party]) &&
    table.every((seated) =>
      seated.every((one) => party.every((other) => mayMeet(one, other, areAtOdds))),
    );
  const free = new Set(partiesOf(waiters, areAtOdds));
  for (const first of free) {
    const table = tableRound(first, [...free], shape, fits);
    if (!table) continue;
    for (const party of table) free.delete(party);
    yield table;
  }
}

export function ratingSum(party: Party): number {
  return party.reduce((sum, { rating }) => sum + rating, 0);
}

type Fits = (table: readonly Party[], party: Party) => boolean;

function mayMeet(one: Waiter, other: Waiter, areAtOdds: AreAtOdds): boolean {
  const isUnwanted = (one.isBot && !other.withBots) || (other.isBot && !one.withBots);
  return !isUnwanted && !areAtOdds(one.playerId, other.playerId);
}

/** One who names a partner is in no party until that partner names them. */
function partiesOf(waiters: readonly Waiter[], areAtOdds: AreAtOdds): Party[] {
  return waiters.flatMap((waiter, index): Party[] => {
    const { playerId, partnerId } = waiter;
    if (partnerId === null) return [[waiter]];
    // A pair has waited since its second ticket.
    const partner = waiters.slice(0, index).find((it) => it.playerId === partnerId);
    const isPair = partner?.partnerId === playerId && mayMeet(waiter, partner, areAtOdds);
    return isPair ? [[waiter, partner]] : [];
  });
}

function tableRound(
  first: Party,
  free: readonly Party[],
  shape: Shape,
  fits: Fits,
): readonly Party[] | null {
  const distanceTo = (party: Party): number =>
    Math.abs(ratingSum(party) / party.length - ratingSum(first) / first.length);
  const takesBots = hasWaitedForBots(first, 1);
  // Any person is better than a bot.
  const range = takesBots ? Infinity : rangeAfter(nth(first, 0).waitedSeconds);
  const near = free
    .filter((party) => party !== first && distanceTo(party) <= range)
    .sort((a, b) => distanceTo(a) - distanceTo(b));
  const full = fullTable(first, near, shape, fits);
  if (full || !takesBots) return full;

  // Else two who came a moment apart would each play alone among bots.
  const willing = near.filter((party) => hasWaitedForBots(party, 1 / 2));
  return willing.reduce(
    (table, party) => (fits(table, party) ? [...table, party] : table),
    [first],
  );
}

function fullTable(
  first: Party,
  others: readonly Party[],
  { seats }: Shape,
  fits: Fits,
): readonly Party[] | null {
  let tries = 0;
  const extended = (table: readonly Party[], from: number): readonly Party[] | null => {
    if (peopleAt(table) === seats) return table;
    for (let index = from; index < others.length && tries < MOST_TRIES; index++) {
      const party = nth(others, index);
      if (!fits(table, party)) continue;
      tries++;
      const full = extended([...table, party], index + 1);
      if (full) return full;
    }
    return null;
  };
  return peopleAt(others) + first.length < seats ? null : extended([first], 0);
}

function hasWaitedForBots(party: Party, share: number): boolean {
  return party.every((it) => it.waitedSeconds >= (it.botsAfterSeconds ?? Infinity) * share);
}

function peopleAt(table: readonly Party[]): number {
  return table.reduce((sum, party) => sum + party.length, 0);
}

function hasRoom({ seats, teams }: Shape, table: readonly Party[]): boolean {
  const people = peopleAt(table);
  const pairs = people - table.length;
  return people <= seats && pairs <= teams * Math.floor(seats / teams / 2);
}

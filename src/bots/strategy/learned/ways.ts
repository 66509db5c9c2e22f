import { nth, range } from '../../../lib/lists.js';
import { FAR, settle } from '../costs.js';
import { endFinder, type Prices } from '../prices.js';

/** By spot: the spots at which something can leave a lone marble. */
export type Ends = readonly (readonly number[])[];

/** Where each kind of card or die takes a lone marble, and how long each hole of its home takes to reach. */
export interface Ways {
  readonly base: number;
  readonly start: number;
  /** The spot of the first hole of the home. The others follow it. */
  readonly home: number;
  readonly homeSize: number;
  /** By kind of card or die. */
  readonly ends: readonly Ends[];
  /** By count of steps, for the parts of a split. */
  readonly walks: readonly Ends[];
  /** By hole of the home, then by spot: the turns needed to come to rest in just that hole. */
  readonly turnsTo: readonly Float64Array[];
  /** By how many holes of the home are open, then by spot: a bit for each kind that has a play. */
  readonly playable: readonly Int32Array[];
  /** Likewise, for plays that end in the home. */
  readonly homing: readonly Int32Array[];
}

const known = new WeakMap<Prices, Ways>();

export function waysOf(prices: Prices): Ways {
  let ways = known.get(prices);
  if (!ways) known.set(prices, (ways = findWays(prices)));
  return ways;
}

function findWays({ rules, size, kinds, stops }: Prices): Ways {
  const camp = rules.board.camp(0);
  const [home, homeSize] = [nth(camp.home, 0).index, camp.home.length];
  const inHome = range(homeSize).map((depth) => ({ spot: home + depth, wait: 1 }));
  const spots = [...inHome.toReversed(), ...stops];
  const endsOf = endFinder(rules, spots);
  const ends = kinds.map(({ trips, pushes }) => endsOf([...trips, ...pushes]));
  const longest = Math.max(0, ...kinds.flatMap(({ splits }) => splits.map(({ steps }) => steps)));
  const walks = range(longest).map((steps) => (steps > 0 ? endsOf([{ kind: 'move', steps }]) : []));

  const offers = kinds.map(({ share }, kind) => ({ share, ends: nth(ends, kind) }));
  const turnsTo = range(homeSize).map((depth) => {
    const turns = new Float64Array(size + 1).fill(FAR);
    turns[home + depth] = 0;
    settle(turns, spots.slice(homeSize - depth), offers);
    return turns;
  });

  const kindsThatEnd = (isWanted: (end: number, open: number) => boolean): Int32Array[] =>
    range(homeSize + 1).map((open) =>
      Int32Array.from({ length: size + 1 }, (_, spot) =>
        ends.reduce(
          (bits, own, kind) =>
            own[spot]?.some((it) => isWanted(it, open)) ? bits | (1 << kind) : bits,
          0,
        ),
      ),
    );
  const isOutside = (end: number): boolean => end < home || end >= home + homeSize;
  return {
    base: camp.base.index,
    start: camp.start.index,
    ...{ home, homeSize, ends, walks, turnsTo },
    playable: kindsThatEnd((end, open) => isOutside(end) || end < home + open),
    homing: kindsThatEnd((end, open) => !isOutside(end) && end < home + open),
  };
}

import { type Card, type DiscardClue, findMove, type Uniform } from '../../../engine/index.js';
import { nth } from '../../../lib/lists.js';
import type { Decision } from '../decision.js';
import type { PricedAbility } from '../priced-ability.js';
import { pricedAbilityOf, type Prices } from '../prices.js';

/** The cards that fit may all have gone to another hand. */
const MOST_DRAWS = 200;

/** One way in which the cards may lie. */
export interface Deal {
  readonly hands: readonly (readonly PricedAbility[])[];
  readonly stack: readonly PricedAbility[];
}

/** So many cards of a seat's hand are of these kinds. */
interface Bound {
  readonly seat: number;
  readonly count: number;
  readonly kinds: ReadonlySet<PricedAbility>;
}

/** Deals the cards that a seat cannot see, in line with all that it has seen. */
export class HiddenCards {
  /** By seat: the cards that it is known to hold. */
  private readonly known: PricedAbility[][];
  private readonly unseen: PricedAbility[];
  private readonly bounds: Bound[];

  constructor(
    private readonly decision: Decision,
    prices: Prices,
  ) {
    const { view, seat, hand } = decision;
    const priced = (card: Card): PricedAbility => pricedAbilityOf(prices, card);
    const { gifts = [], discards = [] } = view.clues ?? {};
    const given = gifts.filter(({ fromSeat }) => fromSeat === seat);
    this.known = view.handSizes.map((_, holder) =>
      (holder === seat
        ? hand
        : given.filter((it) => it.seat === holder).map(({ card }) => card)
      ).map(priced),
    );
    this.unseen = [...prices.all];
    const faceUp = [...view.discards, ...(view.bonus ? [view.bonus] : [])].map(priced);
    for (const card of [...this.known.flat(), ...faceUp]) {
      const at = this.unseen.indexOf(card);
      if (at >= 0) this.unseen.splice(at, 1);
    }
    this.bounds = discards
      .filter((clue) => clue.seat !== seat)
      .map((clue) => ({ seat: clue.seat, count: clue.held, kinds: kindsThatAllow(clue, prices) }))
      .sort((a, b) => a.kinds.size - b.kinds.size);
  }

  deal(below: Uniform): Deal {
    const stack = shuffled(this.unseen, below);
    const hands = this.known.map((cards) => [...cards]);
    for (const { seat, count, kinds } of this.bounds) {
      const hand = nth(hands, seat);
      // Each is drawn at random: to take the first that fit would leave the others on top.
      for (let tries = 0; hand.length < count && tries < MOST_DRAWS; tries++) {
        const at = below(stack.length);
        if (kinds.has(nth(stack, at))) hand.push(...stack.splice(at, 1));
      }
    }
    for (const [seat, size] of this.decision.view.handSizes.entries()) {
      const hand = nth(hands, seat);
      hand.push(...stack.splice(0, size - hand.length));
    }
    return { hands, stack };
  }
}

export function shuffled<Item>(items: readonly Item[], below: Uniform): Item[] {
  const result: Item[] = [];
  for (const item of items) {
    const at = below(result.length + 1);
    result.push(result[at] ?? item);
    result[at] = item;
  }
  return result;
}

/** The kinds of card beside which the rules would have allowed a discard. */
function kindsThatAllow(clue: DiscardClue, { rules, byToken }: Prices): Set<PricedAbility> {
  const { seat: turn, card, marbles, fresh } = clue;
  const oneOfEach = new Map([...byToken].map(([token, kind]) => [kind, token]));
  const allows = (other: Card): boolean => {
    const position = { marbles, fresh, turn, hand: [card, other], dice: [], bonus: null };
    return findMove(rules, position, { form: 'discard', token: card }) !== undefined;
  };
  return new Set([...oneOfEach].flatMap(([kind, token]) => (allows(token) ? kind : [])));
}

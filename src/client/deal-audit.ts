import { Draws } from './draws.js';
import type { EventOf, GameEvent } from './types.js';

const RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K'];
const SUITS = ['S', 'H', 'D', 'C'];
const MOST_SUITS = 16;
const JOKERS = ['X1', 'X2', 'X3', 'X4', 'X5', 'X6', 'X7', 'X8'];
/** Every shuffle starts from its cards in this order, with equal cards side by side. */
const DECK_ORDER = [...SUITS.flatMap(runOf), ...JOKERS];

function runOf(suit: string | undefined): string[] {
  return RANKS.map((rank) => rank + suit);
}

function inOrder(pile: readonly string[]): string[] {
  return DECK_ORDER.flatMap((card) => pile.filter((other) => other === card));
}

/** With a preset or house rules, the log says what the deck is made of. */
function deckOf({ ruleset, options }: EventOf<'GameCreated'>): string[] {
  const { suits = 4, jokers = ruleset.game === 'tock' ? 2 : 0 } = options ?? {};
  const runs = Array.from({ length: Math.min(suits, MOST_SUITS) }, (_, run) =>
    runOf(SUITS[run % SUITS.length]),
  );
  return inOrder([...runs.flat(), ...JOKERS.slice(0, jokers)]);
}

/** Follows the cards and dice through a log, and holds each against what the seed gives. */
export class DealAudit {
  private readonly ruleset: EventOf<'GameCreated'>['ruleset'];
  private readonly deck: readonly string[];
  private readonly entropy: string[] = [];
  private source: Draws | null = null;
  private stack: string[] = [];
  private discards: string[] = [];

  constructor(
    private readonly seed: string,
    created: EventOf<'GameCreated'>,
  ) {
    this.ruleset = created.ruleset;
    this.deck = deckOf(created);
  }

  get drawCount(): number {
    return this.source?.count ?? 0;
  }

  /** Takes the next event of the log, and says whether it is as the seed has it. */
  accepts(event: GameEvent): boolean {
    switch (event.type) {
      case 'GameCreated':
      case 'PlayerJoined':
        if (typeof event.entropy === 'string') this.entropy.push(event.entropy);
        // Entropy that came after a draw would let the service choose the later ones.
        return this.source === null;
      case 'PositionSet':
        [this.stack, this.discards] = [[...(event.cards ?? [])], [...event.discards]];
        return this.source === null;
      case 'DealerDrawn':
        return this.acceptsDealer(event);
      case 'DeckShuffled':
        return this.acceptsShuffle(event);
      case 'CardsDealt':
        return isSame(event.cards, this.stack.splice(0, event.count));
      case 'BonusCardDrawn':
        return event.card === this.stack.shift();
      case 'CardPlayed':
      case 'CardDiscarded':
        this.discards.push(event.card);
        return true;
      case 'HandFolded':
        this.discards.push(...(event.cards ?? []));
        return true;
      case 'FirstTurnRolled':
        return isSame([event.die], this.draws().roll(1));
      case 'DiceRolled': {
        const count = this.ruleset.mode === 'two-dice' ? 2 : 1;
        return isSame(event.dice, this.draws().roll(count));
      }
      default:
        return true;
    }
  }

  private draws(): Draws {
    return (this.source ??= new Draws(this.seed, this.entropy));
  }

  private acceptsDealer({ seat, cards }: EventOf<'DealerDrawn'>): boolean {
    const [draws, { game, seats }] = [this.draws(), this.ruleset];
    if (game !== 'tock') return seat === draws.lot(seats);
    const faceUp = draws.shuffle(this.deck);
    const jack = faceUp.findIndex((card) => card.startsWith('J'));
    return seat === jack % seats && isSame(cards, faceUp.slice(0, jack + 1));
  }

  private acceptsShuffle({ source, cards }: EventOf<'DeckShuffled'>): boolean {
    const pile = source === 'deck' ? this.deck : source === 'stack' ? this.stack : this.discards;
    this.stack = this.draws().shuffle(inOrder(pile));
    if (source !== 'stack') this.discards = [];
    return isSame(cards, this.stack);
  }
}

function isSame<Item>(found: readonly Item[] | null | undefined, due: readonly Item[]): boolean {
  return found?.length === due.length && due.every((item, index) => item === found[index]);
}

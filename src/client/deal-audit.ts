import { Draws } from './draws.js';
import type { EventOf, GameEvent } from './types.js';

const RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K'];
const SUITED = ['S', 'H', 'D', 'C'].flatMap((suit) => RANKS.map((rank) => rank + suit));
/** Every shuffle starts from its cards in this order. */
const DECK_ORDER = [...SUITED, 'X1', 'X2'];

/** Follows the cards and dice through a log, and holds each against what the seed gives. */
export class DealAudit {
  private readonly entropy: string[] = [];
  private source: Draws | null = null;
  private stack: string[] = [];
  private discards: string[] = [];

  constructor(
    private readonly seed: string,
    private readonly ruleset: EventOf<'GameCreated'>['ruleset'],
  ) {}

  get drawCount(): number {
    return this.source?.count ?? 0;
  }

  /** Takes the next event of the log, and says whether it is as the seed has it. */
  async accepts(event: GameEvent): Promise<boolean> {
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
      case 'FirstTurnRolled':
        return isSame([event.die], await (await this.draws()).roll(1));
      case 'DiceRolled': {
        const count = this.ruleset.mode === 'two-dice' ? 2 : 1;
        return isSame(event.dice, await (await this.draws()).roll(count));
      }
      default:
        return true;
    }
  }

  private get deck(): string[] {
    return this.ruleset.game === 'tock' ? DECK_ORDER : SUITED;
  }

  private async draws(): Promise<Draws> {
    return (this.source ??= await Draws.from(this.seed, this.entropy));
  }

  private async acceptsDealer({ seat, cards }: EventOf<'DealerDrawn'>): Promise<boolean> {
    const [draws, { game, seats }] = [await this.draws(), this.ruleset];
    if (game !== 'tock') return seat === (await draws.lot(seats));
    const faceUp = await draws.shuffle(this.deck);
    const jack = faceUp.findIndex((card) => card.startsWith('J'));
    return seat === jack % seats && isSame(cards, faceUp.slice(0, jack + 1));
  }

  private async acceptsShuffle({ source, cards }: EventOf<'DeckShuffled'>): Promise<boolean> {
    const pile = source === 'deck' ? this.deck : source === 'stack' ? this.stack : this.discards;
    const ordered = DECK_ORDER.filter((card) => pile.includes(card));
    this.stack = await (await this.draws()).shuffle(ordered);
    if (source !== 'stack') this.discards = [];
    return isSame(cards, this.stack);
  }
}

function isSame<Item>(found: readonly Item[] | null | undefined, due: readonly Item[]): boolean {
  return found?.length === due.length && due.every((item, index) => item === found[index]);
}

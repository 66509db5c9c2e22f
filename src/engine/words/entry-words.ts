/** What happened in an entry of a game's log. */
import type { Board } from '../board/board.js';
import { PLAY_EVENTS, type SeenPlayEvent } from '../flow/events.js';
import { parseMove } from '../moves/parse-move.js';
import { BoardWords } from './board-words.js';
import { isMessageKey } from './english.js';
import { type Message, message } from './message.js';
import { playOfCard } from './move-words.js';
import type { SeatNames } from './seat-names.js';
import { tableMessage, type ToldEvent } from './table-words.js';

/** An entry of a game's log, or just the events of the engine's own `play` with their seat. */
export interface ToldEntry {
  readonly seat?: number | null;
  /** Who or what acted: `player`, `bot`, `timeout`, `auto` or `plan`. */
  readonly by?: string;
  readonly move?: string | null;
  readonly events: readonly ToldEvent[];
}

type EventOf<Type> = Extract<SeenPlayEvent, { type: Type }>;

export function resultMessage(
  names: SeatNames,
  { winner, reason }: { readonly winner: number | null; readonly reason: string },
): Message {
  const outcome = winner === null ? 'end' : 'win';
  const key = `${outcome}.${reason}`;
  const params = winner === null ? {} : names.team(winner);
  return { key: isMessageKey(key) ? key : `${outcome}.other`, params };
}

export class EntryWords {
  private readonly told: Message[] = [];
  /** The last sentence's seat and deeds, while more of that seat's deeds may still join it. */
  private open: { seat: number; deeds: Message[] } | null = null;

  constructor(
    private readonly board: Board,
    private readonly names: SeatNames,
    private readonly entry: ToldEntry,
  ) {}

  messages(): Message[] {
    const { names, entry, told } = this;
    for (const [index, event] of entry.events.entries()) {
      if (isOfPlay(event)) this.tellPlay(event, index);
      else this.says(tableMessage(event, names));
    }
    const [first] = entry.events;
    // A clock is worth a word only when it is all that there is to tell.
    if (told.length === 0 && first?.type === 'ClockStarted')
      this.says(message('told.newDeadline', { name: names.seat(first.seat ?? 0) }));
    return told;
  }

  private tellPlay(event: SeenPlayEvent, index: number): void {
    const { names, entry } = this;
    switch (event.type) {
      case 'CardPlayed':
        return this.chooses(event, playOfCard(event.card, parseMove(entry.move ?? '')?.form));
      case 'DiePlayed':
        return this.chooses(event, message('deed.playsDie', { die: event.die }));
      case 'CardDiscarded':
        return this.chooses(event, message('deed.discards', { card: event.card }));
      case 'HandFolded':
        return this.chooses(event, message('deed.foldsCards', { cards: event.cards ?? [] }));
      case 'GiftChosen': {
        const params = { card: event.gift, receiver: names.receiver(event.seat) };
        return this.chooses(event, message('deed.choosesGift', params));
      }
      case 'GiftReceived': {
        const params = { card: event.gift, giver: names.seat(event.fromSeat) };
        return event.gift ? this.does(event, message('deed.getsGift', params)) : undefined;
      }
      case 'DiceLost':
        return entry.move === 'pass' && !entry.events.slice(0, index).some(isOfPlay)
          ? this.chooses(event, message('deed.passes'))
          : this.does(event, message('deed.cannotUseDice', pipsOf(event.dice)));
      case 'DiceRolled':
        return this.does(event, message('deed.rolls', pipsOf(event.dice)));
      case 'TurnSkipped':
        return this.does(event, message('deed.hasNoPlay'));
      case 'RollVoided':
        return this.does(event, message('deed.losesTurn'));
      case 'FirstTurnRolled':
        return this.does(event, message('deed.rollsForFirstTurn', { die: event.die }));
      case 'BonusCardDrawn':
        return this.says(
          message('told.extraCard', { name: names.seat(event.seat), card: event.card }),
        );
      case 'DiscardForced':
        return this.says(message('told.mustDiscard', { name: names.seat(event.seat) }));
      case 'DealerDrawn':
        return this.does(
          event,
          message(event.cards?.length ? 'deed.getsFirstJack' : 'deed.dealsByLot'),
        );
      case 'DealPassed':
        return this.does(event, message('deed.takesOverDeal'));
      case 'DeckShuffled':
        return this.does(event, message('deed.shuffles', { source: event.source }));
      case 'CardsDealt':
        return this.tellDeal(event);
      case 'ExchangeBegan':
        return this.says(message('told.exchangeBegins'));
      case 'TurnStarted':
        return this.tellLead(event, entry.events[index - 1]);
      case 'PositionSet':
        return this.says(message('told.positionSet'));
      case 'TeamConceded':
        return this.says(message('told.concedes', names.team(event.team)));
      case 'GameEnded':
        return this.says(resultMessage(names, event));
      case 'MarbleMoved':
      case 'MarbleCaptured':
      case 'MarblesSwapped':
        // They are told with the card or die that paid for them.
        return;
      default:
        return event satisfies never;
    }
  }

  private tellDeal(event: EventOf<'CardsDealt'>): void {
    const { seat, count, cards } = event;
    if (!this.isWholeDeal())
      return this.does(
        event,
        message(cards ? 'deed.drawsCards' : 'deed.drawsHidden', { cards, count }),
      );
    const deals = this.deals();
    const isEven = deals.every((other) => other.count === count);
    if (deals[0] === event)
      this.says(message(isEven ? 'told.evenDeal' : 'told.unevenDeal', { count }));
    if (cards) this.says(message('told.holds', { name: this.names.seat(seat), cards }));
  }

  private tellLead({ seat }: EventOf<'TurnStarted'>, before: ToldEvent | undefined): void {
    const endsExchange = before?.type === 'GiftReceived';
    if (endsExchange) this.says(message('told.exchangeEnds'));
    if (endsExchange || (before?.type === 'CardsDealt' && this.isWholeDeal()))
      this.says(message('told.leads', { name: this.names.seat(seat) }));
  }

  private says(sentence: Message | null): void {
    if (!sentence) return;
    this.told.push(sentence);
    this.open = null;
  }

  /** The deeds of one seat that follow each other share a sentence. */
  private does({ seat }: { readonly seat: number }, deed: Message): void {
    if (this.open?.seat === seat) return void this.open.deeds.push(deed);
    const deeds = [deed];
    this.says(message('told.deeds', { name: this.names.seat(seat), deeds }));
    this.open = { seat, deeds };
  }

  /** The move that the entry is, credited to whoever chose it. */
  private chooses({ seat }: { readonly seat: number }, payment: Message): void {
    const { board, names, entry } = this;
    const onBoard = new BoardWords(board, names, seat).deedsIn(entry.events.filter(isOfPlay));
    const params = { name: names.seat(seat), deeds: [payment, ...onBoard] };
    if (entry.by === 'plan') return this.says(message('told.plannedDeeds', params));
    if (entry.by === 'auto') return this.says(message('told.automaticDeeds', params));
    const isStandIn = (entry.by === 'bot' || entry.by === 'timeout') && names.isPerson(seat);
    this.says(message(isStandIn ? 'told.deedsOfStandIn' : 'told.deeds', params));
  }

  /** As against one seat's refill. */
  private isWholeDeal(): boolean {
    return this.deals().some(({ seat }, _, [first]) => seat !== first?.seat);
  }

  private deals(): EventOf<'CardsDealt'>[] {
    return this.entry.events.filter(isOfPlay).filter((event) => event.type === 'CardsDealt');
  }
}

function isOfPlay(event: ToldEvent): event is SeenPlayEvent {
  return Object.hasOwn(PLAY_EVENTS, event.type);
}

function pipsOf(dice: readonly number[]): Record<'count' | 'first' | 'second', number | null> {
  const [first = null, second = null] = dice;
  return { count: dice.length, first, second };
}

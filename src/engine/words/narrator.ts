/** Tells moves and entries as a player would. It is given only what a view shows, so it can tell no more. */
import type { Board } from '../board/board.js';
import { boardEventsOf } from '../flow/decide.js';
import { PLAY_EVENTS, type SeenPlayEvent } from '../flow/events.js';
import { receiverOf } from '../flow/exchange.js';
import type { OpenMove } from '../moves/move.js';
import { rulesOf } from '../house/compile.js';
import { BoardWords } from './board-words.js';
import { SeatNames, type Table } from './seat-names.js';
import { cardName, counted, listed } from './phrases.js';
import { tableSentence, type ToldEvent } from './table-words.js';

/** An entry of a game's log, or just the events of the engine's own `play` with their seat. */
export interface ToldEntry {
  readonly seat?: number | null;
  /** Who or what acted: `player`, `bot`, `timeout`, `auto` or `plan`. */
  readonly by?: string;
  readonly move?: string | null;
  readonly events: readonly ToldEvent[];
}

type EventOf<Type> = Extract<SeenPlayEvent, { type: Type }>;

/** Something that a subject does. Those of one subject that follow each other share a sentence. */
interface Clause {
  readonly subject: string;
  readonly phrases: readonly string[];
}

const SHUFFLED = { deck: 'the deck', discards: 'the discards', stack: 'the stack' } as const;

const ENDINGS: Readonly<Record<string, string>> = {
  abandoned: 'The game is abandoned, since no person is left.',
  expired: 'The table lapses before it is full.',
  cancelled: 'The game is called off.',
  host: 'The host ends the game, with no winner.',
  operator: 'The operator ends the game, with no winner.',
  stalemate: 'The game ends in a stalemate, with no winner.',
};

export class Narrator {
  private readonly names: SeatNames;
  private readonly board: Board;

  constructor(private readonly table: Table) {
    this.names = new SeatNames(table);
    this.board = rulesOf(table).board;
  }

  /** What a seat is called. Two players of one name are told apart by their seats. */
  nameOf(seat: number): string {
    return this.names.seat(seat);
  }

  /** What a legal move would do, in one sentence. */
  move(move: OpenMove, seat: number): string {
    const onBoard = new BoardWords(this.board, this.names, seat);
    const phrases = [this.payment(move, seat), ...onBoard.phrasesFor(boardEventsOf(move, seat))];
    return `${this.nameOf(seat)} ${listed(phrases)}.`;
  }

  /** What happened in an entry, in a sentence or a few. */
  entry(entry: ToldEntry): string {
    const told: (Clause | string)[] = [];
    for (const [index, event] of entry.events.entries()) {
      const next = isOfPlay(event)
        ? this.play(event, entry, index)
        : tableSentence(event, this.names);
      const last = told.at(-1);
      if (typeof last === 'object' && typeof next === 'object' && last.subject === next?.subject)
        told[told.length - 1] = { ...last, phrases: [...last.phrases, ...next.phrases] };
      else if (next) told.push(next);
    }
    const [first] = entry.events;
    // A clock is worth a word only when it is all that there is to tell.
    if (told.length === 0 && first?.type === 'ClockStarted')
      return `${this.nameOf(first.seat ?? 0)} has a new deadline.`;
    return told
      .map((it) => (typeof it === 'string' ? it : `${it.subject} ${listed(it.phrases)}.`))
      .join(' ');
  }

  /** How a game ended. */
  result({ winner, reason }: { readonly winner: number | null; readonly reason: string }): string {
    if (winner === null) return ENDINGS[reason] ?? 'The game ends with no winner.';
    const wins = this.names.team(winner, 'win');
    if (reason === 'host') return `${wins}, by the host’s decision.`;
    if (reason === 'home') return `${wins}, with every marble home.`;
    return reason === 'resignation' ? `${wins}, since the others have resigned.` : `${wins}.`;
  }

  private payment({ kind, card, die }: OpenMove, seat: number): string {
    if (card === null && die === null) return kind === 'fold' ? 'folds their hand' : 'passes';
    if (card === null) return `plays the ${die}`;
    if (kind === 'give') return `gives ${cardName(card)} to ${this.receiver(seat)}`;
    return `${kind === 'discard' ? 'discards' : 'plays'} ${cardName(card)}`;
  }

  private play(event: SeenPlayEvent, entry: ToldEntry, index: number): Clause | string | null {
    const { names } = this;
    const does = (seat: number, ...phrases: string[]): Clause => ({
      subject: names.seat(seat),
      phrases,
    });
    const chooses = (seat: number, phrase: string): Clause | string =>
      this.choice(entry, seat, phrase);
    switch (event.type) {
      case 'CardPlayed':
        return chooses(event.seat, `plays ${cardName(event.card)}`);
      case 'DiePlayed':
        return chooses(event.seat, `plays the ${event.die}`);
      case 'CardDiscarded':
        return chooses(event.seat, `discards ${cardName(event.card)}`);
      case 'HandFolded':
        return chooses(event.seat, `folds ${listed((event.cards ?? []).map(cardName))}`);
      case 'GiftChosen': {
        const gift = event.gift ? cardName(event.gift) : 'a card';
        return chooses(event.seat, `chooses ${gift} for ${this.receiver(event.seat)}`);
      }
      case 'GiftReceived':
        return (
          event.gift &&
          does(event.seat, `gets ${cardName(event.gift)} from ${names.seat(event.fromSeat)}`)
        );
      case 'DiceLost':
        return entry.move === 'pass' && !entry.events.slice(0, index).some(isOfPlay)
          ? chooses(event.seat, 'passes')
          : does(
              event.seat,
              `cannot use ${event.dice.length === 1 ? `the ${event.dice[0]}` : 'them'}`,
            );
      case 'DiceRolled':
        return does(event.seat, `rolls ${event.dice.join('–')}`);
      case 'TurnSkipped':
        return does(event.seat, 'has no play');
      case 'RollVoided':
        return does(event.seat, 'loses the turn for a third such roll running');
      case 'FirstTurnRolled':
        return does(event.seat, `rolls ${event.die} for the first turn`);
      case 'BonusCardDrawn':
        return `${names.seat(event.seat)} draws ${cardName(event.card)} as an extra card.`;
      case 'DiscardForced':
        return `${names.seat(event.seat)} must discard.`;
      case 'DealerDrawn':
        return does(event.seat, event.cards?.length ? 'gets the first Jack' : 'deals by lot');
      case 'DealPassed':
        return does(event.seat, 'takes over the deal');
      case 'DeckShuffled':
        return does(event.seat, `shuffles ${SHUFFLED[event.source]}`);
      case 'CardsDealt':
        return this.deal(event, entry);
      case 'ExchangeBegan':
        return 'Each chooses a card to give to a teammate.';
      case 'TurnStarted':
        return this.lead(event, entry.events[index - 1], entry);
      case 'PositionSet':
        return 'The board is set up from an earlier game.';
      case 'TeamConceded':
        return `${names.team(event.team, 'concede')}.`;
      case 'GameEnded':
        return this.result(event);
      case 'MarbleMoved':
      case 'MarbleCaptured':
      case 'MarblesSwapped':
        // They are told with the card or die that paid for them.
        return null;
    }
  }

  /** The move that an entry is, credited to whoever chose it. */
  private choice({ by, events }: ToldEntry, seat: number, payment: string): string {
    const onBoard = new BoardWords(this.board, this.names, seat).phrasesFor(events.filter(isOfPlay));
    const [name, deed] = [this.nameOf(seat), listed([payment, ...onBoard])];
    if (by === 'plan') return `${name} ${deed}, as planned.`;
    if (by === 'auto') return `${name} ${deed}, by auto-play.`;
    const isStandIn = (by === 'bot' || by === 'timeout') && this.names.isPerson(seat);
    return isStandIn ? `A bot, playing for ${name}, ${deed}.` : `${name} ${deed}.`;
  }

  private deal(event: EventOf<'CardsDealt'>, entry: ToldEntry): Clause | string | null {
    const { seat, count, cards } = event;
    const subject = this.nameOf(seat);
    const shown = cards && listed(cards.map(cardName));
    if (!this.isWholeDeal(entry))
      return {
        subject,
        phrases: [`draws ${shown ?? (count === 1 ? 'a card' : `${count} cards`)}`],
      };
    const deals = dealsIn(entry);
    const isEven = deals.every((other) => other.count === count);
    const toAll = `Everyone is dealt ${isEven ? counted(count, 'card') : 'a hand'}.`;
    const sentences = [deals[0] === event && toAll, shown && `${subject} holds ${shown}.`];
    return sentences.filter(Boolean).join(' ');
  }

  private lead(
    { seat }: EventOf<'TurnStarted'>,
    before: ToldEvent | undefined,
    entry: ToldEntry,
  ): string | null {
    const leads = `${this.nameOf(seat)} leads.`;
    if (before?.type === 'GiftReceived') return `The cards have changed hands. ${leads}`;
    return before?.type === 'CardsDealt' && this.isWholeDeal(entry) ? leads : null;
  }

  /** As against one seat's refill. */
  private isWholeDeal(entry: ToldEntry): boolean {
    return dealsIn(entry).some(({ seat }, _, [first]) => seat !== first?.seat);
  }

  private receiver(giver: number): string {
    return this.nameOf(receiverOf(this.table.ruleset, giver));
  }
}

function isOfPlay(event: ToldEvent): event is SeenPlayEvent {
  return Object.hasOwn(PLAY_EVENTS, event.type);
}

function dealsIn({ events }: ToldEntry): EventOf<'CardsDealt'>[] {
  return events.filter(isOfPlay).filter((event) => event.type === 'CardsDealt');
}

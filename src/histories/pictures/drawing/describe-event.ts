import { type HoleId, isHome, type SeenPlayEvent } from '../../../engine/index.js';
import { nameOf, plainText } from './plain-text.js';

const SHUFFLED = { deck: 'the deck', discards: 'the discards', stack: 'the stack' } as const;

/** One sentence of plain text, which tells no more than the event shows. */
export function describeEvent(event: SeenPlayEvent, names: readonly string[]): string {
  // Cards, holes and reasons may come from a file, so they are no safer than names.
  return plainText(sentenceFor(event, (seat) => nameOf(names, seat)));
}

function sentenceFor(event: SeenPlayEvent, name: (seat: number) => string): string {
  switch (event.type) {
    case 'PositionSet':
      return `The board is set up, with ${name(event.turn)} to play.`;
    case 'DealerDrawn': {
      const jack = event.cards?.at(-1);
      return `${name(event.seat)} ${jack ? `draws ${jack} and deals` : 'deals, by lot'}.`;
    }
    case 'FirstTurnRolled':
      return `${name(event.seat)} rolls ${event.die} for the first turn.`;
    case 'DeckShuffled':
      return `${name(event.seat)} shuffles ${SHUFFLED[event.source]}.`;
    case 'CardsDealt': {
      const hidden = event.count === 1 ? 'a card' : `${event.count} cards`;
      return `${name(event.seat)} is dealt ${event.cards?.join(' ') ?? hidden}.`;
    }
    case 'TurnStarted':
      return `It is ${name(event.seat)}'s turn.`;
    case 'DiceRolled': {
      const again = event.earnedRoll ? ', which earns another roll' : '';
      return `${name(event.seat)} rolls ${event.dice.join(' and ')}${again}.`;
    }
    case 'DiePlayed':
      return `${name(event.seat)} plays the ${event.die}.`;
    case 'DiceLost':
      return `${name(event.seat)} leaves the ${event.dice.join(' and the ')} unplayed.`;
    case 'TurnSkipped':
      return `${name(event.seat)} has no play.`;
    case 'CardPlayed':
      return `${name(event.seat)} plays ${event.card}.`;
    case 'CardDiscarded':
      return `${name(event.seat)} discards ${event.card}.`;
    case 'BonusCardDrawn':
      return `${name(event.seat)} draws ${event.card} as the joker's extra card.`;
    case 'MarbleMoved':
      return `${name(event.seat)}'s marble ${trip(event.from, event.to)}.`;
    case 'MarbleCaptured':
      return `${name(event.bySeat)} captures ${name(event.seat)}'s marble in ${place(event.hole)}.`;
    case 'MarblesSwapped': {
      const other = `${name(event.otherSeat)}'s in ${place(event.to)}`;
      return `${name(event.seat)}'s marble in ${place(event.from)} swaps with ${other}.`;
    }
    case 'TeamConceded':
      return `Team ${event.team} concedes.`;
    case 'GameEnded':
      if (event.winner === null) return `The game ends with no winner (${event.reason}).`;
      return event.reason === 'home'
        ? `Team ${event.winner} wins, with every marble home.`
        : `Team ${event.winner} wins (${event.reason}).`;
    default:
      return headlineOf(event);
  }
}

/** For an event with no sentence of its own: `PauseRequested` reads "Pause requested (seat 1)." */
export function headlineOf({
  type,
  seat,
}: {
  readonly type: string;
  readonly seat?: number;
}): string {
  const words = type.replace(/(?!^)[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
  return `${words}${seat === undefined ? '' : ` (seat ${seat})`}.`;
}

function trip(from: HoleId, to: HoleId): string {
  if (from.startsWith('b')) return `starts on ${to}`;
  const verb = isHome(to) && !isHome(from) ? 'comes home' : 'moves';
  return `${verb} from ${place(from)} to ${place(to)}`;
}

function place(hole: HoleId): string {
  return hole === 'c' ? 'the centre' : hole;
}

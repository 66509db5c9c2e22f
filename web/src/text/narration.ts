/** Moves and log entries as sentences. */
import { type Entry, type Game, type GameEvent, type LegalMove, tokenOf } from 'marbled/client';
import { counted, holeName, listed, resultText, seatName, teamName, tokenSign } from './words.js';

export interface Line {
  readonly seat: number | null;
  readonly text: string;
}

type Trip = Pick<LegalMove['parts'][number], 'seat' | 'from' | 'to' | 'path'>;

/** What a move would do, for the player to confirm. */
export function moveText(game: Game, move: LegalMove): string {
  const [first, second] = move.parts;
  if (move.kind === 'pass') return 'Give up the dice.';
  if (!first) return `Throw away ${tokenSign(tokenOf(move))}.`;
  if (move.kind === 'swap' && second) {
    return `Swap ${owner(game, first.seat)} marble in ${holeName(first.from)} with ${owner(game, second.seat)} in ${holeName(second.from)}.`;
  }
  const trips = move.parts.map((part) => tripText(game, game.you, part));
  const victims = move.parts.flatMap(({ captures }) =>
    captures.map(({ seat }) => seatName(game, seat)),
  );
  return `Move ${listed(trips)}${victims.length > 0 ? `, capturing ${listed(victims)}` : ''}.`;
}

/** One line for each run of events in which the same seat acts. */
export function linesOf(game: Game, entry: Entry): Line[] {
  const runs: { seat: number | null; phrases: string[] }[] = [];
  for (const event of entry.events) {
    const [seat, phrase] = phraseOf(game, entry, event) ?? [];
    if (seat === undefined || !phrase) continue;
    const last = runs.at(-1);
    if (seat !== null && last?.seat === seat) last.phrases.push(phrase);
    else runs.push({ seat, phrases: [phrase] });
  }
  return runs.map(({ seat, phrases }) => {
    const subject = seat === null ? '' : seat === game.you ? 'You ' : `${seatName(game, seat)} `;
    return { seat, text: `${subject}${listed(phrases)}.` };
  });
}

function phraseOf(game: Game, entry: Entry, event: GameEvent): [number | null, string] | null {
  switch (event.type) {
    case 'GameStarted':
      return [null, 'The game began'];
    case 'DeckShuffled':
      return [event.seat, 'shuffled'];
    case 'DiceRolled':
      return [event.seat, `rolled ${event.dice.join('–')}`];
    case 'DiceLost':
      return [event.seat, `gave up the ${event.dice.join('–')}`];
    case 'TurnSkipped':
      return [event.seat, 'had no move'];
    case 'CardPlayed':
      return [event.seat, `played ${tokenSign(event.card)}`];
    case 'CardDiscarded':
      return [event.seat, `discarded ${tokenSign(event.card)}`];
    case 'BonusCardDrawn':
      return [event.seat, `turned up ${tokenSign(event.card)}`];
    case 'MarbleMoved':
      return [entry.seat, `moved ${tripText(game, entry.seat, event)}`];
    case 'MarbleCaptured':
      return [event.bySeat, `captured ${owner(game, event.seat)} marble`];
    case 'MarblesSwapped':
      return [
        entry.seat,
        `swapped ${owner(game, event.seat)} marble with ${event.otherSeat === game.you ? 'yours' : owner(game, event.otherSeat)}`,
      ];
    case 'TurnTimedOut':
      return [event.seat, 'ran out of time'];
    case 'SeatHandedOver':
      return [event.seat, 'left the seat to a bot'];
    case 'SeatReclaimed':
      return [event.seat, 'came back'];
    case 'PauseRequested':
      return [event.seat, 'asked for a pause'];
    case 'PauseWithdrawn':
      return [event.seat, 'withdrew the request for a pause'];
    case 'GamePaused':
      return [null, 'The game was paused'];
    case 'GameResumed':
      return [event.seat, 'resumed the game'];
    case 'PlayerResigned':
      return [event.seat, 'resigned'];
    case 'TeamConceded':
      return [null, `${teamName(game, event.team)} conceded`];
    case 'GameEnded':
      return [null, resultText(game)];
    default:
      return null;
  }
}

function tripText(game: Game, mover: number | null, { seat, from, to, path }: Trip): string {
  const marble = seat === mover ? '' : `${owner(game, seat)} marble `;
  if (from.startsWith('b')) return `${marble}out of the base`;
  if (from === 'c') return `${marble}out of the centre to ${holeName(to)}`;
  return `${marble}${counted(path.length, 'step')} to ${holeName(to)}`;
}

function owner(game: Game, seat: number): string {
  return seat === game.you ? 'your' : `${seatName(game, seat)}’s`;
}

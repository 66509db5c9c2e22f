/** What things are called. Every set of names from the API is open, so each has a fallback. */
import type { Game, Ruleset, Schemas } from 'marbled/client';
import { kindOfHole, numberOfHole } from '../board/holes.js';

const SUIT_SIGNS: Record<string, string> = { S: '♠', H: '♥', D: '♦', C: '♣' };
const SUIT_NAMES: Record<string, string> = { S: 'spades', H: 'hearts', D: 'diamonds', C: 'clubs' };
const RANK_NAMES: Record<string, string> = { A: 'Ace', J: 'Jack', Q: 'Queen', K: 'King' };
const MODE_NAMES: Record<string, string> = { 'one-die': 'one die', 'two-dice': 'two dice' };
const ENDINGS: Record<string, string> = {
  expired: 'The table never filled',
  stalemate: 'The game ended in a stalemate',
};

export const LEVELS = ['random', 'easy', 'strong'] as const;
export type Level = (typeof LEVELS)[number];

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export function listed(items: readonly string[]): string {
  return new Intl.ListFormat('en-GB').format(items);
}

export function modeName(mode: string): string {
  return MODE_NAMES[mode] ?? mode;
}

export function teamsName({ seats, teams }: Ruleset): string {
  return teams === seats ? 'no teams' : `${teams} teams of ${seats / teams}`;
}

export function rulesetName(ruleset: Ruleset): string {
  const { game, seats, teams, mode, preset, house } = ruleset;
  const who = teams === seats ? `${seats} players` : teamsName(ruleset);
  const name = capitalised(preset?.replaceAll('-', ' ') ?? game);
  return `${name} · ${who} · ${modeName(mode)}${house ? ' · house rules' : ''}`;
}

/** As the service's sentences call them, with the seat added where two names look alike. */
export function seatNames({ seats }: Game): string[] {
  const names = seats.map(
    ({ seat, player, bot }) => player?.name ?? (bot && `Bot ${seat} (${bot})`),
  );
  const looks = names.map((name) => name?.normalize('NFKC').trim().toLowerCase());
  return names.map((name, seat) => {
    if (!name) return 'Open seat';
    return looks.filter((it) => it === looks[seat]).length > 1 ? `${name} (seat ${seat})` : name;
  });
}

export function seatName(game: Game, seat: number): string {
  return seatNames(game)[seat] ?? '';
}

/** Who makes a seat's moves, which is not its person while a bot stands in. */
export function playerName(game: Game, seat: number): string {
  const { player, bot } = game.seats[seat] ?? {};
  return `${seatName(game, seat)}${player && bot ? '’s bot' : ''}`;
}

export function teamName(game: Game, team: number): string {
  const members = game.seats.filter((seat) => seat.team === team);
  return listed(members.map(({ seat }) => playerName(game, seat)));
}

export function resultText(game: Game): string {
  const { winner = null, reason = 'ended' } = game.result ?? {};
  if (reason === 'host' || reason === 'operator')
    return winner === null
      ? `The ${reason} ended the game`
      : `The ${reason} gave the game to ${teamName(game, winner)}`;
  if (winner === null) return ENDINGS[reason] ?? `The game was ${reason}`;
  return `${teamName(game, winner)} won${reason === 'home' ? '' : ` by ${reason}`}`;
}

/** Such as "27.6 (+2.6)". */
export function ratingMove({ rating, change }: Schemas['RatingChange']): string {
  return `${rating.toFixed(1)} (${change < 0 ? '−' : '+'}${Math.abs(change).toFixed(1)})`;
}

/** A card or die in short, as in "Q♠". */
export function tokenSign(token: string): string {
  if (token.startsWith('X')) return 'Joker';
  if (token.startsWith('d')) return token.slice(1);
  return token.replace(/[SHDC]$/, (suit) => SUIT_SIGNS[suit] ?? suit);
}

/** A card or die in full, as in "Queen of spades". */
export function tokenName(token: string): string {
  if (token.startsWith('X')) return 'Joker';
  if (token.startsWith('d')) return `Die showing ${token.slice(1)}`;
  const rank = token.slice(0, -1);
  return `${RANK_NAMES[rank] ?? rank} of ${SUIT_NAMES[token.slice(-1)]}`;
}

export function faceName(face: string): string {
  const [rank = face, colour] = face.split('-');
  const name = rank === 'X' ? 'Joker' : (RANK_NAMES[rank] ?? rank.replace('d', ''));
  return colour ? `${capitalised(colour)} ${name}` : name;
}

export function holeName(hole: string): string {
  const kind = kindOfHole(hole);
  if (kind === 'track') return `hole ${numberOfHole(hole)}`;
  return kind === 'home' ? `home hole ${numberOfHole(hole)}` : `the ${kind}`;
}

/** Puts the notation in one of the service's sentences into the words that the board uses. */
export function plainly(sentence: string): string {
  return sentence
    .replace(/\b(t\d+|h\d\.\d|b\d|c)\b/g, holeName)
    .replace(/\b((10|[2-9AJQK])[SHDC]|X\d)\b/g, tokenSign)
    .replace(/\bd(\d)\b/g, 'A $1');
}

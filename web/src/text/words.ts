/** What things are called. Every set of names from the API is open, so each has a fallback. */
import type { Game, Ruleset } from 'marbled/client';

const SUIT_SIGNS: Record<string, string> = { S: '♠', H: '♥', D: '♦', C: '♣' };
const SUIT_NAMES: Record<string, string> = { S: 'spades', H: 'hearts', D: 'diamonds', C: 'clubs' };
const RANK_NAMES: Record<string, string> = { A: 'Ace', J: 'Jack', Q: 'Queen', K: 'King' };
const MODE_NAMES: Record<string, string> = { 'one-die': 'one die', 'two-dice': 'two dice' };
const ENDINGS: Record<string, string> = {
  expired: 'The table never filled',
  stalemate: 'The game ended in a stalemate',
};
const UNITS = [
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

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

/** A bot is called as the service's sentences call it. */
export function seatName({ seats }: Game, seat: number): string {
  const { player, bot } = seats[seat] ?? {};
  return player?.name ?? (bot ? `Bot ${seat} (${bot})` : 'Open seat');
}

export function teamName(game: Game, team: number): string {
  const members = game.seats.filter((seat) => seat.team === team);
  return listed(members.map(({ seat }) => seatName(game, seat)));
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

export function holeName(hole: string): string {
  if (hole.startsWith('t')) return `hole ${hole.slice(1)}`;
  if (hole.startsWith('h')) return `home hole ${hole.split('.')[1]}`;
  return hole === 'c' ? 'the centre' : 'the base';
}

/** Puts the notation in one of the service's sentences into the words that the board uses. */
export function plainly(sentence: string): string {
  return sentence
    .replace(/\b(t\d+|h\d\.\d|b\d|c)\b/g, holeName)
    .replace(/\b((10|[2-9AJQK])[SHDC]|X\d)\b/g, tokenSign)
    .replace(/\bd(\d)\b/g, 'A $1');
}

export function duration(seconds: number): string {
  const [unit, size] = UNITS.find(([, size]) => seconds >= size) ?? ['second', 1];
  return counted(Math.round(seconds / size), unit);
}

export function timeLeft(ms: number): string {
  return ms <= 0 ? 'time is up' : `${duration(ms / 1000)} left`;
}

/** What things are called. Every set of names from the API is open, so each has a fallback. */
import type { Game, Ruleset, Schemas } from 'marbled/client';
import { lookOf } from '../pieces/seat-looks.js';
import { say } from '../words/say.js';
import { signedTenths, tenths } from './formats.js';
import { capitalised, dotted, listed } from './joining.js';

/* eslint-disable marbled/no-literal-words -- These are the same in every language. */
export const PRODUCT = 'Marbled';
/** The name that the service gives a player who has been deleted. Nobody else may take it. */
export const DELETED = 'Deleted player';
/* eslint-enable marbled/no-literal-words */

const SUIT_SIGNS: Record<string, string> = { S: '♠', H: '♥', D: '♦', C: '♣' };

export const LEVELS = ['random', 'easy', 'strong'] as const;
export type Level = (typeof LEVELS)[number];

export function levelChoices(): (readonly [Level, string])[] {
  return LEVELS.map((level) => [level, say('text.level', { level })]);
}

export function colourName(seat: number): string {
  return say('text.colour', { colour: lookOf(seat).colour });
}

/** Of a game or a preset. `name` is what it is called where a language has no name of its own for it. */
export function gameName(id: string, name = capitalised(id.replaceAll('-', ' '))): string {
  return say('text.game', { id, name });
}

export function teamsName({ seats, teams }: Ruleset): string {
  return teams === seats ? say('text.noTeams') : say('text.teams', { teams, size: seats / teams });
}

export function rulesetName(ruleset: Ruleset): string {
  const { game, seats, teams, mode, preset, house } = ruleset;
  return dotted(
    gameName(preset ?? game),
    teams === seats ? say('text.players', { count: seats }) : teamsName(ruleset),
    say('text.mode', { mode }),
    house && say('text.houseRules'),
  );
}

/** Every player's name is shown through this, so that a bot account never looks like a person. */
export function personName({
  name,
  bot,
}: {
  readonly name: string;
  readonly bot?: boolean;
}): string {
  const shown = name === DELETED ? say('name.deleted') : name;
  return bot ? say('name.botAccount', { name: shown }) : shown;
}

/** As the service's sentences call them, with the seat added where two names look alike. */
export function seatNames({ seats }: Game): string[] {
  const names = seats.map(({ seat, player, bot }) =>
    player ? personName(player) : bot && say('name.bot', { seat, level: bot }),
  );
  const looks = names.map((name) => name?.normalize('NFKC').trim().toLowerCase());
  return names.map((name, seat) => {
    if (!name) return say('text.openSeat');
    const isAlone = looks.indexOf(looks[seat]) === looks.lastIndexOf(looks[seat]);
    return isAlone ? name : say('name.namesake', { name, seat });
  });
}

export function seatName(game: Game, seat: number): string {
  return seatNames(game)[seat] ?? '';
}

/** Who makes a seat's moves, which is not its person while a bot stands in. */
export function playerName(game: Game, seat: number): string {
  const { player, bot } = game.seats[seat] ?? {};
  const name = seatName(game, seat);
  return player && bot ? say('text.standIn', { name }) : name;
}

export function teamName(game: Game, team: number): string {
  const members = game.seats.filter((seat) => seat.team === team);
  return listed(members.map(({ seat }) => playerName(game, seat)));
}

/** Without the bots that stood in, since a correction is about the people. */
export function peopleOfTeam(game: Game, team: number): string {
  return listed(game.seats.flatMap((it) => (it.team === team ? seatName(game, it.seat) : [])));
}

export function resultText(game: Game): string {
  const { winner = null, reason = null } = game.result ?? {};
  return winner === null
    ? say('text.nobodyWon', { reason })
    : say('text.won', {
        reason,
        team: (reason === 'corrected' ? peopleOfTeam : teamName)(game, winner),
      });
}

/** The values of a message that tells how a rating has moved. */
export function ratingMove(move: Schemas['RatingChange']): { rating: string; change: string } {
  return { rating: tenths(move.rating), change: signedTenths(move.change) };
}

/** What stands in the corner of a card of this rank. */
export function rankSign(rank: string): string {
  return say('name.index', { rank });
}

/** A card or die in short, as in "Q♠". */
export function tokenSign(token: string): string {
  if (token.startsWith('X')) return rankSign('X');
  if (token.startsWith('d')) return token.slice(1);
  return rankSign(token.slice(0, -1)) + (SUIT_SIGNS[token.slice(-1)] ?? '');
}

/** A card or die in full, as in "Queen of spades". */
export function tokenName(token: string): string {
  if (token.startsWith('X')) return faceName('X');
  if (token.startsWith('d')) return say('text.die', { pips: token.slice(1) });
  return say('text.card', { face: faceName(token.slice(0, -1)), suit: token.slice(-1) });
}

export function faceName(face: string): string {
  return capitalised(say('text.face', { face }));
}

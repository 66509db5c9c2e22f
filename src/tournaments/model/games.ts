/** A tournament's games: how one begins, what it came to, and when it is forfeited. */
import { type Ruleset, seatsOfTeam } from '../../engine/index.js';
import { abandon, resign } from '../../games/model/absence.js';
import type { NewEntry, Settings } from '../../games/model/events.js';
import { type GameState, isAway, isDeserted, isInPlay, seatAt } from '../../games/model/game.js';
import type { Seat } from '../../games/model/game.js';
import { create } from '../../games/model/seating.js';
import { settingsOf } from '../../games/model/settings.js';
import type { Cause } from '../../games/model/table-events.js';
import { nth } from '../../lib/lists.js';
import type { TournamentRow } from '../store/tournament.entity.js';

const TEAMS = [0, 1] as const;

/** What all of a tournament's games are made with. */
export interface Terms extends Pick<Settings, 'bankSeconds' | 'quietTime' | 'gameSeconds'> {
  readonly ruleset: Ruleset;
  readonly turnSeconds: number;
  readonly rated: boolean;
}

export function teamSizeOf({ ruleset }: Terms): number {
  return ruleset.seats / ruleset.teams;
}

/** The first entry of a game between two teams, each given as its players. */
export function openingOf(
  { id: tournamentId, organiserId, visibility, terms }: TournamentRow,
  round: number,
  teams: readonly (readonly string[])[],
  isOrganiserPlaying: boolean,
): NewEntry {
  const { ruleset, rated, ...clocks } = terms;
  const partners = teamSizeOf(terms) > 1 ? TEAMS.map((team) => seatsOfTeam(ruleset, team)) : [];
  const basis = { ruleset, rated, partners, tournamentId, round, hostless: isOrganiserPlaying };
  return create({
    settings: settingsOf(basis, organiserId, { ...clocks, visibility }),
    entropy: null,
    maker: null,
    players: teams.flatMap((players, team) =>
      seatsOfTeam(ruleset, team).map((seat, index) => ({ seat, playerId: nth(players, index) })),
    ),
    bots: [],
    invited: [],
    setup: null,
  });
}

export function seatsOf(game: GameState, team: number): Seat[] {
  return seatsOfTeam(game.settings.ruleset, team).map((seat) => seatAt(game, seat));
}

/** Resigns the next seat of a team. Once they all have, the game is lost. */
export function forfeit(game: GameState, team: number, cause: Cause): NewEntry | null {
  const seat = seatsOfTeam(game.settings.ruleset, team).find((it) => isInPlay(seatAt(game, it)));
  return seat === undefined ? null : resign(game, seat, cause);
}

/**
 * A team whose people are all away forfeits, once an opponent is known to be there. If everyone is
 * away the game ends with no winner, where any other would wait a month for them.
 */
export function noShowRuling(game: GameState): NewEntry | null {
  if (game.status !== 'playing' || !game.seats.some(isAway)) return null;
  if (isDeserted(game)) return abandon(game);
  const isHere = (seat: Seat): boolean => isInPlay(seat) && !isAway(seat);
  const absent = TEAMS.find(
    (team) =>
      !seatsOf(game, team).some(isHere) &&
      seatsOf(game, 1 - team).some((seat) => isHere(seat) && seat.misses === 0),
  );
  return absent === undefined ? null : forfeit(game, absent, 'idle');
}

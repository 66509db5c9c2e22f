export interface Skill {
  readonly rating: number;
  readonly uncertainty: number;
  /** Those that counted. */
  readonly games: number;
}

export const NEWCOMER: Skill = { rating: 25, uncertainty: 25 / 3, games: 0 };

/** A rating is provisional until it rests on so many games. */
export const SETTLING_GAMES = 10;

/** A player leaves the leaderboard so long after their last rated game in its pool. */
export const ACTIVE_DAYS = 90;

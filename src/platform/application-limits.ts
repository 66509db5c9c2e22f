import type { Config } from './config.js';

/** What an application and all its players may use together. */
export interface ApplicationLimits {
  /** How many players' allowances of each rate. */
  readonly rateFactor: number;
  readonly maxPlayers: number;
  readonly maxOpenGames: number;
  readonly maxStreams: number;
}

export interface LimitedApplication {
  readonly id: string;
  readonly limits: ApplicationLimits;
}

/** The limits that the operator has set for an application, and the settings' for the rest. */
export function limitsOf(config: Config, own: Partial<ApplicationLimits>): ApplicationLimits {
  return {
    rateFactor: own.rateFactor ?? config.appRateFactor,
    maxPlayers: own.maxPlayers ?? config.appMaxPlayers,
    maxOpenGames: own.maxOpenGames ?? config.appMaxOpenGames,
    maxStreams: own.maxStreams ?? config.appMaxStreams,
  };
}
